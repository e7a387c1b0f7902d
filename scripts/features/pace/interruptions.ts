import { holdBehind, working } from '../../core/control.ts'
import type { Draft, Running } from '../../core/draft.ts'
import { isRunning } from '../../core/draft.ts'
import { recordOf } from '../../core/run/execution.ts'
import { patch } from '../../core/run/run.ts'
import { takeBack } from '../../core/run/take-back.ts'
import { openStep } from '../../core/run/tree.ts'
import { beginHold, holdInPlace, isGuided } from './holds.ts'

declare module '../../core/session.ts' {
  interface Session {
    /** The ids of the phase tool's calls that the conversation should still hold, so that a resume can miss them. */
    calls?: string[]
  }
}

/** The conversation has gone back, and the run goes back with it. */
export function rewind(draft: Draft, calls: string[]): void {
  const { run } = draft
  // A finished run comes back only to be held, and only if the conversation still has its plan.
  const comesBack =
    run?.ended === 'done' &&
    !calls.includes(run.plannedBy ?? '') &&
    isGuided({ ...draft, run: { ...run, ended: undefined } })
  const rewound = run && (!run.ended || comesBack) ? takeBack(run, calls) : run
  if (rewound && rewound !== run) {
    draft.run = { ...rewound, ended: undefined }
    if (!holdBehind(draft)) draft.control = working('replaces')
    else if (openStep(rewound)) beginHold(draft, { kind: 'rewind' })
  }
  if (isRunning(draft)) withdrawSignOff(draft)
  draft.calls = draft.calls?.filter((call) => !calls.includes(call))
  draft.told = {}
  holdInPlace(draft, 'rewind')
}

/** The open step's sign-off may be what the person took back, so it is asked for again. */
function withdrawSignOff(draft: Running): void {
  const step = openStep(draft.run)
  if (!step?.gates) return
  const signed = step.gates.flatMap(({ isSignOff }, i) =>
    isSignOff && recordOf(step, i + 1)?.kind === 'answered' ? i + 1 : [],
  )
  if (!signed.length) return
  const records = step.records?.filter(({ gate, attempt }) => attempt !== step.attempts || !signed.includes(gate))
  draft.run = patch(draft.run, step, { records })
  beginHold(draft, { kind: 'gate', gate: signed[0] })
}
