import { type Draft, emit, reject, rejection, rejectUsage, say, setLive, tell } from '../../core/draft.ts'
import type { LegacyPersonEvents } from '../../core/events.ts'
import { canGoBack, type Entry, totalFaultIn } from '../../history/entries.ts'
import { asksToUndo } from '../../language/taking-back.ts'
import { nobodyIsThere } from '../../modes/in-force.ts'
import { count, lines } from '../../text/plain.ts'
import { emptyTurnLine } from './revert-texts.ts'
import { marked } from './reverting.ts'
import { parseFile } from './review.ts'
import {
  hasChanges,
  latest,
  NO_CHANGE_ON_RECORD,
  type Selection,
  select,
  standing,
  toTakeBack,
  turnsOf,
  turnTitle,
} from './selection.ts'
import type { Revert } from './state.ts'

/** A revert or a restore that has been asked for. */
export interface RevertRequest {
  entries: Entry[]
  title: string
  /** What the person typed for it after `/reins revert`. */
  name: string
  /** The id of the step from which the run is to be done again. */
  step?: string
  /** For a restore, the revert that it undoes. For a revert, an interrupted attempt at it. */
  earlier?: Revert
  isRestore: boolean
  /** The entries are those of an earlier session, whose revert this restores. */
  isInherited?: boolean
  /** What to do with edits that overlap, and with those that may be the person's: take them back, or leave them. */
  choice?: 'force' | 'keep'
  /** The one file or folder that the person has named, and then the paths that it stands for. */
  file?: string
  only?: string[]
  /** What the person has to be told of later turns that have nothing to take back. */
  passed?: string
  /** Set when the agent asks on the person's behalf. The person then has to confirm in a dialog. */
  dialog?: 'due' | 'answered'
}

function parseChoice(draft: Draft, args: string): { rest: string; choice: RevertRequest['choice'] } {
  if (draft.live.isWorking) reject('The agent is still working. Press Esc first.')
  const flag = /(?:^|\s)--(force|keep)(?=\s|$)/g
  const [choice, other] = new Set([...args.matchAll(flag)].map(([, word]) => word as RevertRequest['choice']))
  if (other) rejectUsage('Give --force or --keep, not both.')
  return { rest: args.replace(flag, '').trim(), choice }
}

export function revertCommand(draft: Draft, args: string): void {
  const { rest, choice } = parseChoice(draft, args)
  const { name, file } = parseFile(draft, rest)
  if (!file) return requestRevert(draft, name, { choice })
  // Which change of the file is meant has to be looked up first.
  emit(draft, { kind: 'plan-revert', request: { entries: [], title: '', name, file, choice, isRestore: false } })
}

/** The latest thing that can be taken back, and what has to be said of later turns that a revert of it passes over. */
function latestToRevert(draft: Draft): { selection: Selection | string; passed?: string } {
  const found = latest(draft, canGoBack)
  const last = Math.max(0, ...(found?.entries ?? []).map(({ n = 0 }) => n))
  const later = turnsOf({ history: standing(draft) }).filter(({ n }) => n > last)
  const passed = lines(
    later.length > 2 && `${count(later.length - 2, 'more turn')} also left nothing to put back.`,
    ...later.slice(-2).map((turn) => emptyTurnLine(draft, turn)),
  )
  if (!found) return { selection: passed || NO_CHANGE_ON_RECORD }
  return { selection: passed && !found.step ? select(draft, `turn ${last}`) : found, passed: passed || undefined }
}

export function requestRevert(draft: Draft, name: string, how: Pick<RevertRequest, 'choice' | 'dialog'>): void {
  const first = /^all$/i.test(name) ? (draft.run?.steps[0]?.n ?? name) : name
  const { selection, passed } = name ? { selection: select(draft, first), passed: undefined } : latestToRevert(draft)
  if (typeof selection === 'string') reject(`${selection} Nothing was touched.`)
  if (passed && !how.dialog) {
    const text = `The latest work that can go back is earlier: ${selection.title}. Nothing was touched.`
    return offer(
      draft,
      lines(passed, text),
      selection,
      `revert ${selection.name}${how.choice ? ` --${how.choice}` : ''}`,
    )
  }
  const entries = toTakeBack(draft, selection)
  const fault = totalFaultIn(entries)
  if (fault) reject(`A snapshot is missing (${fault}), so Reins cannot tell what changed. Nothing was touched.`)
  const last = draft.reverts?.at(-1)
  const isRetry = last?.made && !last.isDone && !last.only && last.entries.join() === entries.map(({ id }) => id).join()
  // Going back to before a turn takes the run back to the first phase that was worked on since.
  const redone = selection.turn
    ? entries.find(({ run, step, redo }) => run === draft.run?.id && step && !redo)
    : undefined
  const takesMore = entries.some((each) => canGoBack(each) && !selection.entries.includes(each))
  const title = selection.title + (takesMore ? ' and all since' : '')
  const step = selection.step?.id ?? redone?.step
  const request = { ...how, entries, title, name, step, passed, earlier: isRetry ? last : undefined, isRestore: false }
  emit(draft, { kind: 'plan-revert', request })
}

