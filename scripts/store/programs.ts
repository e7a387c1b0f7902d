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

/** What a program printed. If it fails, its last complaint is thrown. */
export async function outputOf(run: RunProgram, launch: Launch, okCodes = [0]): Promise<string> {
  const [program] = launch.argv
  const { exitCode, stdout, stderr, isStdoutTruncated } = await run({ timeoutMs: 60_000, ...launch }).catch((error) => {
    throw new Error(`${program} could not be run (${causeOf(error)})`)
  })
  if (!okCodes.includes(exitCode))
    throw new Error(stderr.trim().split('\n').at(-1) || `${program} exited with code ${exitCode}`)
  if (isStdoutTruncated) throw new Error(`${program} printed more than can be handed over`)
  return stdout
}
