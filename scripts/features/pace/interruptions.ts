import { holdBehind, toWorking } from '../../core/control.ts'
import { type Draft, isRunning, type Running } from '../../core/draft.ts'
import { recordOf } from '../../core/run/execution.ts'
import { patch } from '../../core/run/run.ts'
import { takeBack } from '../../core/run/take-back.ts'
import { openStep } from '../../core/run/tree.ts'
import { beginHold, holdInPlace, isGuided } from './holds.ts'

/** The conversation has gone back, and the run goes back with it. */
export function rewind(draft: Draft, calls: string[]): void {
  const { run } = draft
  // A finished run is opened again only if it is guided, and the rewind has kept the call that planned it.
  const comesBack =
    run?.ended === 'done' &&
    !calls.includes(run.plannedBy ?? '') &&
    isGuided({ ...draft, run: { ...run, ended: undefined } })
  const rewound = run && (!run.ended || comesBack) ? takeBack(run, calls) : run
  if (rewound && rewound !== run) {
    draft.run = { ...rewound, ended: undefined }
    if (!holdBehind(draft)) toWorking(draft, 'replaces')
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
