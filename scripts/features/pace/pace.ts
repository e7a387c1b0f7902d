import { forgetBrief, forgetBriefs } from '../../kernel/briefs.ts'
import type { Command, Context, Feature } from '../../kernel/context.ts'
import type { Notices } from '../../kernel/events.ts'
import type { Verdict } from '../../kernel/verdict.ts'
import { takeUpAgain } from '../../run/advance.ts'
import { abort, explain, resetRun, skipCommand } from '../../run/controls.ts'
import { guardByRun } from '../../run/guard.ts'
import { stopBriefs } from '../../run/guidance.ts'
import { isExecuting, type PersonsDraft } from '../../run/machine.ts'
import { forgetCalls } from '../../run/phase-moves.ts'
import { expectNestedPlan } from '../../run/plan.ts'
import { rewind } from '../../run/reopen.ts'
import { followModes } from '../../run/run-mode.ts'
import { adoptRun } from '../../run/start.ts'
import { stopCommand } from '../../run/stop-points.ts'
import { endTurnIfHeld, interrupt, stopMainAgentToo } from '../../run/stopping.ts'
import { activeRunIn, moveRun, runIn, storedRunIn } from '../../session/run.ts'
import { readRun } from '../../session/run-files.ts'
import { listed, messageOf, quoted } from '../../text/plain.ts'
import { detail } from '../../text/rows.ts'

const moving =
  (make: (draft: PersonsDraft, args: string) => Verdict): Command =>
  (args, person) =>
    moveRun(person, make, args)

const CONTROLS = { skip: moving(skipCommand), explain: moving(explain), abort: moving(abort) }

/** Holds the agent to the run. Each handler hands what has happened to the machine in `run/`. */
export const pace: Feature = {
  guard: (change, context) => guardByRun(runIn(context), change),
  commands: {
    ...CONTROLS,
    ...Object.fromEntries(Object.entries(CONTROLS).map(([name, command]) => [`reins ${name}`, command])),
    'reins stop-before': moving(stopCommand),
  },
  briefs: (context) => stopBriefs(runIn(context)),
  on: {
    prompt: (_, person) => readRunAgain(person),
    command: (_, person) => readRunAgain(person),
    phase: (_, context) => (isExecuting(storedRunIn(context)) ? readRunAgain(context) : undefined),

    interrupt: (_, person) => moveRun(person, interrupt),
    rewind({ calls }, person) {
      forgetBriefs(person)
      return moveRun(person, rewind, calls)
    },
    reset: (_, person) => moveRun(person, resetRun),

    action: ({ action }, context) => (action.kind === 'load-skill' ? moveRun(context, expectNestedPlan) : undefined),
    changed: (_, context) => moveRun(context, takeUpAgain),
    stop: (_, context) => moveRun(context, endTurnIfHeld),
    'context-lost': (_, context) => moveRun(context, forgetCalls),
    'modes-switched': (change, context) => moveRun(context, followModes, change),

    // The agent is told where the run stands after every reply, even if that has not changed.
    'still-held': (_, context) => forgetBrief(context, 'run'),
    'run-held': showHeld,
    'stop-agents': (_, context) => endAgents(context),
  },
}

/** Workers and other sessions can change a skill run, and another session can take any run. */
async function readRunAgain(context: Context): Promise<void> {
  const own = activeRunIn(context)
  if (!own) return
  const stored = await readRun(context.project, own.id).catch((error) =>
    context.warnOnce(`${messageOf(error)} This session goes on with its own copy.`),
  )
  if (stored) await moveRun(context, adoptRun, stored)
}

async function showHeld({ alert }: Notices['run-held'], { ports, outcome }: Context): Promise<void> {
  if (alert) outcome.add({ kind: 'notify', text: alert })
  const names = ((await ports.agents?.()) ?? []).flatMap(({ name, hasOwnPane }) => (hasOwnPane ? name : []))
  if (names.length)
    outcome.say(detail(`Not held, since a teammate in its own pane is another process: ${listed(names)}.`))
}

async function endAgents(context: Context): Promise<void> {
  const agents = (await context.ports.agents?.()) ?? []
  const results = await Promise.allSettled(agents.map((agent) => agent.stop()))
  const named = (status: string): string =>
    listed(agents.flatMap(({ name }, i) => (results[i]?.status === status ? quoted(name) : [])))
  context.outcome.say(
    named('fulfilled') && `Stopped ${named('fulfilled')}.`,
    named('rejected') && `Reins could not stop ${named('rejected')}.`,
  )
  if (agents.length) await moveRun(context, stopMainAgentToo)
}
