import { holdOf, toEarlier } from '../../core/control.ts'
import { addNews, type Draft, emit, refusal, refuse, refuseUsage, say, tell } from '../../core/draft.ts'
import type { PersonEvents } from '../../core/events.ts'
import { patch, revised, type Step } from '../../core/run/run.ts'
import { ancestorsOf, stepById } from '../../core/run/tree.ts'
import { type Entry, faultIn, spansOf, totalFaultIn } from '../../history/entries.ts'
import type { Paths, RevertPlan } from '../../history/revert-plan.ts'
import { asksToUndo } from '../../language/taking-back.ts'
import { count, lines, listed, oneLine } from '../../text/plain.ts'
import { nobodyIsThere } from '../modes/in-force.ts'
import { heldAt } from '../pace/banners.ts'
import { heldNotice } from '../pace/hold-texts.ts'
import { beginHold } from '../pace/holds.ts'
import { addEntries } from './measuring.ts'
import { parseFile } from './review.ts'
import { hasChanges, select, toTakeBack } from './selection.ts'
import type { Revert } from './state.ts'

/** A revert or a restore that has been asked for. */
export interface RevertRequest {
  entries: Entry[]
  title: string
  /** The id of the step from which the run is to be done again. */
  step?: string
  /** For a restore, the revert that it undoes. For a revert, an interrupted attempt at it. */
  earlier?: Revert
  isRestore: boolean
  force: boolean
  /** The one file or folder that the person has named, and then the paths that it stands for. */
  file?: string
  only?: string[]
  /** Set when the agent asks on the person's behalf. The person then has to confirm in a dialog. */
  dialog?: 'due' | 'answered'
}

const OUT_OF_REACH = 'Not touched: commits, ignored or oversized files, databases and the network.'

const named = ({ first, total }: Paths): string => listed(first, 8, total)

const leftAlone = ({ spared }: RevertPlan): string | false => spared.total > 0 && `Left alone: ${named(spared)}.`

function parseForce(draft: Draft, args: string): { name: string; force: boolean } {
  if (draft.live.isWorking) refuse('The agent is still working. Press Esc first.')
  const name = args.replace(/(?:^|\s)--force(?=\s|$)/, '').trim()
  return { name, force: name !== args }
}

export function revertCommand(draft: Draft, args: string): void {
  const { name: rest, force } = parseForce(draft, args)
  const { name, file } = parseFile(draft, rest)
  requestRevert(draft, name, { force, file })
}

export function requestRevert(draft: Draft, name: string, how: Pick<RevertRequest, 'force' | 'dialog' | 'file'>): void {
  const selection = select(draft, /^all$/i.test(name) && !how.file ? (draft.run?.steps[0]?.n ?? name) : name)
  if (typeof selection === 'string') refuse(`${selection} Nothing was touched.`)
  const { title, step } = selection
  const entries = how.file ? selection.entries : toTakeBack(draft, selection)
  const fault = totalFaultIn(entries)
  if (fault) {
    const text = `A snapshot is missing (${fault}), so Reins cannot tell what changed. Nothing was touched.`
    // Mark the turn as reverted all the same, so that the next /reins revert reaches the turn before it.
    if (!step) markReverted(draft, entries, true)
    return emit(draft, refusal(text))
  }
  if (new Set(spansOf(entries).map(({ folder }) => folder)).size > 1)
    refuse('Those phases changed files in more than one checkout. Revert the later ones first.')
  const last = draft.reverts?.at(-1)
  const isRetry =
    last && !last.isDone && !last.only && !how.file && last.entries.join() === entries.map(({ id }) => id).join()
  const request = { ...how, entries, title, step: step?.id, earlier: isRetry ? last : undefined, isRestore: false }
  emit(draft, { kind: 'plan-revert', request })
}

export function restoreCommand(draft: Draft, args: string): void {
  const { name, force } = parseForce(draft, args)
  if (name) refuseUsage('/reins restore undoes the last revert, and takes only --force.')
  const earlier = draft.reverts?.at(-1) ?? refuse('There is no revert to undo.')
  const { only } = earlier
  const entries = (draft.history ?? []).flatMap((each) =>
    earlier.entries.includes(each.id) ? withExcept(each, only, false) : [],
  )
  emit(draft, { kind: 'plan-revert', request: { entries, title: 'The revert', earlier, only, isRestore: true, force } })
}

function withExcept(entry: Entry, paths: string[] = [], isReverted: boolean): Entry {
  const except = [...(entry.except ?? []).filter((path) => !paths.includes(path)), ...(isReverted ? paths : [])]
  return { ...entry, except: except.length ? except : undefined }
}

