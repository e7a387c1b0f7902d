import { existsSync, realpathSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { STATE_FILE } from '../../modes/modes.ts'
import type { Project } from '../../store/files.ts'
import { oneLine } from '../../text/plain.ts'
import type { SkillSource } from '../shared/skill-source.ts'
import { badUsage, type Call, flag } from './command.ts'
import { nodeFiles } from './node-files.ts'

/** This script, and the plugin folder that it lies in. */
export const BIN = realpathSync(process.argv[1] ?? '.')
export const PLUGIN_ROOT = dirname(dirname(BIN))

/** The oldest Claude Code that can run the mod. */
export const FIRST_WITH_MODS = '2.1.287'

function nearestRoot(folder: string): string | undefined {
  if (existsSync(join(folder, '.git')) || existsSync(join(folder, STATE_FILE))) return folder
  return dirname(folder) === folder ? undefined : nearestRoot(dirname(folder))
}

export function projectOf(call: Call): Project {
  const dir = flag(call, 'dir')
  if (dir !== undefined && !(existsSync(dir) && statSync(dir).isDirectory()))
    badUsage(`--dir ${oneLine(dir)} is not a folder.`)
  const { CLAUDE_PROJECT_DIR, REINS_ROOT } = process.env
  return {
    files: nodeFiles,
    root: resolve(dir || CLAUDE_PROJECT_DIR || REINS_ROOT || nearestRoot(process.cwd()) || '.'),
  }
}

export const sessionIdOf = (call: Call): string | undefined =>
  flag(call, 'session') || process.env.CLAUDE_CODE_SESSION_ID || process.env.REINS_GUARDED || undefined

export const configDir = (): string => process.env.CLAUDE_CONFIG_DIR || join(homedir(), '.claude')

export const skillSource = ({ root }: Project): SkillSource => ({
  cwd: async () => process.cwd(),
  load: async (name, depth) =>
    (await import('./skill-loader.ts')).loadSkill(name, depth, { root, configDir: configDir(), home: homedir() }),
})
