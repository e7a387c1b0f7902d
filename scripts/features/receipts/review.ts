import { addNews, type Draft, emit, reject, rejectUsage, say } from '../../core/draft.ts'
import type { LegacyPersonEvents } from '../../core/events.ts'
import { livePath, type Session } from '../../core/session.ts'
import type { FileChange } from '../../history/changes.ts'
import { wakeWithRequest } from '../../run/holds.ts'
import { lines } from '../../text/plain.ts'
import { fileFacts } from './receipt.ts'
import { select } from './selection.ts'

/** One file of a patch, for the review pane. */
export interface ReviewedFile {
  path: string
  /** What happened to it: "new, +3 -0". */
  facts: string
  hunks: string
}

/** Takes `--file <path>` off the end of a command's arguments. */
export function parseFile({ live }: Pick<Session, 'live'>, args: string): { name: string; file?: string } {
  const [, name = args, typed] = /^(.*?)\s*--file(?:[ =]\s*|$)(.*)$/s.exec(args) ?? []
  if (typed === '') rejectUsage('--file needs a path, such as --file src/app.ts.')
  const file = typed?.replace(/^(["'])(.*)\1$/s, '$2')
  return { name, file: file && /^(?:\/|[a-z]:)/i.test(file) ? (livePath(live, file) ?? file) : file }
}

export function diffCommand(draft: Draft, args: string): void {
  const { name, file } = parseFile(draft, args)
  const selection = select(draft, name)
  if (typeof selection === 'string') reject(selection)
  emit(draft, { kind: 'show-diff', name, file })
}

export function historyCommand(draft: Draft, args: string): void {
  if (!/^(?:all)?$/i.test(args)) rejectUsage('/reins history lists the turns, and takes only "all".')
  if (!draft.history?.some(({ n }) => n)) return say(draft, 'The agent has changed nothing in this session yet.')
  emit(draft, { kind: 'show-history', isAll: args !== '' })
}

/** Splits a patch by file. In a header, git quotes a name that has odd characters much as JSON does. */
export function reviewedFiles(changes: FileChange[], patch: string): ReviewedFile[] {
  const sections = patch.split(/^diff --git /m).map((text) => ({
    header: text.slice(0, text.indexOf('\n')),
    hunks: text.includes('\n@@') ? text.slice(text.indexOf('\n@@') + 1) : '',
  }))
  return changes.map((change) => {
    const ends = [` b/${change.path}`, ` ${JSON.stringify(`b/${change.path}`)}`]
    const own = sections.filter(({ header }) => ends.some((end) => header.endsWith(end)))
    const facts = fileFacts(change) + (change.isCopy ? ', not shown' : '')
    return { path: change.path, facts, hunks: own.map(({ hunks }) => hunks).join('') }
  })
}

/** Sends a review's comments to the agent as one message from the person, which allows it to redo that phase. */
export function sendComments(draft: Draft, { title, name, comments }: LegacyPersonEvents['reviewed']): void {
  const { run } = draft
  const step = run?.steps.find(({ n, status }) => n === name && status === 'done')
  const text = lines(
    `My review of ${title.charAt(0).toLowerCase()}${title.slice(1)}. Please correct this:`,
    ...comments.map((each) => `- ${each}`),
  )
  emit(draft, { kind: 'features', call: (feature, person) => feature.on?.reviewed?.({ name, comments, text }, person) })
  if (step && run && (!run.ended || !run.skill))
    addNews(
      draft,
      `Reins: to make these corrections, call ${draft.live.toolName('phase')} with {"redo": "${step.n}"${run.skill ? ', "reason": "review"' : ''}}.`,
    )
  wakeWithRequest(draft, text)
}
