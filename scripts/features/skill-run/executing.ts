import type { Draft, Running } from '../../core/draft.ts'
import { isRunning } from '../../core/draft.ts'
import type { SkillRun } from '../../core/run/execution.ts'
import { isSkillRun } from '../../core/run/execution.ts'

/** A draft whose run is a skill's. */
export type Executing = Running & { run: SkillRun }

export const isExecuting = (draft: Draft): draft is Executing => isRunning(draft) && isSkillRun(draft.run)
