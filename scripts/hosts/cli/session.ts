import type { Event } from '../../core/events.ts'
import { Outcome } from '../../core/outcome.ts'
import { transitionBy } from '../../core/rules.ts'
import { newSession } from '../../engine/session.ts'
import { STATE_RULES } from '../../engine/state-rules.ts'
import { peek } from '../../features/modes/script-requests.ts'
import { openRuntime } from '../../runtime/open.ts'
import type { Runtime, Setup } from '../../runtime/runtime.ts'
import { NO_SESSION } from '../../runtime/sessions.ts'
import { oneLine } from '../../text/plain.ts'
import type { Call } from './command.ts'
import { BAD_USAGE, Exit, FAILED, print, warn } from './command.ts'
import { BIN, nodePorts, projectOf, sessionIdOf } from './place.ts'
export interface Opened {
  runtime: Runtime
  hasSession: boolean
  /** The mod is running this session, so the record is not ours to write. */
  isGuarded: boolean
}

export async function openSession(call: Call): Promise<Opened> {
  const named = sessionIdOf(call)
  const id = named ?? NO_SESSION
  const outcome = new Outcome()
  const project = await projectOf(call)
  const setup: Setup = {
    project,
    ports: nodePorts(project),
    live: { bin: BIN, folder: project.root, toolName: (tool) => `\`reins ${tool}\`` },
    isGuarding: false,
    transition: transitionBy(STATE_RULES),
  }
  const isInside = id === process.env.REINS_GUARDED
  // A guarded session with no record started at the default pace, whatever the file says by now.
  const origin = async () => (isInside ? newSession(id) : undefined)
  const runtime = await openRuntime(setup, { id, posture: process.env.REINS_POSTURE, origin }, outcome)
  const isGuarded = isInside || runtime.record?.isGuarded === true
  // What the mod has yet to collect is in force already.
  for (const request of isGuarded ? await peek(runtime.project, id) : [])
    await consider(runtime, { kind: 'script', request })
  outcome.warnings.forEach(warn)
  return { runtime, hasSession: named !== undefined, isGuarded }
}

/** Handles an event without saving the session. Its chores are done all the same. */
export const consider = (runtime: Runtime, event: Event): Promise<Outcome> =>
  runtime.handle(event, undefined, { keep: false })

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