/** Notes in the history and on the step's receipt that single files were put back or restored. The run does not move. */
function markFiles(draft: Draft, { entries, only, isRestore }: RevertRequest, { changed }: RevertPlan): void {
  const ids = new Set(entries.map(({ id }) => id))
  // A file that was spared is still changed.
  const paths = isRestore ? only : changed.first
  draft.history = draft.history?.map((each) => (ids.has(each.id) ? withExcept(each, paths, !isRestore) : each))
  const line = `${isRestore ? 'Restored' : 'Put back'} by you: ${named(changed)}`
  const step =
    draft.run && entries.every(({ run }) => run === draft.run?.id) && stepById(draft.run, entries.at(-1)?.step)
  if (draft.run && step && changed.total)
    draft.run = patch(draft.run, step, { receipt: [...(step.receipt ?? []), line] })
}

function markReverted(draft: Draft, entries: Entry[], isReverted: true | undefined): void {
  const ids = new Set(entries.map(({ id }) => id))
  draft.history = draft.history?.map((each) => (ids.has(each.id) ? { ...each, isReverted } : each))
}

/** Saves what a restore would need before any file is touched, so that nothing is lost if the process is killed. */
export function beginRevert(draft: Draft, { request, plan }: PersonEvents['revert-planned']): void {
  const { entries, earlier, isRestore } = request
  const { conflicts, overwritten } = plan
  if (request.dialog === 'due') return askToRevert(draft, request, plan)
  if (conflicts.total && !request.force) {
    const n = draft.run && stepById(draft.run, request.step)?.n
    const [command, wayBack] = isRestore ? ['restore', 'revert'] : [n ? `revert ${n}` : 'revert', 'restore']
    refuse(
      `Nothing was touched: ${named(conflicts)} changed since. /reins ${command}${request.file ? ` --file ${oneLine(request.file)}` : ''} --force goes ahead, and /reins ${wayBack} can undo that.`,
    )
  }
  const owner = draft.id
  const folder = entries.at(-1)?.folder ?? ''
  if (overwritten) addEntries(draft, { entries: [{ by: 'restore', turn: draft.at, owner, folder, ...overwritten }] })
  if (!isRestore) {
    // A retry has also saved the interrupted attempt's files, so it replaces that record, unless one was edited since.
    const others = (draft.reverts ?? []).slice(0, earlier && !conflicts.total ? -1 : undefined)
    const saved = { owner, tree: plan.tree, permissions: plan.permissions }
    draft.reverts = [...others, { entries: entries.map(({ id }) => id), only: request.only, saved }]
  }
  emit(draft, { kind: 'revert', request, plan })
}

function askToRevert(draft: Draft, request: RevertRequest, plan: RevertPlan): void {
  const { changed, conflicts } = plan
  const left = leftAlone(plan)
  if (!changed.total)
    refuse(lines(`Reins has no file to put back there. ${request.title} is the latest that it has on record.`, left))
  emit(draft, {
    kind: 'confirm',
    text: lines(
      `${request.title}: put back ${named(changed)}?`,
      conflicts.total > 0 && `That also takes back later edits to ${named(conflicts)}.`,
      left,
    ),
    yes: 'Yes, revert',
    onYes: { kind: 'revert-confirmed', request: { ...request, dialog: 'answered', force: conflicts.total > 0 } },
    otherwise: 'Nothing was reverted: no yes came from the person. Do not undo it by hand. Ask what they want instead.',
  })
}

