import { execFile, spawnSync } from 'node:child_process'
import { lstatSync, readdirSync, readFileSync, readlinkSync } from 'node:fs'
import { onTestFinished } from 'vitest'
import { type ClientOptions, PERMISSIVE, startClient } from './client.ts'
import { type Request, startModel } from './model.ts'
import { done, plan } from './moves.ts'
import { CLI, clientBinary, makeSandbox, REPO, type Sandbox } from './sandbox.ts'
import { startTerminal } from './terminal.ts'

export function sandbox(name?: string) {
  const box = makeSandbox(name)
  onTestFinished(box.remove)
  return box
}

interface RunOptions {
  input?: string | Uint8Array
  env?: Record<string, string>
  cwd?: string
}

/** Runs the built command line in the sandbox's project. */
export function reins(box: Sandbox, args: string[], { input = '', env, cwd = box.project }: RunOptions = {}) {
  const options = { cwd, input, env: { PATH: process.env.PATH, HOME: box.home, ...env }, maxBuffer: 2 ** 28 }
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], { ...options, encoding: 'utf8' })
  return { code: status, out: stdout, err: stderr }
}

/** Runs a program without blocking, so that the scripted model in this process can answer it. */
export function exec(file: string, args: string[], { input = '', env, cwd }: RunOptions) {
  return new Promise<{ code: unknown; out: string; err: string }>((resolve) => {
    const child = execFile(file, args, { cwd, env }, (error, out, err) => resolve({ code: error?.code ?? 0, out, err }))
    child.stdin?.on('error', () => {}).end(input)
  })
}

/** A project, a scripted model and ways to start the client, all gone when the test ends. */
export async function world(name?: string) {
  const box = sandbox(name)
  const model = await startModel()
  onTestFinished(model.close)
  return {
    box,
    model,
    start(options?: ClientOptions) {
      const client = startClient(box, model, options)
      onTestFinished(() => client.close('SIGKILL'))
      return client
    },
    async terminal(options?: Parameters<typeof startTerminal>[2]) {
      const terminal = await startTerminal(box, model, options)
      onTestFinished(terminal.close)
      return terminal
    },
    /** `claude -p`, with its plain text output. */
    print: (prompt: string, ...args: string[]) =>
      exec(clientBinary(), ['-p', prompt, ...PERMISSIVE, '--plugin-dir', REPO, ...args], {
        cwd: box.project,
        env: box.env(model.url),
      }),
    /** All the text in the last request's messages. */
    heard: (request: Request = model.requests.at(-1)) => textIn(request.messages),
  }
}

/** A world whose client is held after phase 1 of a guided plan of three. */
export async function heldWorld(prepare: (box: Sandbox) => void = () => {}, options?: ClientOptions) {
  const made = await world()
  prepare(made.box)
  const client = made.start(options)
  await client.send('/reins careful')
  await client.send('build it', plan('Load', 'Add the index', 'Ship'))
  await client.send('go', done('loaded'))
  const resume = (more: ClientOptions = {}) =>
    made.start({ ...more, args: ['--resume', client.sessionId(), ...(more.args ?? [])] })
  return { ...made, client, resume }
}

/** Plays scenes that mostly wait at the same time. All of them end before a failure is thrown, so none outlives its test. */
export async function sideBySide(...scenes: (() => Promise<void>)[]): Promise<void> {
  const results = await Promise.allSettled(scenes.map((scene) => scene()))
  for (const result of results) if (result.status === 'rejected') throw result.reason
}

function textIn(value: unknown): string {
  if (typeof value === 'string') return `${value}\n`
  return typeof value === 'object' && value ? Object.values(value).map(textIn).join('') : ''
}

export const occurrences = (text: string, part: string): number => text.split(part).length - 1

/** Every file and link under a folder, with its mode and bytes. With `times`, the time of its last change too. */
export function treeOf(folder: string, { skip = ['.git'], times = false } = {}): Record<string, string> {
  const entries = readdirSync(folder)
    .filter((name) => !skip.includes(name))
    .flatMap((name) => {
      const path = `${folder}/${name}`
      const stats = lstatSync(path)
      if (stats.isDirectory())
        return Object.entries(treeOf(path, { skip: [], times })).map(([inner, value]) => [`${name}/${inner}`, value])
      const content = stats.isSymbolicLink() ? `-> ${readlinkSync(path)}` : readFileSync(path, 'latin1')
      return [[name, `${stats.mode.toString(8)} ${times ? stats.mtimeMs : ''} ${content}`]]
    })
  return Object.fromEntries(entries)
}
