import { takeBack } from '../run/take-back.ts'
import { oneLine } from '../text/plain.ts'
import type { Draft } from './draft.ts'
import { holdInPlace } from './holds.ts'
import { activeRun } from './session.ts'

export function interrupt(draft: Draft): void {
  holdInPlace(draft, 'interrupt')
  // The person may have dropped the work, so the agent is not sent back to it unless it takes it up again.
  if (!draft.hold) draft.nudgedAt = activeRun(draft)?.revision
}

/** The conversation has gone back, and the run goes back with it. */
export function rewind(draft: Draft, undone: string[]): void {
  const run = activeRun(draft)
  const rewound = run && takeBack(run, undone.map(oneLine))
  if (rewound !== run) {
    const hold = (draft.hold ?? draft.aside) && ({ kind: 'rewind' } as const)
    Object.assign(draft, { run: rewound, hold, aside: undefined })
  }
  draft.told = {}
  holdInPlace(draft, 'rewind')
}
