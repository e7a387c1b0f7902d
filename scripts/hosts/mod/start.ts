import type { EngineInterface } from 'claude-code'
import type { Options } from '../../engine/session.ts'
import { transition } from '../../engine/transition.ts'
import { Outcome } from '../shared/outcome.ts'
import { Runtime } from '../shared/runtime.ts'
import { hostFiles } from './host-files.ts'
import { skillSource } from './skill-source.ts'

export interface Start {
  id: string
  options: Options
  /** The session in this process that the new one goes on from. */
  parent?: Runtime
  /** The session that this conversation last belonged to. */
  forkedFrom?: string
  keepsRun: boolean
}

/** Opens a session. Its record stays under this root wherever the agent goes later. */
export async function startSession($: EngineInterface, start: Start): Promise<{ runtime: Runtime; outcome: Outcome }> {
  const { id, options, forkedFrom, keepsRun } = start
  const bin = `${$.plugin.root}/dist/reins.mjs`
  const [root, custom, home, profile] = await Promise.all([
    $.session.root(),
    $.env.get('CLAUDE_CONFIG_DIR'),
    $.env.get('HOME'),
    $.env.get('USERPROFILE'),
  ])
  const project = start.parent?.setup.project ?? { files: hostFiles($), root }
  const configDir = custom || `${profile || home}/.claude`
  const setup = {
    project,
    configDir,
    live: { options, bin },
    isGuarded: true,
    transition,
    skills: skillSource($, bin, project.root),
  }
  const outcome = new Outcome()
  const [runtime, posture] = await Promise.all([
    Runtime.open(setup, id, outcome),
    $.env.get('REINS_POSTURE'),
    $.env.set('REINS_BIN', bin),
    $.env.set('REINS_GUARDED', id),
    $.env.set('REINS_ROOT', project.root),
  ])

  if (!runtime.record) {
    const forked =
      !start.parent && forkedFrom && forkedFrom !== id ? await Runtime.open(setup, forkedFrom, outcome) : undefined
    const parent = start.parent ?? (forked?.record && forked)
    if (parent) runtime.decide({ kind: 'inherit', from: parent.session, keepsRun })
    else await runtime.readSavedPace(outcome)
  }
  runtime.readEnvironment(posture, outcome)
  await runtime.readIntentFile(outcome)
  return { runtime, outcome }
}
