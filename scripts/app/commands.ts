import { showWaiting } from '../features/away/inbox.ts'
import { goPastLimit, reachedLimit } from '../features/away/limits.ts'
import { reportWork } from '../features/away/report.ts'
import { cancelRetry } from '../features/away/retry.ts'
import { modes, save } from '../features/modes/modes.ts'
import { rulesToSave } from '../features/rules/saving.ts'
import { offerRevertInstead } from '../features/undo/requests.ts'
import type { Command, Feature, Person } from '../kernel/context.ts'
import type { PersonEvents } from '../kernel/events.ts'
import { openOffer, withdrawOffer } from '../kernel/offer.ts'
import { isRefusal, refuseUsage, type Verdict } from '../kernel/verdict.ts'
import { heldBanner, heldNotice } from '../run/banners.ts'
import { holdOf } from '../run/control.ts'
import { proceed } from '../run/controls.ts'
import { wakeWithRequest } from '../run/holds.ts'
import { isRunning } from '../run/machine.ts'
import { hasRecentSwitch } from '../session/modes.ts'
import { moveRun, storedRunIn, tryMove } from '../session/run.ts'
import { isAgentWorking, notePrompt } from '../session/turn.ts'
import { firstWord, lines, quoted } from '../text/plain.ts'
import { HELP, nearMiss, nowLines } from './help.ts'
import { inForceText } from './status.ts'
import { lastAsked } from './waiting.ts'

// The person's commands. Most belong to one feature, and those here need several.

const OWN_COMMANDS: Record<string, Command> = {
  reins: home,
  'reins help': (_, person) => person.outcome.say(HELP),
  'reins save': async (args, person) => save(args, person, await rulesToSave(person)),
  continue: continueCommand,
  'reins continue': continueCommand,
}

const STARTS_WORK = /^(?:reins )?(?:run-\w+|continue|skip|resume|answer)\b/

export async function runCommand({ name, args }: PersonEvents['command'], person: Person): Promise<Verdict> {
  const [word, rest] = name === 'reins' ? firstWord(args.trim()) : ['', args.trim()]
  // Only an offer with options takes more words, as in `/reins yes except 2`.
  const offered = word === 'yes' && (!rest || openOffer(person)?.options) ? openOffer(person) : undefined
  const command = offered?.command ?? `${name} ${word}`.trim()
  if (!tableWith(command, person)) {
    const near = nearMiss(word)
    return refuseUsage(
      `/reins does not know ${quoted(args.trim())}. ${near ? `Did you mean ${near}?` : '/reins help lists what it does.'}`,
    )
  }

  const before = storedRunIn(person).run
  const refusal = await carryOut(command, offered ? lines(offered.args ?? '', rest || undefined) : rest, person)
  if (refusal) return refusal
  withdrawOffer(person, command)
  if (STARTS_WORK.test(`${name} ${word}`)) notePrompt(person, `/${name} ${args}`)
  if (command !== 'reins') cancelRetry(person)
  if (offered?.wake && !isAgentWorking(person)) await moveRun(person, wakeWithRequest, offered.wake)

  // No turn follows to carry the summary of a skill run that a command has ended. A restore only gives an old ending back.
  const { run } = storedRunIn(person)
  const hasEnded = run?.skill && run.ended && (!before?.ended || before.startedAt !== run.startedAt)
  if (hasEnded && command !== 'reins restore') await reportWork(person, 'say')
}

const tableWith = (command: string, { features }: Person): Feature['commands'] =>
  [OWN_COMMANDS, ...features.map(({ commands }) => commands)].find((table) => table?.[command])

async function carryOut(command: string, args: string, person: Person): Promise<Verdict> {
  const instead = command === 'reins undo' && !hasRecentSwitch(person) && offerRevertInstead(person)
  if (instead) return instead

  const table = tableWith(command, person)
  const verdict = await table?.[command]?.(args, person)

  // No command about the modes releases a hold, and each says so, even one that is refused.
  const state = storedRunIn(person)
  const hold =
    (table === modes.commands || ['coach', 'reins save'].includes(command)) && command !== 'reins off' && holdOf(state)
  const notice = state.run && hold && heldNotice(state.run, hold)
  if (!notice) return verdict
  return verdict ? { ...verdict, text: lines(verdict.text, notice) } : person.outcome.say(notice)
}

async function home(_: string, person: Person): Promise<void> {
  person.outcome.say(inForceText(person))
  await showWaiting(person)
  person.outcome.say(nowLines(person))
}

/** A limit on cost or time can hold the work when there is no run, and is answered before any hold. */
async function continueCommand(args: string, person: Person): Promise<Verdict> {
  const state = storedRunIn(person)
  const hold = holdOf(state)
  if (reachedLimit(person) && !isRunning(state)) {
    goPastLimit(person)
    return moveRun(person, wakeWithRequest, 'Continue.')
  }
  const tried = tryMove(person, proceed, args)
  if (isRefusal(tried)) return tried
  if (hold) await person.announce({ kind: 'go-ahead', question: lastAsked(person).question })
  if (!goPastLimit(person) && state.run && hold) return person.outcome.say(heldBanner(state.run, hold))
  return moveRun(person, proceed, args)
}
