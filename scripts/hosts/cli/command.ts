import { readFileSync, writeSync } from 'node:fs'
import type { ParseArgsConfig } from 'node:util'
import { causeOf, codeOf } from '../../store/causes.ts'
import { readable } from '../../text/encoding.ts'
import { messageOf, oneLine, printable } from '../../text/plain.ts'

type Flags = Record<string, string | boolean | undefined>

export interface Call {
  args: string[]
  flags: Flags
  /** The arguments after `--`. They are also at the end of `args`. */
  passed: string[]
}

export interface Command {
  /** The arguments, as --help shows them. If it is empty, the command takes none. */
  usage: string
  /** What it does. The list of commands shows only the first sentence. */
  about: string
  flags?: ParseArgsConfig['options']
  /** Its arguments are free text, which may start with a dash. */
  takesText?: boolean
  /** Returns the exit code, or nothing for 0. */
  run(call: Call): Promise<number | undefined>
}

export const FAILED = 1
export const BAD_USAGE = 2

/** Ends a command with a message on stderr. */
export class Exit extends Error {
  readonly code: number

  constructor(code: number, message: string) {
    super(message)
    this.code = code
  }
}

export function badUsage(message: string): never {
  throw new Exit(BAD_USAGE, message)
}

export function fail(message: string): never {
  throw new Exit(FAILED, message)
}

export const STRING = { type: 'string' } as const
export const SWITCH = { type: 'boolean' } as const

export const flag = ({ flags }: Call, name: string): string | undefined =>
  typeof flags[name] === 'string' ? flags[name] : undefined

export const requiredFlag = (call: Call, name: string): string => flag(call, name) || badUsage(`--${name} is required.`)

export function numberFlag(call: Call, name: string): number | undefined {
  const text = flag(call, name)
  if (text && !/^\d+$/.test(text.trim())) badUsage(`--${name} takes a whole number.`)
  return text === undefined ? undefined : Number(text)
}

export const stdin = ({ raw = false } = {}): string => (raw ? readFileSync(0, 'utf8') : readable(readFileSync(0)))

/** The arguments as one text. A lone `-` reads it from stdin. */
export const argumentText = (args: string[]): string => (args.join(' ') === '-' ? stdin() : args.join(' ')).trim()

export function print(text: string | undefined): undefined {
  if (text) write(1, `${text}\n`)
  return undefined
}

/** A warning can quote anything, a path or an argument, so it is cleaned here once. */
export const warn = (text: string): void => write(2, `${printable(text)}\n`)

/** Writes without Node's streams, which take longer to set up than most commands take to run. */
export function write(descriptor: 1 | 2, content: string | Uint8Array): void {
  const bytes = typeof content === 'string' ? Buffer.from(content) : content
  // A Windows console needs the stream, which turns UTF-8 into what it can show.
  if (process.platform === 'win32') return void (descriptor === 1 ? process.stdout : process.stderr).write(bytes)
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(descriptor, bytes, written)
    } catch (error) {
      // A reader that has seen enough, such as `head`, is no failure.
      if (codeOf(error) === 'EPIPE') return
      if (codeOf(error) !== 'EAGAIN') throw error
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5)
    }
  }
}

/** Prints a report as JSON under `--json`, and as text otherwise. */
export const report = (call: Call, json: unknown, text: string): undefined =>
  print(call.flags.json ? JSON.stringify(json) : text)

export function parseJson(text: string, what: string): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    return badUsage(`${what} is not valid JSON: ${messageOf(error)}`)
  }
}

/** The text of a file that the caller names, or of stdin for `-`. */
export function fileText(path: string): string {
  try {
    return path === '-' ? stdin() : readable(readFileSync(path))
  } catch (error) {
    fail(`Cannot read ${oneLine(path)}: ${causeOf(error)}.`)
  }
}
