import { readFileSync } from 'node:fs'
import type { RevertJob } from '../../history/revert-plan.ts'
import type { TidyJob } from '../../history/script.ts'
import { causeOf } from '../../store/causes.ts'
import { applyRevert } from './revert.ts'
import { tidy } from './tidy.ts'

// Reverts files and prunes snapshots. This is a Node script because the mod cannot set a file's mode or make a link.
// It takes a job as JSON on stdin, and prints the result, or the cause of a failure.

try {
  const job: RevertJob | TidyJob = JSON.parse(readFileSync(0, 'utf8'))
  process.stdout.write(JSON.stringify('entries' in job ? applyRevert(job) : tidy(job)))
} catch (error) {
  process.stderr.write(causeOf(error))
  process.exitCode = 1
}
