import type { Event } from '../../core/events.ts'
import { transitionBy } from '../../core/rules.ts'
import { newSession } from '../../engine/session.ts'
import { STATE_RULES } from '../../engine/state-rules.ts'
import { peekRequests } from '../../features/modes/agent-limits.ts'
import { Outcome } from '../../kernel/outcome.ts'
import { openRuntime } from '../../runtime/open.ts'
import type { Runtime, Setup } from '../../runtime/runtime.ts'
import { NO_SESSION } from '../../runtime/sessions.ts'
import type { Project } from '../../store/project.ts'
import { oneLine } from '../../text/plain.ts'
import { BAD_USAGE, type Call, Exit, FAILED, print, warn } from './command.ts'
import { BIN, nodePorts, projectOf, sessionIdOf } from './place.ts'

export interface Opened {
  runtime: Runtime
  hasSession: boolean
  /** The mod is running this session, so the record is not ours to write. */
  isGuarded: boolean
}

export const nodeSetup = (project: Project, live: Setup['live'] = {}): Setup => ({
  project,
  ports: nodePorts(project),
  live,
  isGuarding: false,
  transition: transitionBy(STATE_RULES),
})

export async function openSession(call: Call): Promise<Opened> {
  const named = sessionIdOf(call)
  const id = named ?? NO_SESSION
  const outcome = new Outcome()
  const project = await projectOf(call)
  const setup = nodeSetup(project, {
    bin: BIN,
    folder: project.root,
    isBlind: true,
    toolName: (tool) => `\`reins ${tool}\``,
  })
  const isInside = id === process.env.REINS_GUARDED
  // A guarded session with no record started at the default pace, whatever the file says by now.
  const origin = async () => (isInside ? newSession(id) : undefined)
  const runtime = await openRuntime(setup, { id, posture: process.env.REINS_POSTURE, origin }, outcome)
  const isGuarded = isInside || runtime.record?.isGuarded === true
  // Apply what earlier commands asked of this session, even if the mod has not picked it up yet.
  for (const request of isGuarded ? await peekRequests(runtime.project, id) : [])
    await handleUnsaved(runtime, { kind: 'script', request })
  outcome.warnings.forEach(warn)
  return { runtime, hasSession: named !== undefined, isGuarded }
}

/** Handles an event without saving the session. Any other files that it changes are still written. */
export const handleUnsaved = (runtime: Runtime, event: Event): Promise<Outcome> =>
  runtime.handle(event, undefined, { keep: false })

export function refuseIfGuarded({ isGuarded, runtime }: Opened, instead: string): void {
  if (isGuarded)
    throw new Exit(
      FAILED,
      `Reins is guarding this session, so the command line cannot do that. ${instead}${process.env.REINS_GUARDED ? '' : ` If it was killed, go on with: claude --resume ${oneLine(runtime.session.id)}`}`,
    )
}

/** Prints an outcome, or `instead` in place of its text, and returns the exit code that goes with it. */
export function printOutcome(outcome: Outcome, instead?: string): number {
  outcome.warnings.forEach(warn)
  const { refusal } = outcome
  if (refusal) throw new Exit(refusal.isBadUsage ? BAD_USAGE : FAILED, refusal.text)
  print(instead ?? outcome.text('say'))
  return outcome.hasFailed ? FAILED : 0
}
