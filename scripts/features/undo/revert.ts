import type { FolderChange } from '../../history/entries.ts'
import type { RevertPlan } from '../../history/script.ts'
import { deliverBriefs, tellAgentLater } from '../../kernel/briefs.ts'
import { type Context, isPerson, type Person } from '../../kernel/context.ts'
import { confirm } from '../../kernel/offer.ts'
import { isRefusal, type Refusal, refuse, type Verdict } from '../../kernel/verdict.ts'
import { heldAt, heldNotice } from '../../run/banners.ts'
import { noteMeasured } from '../../run/phase-moves.ts'
import { addToReceipt, beforeRevert, restoreRun, takeRunBack } from '../../run/reopen.ts'
import { stepById } from '../../run/steps.ts'
import { addEntries, HISTORY, historyIn } from '../../session/history.ts'
import { holdIn, moveRun, runIn, storedRunIn, tryMove } from '../../session/run.ts'
import { causeOf } from '../../store/causes.ts'
import { lines, oneLine, withoutFullStop } from '../../text/plain.ts'
import { applyRevert, planRevert } from './files.ts'
import { doubts, leftOver, namedPaths, removedLine, resultLines, revertQuestion } from './revert-texts.ts'
import { lastRevert, REVERTS, type Revert, type RevertRequest, withMarks, withoutLastRevert } from './reverts.ts'

// A revert, from its plan to what the person is told. A restore is the revert of a revert.

export const untouched = (error: Error): Refusal => refuse(`Nothing was touched: ${withoutFullStop(causeOf(error))}.`)

export async function revert(person: Person, request: RevertRequest): Promise<Verdict> {
  const { isRestore, name, file, step, choice } = request
  const plan = await planRevert(person, request).catch(untouched)
  if (isRefusal(plan)) return plan
  if (doubts(plan) && !choice) {
    const { run } = historyIn(person)
    const target = name || (run && stepById(run, step)?.n)
    const words = [isRestore ? 'restore' : 'revert', target, file && `--file ${oneLine(file)}`]
    const command = `/reins ${words.filter(Boolean).join(' ')}`
    return refuse(
      `Nothing was touched: ${doubts(plan)}\n${command} --keep leaves that alone, and does the rest. ${command} --force goes ahead, and /reins ${isRestore ? 'revert' : 'restore'} can undo that.`,
    )
  }

  // The way back is saved before any file is touched, so that nothing is lost if the process is killed.
  noteWayBack(person, request, plan)
  try {
    const replacesAnything = !isRestore || plan.overwritten.length > 0
    if (!(await person.save()) && replacesAnything)
      throw new Error('the way back could not be saved, so no file was touched')
    await applyRevert(person, request, plan)
  } catch (error) {
    const again = isRestore
      ? '/reins restore finishes it'
      : `/reins revert${name && ` ${name}`} finishes it, and /reins restore undoes it`
    return refuse(`It stopped part way (${causeOf(error)}). Nothing is lost: ${again}.`)
  }

  await noteOnRun(person, request, plan)
  await (isRestore && request.earlier
    ? endRestore(person, request, request.earlier, plan)
    : endRevert(person, request, plan))
}

/** A revert that the agent asks for on the person's behalf. They are shown what it would do, and asked. */
export async function revertIfConfirmed(context: Context, request: RevertRequest): Promise<Verdict> {
  const plan = await planRevert(context, request).catch(untouched)
  if (isRefusal(plan)) return plan
  const other = doubts(plan) && 'Revert the rest, and leave those alone'
  const person = await confirm(context, {
    question: revertQuestion(historyIn(context), request, plan),
    yes: 'Yes, revert',
    other,
    otherwise: 'Nothing was reverted: no yes came from the person. Do not undo it by hand. Ask what they want instead.',
  })
  if (!isPerson(person)) return person
  const choice = person.picked === other ? 'keep' : 'force'
  const verdict = await revert(person, { ...request, choice: other ? choice : undefined })
  if (!verdict) deliverBriefs(person)
  return verdict
}

function noteWayBack(person: Person, { entries, earlier, isRestore, only }: RevertRequest, plan: RevertPlan): void {
  const label = { by: 'restore', turn: person.project.files.now(), prompt: '/reins restore --force' } as const
  const overwritten = plan.overwritten.map((change) => ({ ...change, ...label }))
  if (isRestore) return addEntries(person, overwritten)

  // A retry carries on the interrupted attempt's record, unless a file was edited since.
  const before = plan.conflicts.total ? undefined : earlier?.made
  // That record already has all that happens in git, from the state before either attempt.
  const filesOnly = ({ head: _head, refs: _refs, staging: _staging, ...files }: FolderChange): FolderChange => files
  const made = before ? [...before, ...plan.changes.map(filesOnly)] : plan.changes
  const added = { owner: person.id, entries: entries.map(({ id }) => id), only, made }
  person.update(REVERTS, ({ reverts = [] }) => ({ reverts: [...reverts.slice(0, before ? -1 : undefined), added] }))
}

