import type { Feature } from '../../kernel/context.ts'
import { NO_SESSION, sessionPaths } from '../../kernel/records.ts'
import { MODES_PART, showOrChoose } from '../../session/modes.ts'
import { RUN_PART } from '../../session/run.ts'
import { tryStat } from '../../store/files.ts'
import { axisCommand, getCommand } from './axis-commands.ts'
import type { Call } from './command.ts'
import { invoke } from './invoke.ts'
import { type Opened, openWith, projectOf, sessionIdOf } from './session.ts'

// `reins get` and `reins pace`, with the modes and no other feature.

const MODES_ALONE: Feature = {
  parts: [MODES_PART, RUN_PART],
  on: { command: ({ args }, person) => showOrChoose(person, 'pace', args) },
}

const open = (call: Call): Promise<Opened> => openWith([MODES_ALONE], call)
const pace = axisCommand('pace', open)

/** A session, or a run that the command line drives, has to follow the new pace. That takes the other features. */
async function setPace(call: Call): Promise<number | undefined> {
  const project = await projectOf(call)
  const [record = ''] = sessionPaths(project, NO_SESSION)
  const needsMore = sessionIdOf(call) || (await tryStat(project.files, record))
  return needsMore ? (await import('./commands.ts')).run() : pace.run(call)
}

export const run = (): Promise<number | undefined> => invoke({ get: getCommand(open), pace: { ...pace, run: setPace } })
