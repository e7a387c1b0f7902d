import { addNews, type Draft, emit, reject, say } from '../../core/draft.ts'
import type { LegacyPersonEvents } from '../../core/events.ts'
import type { Entry, FolderChange, History } from '../../history/entries.ts'
import type { RevertPlan } from '../../history/revert-plan.ts'
import { heldAt, heldNotice } from '../../run/banners.ts'
import { holdOf } from '../../run/control.ts'
import { restoreRun, takeRunBack } from '../../run/reopen.ts'
import { patch } from '../../run/run.ts'
import { stepById } from '../../run/tree.ts'
import { lines, oneLine } from '../../text/plain.ts'
import { addEntries } from './measuring.ts'
import type { RevertRequest } from './revert-requests.ts'
import { doubts, leftOver, named, removedLine, resultLines, revertQuestion } from './revert-texts.ts'
import type { Revert } from './state.ts'

/** An entry that has been reverted or restored, as a whole or in some of its files. */
export function marked(entry: Entry, isReverted: boolean, paths?: string[]): Entry {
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
export function beginRevert(draft: Draft, { request, plan }: LegacyPersonEvents['revert-planned']): void {
  const { entries, earlier, isRestore, name, file } = request
  if (request.dialog === 'due') return askToRevert(draft, request, plan)
  if (doubts(plan) && !request.choice) {
    const n = draft.run && stepById(draft.run, request.step)?.n
    const words = [isRestore ? 'restore' : 'revert', name || n, file && `--file ${oneLine(file)}`]
    const command = `/reins ${words.filter(Boolean).join(' ')}`
    reject(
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
  const answered = (choice: RevertRequest['choice']) =>
    ({ kind: 'revert-confirmed', request: { ...request, dialog: 'answered', choice } }) as const
  const hasDoubts = doubts(plan) !== undefined
  emit(draft, {
    kind: 'confirm',
    text: revertQuestion(draft, request, plan),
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

export function endRevert(draft: Draft, { request, plan }: LegacyPersonEvents['revert-done']): void {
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
      removedLine(plan),
      ...plan.git,
      left,
      entries.some(({ by }) => by === 'shell') && 'What your commands did to anything but files and git remains.',
      'If they want that work after all, they can type /reins restore.',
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
  const files = named(plan.changed)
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
      `Reins: the person undid their last revert. ${files ? `These files are as they were before it: ${files}.` : 'No file had to change.'}`,
      ...plan.git,
    ),
  )
}
