import type { Event } from '../../engine/events.ts'
import { transitionBy } from '../../engine/rules.ts'
import { STATE_RULES } from '../../engine/state-rules.ts'
import { NO_MODES } from '../../modes/modes.ts'
import { peek } from '../../store/inbox.ts'
import { oneLine } from '../../text/plain.ts'
import { Outcome } from '../shared/outcome.ts'
import { Runtime } from '../shared/runtime.ts'
import { BAD_USAGE, type Call, Exit, FAILED, print, warn } from './command.ts'
import { BIN, configDir, projectOf, sessionIdOf, skillSource } from './place.ts'

/** Keeps the run of a host that has no session id. Its modes always come from the files. */
const NO_SESSION = 'no-session'

export interface Opened {
  runtime: Runtime
  hasSession: boolean
  /** The mod is running this session, so the record is not ours to write. */
  isGuarded: boolean
}

export async function openSession(call: Call): Promise<Opened> {
  const id = sessionIdOf(call)
  const outcome = new Outcome()
  const project = projectOf(call)
  const setup = {
    project,
    configDir: configDir(),
    live: { bin: BIN },
    isGuarded: false,
    transition: transitionBy(STATE_RULES),
    skills: skillSource(project),
  }
  const runtime = await Runtime.open(setup, id ?? NO_SESSION, outcome)
  const isInside = id !== undefined && id === process.env.REINS_GUARDED
  if (!id) runtime.session = { ...runtime.session, modes: NO_MODES, told: {} }
  // A guarded session with no record started at the default pace, whatever the file says by now.
  if (!id || !(runtime.record || isInside)) await runtime.readSavedPace(outcome)
  const isGuarded = isInside || runtime.record?.isGuarded === true
  if (!isGuarded) runtime.readEnvironment(process.env.REINS_POSTURE, outcome)
  await runtime.readIntentFile(outcome)
  // What the mod has yet to collect is in force already.
  if (id && isGuarded) for (const request of await peek(setup.project, id)) runtime.decide({ kind: 'script', request })
  outcome.warnings.forEach(warn)
  return { runtime, hasSession: id !== undefined, isGuarded }
}

/** Applies an event to a session that is not guarded. Without a session, only a run is worth a record. */
export async function apply({ runtime, hasSession }: Opened, event: Event): Promise<Outcome> {
  const outcome = new Outcome()
  return runtime.settle(await runtime.prepare(event, outcome), outcome, hasSession || runtime.session.run !== undefined)
}

export function refuseIfGuarded({ isGuarded, runtime }: Opened, instead: string): void {
  if (isGuarded)
    throw new Exit(
      FAILED,
      `Reins is guarding this session, so the command line cannot do that. ${instead}${process.env.REINS_GUARDED ? '' : ` If it was killed, go on with: claude --resume ${oneLine(runtime.session.id)}`}`,
    )
}

/** Prints an outcome, or `instead` in place of its text, and returns the exit code that goes with it. */
export function finish(outcome: Outcome, instead?: string): number {
  outcome.warnings.forEach(warn)
  const refusal = outcome.answers.find((answer) => answer.kind === 'refuse')
  if (refusal) throw new Exit(refusal.isBadUsage ? BAD_USAGE : FAILED, refusal.text)
  print(instead ?? outcome.text('say'))
  return outcome.hasFailed ? FAILED : 0
}
