import type { EngineInterface } from 'claude-code'
import type { Outcome } from '../../core/outcome.ts'
import type { Options, Session } from '../../core/session.ts'
import { clearedFrom, forkOf, newSession } from '../../engine/session.ts'
import { transition } from '../../engine/transition.ts'
import { openRuntime } from '../../runtime/open.ts'
import type { Runtime } from '../../runtime/runtime.ts'
import { sessionOf } from '../../runtime/session-record.ts'
import { readSession } from '../../runtime/sessions.ts'
import type { User } from '../../store/project.ts'
import { findProject } from '../../store/project.ts'
import { isWindowsPath } from '../../text/names.ts'
import { hostFiles } from './host-files.ts'
import { hostPorts } from './host-ports.ts'

export interface Start {
  id: string
  options: Options
  folder: string
  isTerminal?: boolean
  /** The session in this process that the new one goes on from, after /clear or a fork. */
  parent?: Session
  isCleared?: boolean
  /** The session that this conversation last belonged to. */
  lastId?: string
}

/** The same folders that Node gives the script. */
async function userOf($: EngineInterface): Promise<User> {
  const [custom, unix, windows] = await Promise.all([
    $.env.get('CLAUDE_CONFIG_DIR'),
    $.env.get('HOME'),
    $.env.get('USERPROFILE'),
  ])
  const home = (isWindowsPath($.plugin.root) ? windows || unix : unix || windows) ?? ''
  return { home, configDir: custom || `${home}/.claude` }
}

export async function startSession($: EngineInterface, start: Start, outcome: Outcome): Promise<Runtime> {
  const { id, options, folder, parent, lastId } = start
  const bin = `${$.plugin.root}/dist/reins.mjs`
  const [user, posture] = await Promise.all([
    userOf($),
    $.env.get('REINS_POSTURE'),
    $.env.set('REINS_BIN', bin),
    $.env.set('REINS_GUARDED', id),
  ])
  const project = await findProject(hostFiles($), user, folder)

  async function origin(): Promise<Session | undefined> {
    if (parent) return start.isCleared ? clearedFrom(parent, id) : forkOf(parent, id)
    const { record } = lastId && lastId !== id ? await readSession(project, lastId) : { record: undefined }
    return record && forkOf(sessionOf(record, newSession(id).live), id)
  }
  const setup = {
    project,
    ports: hostPorts($, bin),
    live: { options, bin, folder, root: project.root, isTerminal: start.isTerminal },
    isGuarding: true,
    transition,
  }
  const runtime = await openRuntime(setup, { id, posture, origin, isExpected: lastId === id }, outcome)
  await $.env.set('REINS_ROOT', runtime.project.root)
  return runtime
}
