import * as v from 'valibot'
import { FolderChangeSchema, Permissions } from '../../history/entries.ts'
import { type Control, ControlSchema } from '../../run/control.ts'
import { ENDINGS } from '../../run/run.ts'
import { StepSchema } from '../../run/schema.ts'

/** How far a step had got, which is all that a revert changes of it. */
const Progress = v.pick(StepSchema, ['id', 'status', 'result', 'receipt', 'closings'])

const RevertSchema = v.object({
  /** The ids of the entries that it takes back. */
  entries: v.array(v.number()),
  /** The files, if it takes back only some. */
  only: v.optional(v.array(v.string())),
  /** The session that made it. */
  owner: v.string(),
  /** What it did to each folder. */
  made: v.optional(v.array(FolderChangeSchema)),
  /** Formats 2 and 3 have instead the files that it replaced. */
  saved: v.optional(v.object({ tree: v.string(), permissions: v.optional(Permissions) })),
  /** The revert has finished. Without this, the files may be only partly put back. */
  isDone: v.optional(v.boolean()),
  /** The run as it was before, and its revision afterwards. */
  run: v.optional(
    v.object({
      id: v.string(),
      revision: v.number(),
      steps: v.array(Progress),
      asides: v.optional(v.any()),
      ended: v.optional(v.picklist(ENDINGS)),
      control: ControlSchema as v.GenericSchema<unknown, Control>,
    }),
  ),
})

/** A revert, with what it takes to undo it. */
export type Revert = v.InferOutput<typeof RevertSchema>

export const ReceiptStateSchema = v.object({
  /** The command that the person has chosen as the check. An empty one turns off a saved check too. */
  check: v.optional(v.string()),
  /** How often the check has failed since the open step opened. */
  checkFailures: v.optional(v.number()),
  /** The end of the check's output, if its last run failed, and whether the person has accepted that failure. */
  failedCheck: v.optional(v.object({ output: v.string(), isAccepted: v.optional(v.boolean()) })),
  /** The agent has made a change in the open step. It was `missed` if snapshots were off at the time. */
  stepChange: v.optional(v.picklist(['measured', 'missed'])),
  /** Stop points that are not yet tied to a step: a number, or the person's words. */
  unplacedStops: v.optional(v.array(v.string())),
  /** The reverts that can be undone, the latest last. */
  reverts: v.optional(v.array(RevertSchema)),
})
export type ReceiptState = v.InferOutput<typeof ReceiptStateSchema>
