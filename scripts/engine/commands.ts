import { type Draft, emit, isRunning, Rejection, rejectUsage, say, setLive } from '../core/draft.ts'
import { type Handler, subcommand } from '../core/rules.ts'
import { INBOX_SUBCOMMANDS } from '../features/inbox/rules.ts'
import { MODE_COMMANDS, MODE_SUBCOMMANDS } from '../features/modes/commands.ts'
import { RECEIPT_SUBCOMMANDS } from '../features/receipts/rules.ts'
import { parseSkillArguments } from '../features/skill-run/arguments.ts'
import { requestSkill } from '../features/skill-run/start.ts'
import { goPastLimit, reachedLimit, stopAfterCommand } from '../features/unattended/limits.ts'
import { reportWork } from '../features/unattended/report.ts'
import type { CommandName } from '../kernel/events.ts'
import { isAxis } from '../modes/axes.ts'
import { heldBanner, heldNotice } from '../run/banners.ts'
import { holdOf } from '../run/control.ts'
import { CONTROLS } from '../run/controls.ts'
import { wakeWithRequest } from '../run/holds.ts'
import { firstWord, lines, quoted } from '../text/plain.ts'
import { HELP, nearMiss, nowLines } from './help.ts'
import { statusText } from './status.ts'

/** A limit on cost or time can hold the work when there is no run, and is answered before any hold. */
function continueCommand(draft: Draft, args: string): void {
  if (!reachedLimit(draft)) return CONTROLS.continue(draft, args)
  const goesOn = goPastLimit(draft)
  const hold = holdOf(draft)
  if (!isRunning(draft)) wakeWithRequest(draft, 'Continue.')
  else if (goesOn || !hold) CONTROLS.continue(draft, args)
  else say(draft, heldBanner(draft.run, hold))
}

const byFeature =
  (name: string): Handler =>
  (draft, args) =>
    emit(draft, { kind: 'features', call: (feature, person) => feature.commands?.[name]?.(args, person) })

const SUBCOMMANDS: Record<string, Handler> = {
  help: (draft) => say(draft, HELP),
  ...MODE_SUBCOMMANDS,
  forbid: byFeature('reins forbid'),
  allow: byFeature('reins allow'),
  ...RECEIPT_SUBCOMMANDS,
  ...INBOX_SUBCOMMANDS,
  'stop-after': stopAfterCommand,
  decisions: (draft, args) => emit(draft, { kind: 'show-log', isAll: /^all$/i.test(args) }),
  ...CONTROLS,
  continue: continueCommand,
}

const HANDLERS: Record<CommandName, Handler> = {
  ...MODE_COMMANDS,
  coach: byFeature('coach'),
  'run-skill': (draft, args) => requestSkill(draft, parseSkillArguments(args)),
  'run-plan': (draft, args) => requestSkill(draft, parseSkillArguments(args, true)),
  reins,
  ...CONTROLS,
  continue: continueCommand,
}

export function runCommand(draft: Draft, name: CommandName, args: string): void {
  if (name === 'reins' && answersOffer(draft, args)) return
  const wasRunning = isRunning(draft)
  const isAboutModes =
    isAxis(name) || (name === 'reins' && !/^off$/i.test(args) && subcommand(MODE_SUBCOMMANDS, args)[0])
  if (isAboutModes) keepingHold(draft, () => HANDLERS[name](draft, args))
  else HANDLERS[name](draft, args)
  // No turn follows to carry the summary of a skill run that a command has ended.
  if (wasRunning && draft.run?.ended && draft.run.skill) reportWork(draft, 'say')
}

/** `/reins yes` runs the subcommand that Reins has offered, and returns true. Typing that subcommand drops the offer. */
function answersOffer(draft: Draft, args: string): boolean {
  const stored = draft.offers?.yes
  const offer = draft.live.offer ?? (stored && { ...stored, args: `${stored.command.slice(6)} ${stored.args}` })
  if (!offer) return false
  const isYes = /^yes$/i.test(args)
  if (isYes || firstWord(args)[0] === firstWord(offer.args)[0]) {
    setLive(draft, { offer: undefined })
    draft.offers = undefined
  }
  if (!isYes) return false
  runCommand(draft, 'reins', offer.args)
  if (offer.wake && !draft.live.isWorking) wakeWithRequest(draft, offer.wake)
  return true
}

/** No mode command releases a hold, and each says so, even one that is refused. */
function keepingHold(draft: Draft, command: () => void): void {
  const notice = (): string | undefined => {
    const hold = holdOf(draft)
    return draft.run && hold && heldNotice(draft.run, hold)
  }
  try {
    command()
  } catch (error) {
    throw error instanceof Rejection ? new Rejection({ ...error.answer, text: lines(error.message, notice()) }) : error
  }
  const text = notice()
  if (text) say(draft, text)
}

function reins(draft: Draft, args: string): void {
  if (!args) return home(draft)
  const [handler, rest] = subcommand(SUBCOMMANDS, args)
  if (handler) return handler(draft, rest)
  const near = nearMiss(firstWord(args)[0])
  rejectUsage(
    `/reins does not know ${quoted(args)}. ${near ? `Did you mean ${near}?` : '/reins help lists what it does.'}`,
  )
}

function home(draft: Draft): void {
  say(draft, statusText(draft))
  emit(draft, { kind: 'show-waiting' })
  say(draft, nowLines(draft))
}