export function endRevert(draft: Draft, { request, plan }: PersonEvents['revert-done']): void {
  const { entries, isRestore } = request
  const { changed } = plan
  const reverts = draft.reverts ?? []
  const revert = reverts.at(-1)
  if (!revert) return
  if (request.only) markFiles(draft, request, plan)
  else markReverted(draft, entries, isRestore ? undefined : true)
  if (draft.run?.total) draft.run = { ...draft.run, total: undefined }
  const files = changed.total ? `${count(changed.total, 'file')} put back: ${named(changed)}` : 'no file had to change'
  const left = leftAlone(plan)
  if (isRestore) {
    draft.reverts = reverts.slice(0, -1)
    restoreRun(draft, revert)
    const hint = plan.overwritten && '/reins revert gives back the edits that this replaced.'
    say(draft, `Restored: ${files}.`, left, hint)
    return addNews(
      draft,
      `Reins: the person undid their revert. These files are as they were before it: ${named(changed) || 'none'}.`,
    )
  }

  if (request.only) {
    draft.reverts = [...reverts.slice(0, -1), { ...revert, isDone: true }]
    say(draft, `Reverted: ${files}.`, left, '/reins restore undoes this.')
    if (left) emit(draft, { kind: 'spared' })
    return addNews(
      draft,
      `Reins: the person put back ${named(changed) || 'no file'}, as before your change. The rest of your work stands. Do not make that change again unless they ask.`,
    )
  }
  draft.reverts = [...reverts.slice(0, -1), { ...revert, isDone: true, run: takeRunBack(draft, request) }]
  const hold = holdOf(draft)
  const { run } = draft
  const fault = faultIn(entries)
  say(
    draft,
    `Reverted: ${files}.`,
    left,
    fault && `Part of that work has no snapshot (${fault}), and stays.`,
    (request.step || entries.some(({ head }) => head)) && OUT_OF_REACH,
    '/reins restore undoes this.',
    run && hold && heldNotice(run, hold, request.step ? 'boundary' : undefined),
  )
  addNews(
    draft,
    lines(
      `Reins: the person reverted your work${run && hold ? `, and the run is held ${heldAt(run, hold)}` : ''}. These files are as they were before it, so read them again before you edit: ${named(changed) || 'none'}. Commits and other effects remain.`,
      left,
    ),
  )
}

/** Sets the run back to match the files, and returns what it was. An aborted run stays over. */
function takeRunBack(draft: Draft, { entries, step }: RevertRequest): Revert['run'] {
  const { run, control } = draft
  if (!run || run.ended === 'aborted' || !(step || entries.some((each) => each.run === run.id))) return undefined
  const touched = new Set([step, ...entries.map((each) => each.step)])
  const asides = run.asides?.map((aside) =>
    entries.some((each) => each.aside === aside.title && each.turn === aside.turn)
      ? { ...aside, receipt: ['Reverted'] }
      : aside,
  )
  const first = run.steps.findIndex(({ id }) => touched.has(id))
  const parents = new Set(run.steps.slice(first, first + 1).flatMap((each) => ancestorsOf(run, each)))
  const isUndone = (each: Step, i: number): boolean =>
    parents.has(each) || (i >= first && (each.status !== 'skipped' || touched.has(each.id)))
  const steps = run.steps.map((each, i): Step => {
    if (!step)
      return touched.has(each.id) ? { ...each, receipt: [...(each.receipt ?? []), 'Its redo was reverted'] } : each
    const status = parents.has(each) ? 'open' : 'pending'
    return isUndone(each, i) ? { ...each, status, result: undefined, receipt: undefined, closings: undefined } : each
  })
  draft.run = revised(run, { steps, asides, ended: step ? undefined : run.ended })
  if (step) beginHold(draft, { kind: 'boundary' })
  const progress = run.steps.map(({ id, status, result, receipt, closings }) => ({
    id,
    status,
    result,
    receipt,
    closings,
  }))
  return { id: run.id, revision: draft.run.revision, steps: progress, asides: run.asides, ended: run.ended, control }
}

/** If the run has gone on since the revert, only the files come back. */
function restoreRun(draft: Draft, { run: before }: Revert): void {
  const { run } = draft
  if (!run || run.id !== before?.id || run.revision !== before.revision) return
  const steps = run.steps.map((step) => ({ ...step, ...before.steps.find(({ id }) => id === step.id) }))
  draft.run = revised(run, { steps, asides: before.asides, ended: before.ended })
  toEarlier(draft, before.control)
  // The run is back to how the previous revert left it. Update that revert's revision, so that it can be undone too.
  draft.reverts = draft.reverts?.map((each) =>
    each.run?.revision === run.revision - 1 ? { ...each, run: { ...each.run, revision: run.revision + 1 } } : each,
  )
}

/** When the person asks to undo something, points the agent to the revert. It would otherwise work from memory. */
export function offerRevert(draft: Draft, { text }: PersonEvents['prompt']): void {
  if (!hasChanges(draft) || nobodyIsThere(draft.modes) || !draft.live.options.readPrompts || !asksToUndo(text)) return
  const selection = select(draft, '')
  if (typeof selection === 'string') return
  const further = selection.step && " Give a phase's number in place of true to go back to before that phase."
  tell(
    draft,
    `Reins: if the person wants your last change taken back, do not undo it by hand or with git. Reins can revert it exactly, with what the shell did. Call ${draft.live.toolName('phase')} with {"revert": true}: they are shown the files, and asked. It takes back: ${selection.title}.${further || ''} Calling it again goes further back. For only a part of that change, edit as usual.`,
  )
}
