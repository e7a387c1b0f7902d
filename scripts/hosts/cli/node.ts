import * as fs from 'node:fs'
import { dirname } from 'node:path'
import type { IsAlive } from '../../features/away/jobs.ts'
import { codeOf, ifThere } from '../../store/causes.ts'
import type { FileInfo, Files } from '../../store/files.ts'
import type { RunProgram } from '../../store/programs.ts'
import type { RunInShell } from '../claude/check.ts'

const describe = (stats: fs.Stats, isLink: boolean): FileInfo => ({
  kind: stats.isFile() ? 'file' : stats.isDirectory() ? 'dir' : 'other',
  size: stats.size,
  mtimeMs: stats.mtimeMs,
  isLink,
})

function stat(path: string): FileInfo | undefined {
  // Most of the files that a command looks for are missing, and making an error for each is slow.
  const own = ifThere(() => fs.lstatSync(path, { throwIfNoEntry: false }))
  if (!own?.isSymbolicLink()) return own && describe(own, false)
  const realPath = ifThere(() => fs.realpathSync(path))
  return { ...describe(realPath ? fs.statSync(realPath) : own, true), realPath }
}

function write(path: string, content: string | Uint8Array, options: fs.WriteFileOptions): void {
  fs.mkdirSync(dirname(path), { recursive: true })
  fs.writeFileSync(path, content, options)
}

/** The store's port on Node. A command does one thing at a time, so the calls can be the cheaper synchronous ones. */
export const nodeFiles: Files = {
  stat: async (path) => stat(path),
  realPath: async (path) => ifThere(() => fs.realpathSync(path)),
  read: async (path) => fs.readFileSync(path),
  list: async (path) =>
    (ifThere(() => fs.readdirSync(path)) ?? []).flatMap((name) => {
      const stats = ifThere(() => fs.lstatSync(`${path}/${name}`))
      return stats ? [{ name, ...describe(stats, stats.isSymbolicLink()) }] : []
    }),
  write: async (path, content) => write(path, content, { flush: true }),
  async create(path, content) {
    try {
      write(path, content, { flag: 'wx' })
      return true
    } catch (error) {
      if (codeOf(error) === 'EEXIST' && (error as NodeJS.ErrnoException).syscall === 'open') return false
      throw error
    }
  },
  rename: async (from, to) => fs.renameSync(from, to),
  copyPermissions: async (from, to) => fs.copyFileSync(from, to),
  remove: async (path) => ifThere(() => fs.unlinkSync(path)),
  removeFolder: async (path) => fs.rmSync(path, { recursive: true, force: true }),
  now: () => Date.now(),
  sleep: (ms) => new Promise((resolve) => setTimeout(resolve, ms)),
}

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
