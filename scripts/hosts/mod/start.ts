import type { EngineInterface } from 'claude-code'
import { ENFORCING } from '../../app/enforcing.ts'
import { clearedFrom, forkOf, openRuntime, recordsOf } from '../../app/session.ts'
import { DEFAULT_OPTIONS, type Options } from '../../kernel/host.ts'
import type { Outcome } from '../../kernel/outcome.ts'
import type { SessionState } from '../../kernel/records.ts'
import type { Runtime } from '../../kernel/runtime.ts'
import { findProject, type User } from '../../store/project.ts'
import { isWindowsPath } from '../../text/paths.ts'
import { claudeUser } from '../claude/folders.ts'
import { mcpName } from '../claude/tools.ts'
import { hostFiles } from './host-files.ts'
import { hostPorts } from './host-ports.ts'

export interface Start {
  id: string
  folder: string
  isTerminal?: boolean
  /** The session in this process that the new one goes on from, after /clear or a fork. */
  parent?: SessionState
  isCleared?: boolean
  /** The session that this conversation last belonged to. */
  lastId?: string
}

/** The home and config folders, which have to match those that the command line finds. */
async function userOf($: EngineInterface): Promise<User> {
  const [custom, unix, windows] = await Promise.all([
    $.env.get('CLAUDE_CONFIG_DIR'),
    $.env.get('HOME'),
    $.env.get('USERPROFILE'),
  ])
  const home = (isWindowsPath($.plugin.root) ? windows || unix : unix || windows) ?? ''
  return claudeUser(home, custom)
}

/** Reads `pluginConfigs` in the settings. The manifest declares no options, or installing would ask for them. */
async function readOptions($: EngineInterface): Promise<Options> {
  const sources = await Promise.all((['user', 'flag', 'policy'] as const).map((source) => $.settings.read({ source })))
  const ours = sources.flatMap(({ pluginConfigs }) =>
    Object.entries(pluginConfigs ?? {}).filter(([id]) => /^reins(?:@|$)/.test(id)),
  )
  const set: Record<string, unknown> = Object.assign({}, ...ours.map(([, config]) => config?.options))
  const number = (name: string, least: number): number | undefined =>
    Number(set[name] ?? -1) >= least ? Number(set[name]) : undefined
  return {
    ...DEFAULT_OPTIONS,
    changesPerPhase: number('changes_per_phase', 1) ?? DEFAULT_OPTIONS.changesPerPhase,
    checkSeconds: number('check_seconds', 1) ?? DEFAULT_OPTIONS.checkSeconds,
    judgeSeconds: number('judge_seconds', 0) ?? DEFAULT_OPTIONS.judgeSeconds,
    readPrompts: String(set.read_prompts) !== 'false',
    alwaysSnapshot: String(set.always_snapshot) !== 'false',
  }
}

export async function startSession($: EngineInterface, start: Start, outcome: Outcome): Promise<Runtime> {
  const { id, folder, parent, lastId } = start
  const bin = `${$.plugin.root}/dist/reins.mjs`
  const [options, user, posture] = await Promise.all([
    readOptions($),
    userOf($),
    $.env.get('REINS_POSTURE'),
    $.env.set('REINS_BIN', bin),
    $.env.set('REINS_GUARDED', id),
  ])
  const project = await findProject(hostFiles($), user, folder)

  async function origin(): Promise<SessionState | undefined> {
    if (parent) return start.isCleared ? clearedFrom(ENFORCING, parent, id) : forkOf(parent, id)
    const { record } =
      lastId && lastId !== id ? await recordsOf(ENFORCING, project).read(lastId) : { record: undefined }
    return record && forkOf(record, id)
  }
  const setup = {
    project,
    ports: hostPorts($, bin),
    host: { options, bin, folder, toolName: mcpName, isTerminal: start.isTerminal },
    isGuarding: true,
    features: ENFORCING,
  }
  const runtime = await openRuntime(setup, { id, posture, origin, isExpected: lastId === id }, outcome)
  await $.env.set('REINS_ROOT', runtime.project.root)
  return runtime
}
