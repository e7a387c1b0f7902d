import type { IsAlive } from '../../features/away/jobs.ts'
import { codeOf } from '../../store/causes.ts'
import type { RunProgram } from '../../store/programs.ts'
import type { RunInShell } from '../claude/check.ts'

export const runOnNode: RunProgram = async ({ argv: [program = '', ...args], cwd, env, stdin, timeoutMs }) => {
  // Most commands start no process, and should not wait for this module.
  const { execFile } = await import('node:child_process')
  const options = { cwd, env: { ...process.env, ...env }, timeout: timeoutMs, maxBuffer: 2 ** 28 }
  return new Promise((resolve, reject) => {
    const child = execFile(program, args, options, (error, stdout, stderr) => {
      if (error && (error.killed || typeof error.code === 'string')) reject(error)
      else resolve({ exitCode: child.exitCode ?? 1, stdout, stderr })
    })
    // A program that reads no input closes it.
    child.stdin?.on('error', () => {}).end(stdin)
  })
}

export const isAlive: IsAlive = (pid) => {
  try {
    return pid !== undefined && process.kill(pid, 0)
  } catch (error) {
    return codeOf(error) === 'EPERM'
  }
}

/** The command line already has the agent's environment. `set -m` gives the script a process group that it can end. */
export const shellOnNode: RunInShell = async ({ bash }, timeoutMs) => {
  const { stdout } = await runOnNode({ argv: ['bash', '-c', 'set -m; bash -c "$0" & wait', bash], timeoutMs })
  return { text: stdout }
}
