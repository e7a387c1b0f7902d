import type { Question } from '../../core/action.ts'
import type { Draft } from '../../core/draft.ts'
import { emit } from '../../core/draft.ts'
import { isSignOff, RECOMMENDED } from '../../language/questions.ts'
import { lines, oneLine, quoted } from '../../text/plain.ts'
import { mayAsk } from '../modes/in-force.ts'
import { logEntry } from './decisions.ts'

/** When the agent may not ask, its questions go to the log instead of the person. */
export function gateQuestions(draft: Draft, questions: Question[]): void {
  if (mayAsk(draft.modes)) return
  const advice = questions.map(({ text, options }) => {
    const advised = isSignOff(text)
      ? undefined
      : options
          .find((option) => RECOMMENDED.test(option))
          ?.replace(RECOMMENDED, '')
          .trim()
    logEntry(draft, {
      kind: 'parked',
      question: oneLine(text),
      options: options.map(oneLine),
      advised: advised && oneLine(advised),
    })
    if (advised) return `For ${quoted(text)}, take the recommended option: ${oneLine(advised)}.`
    return `For ${quoted(text)}: if it is a sign-off or cannot be undone, leave that part undone and say so. Otherwise take the smallest reversible option.`
  })
  // Not thrown, since the log entries have to stay.
  emit(draft, {
    kind: 'refuse',
    text: lines(
      'Reins: the person is not available, so the question is parked for their return.',
      ...advice,
      'Log any choice with mcp__reins__decide, and go on.',
    ),
  })
}
