import { holdOf } from '../../core/control.ts'
import { addNews, type Draft, emit, refusal, refuse, refuseUsage, say, setLive, tell } from '../../core/draft.ts'
import type { PersonEvents } from '../../core/events.ts'
import { patch } from '../../core/run/run.ts'
import { stepById } from '../../core/run/tree.ts'
import { canGoBack, type Entry, type FolderChange, type History, totalFaultIn } from '../../history/entries.ts'
import type { RevertPlan } from '../../history/revert-plan.ts'
import { asksToUndo } from '../../language/taking-back.ts'
import { count, lines, oneLine } from '../../text/plain.ts'
import { nobodyIsThere } from '../modes/in-force.ts'
import { heldAt } from '../pace/banners.ts'
import { heldNotice } from '../pace/hold-texts.ts'
import { addEntries } from './measuring.ts'
import { doubts, emptyTurnLine, leftOver, named, resultLines, revertQuestion } from './revert-texts.ts'
import { parseFile } from './review.ts'
import { restoreRun, takeRunBack } from './run-revert.ts'
import { hasChanges, latest, type Selection, select, standing, toTakeBack, turnsOf, turnTitle } from './selection.ts'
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
  if (draft.live.isWorking) refuse('The agent is still working. Press Esc first.')
  const flag = /(?:^|\s)--(force|keep)(?=\s|$)/g
  const [choice, other] = new Set([...args.matchAll(flag)].map(([, word]) => word as RevertRequest['choice']))
  if (other) refuseUsage('Give --force or --keep, not both.')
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
  if (!found) return { selection: passed || 'Reins has no change of the agent on record.' }
  return { selection: passed && !found.step ? select(draft, `turn ${last}`) : found, passed: passed || undefined }
}

export function requestRevert(draft: Draft, name: string, how: Pick<RevertRequest, 'choice' | 'dialog'>): void {
  const first = /^all$/i.test(name) ? (draft.run?.steps[0]?.n ?? name) : name
  const { selection, passed } = name ? { selection: select(draft, first), passed: undefined } : latestToRevert(draft)
  if (typeof selection === 'string') refuse(`${selection} Nothing was touched.`)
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
  if (fault) refuse(`A snapshot is missing (${fault}), so Reins cannot tell what changed. Nothing was touched.`)
  const last = draft.reverts?.at(-1)
  const isRetry = last?.made && !last.isDone && !last.only && last.entries.join() === entries.map(({ id }) => id).join()
  // Going back to before a turn takes the run back to the first phase that was worked on since.
  const redone = selection.turn
    ? entries.find(({ run, step, redo }) => run === draft.run?.id && step && !redo)
    : undefined
  const turns = new Set(entries.filter(canGoBack).map(({ n }) => n)).size
  const title = selection.title + (selection.turn && turns > 1 ? ' and all since' : '')
  const step = selection.step?.id ?? redone?.step
  const request = { ...how, entries, title, name, step, passed, earlier: isRetry ? last : undefined, isRestore: false }
  emit(draft, { kind: 'plan-revert', request })
}

