import { spent } from '../../core/control.ts'
import type { Draft } from '../../core/draft.ts'
import { addNews, emit, refuse, refuseUsage, say } from '../../core/draft.ts'
import type { PersonEvents } from '../../core/events.ts'
import type { Run, Step } from '../../core/run/run.ts'
import { patchWhere, revised } from '../../core/run/run.ts'
import { ancestorsOf, stepById } from '../../core/run/tree.ts'
import { count, lines, oneLine } from '../../text/plain.ts'
import { heldNotice } from '../pace/hold-texts.ts'
import { beginHold } from '../pace/holds.ts'
import { heldAt, stepLabel } from '../pace/step-names.ts'
import type { PutBack, PutBackResult } from './put-back.ts'
import type { Stretch, Trail } from './trail.ts'
import { faultIn, measuredStep, setTrail, stretchesOf } from './trail.ts'

declare module '../../core/events.ts' {
  interface PersonEvents {
    /** What a revert or a restore would do has been worked out, and nothing is touched yet. */
    'put-back-planned': { job: PutBack; result: PutBackResult; step?: string }
    'put-back-done': { job: PutBack; result: PutBackResult; step?: string }
  }
}

const OUT_OF_REACH = 'Not touched: commits, ignored or oversized files, databases and the network.'

const fileList = (paths: string[]): string =>
  paths.slice(0, 8).map(oneLine).join(', ') + (paths.length > 8 ? `, and ${paths.length - 8} more` : '')

function parseForce(draft: Draft, args: string): { name: string; force: boolean } {
  if (draft.live.isWorking) refuse('The agent is still working. Press Esc first.')
  const name = args.replace(/(?:^|\s)--force(?=\s|$)/, '').trim()
  return { name, force: name !== args }
}

function stepFor({ run }: Draft, name: string): [Run & { trail: Trail }, Step] {
  const step = measuredStep(run, name)
  return typeof step === 'string' || !run?.trail ? refuse(String(step)) : [{ ...run, trail: run.trail }, step]
}

function requireWhole(stretches: Stretch[]): void {
  const fault = faultIn(stretches)
  if (fault) refuse(`A snapshot is missing (${fault}), so Reins cannot tell what changed. Nothing was touched.`)
}

export function diffCommand(draft: Draft, args: string): void {
  const [run, step] = stepFor(draft, args)
  const stretches = stretchesOf(run, step)
  requireWhole(stretches)
  emit(draft, { kind: 'show-diff', owner: run.trail.owner, stretches, title: stepLabel(run, step) })
}

export function revertCommand(draft: Draft, args: string): void {
  const { name, force } = parseForce(draft, args)
  const [run, step] = stepFor(draft, name)
  const all = run.trail.stretches
  const own = stretchesOf(run, step)
  const stretches = all.slice(all.findIndex((each) => own.includes(each)))
  requireWhole(stretches)
  const { folder = '' } = stretches.at(-1) ?? {}
  if (stretches.some((each) => each.folder !== folder && each.from.tree !== each.to?.tree))
    refuse('Those phases changed files in more than one checkout. Revert the later ones first.')
  emit(draft, { kind: 'plan-put-back', owner: run.trail.owner, folder, stretches, force, step: step.id })
}

export function restoreCommand(draft: Draft, args: string): void {
  const { name, force } = parseForce(draft, args)
  if (name) refuseUsage('/reins restore undoes the last revert, and takes only --force.')
  const { owner = '', reverts = [] } = draft.run?.trail ?? {}
  const { stretches, saved, after } = reverts.at(-1) ?? refuse('There is no revert to undo.')
  const folder = stretches.at(-1)?.folder ?? ''
  emit(draft, {
    kind: 'plan-put-back',
    owner,
    folder,
    stretches,
    restores: saved.tree,
    force: force || after === undefined,
  })
}

/** The way back is saved before any file is touched, so that a kill loses nothing. */
export function beginPutBack(draft: Draft, { job, result, step }: PersonEvents['put-back-planned']): void {
  const command = job.restores ? 'restore' : `revert ${(draft.run && stepById(draft.run, step)?.n) ?? ''}`
  if (result.obstacles.length)
    refuse(
      `Nothing was touched: something that no snapshot holds is in the way of ${fileList(result.obstacles)}. Move it first.`,
    )
  if (result.conflicts.length && !job.force)
    refuse(
      `Nothing was touched: ${fileList(result.conflicts)} changed since. /reins ${command} --force goes ahead${job.restores ? ', and drops those changes' : ', and /reins restore can undo that'}.`,
    )
  const { run, control } = draft
  const reverts = run?.trail?.reverts ?? []
  const isRetry = reverts.length > 0 && reverts.at(-1)?.after === undefined
  if (run && !job.restores && !isRetry) {
    const before = { steps: run.steps, ended: run.ended, control }
    setTrail(draft, { reverts: [...reverts.slice(-4), { stretches: job.stretches, saved: job.now, before }] })
  }
  emit(draft, { kind: 'put-back', job, step })
}

export function endPutBack(draft: Draft, { job, result, step }: PersonEvents['put-back-done']): void {
  const { run } = draft
  const revert = run?.trail?.reverts?.at(-1)
  if (!run?.trail || !revert) return
  const earlier = run.trail.reverts?.slice(0, -1) ?? []
  const files = result.changed.length
    ? `${count(result.changed.length, 'file')} put back: ${fileList(result.changed)}`
    : 'no file had to change'
  if (job.restores) {
    // If the run has gone on since, only the files come back.
    if (revert.after === run.revision) {
      draft.run = revised(run, { steps: revert.before.steps, ended: revert.before.ended })
      draft.control = spent(revert.before.control)
      const previous = earlier.pop()
      if (previous)
        earlier.push({ ...previous, after: previous.after === run.revision - 1 ? draft.run.revision : previous.after })
      setTrail(draft, { stretches: [...run.trail.stretches, ...revert.stretches] })
    }
    setTrail(draft, { reverts: earlier })
    say(draft, `Restored: ${files}.`)
    return addNews(
      draft,
      `Reins: the person undid their revert. These files are as they were before it: ${fileList(result.changed) || 'none'}.`,
    )
  }

  const touched = new Set([step, ...job.stretches.map((each) => each.step)])
  const first = run.steps.findIndex(({ id }) => touched.has(id))
  const parents = new Set(run.steps.slice(first, first + 1).flatMap((each) => ancestorsOf(run, each)))
  const undone = (each: Step) =>
    parents.has(each) || (run.steps.indexOf(each) >= first && (each.status !== 'skipped' || touched.has(each.id)))
  const reverted = patchWhere({ ...run, ended: undefined }, undone, (each) => ({
    status: parents.has(each) ? 'open' : 'pending',
    result: undefined,
    receipt: undefined,
    closings: undefined,
  }))
  draft.run = reverted
  setTrail(draft, {
    stretches: run.trail.stretches.slice(0, -job.stretches.length),
    reverts: [...earlier, { ...revert, after: reverted.revision }],
  })
  const hold = { kind: 'boundary' } as const
  beginHold(draft, hold)
  say(
    draft,
    lines(
      `Reverted: ${files}.`,
      result.spared.length > 0 && `Left alone: ${fileList(result.spared)}.`,
      OUT_OF_REACH,
      '/reins restore undoes this.',
      heldNotice(reverted, hold, 'boundary'),
    ),
  )
  addNews(
    draft,
    `Reins: the person reverted your work, so the run is held ${heldAt(reverted, hold)} again. These files are as they were before it, so read them again before you edit: ${fileList(result.changed) || 'none'}. Commits and other effects remain.`,
  )
}
