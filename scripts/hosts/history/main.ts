import { readFileSync } from 'node:fs'
import type { Jobs } from '../../history/script.ts'
import { causeOf } from '../../store/causes.ts'
import { applyRevert } from './apply.ts'
import { copy } from './copy.ts'
import { netChange } from './net-change.ts'
import { planRevert } from './plan.ts'
import { saveStaging } from './staging.ts'
import { tidy } from './tidy.ts'

// The part of the history that needs Node. It takes a job's name as its argument and the job as JSON on stdin, and
// prints the result, or the cause of a failure.

const JOBS: Jobs = { saveStaging, copy, netChange, planRevert, applyRevert, tidy }

try {
  process.stdout.write(JSON.stringify(JOBS[process.argv[2] as keyof Jobs](JSON.parse(readFileSync(0, 'utf8')))))
} catch (error) {
  process.stderr.write(causeOf(error))
  process.exitCode = 1
}
