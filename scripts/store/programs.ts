import { causeOf } from './causes.ts'

export interface Launch {
  argv: string[]
  cwd?: string
  /** Added to the host's own environment. */
  env?: Record<string, string>
  stdin?: string
  timeoutMs?: number
}

export interface Ran {
  exitCode: number
  stdout: string
  stderr: string
  isStdoutTruncated?: boolean
}

/** Runs a program with no shell. It rejects if the program cannot start, or runs out of time. */
export type RunProgram = (launch: Launch) => Promise<Ran>

/** A program is not installed, so there is no use in trying it again. */
export class NoProgram extends Error {}

/** What a program printed. If it fails, the last line of its error output is thrown. */
export async function outputOf(run: RunProgram, launch: Launch, okCodes = [0]): Promise<string> {
  const [program] = launch.argv
  const { exitCode, stdout, stderr, isStdoutTruncated } = await run({ timeoutMs: 60_000, ...launch }).catch((error) => {
    // With a `cwd`, it may be the folder that is missing.
    if (/ENOENT|not found/.test(causeOf(error)) && !launch.cwd)
      throw new NoProgram(`${program} could not be run (it is not on PATH)`)
    throw new Error(`${program} could not be run (${causeOf(error)})`)
  })
  // Without the developer tools, macOS has a stub in git's place, and each call of it opens an install dialog.
  if (exitCode && /xcode-select|xcrun: error/.test(stderr))
    throw new NoProgram(`${program} is only the stub of macOS. \`xcode-select --install\` installs it`)
  if (!okCodes.includes(exitCode))
    throw new Error(stderr.trim().split('\n').at(-1) || `${program} exited with code ${exitCode}`)
  if (isStdoutTruncated) throw new Error(`${program} printed more than can be handed over`)
  return stdout
}
