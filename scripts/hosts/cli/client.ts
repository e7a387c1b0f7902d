import type { ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { delimiter, resolve } from 'node:path'
import which from 'which'
import type { Posture } from '../../modes/axes.ts'
import { fail } from './command.ts'
import { PLUGIN_ROOT } from './session.ts'

/** On Windows, npm puts only a .cmd on PATH. That would need a shell, so the program behind it is used. */
export const findProgram = (program: 'claude' | 'node'): string | undefined =>
  which
    .sync(program, { nothrow: true })
    ?.replace(/claude\.cmd$/i, 'node_modules\\@anthropic-ai\\claude-code\\bin\\claude.exe')

export const requireClient = (): string =>
  findProgram('claude') ?? fail('There is no `claude` on PATH. Install Claude Code, or add its folder to PATH.')

/** Adds `--plugin-dir` for this copy of Reins, unless it is loaded already. It overrides an installed copy. */
export function withReins(args: string[]): string[] {
  const folders = [
    ...args.map((arg) => arg.replace(/^--plugin-dir=/, '')),
    ...(process.env.CLAUDE_CODE_PLUGIN_DIRS?.split(delimiter) ?? []),
  ]
  const isLoaded = folders.some(
    (folder, i) =>
      folder &&
      resolve(folder) === PLUGIN_ROOT &&
      (i >= args.length || `${args[i - 1]} ${args[i]}`.includes('--plugin-dir')),
  )
  return isLoaded ? args : ['--plugin-dir', PLUGIN_ROOT, ...args]
}

/** The client is a session of its own, even when it is dispatched from inside another. */
export function clientEnv(posture: Posture): NodeJS.ProcessEnv {
  const env: NodeJS.ProcessEnv = { ...process.env, REINS_POSTURE: posture }
  for (const name of ['REINS_GUARDED', 'REINS_ROOT', 'REINS_JOB', 'CLAUDE_CODE_SESSION_ID']) delete env[name]
  return env
}

/** Waits for a client to end, and says how it failed, if it did. */
export async function failureOf(child: ChildProcess): Promise<string | undefined> {
  const [code, signal] = await once(child, 'close')
  return signal ? `was killed by ${signal}` : code ? `exited with code ${code}` : undefined
}
