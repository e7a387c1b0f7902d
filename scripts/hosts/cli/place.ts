import { existsSync, realpathSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, resolve } from 'node:path'
import type { Ports } from '../../kernel/host.ts'
import { findProject, type Project, projectAt, type User } from '../../store/project.ts'
import { oneLine } from '../../text/plain.ts'
import { runCheck } from '../claude/check.ts'
import { claudeUser } from '../claude/folders.ts'
import { badUsage, type Call, flag } from './command.ts'
import { nodeFiles } from './node-files.ts'
import { runOnNode, shellOnNode } from './node-programs.ts'

/** This script, and the plugin folder that it lies in. */
export const BIN = realpathSync(process.argv[1] ?? '.')
export const PLUGIN_ROOT = dirname(dirname(BIN))

/** The oldest Claude Code in which all of the mod works. The tests pin it. */
export const OLDEST_CLIENT = '2.1.345'

const user = (): User => claudeUser(homedir(), process.env.CLAUDE_CONFIG_DIR)

export function projectOf(call: Call): Promise<Project> {
  const dir = flag(call, 'dir')
  if (dir !== undefined && !(existsSync(dir) && statSync(dir).isDirectory()))
    badUsage(`--dir ${oneLine(dir)} is not a folder.`)
  const { CLAUDE_PROJECT_DIR, REINS_ROOT } = process.env
  const root = dir || (!CLAUDE_PROJECT_DIR && REINS_ROOT)
  return root
    ? projectAt(nodeFiles, user(), resolve(root))
    : findProject(nodeFiles, user(), resolve(CLAUDE_PROJECT_DIR || '.'))
}

export const sessionIdOf = (call: Call): string | undefined =>
  flag(call, 'session') || process.env.CLAUDE_CODE_SESSION_ID || process.env.REINS_GUARDED || undefined

export const nodePorts = (project: Project): Ports => ({
  run: runOnNode,
  check: (job) => runCheck(shellOnNode, job),
  skills: {
    cwd: async () => process.cwd(),
    load: async (name, loading) => (await import('./skill-loader.ts')).loadSkill(name, loading, project),
  },
})