/** The run's total no longer holds. A step's receipt says so if single files of it were put back or restored. */
async function noteOnRun(person: Person, request: RevertRequest, { changed }: RevertPlan): Promise<void> {
  const { entries, only, isRestore } = request
  const { run } = historyIn(person)
  const line = `${isRestore ? 'Restored' : 'Put back'} by you: ${namedPaths(changed)}`
  if (only && changed.total && entries.every((each) => each.run === run?.id))
    await moveRun(person, addToReceipt, entries.at(-1)?.step, line)
  await moveRun(person, noteMeasured, { total: undefined })
}

async function endRevert(person: Person, request: RevertRequest, plan: RevertPlan): Promise<void> {
  const { entries, only, step, title } = request
  const { outcome } = person
  const ids = entries.map(({ id }) => id)
  const back = only ? undefined : tryMove(person, takeRunBack, entries, step)
  const before = back && !isRefusal(back) ? beforeRevert(runIn(person), back) : undefined
  // A file that was spared is still changed.
  person.update(HISTORY, (now) => ({ history: withMarks(now, ids, true, only && plan.changed.first) }))
  person.update(REVERTS, ({ reverts = [] }) => ({
    reverts: reverts.map((each, i) => (i === reverts.length - 1 ? { ...each, isDone: true, run: before } : each)),
  }))

  const files = namedPaths(plan.changed)
  const left = leftOver(request, plan)
  if (only) {
    outcome.say(resultLines(request, plan), '/reins restore undoes this.')
    if (left) outcome.add({ kind: 'spared' })
    return tellAgentLater(
      person,
      `Reins: the person put back ${files || 'no file'}, as before your change. The rest of your work stands. Do not make that change again unless they ask.`,
    )
  }

  await moveRun(person, takeRunBack, entries, step)
  const { run } = storedRunIn(person)
  const hold = holdIn(person)
  outcome.say(
    resultLines(request, plan),
    `Taken back: ${title}. /reins restore undoes this.`,
    run && hold && heldNotice(run, hold, step ? 'boundary' : undefined),
  )
  tellAgentLater(
    person,
    lines(
      `Reins: the person reverted your work${run && hold ? `, and the run is held ${heldAt(run, hold)}` : ''}. ${title} is taken back${left ? ', but only partly' : ''}. Your changes to these files are gone, so read them again before you edit: ${files || 'none'}.`,
      removedLine(plan),
      ...plan.git,
      left,
      entries.some(({ by }) => by === 'shell') && 'What your commands did to anything but files and git remains.',
      'If they want that work after all, they can type /reins restore.',
    ),
  )
}

async function endRestore(person: Person, request: RevertRequest, undone: Revert, plan: RevertPlan): Promise<void> {
  const { entries, isInherited, only } = request
  if (!isInherited) {
    person.update(HISTORY, () => ({ history: withoutLastRevert(person).history }))
    person.update(REVERTS, ({ reverts }) => ({ reverts: reverts?.slice(0, -1) }))
  } else if (!only) {
    // The work now stands again, so this session can take it back too. It is no part of a run here.
    const adopted = entries.map((each) => ({ ...each, run: undefined, step: undefined }))
    addEntries(person, adopted)
  }
  await giveRunBack(person, undone)

  const files = namedPaths(plan.changed)
  person.outcome.say(
    resultLines(request, plan),
    isInherited &&
      `That undoes a revert of an earlier session${entries[0]?.prompt ? `, of "${entries[0].prompt}"` : ''}.`,
    plan.overwritten.length > 0 && '/reins revert gives back the edits that this replaced.',
  )
  tellAgentLater(
    person,
    lines(
      `Reins: the person undid their last revert. ${files ? `These files are as they were before it: ${files}.` : 'No file had to change.'}`,
      ...plan.git,
    ),
  )
  if (undone.owner === person.id) return
  await person.outcome.attempt(
    () =>
      person.records.change(undone.owner, (theirs) =>
        `${lastRevert(theirs)?.entries}` === `${undone.entries}` ? withoutLastRevert(theirs) : undefined,
      ),
    (cause) => `Couldn't note that in the session that made the revert (${cause}).`,
  )
}

async function giveRunBack(person: Person, { run: before }: Revert): Promise<void> {
  const { run } = storedRunIn(person)
  if (!before || run?.id !== before.id || run.revision !== before.revision) return
  // The run will be as the previous revert left it. That revert gets the new revision, so that it can be undone too.
  person.update(REVERTS, ({ reverts }) => ({
    reverts: reverts?.map((each) =>
      each.run?.revision === run.revision - 1 ? { ...each, run: { ...each.run, revision: run.revision + 1 } } : each,
    ),
  }))
  await moveRun(person, restoreRun, before)
}
