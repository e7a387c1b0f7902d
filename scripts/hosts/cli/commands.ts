import { AXES } from '../../modes/axes.ts'
import { axisCommand, getCommand } from './axis-commands.ts'
import { diff } from './diff-command.ts'
import { dispatch } from './dispatch.ts'
import { extractSteps } from './extract-command.ts'
import { INBOX_COMMANDS } from './inbox-commands.ts'
import { invoke } from './invoke.ts'
import { LOG_COMMANDS } from './log-commands.ts'
import { queue } from './queue.ts'
import { REPORT_COMMANDS } from './report-commands.ts'
import { RUN_COMMANDS } from './run-commands.ts'
import { openSession } from './session.ts'
import { slash } from './slash-command.ts'

export const run = (): Promise<number | undefined> =>
  invoke({
    ...Object.fromEntries(AXES.map((axis) => [axis, axisCommand(axis, openSession)])),
    get: getCommand(openSession),
    ...REPORT_COMMANDS,
    ...RUN_COMMANDS,
    diff,
    ...INBOX_COMMANDS,
    ...LOG_COMMANDS,
    dispatch,
    'extract-steps': extractSteps,
    queue,
    slash,
  })
