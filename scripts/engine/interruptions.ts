import { recordOf } from '../run/execution.ts'
import { patch } from '../run/run.ts'
import { takeBack } from '../run/take-back.ts'
import { openStep } from '../run/tree.ts'
import { oneLine } from '../text/plain.ts'
import { isRunning, type Running } from './advance.ts'
import type { Draft } from './draft.ts'
import type { Rewound } from './events.ts'
import { holdInPlace, isGuided } from './holds.ts'
import { activeRun } from './session.ts'

/** The person may have dropped the work, so the agent is not sent back to it unless it takes it up again. */
function stop(draft: Draft, kind: 'interrupt' | 'rewind'): void {
  holdInPlace(draft, kind)
  if (!draft.hold) draft.nudgedAt = activeRun(draft)?.revision
}

export const interrupt = (draft: Draft): void => stop(draft, 'interrupt')

/** The conversation has gone back, and the run goes back with it. */
export function rewind(draft: Draft, { results = [], hasPlan }: Rewound): void {
  const { run } = draft
  // A finished run comes back only to be held, and only if the conversation still has its plan.
  const comesBack = run?.ended === 'done' && !hasPlan && isGuided({ ...draft, run: { ...run, ended: undefined } })
  const rewound = run && (!run.ended || comesBack) ? takeBack(run, results.map(oneLine)) : run
  if (rewound !== run) {
    const hold = (draft.hold ?? draft.aside) && ({ kind: 'rewind' } as const)
    Object.assign(draft, { run: { ...rewound, ended: undefined }, hold, aside: undefined })
  }
  if (isRunning(draft)) withdrawSignOff(draft)
  draft.told = {}
  stop(draft, 'rewind')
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
  Object.assign(draft, { run: patch(draft.run, step, { records }), hold: { kind: 'gate', gate: signed[0] } })
}
