import type { Draft } from '../../core/draft.ts'
import { emit, isRunning, setLive } from '../../core/draft.ts'
import type { AgentEvents, HostEvents } from '../../core/events.ts'
import type { Run, Step } from '../../core/run/run.ts'
import { patch } from '../../core/run/run.ts'
import { openStep } from '../../core/run/tree.ts'
import type { Session } from '../../core/session.ts'
import { activeRun } from '../../core/session.ts'
import { clip, oneLine } from '../../text/plain.ts'
import { checkOf } from '../modes/defaults.ts'
import { mayAsk } from '../modes/in-force.ts'
import { stepInHand } from '../pace/advance.ts'
import { isGuided } from '../pace/holds.ts'
import type { Move } from '../pace/phase-input.ts'
import { afterCheck } from './check.ts'
import type { Measured } from './receipt.ts'
import { receiptLines } from './receipt.ts'
import type { Snapshot, Stretch } from './trail.ts'
import { openStretch, setTrail, stretchesOf, withEnd } from './trail.ts'

declare module '../../core/session.ts' {
  interface Live {
    /** The open step's shell commands whose last run failed. */
    failedCommands?: string[]
    /** The snapshot that the event in hand brought, which can also begin the next stretch. */
    freshSnapshot?: Snapshot
    hasJustOpened?: boolean
  }
}

declare module '../../core/events.ts' {
  interface ToolUse {
    measured?: Measured
  }
  interface HostEvents {
    /** One stretch has ended with `to`, and `next` begins. */
    snapshots: { to?: Snapshot; next?: Stretch }
  }
}

const wantsSnapshots = (session: Session, run: Run): boolean =>
  Boolean(
    isGuided(session) ||
      !mayAsk(session.modes) ||
      run.skill ||
      run.trail ||
      checkOf(session) ||
      session.live.options.alwaysSnapshot ||
      run.steps.some(({ stop }) => stop),
  )

/** The step whose changes are the agent's right now. */
function stepAtWork(session: Session): Step | undefined {
  const run = activeRun(session)
  const { kind } = session.control
  return run && (kind === 'working' || kind === 'redoing') && wantsSnapshots(session, run) ? openStep(run) : undefined
}

/** Ends and begins stretches, so that one is open exactly while the agent has a step in hand. */
export function followWork(draft: Draft): void {
  const { folder, freshSnapshot, hasJustOpened } = draft.live
  if (freshSnapshot || hasJustOpened) setLive(draft, { freshSnapshot: undefined, hasJustOpened: false })
  if (!draft.run || !folder) return
  const step = stepAtWork(draft)?.id
  const open = openStretch(draft.run)
  if (step === open?.step && (!open || open.folder === folder)) return
  if (step && !hasJustOpened && !draft.run.trail)
    return takeSnapshots(draft, { next: { step, folder, from: { fault: 'receipts began after this phase did' } } })
  const owner = draft.run.trail?.owner ?? draft.id
  // A chore that is still to come may write a file, which then belongs to the stretch that ends.
  if (freshSnapshot && open?.folder === folder && draft.effects.every((effect) => 'text' in effect))
    return takeSnapshots(draft, { to: freshSnapshot, next: step ? { step, folder, from: freshSnapshot } : undefined })
  emit(draft, { kind: 'snapshot', owner, ending: open?.folder, next: step ? { step, folder } : undefined })
}

export function takeSnapshots(draft: Draft, { to, next }: HostEvents['snapshots']): void {
  const stretches = draft.run?.trail?.stretches ?? []
  if (next && next.step !== stretches.at(-1)?.step) {
    setLive(draft, { failedCommands: undefined })
    draft.checkFailures = undefined
  }
  setTrail(draft, {
    stretches: [...withEnd(stretches, to ?? { fault: 'its end was missed' }), ...(next ? [next] : [])],
  })
}

export function noteCommand(draft: Draft, { command, hasFailed }: AgentEvents['ran']): void {
  if (!openStretch(draft.run)) return
  const name = clip(oneLine(command.slice(0, 200)), 60)
  const others = (draft.live.failedCommands ?? []).filter((each) => each !== name)
  setLive(draft, { failedCommands: hasFailed ? [...others.slice(-4), name] : others })
}

/**
 * Stands between the agent's report and the closing of a step. The first time, it has the step measured, and the call
 * comes back with the result. Returns the move that may go ahead, if any.
 */
export function withReceipt(draft: Draft, move: Move, use: AgentEvents['phase']): Move | undefined {
  const isClosing = ['done', 'failed', 'skip', 'finish'].includes(move.kind)
  if (!isClosing || !isRunning(draft) || !draft.run.trail || !openStretch(draft.run) || draft.control.kind === 'aside')
    return move
  const step = stepInHand(draft, 'n' in move ? move.n : undefined)
  const { measured } = use
  if (!measured) {
    const check = move.kind === 'failed' ? undefined : checkOf(draft)
    return void emit(draft, {
      kind: 'measure',
      use,
      owner: draft.run.trail.owner,
      stretches: stretchesOf(draft.run, step),
      check,
    })
  }
  const judged = afterCheck(draft, step, move, measured.check)
  if (!judged) return undefined
  draft.run = patch(draft.run, step, { receipt: receiptLines(measured, draft.live.failedCommands ?? []) })
  setLive(draft, { freshSnapshot: measured.snapshot })
  return judged
}