/** Refuses a command, and offers a revert in its place. A thrown refusal would take the offer back with it. */
function offer(draft: Draft, text: string, { name }: Selection, args: string): void {
  const what = /^turn/.test(name) ? name : 'that work'
  setLive(draft, { offer: { question: `Go back to before ${what}?`, args: args.trim() } })
  emit(draft, rejection(lines(text, `Go back to before ${what}? /reins yes does, and so does /reins ${args.trim()}.`)))
}

/** For `/reins undo`, when there is no switch of mode to take back. Returns false if there is no work either. */
export function offersRevertInstead(draft: Draft): boolean {
  const { selection, passed } = latestToRevert(draft)
  if (typeof selection === 'string') return false
  const text = `There is no switch of mode to undo. The latest work that can go back is: ${selection.title}.`
  offer(draft, lines(passed, text), selection, `revert ${selection.name}`)
  return true
}

/** The client's rewind takes back the conversation and perhaps the edits, and never what the shell did. */
export function offerAfterRewind(draft: Draft, { calls }: LegacyPersonEvents['rewind']): void {
  const all = standing(draft)
  const n = Math.min(...all.flatMap(({ call = '', n }) => (n && calls.includes(call) ? n : [])))
  if (!all.some((each) => (each.n ?? 0) >= n && each.by === 'shell' && canGoBack(each))) return
  const stays = `The rewind leaves what the shell changed from this turn on: ${turnTitle(draft, n)}.`
  say(draft, stays, `/reins revert turn ${n} puts it back, with any edit that is still there.`)
  setLive(draft, { offer: { question: 'Put back what the shell changed too?', args: `revert turn ${n}` } })
}

export function restoreCommand(draft: Draft, args: string): void {
  const { rest, choice } = parseChoice(draft, args)
  if (rest) rejectUsage('/reins restore undoes the last revert, and takes only --force or --keep.')
  const request = restoreRequest(draft, choice)
  emit(draft, request ? { kind: 'plan-revert', request } : { kind: 'find-revert', choice })
}

/** The request to undo a session's last revert. */
export function restoreRequest(
  { history = [], reverts }: Pick<Draft, 'history' | 'reverts'>,
  choice: RevertRequest['choice'],
): RevertRequest | undefined {
  const earlier = reverts?.at(-1)
  const entries = history.flatMap((each) =>
    earlier?.entries.includes(each.id) ? marked(each, false, earlier.only) : [],
  )
  return earlier && { entries, title: 'The revert', name: '', earlier, only: earlier.only, isRestore: true, choice }
}

/** When the person asks to undo something, points the agent to the revert. It would otherwise work from memory. */
export function offerRevert(draft: Draft, { text }: LegacyPersonEvents['prompt']): void {
  if (!hasChanges(draft) || nobodyIsThere(draft.modes) || !draft.live.options.readPrompts || !asksToUndo(text)) return
  const { selection, passed } = latestToRevert(draft)
  if (typeof selection === 'string') return
  const earlier = turnsOf({ history: standing(draft).filter(canGoBack) }).slice(-6, -1)
  tell(
    draft,
    lines(
      `Reins: if the person wants your last change taken back, do not undo it by hand or with git. Reins can revert it exactly, with what the shell did and your commits, and keeps their own edits. Call ${draft.live.toolName('phase')} with {"revert": true}: they are shown the files, and asked. It takes back: ${selection.title}. Calling it again goes further back. To take back only a part, or an earlier turn while keeping a later one, edit as usual.`,
      selection.step && "Give a phase's number in place of true to go back to before that phase.",
      !selection.step &&
        earlier.length > 0 &&
        `{"revert": "turn <n>"} takes back an earlier turn together with every later one. You can pick from: ${earlier.map(({ n }) => turnTitle(draft, n)).join(', ')}.`,
      passed && `${passed} If they mean that, Reins cannot help: say so, or undo it yourself.`,
    ),
  )
}