/** Refuses a command, and offers a revert in its place. A thrown refusal would take the offer back with it. */
function offer(draft: Draft, text: string, { name }: Selection, args: string): void {
  const what = /^turn/.test(name) ? name : 'that work'
  setLive(draft, { offer: { question: `Go back to before ${what}?`, args: args.trim() } })
  emit(draft, refusal(lines(text, `Go back to before ${what}? /reins yes does, and so does /reins ${args.trim()}.`)))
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
export function offerAfterRewind(draft: Draft, { calls }: PersonEvents['rewind']): void {
  const all = standing(draft)
  const n = Math.min(...all.flatMap(({ call = '', n }) => (n && calls.includes(call) ? n : [])))
  if (!all.some((each) => (each.n ?? 0) >= n && each.by === 'shell' && canGoBack(each))) return
  const stays = `The rewind leaves what the shell changed from this turn on: ${turnTitle(draft, n)}.`
  say(draft, stays, `/reins revert turn ${n} puts it back, with any edit that is still there.`)
  setLive(draft, { offer: { question: 'Put back what the shell changed too?', args: `revert turn ${n}` } })
}

export function restoreCommand(draft: Draft, args: string): void {
  const { rest, choice } = parseChoice(draft, args)
  if (rest) refuseUsage('/reins restore undoes the last revert, and takes only --force or --keep.')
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

/** An entry that has been reverted or restored, as a whole or in some of its files. */
function marked(entry: Entry, isReverted: boolean, paths?: string[]): Entry {
  if (!paths) return { ...entry, isReverted: isReverted || undefined }
  const except = [...(entry.except ?? []).filter((path) => !paths.includes(path)), ...(isReverted ? paths : [])]
  return { ...entry, except: except.length ? except : undefined }
}

const withMarks = (history: History | undefined, ids: number[], isReverted: boolean, paths?: string[]) =>
  history?.map((each) => (ids.includes(each.id) ? marked(each, isReverted, paths) : each))

/** A session's history and reverts once its last revert is undone. */
export function withoutLastRevert({
  history,
  reverts = [],
}: Pick<Draft, 'history' | 'reverts'>): Pick<Draft, 'history' | 'reverts'> {
  const { entries = [], only } = reverts.at(-1) ?? {}
  return { history: withMarks(history, entries, false, only), reverts: reverts.slice(0, -1) }
}

/** Saves what a restore would need before any file is touched, so that nothing is lost if the process is killed. */
export function beginRevert(draft: Draft, { request, plan }: PersonEvents['revert-planned']): void {
  const { entries, earlier, isRestore, name, file } = request
  if (request.dialog === 'due') return askToRevert(draft, request, plan)
  if (doubts(plan) && !request.choice) {
    const n = draft.run && stepById(draft.run, request.step)?.n
    const words = [isRestore ? 'restore' : 'revert', name || n, file && `--file ${oneLine(file)}`]
    const command = `/reins ${words.filter(Boolean).join(' ')}`
    refuse(
      `Nothing was touched: ${doubts(plan)}\n${command} --keep leaves that alone, and does the rest. ${command} --force goes ahead, and /reins ${isRestore ? 'revert' : 'restore'} can undo that.`,
    )
  }
  const replaced = { by: 'restore', turn: draft.at, prompt: '/reins restore --force' } as const
  if (isRestore) addEntries(draft, { entries: plan.overwritten.map((change) => ({ ...change, ...replaced })) })
  else {
    // A retry carries on the interrupted attempt's record, unless a file was edited since.
    const before = plan.conflicts.total ? undefined : earlier?.made
    // That record already has all that happens in git, from the state before either attempt.
    const filesOnly = ({ head: _head, refs: _refs, staging: _staging, ...files }: FolderChange): FolderChange => files
    const made = before ? [...before, ...plan.changes.map(filesOnly)] : plan.changes
    const revert = { owner: draft.id, entries: entries.map(({ id }) => id), only: request.only, made }
    draft.reverts = [...(draft.reverts ?? []).slice(0, before ? -1 : undefined), revert]
  }
  emit(draft, { kind: 'revert', request, plan })
}

function askToRevert(draft: Draft, request: RevertRequest, plan: RevertPlan): void {
  const left = leftOver(request, plan)
  // Work that the person has put back by hand is asked about all the same, or nobody could get past it.
  if (!plan.changed.total && !plan.git.length && left && !request.entries.some(canGoBack))
    refuse(lines(`Reins has no file to put back there. ${request.title} is the latest that it has on record.`, left))
  const answered = (choice: RevertRequest['choice']) =>
    ({ kind: 'revert-confirmed', request: { ...request, dialog: 'answered', choice } }) as const
  const hasDoubts = doubts(plan) !== ''
  emit(draft, {
    kind: 'confirm',
    text: revertQuestion(request, plan),
    yes: 'Yes, revert',
    onYes: answered(hasDoubts ? 'force' : undefined),
    other: hasDoubts ? { label: 'Revert the rest, and leave those alone', onPick: answered('keep') } : undefined,
    otherwise: 'Nothing was reverted: no yes came from the person. Do not undo it by hand. Ask what they want instead.',
  })
}

/** Notes on a step's receipt that single files were put back or restored. The run does not move. */
function noteOnReceipt(draft: Draft, { entries, isRestore }: RevertRequest, { changed }: RevertPlan): void {
  const { run } = draft
  const step = run && entries.every((each) => each.run === run.id) && stepById(run, entries.at(-1)?.step)
  const line = `${isRestore ? 'Restored' : 'Put back'} by you: ${named(changed)}`
  if (step && changed.total) draft.run = patch(run, step, { receipt: [...(step.receipt ?? []), line] })
}

export function endRevert(draft: Draft, { request, plan }: PersonEvents['revert-done']): void {
  const { entries, only, earlier } = request
  if (only) noteOnReceipt(draft, request, plan)
  if (draft.run?.total) draft.run = { ...draft.run, total: undefined }
  if (request.isRestore && earlier) return endRestore(draft, request, earlier, plan)
  const reverts = draft.reverts ?? []
  const revert = reverts.at(-1)
  if (!revert) return
  // A file that was spared is still changed.
  draft.history = withMarks(draft.history, revert.entries, true, only && plan.changed.first)
  draft.reverts = [
    ...reverts.slice(0, -1),
    { ...revert, isDone: true, run: only ? undefined : takeRunBack(draft, request) },
  ]
  const files = named(plan.changed)
  const left = leftOver(request, plan)
  if (only) {
    say(draft, resultLines(request, plan), '/reins restore undoes this.')
    if (left) emit(draft, { kind: 'spared' })
    return addNews(
      draft,
      `Reins: the person put back ${files || 'no file'}, as before your change. The rest of your work stands. Do not make that change again unless they ask.`,
    )
  }
  const { run } = draft
  const hold = holdOf(draft)
  say(
    draft,
    resultLines(request, plan),
    `Taken back: ${request.title}. /reins restore undoes this.`,
    run && hold && heldNotice(run, hold, request.step ? 'boundary' : undefined),
  )
  addNews(
    draft,
    lines(
      `Reins: the person reverted your work${run && hold ? `, and the run is held ${heldAt(run, hold)}` : ''}. ${request.title} is taken back${left ? ', but only partly' : ''}. Your changes to these files are gone, so read them again before you edit: ${files || 'none'}.`,
      ...plan.git,
      left,
      entries.some(({ by }) => by === 'shell') && 'What your commands did to anything but files and git remains.',
    ),
  )
}

function endRestore(draft: Draft, request: RevertRequest, revert: Revert, plan: RevertPlan): void {
  const { entries, isInherited, only } = request
  if (!isInherited) Object.assign(draft, withoutLastRevert(draft))
  // The work now stands again, so this session can take it back too. It is no part of a run here.
  else if (!only) addEntries(draft, { entries: entries.map((each) => ({ ...each, run: undefined, step: undefined })) })
  if (revert.owner !== draft.id) emit(draft, { kind: 'forget-revert', revert })
  restoreRun(draft, revert)
  say(
    draft,
    resultLines(request, plan),
    isInherited &&
      `That undoes a revert of an earlier session${entries[0]?.prompt ? `, of "${entries[0].prompt}"` : ''}.`,
    plan.overwritten.length > 0 && '/reins revert gives back the edits that this replaced.',
  )
  addNews(
    draft,
    lines(
      `Reins: the person undid their revert. These files are as they were before it: ${named(plan.changed) || 'none'}.`,
      ...plan.git,
    ),
  )
}

/** When the person asks to undo something, points the agent to the revert. It would otherwise work from memory. */
export function offerRevert(draft: Draft, { text }: PersonEvents['prompt']): void {
  if (!hasChanges(draft) || nobodyIsThere(draft.modes) || !draft.live.options.readPrompts || !asksToUndo(text)) return
  const { selection, passed } = latestToRevert(draft)
  if (typeof selection === 'string') return
  const earlier = turnsOf({ history: standing(draft).filter(canGoBack) }).slice(-6, -1)
  tell(
    draft,
    lines(
      `Reins: if the person wants your last change taken back, do not undo it by hand or with git. Reins can revert it exactly, with what the shell did and your commits, and keeps their own edits. Call ${draft.live.toolName('phase')} with {"revert": true}: they are shown the files, and asked. It takes back: ${selection.title}. Calling it again goes further back. For only a part of that change, edit as usual.`,
      selection.step && "Give a phase's number in place of true to go back to before that phase.",
      earlier.length > 0 &&
        `{"revert": "turn <n>"} takes back that turn and all since: ${earlier.map(({ n }) => turnTitle(draft, n)).join(', ')}.`,
      passed && `${passed} If they mean that, Reins cannot help: say so, or undo it yourself.`,
    ),
  )
}
