import type { CommandRunResult, EngineInterface, On } from 'claude-code'
import { ENFORCING } from '../../app/enforcing.ts'
import { COMMAND_HELP } from '../../app/help.ts'
import { newSession } from '../../app/session.ts'
import { COMMANDS, type CommandName } from '../../kernel/events.ts'
import type { Outcome } from '../../kernel/outcome.ts'
import { isForContinue } from '../../run/controls.ts'
import { isAgentWorking } from '../../session/turn.ts'
import { isPerson } from './adapter.ts'
import { currentHold, mod } from './context.ts'
import { present, wakeAgent } from './pane.ts'
import { log, rememberRows, reportFault } from './screen.ts'
import { catchUp, reopen, send, withBriefs } from './send.ts'

/** The commands that are ours by their bare names, such as /pace. Their `reins:` forms are hidden from the menu. */
const bareNames = new Set<string>()

let pendingPrompt: string | undefined

export async function registerCommands($: EngineInterface): Promise<void> {
  const refused: CommandName[] = []
  await Promise.all(
    COMMANDS.filter((name) => name !== 'continue').map((name) =>
      $.command.register({ name, ...COMMAND_HELP[name], immediate: true }).then(
        () => bareNames.add(name),
        () => refused.push(name),
      ),
    ),
  )
  if (!refused.length) return
  // Inside this repository, our own Markdown files hold the bare names as project commands.
  for (const { name, description } of await $.command.list()) {
    const ours = COMMANDS.find((command) => command === name)
    if (ours && description.startsWith(COMMAND_HELP[ours].description)) bareNames.add(name)
  }
}

function ownName(command: string, args: string): CommandName | undefined {
  // The host spells /continue as /resume. It is ours only while a run is held.
  if (command === 'resume') return currentHold() && isForContinue(args) ? 'continue' : undefined
  const isOurs = command.startsWith('reins:') || bareNames.has(command)
  return isOurs ? COMMANDS.find((name) => name === command.replace('reins:', '')) : undefined
}

export function hookCommands(on: On): void {
  on('command.run', async ($, e, next) => {
    const name = ownName(e.command, e.args)
    if (!name) return next(e)
    if (!isPerson(e.origin)) return { text: `Only the person can use /${name}.` }
    await catchUp($)
    return answer($, await send($, { kind: 'command', name, args: e.args }))
  }).catch(($, e, next) => {
    reportFault($, next.error)
    const name = ownName(e.command, e.args)
    if (!name) return next(e)
    if (name !== 'reins' || !/^reset$/i.test(e.args.trim()) || !isPerson(e.origin))
      return { text: 'That failed with an internal error. /reins reset clears all.' }
    // The way out has to work even when nothing else does.
    mod.runtime?.session.abandon(newSession(ENFORCING, mod.runtime.session.id))
    return { text: 'Reins reset: no run, no hold, and every mode at its default for this session.' }
  })

  on('session.append', { door: 'command' }, async ($, e, next) => {
    const stored = await next(e)
    submitPending($)
    return stored
  }).catch((_$, e, next) => next(e))
}

/** Hides /reins:pace where /pace is ours. Hooked at session start, since earlier listings have nothing to hide. */
export function hideDuplicates(on: On): void {
  // The host matches a list of names itself. With a pattern, it would call this hook for every command.
  on('command.describe', { command: COMMANDS.map((name) => `reins:${name}`) }, async (_$, e, next) => {
    const described = await next(e)
    const name = e.command.replace('reins:', '')
    return bareNames.has(name) ? { ...described, isHidden: true } : described
  })
}

const exitCodeOf = ({ refusal }: Outcome): number | undefined => refusal && (refusal.isBadUsage ? 2 : 1)

async function answer($: EngineInterface, outcome: Outcome): Promise<CommandRunResult> {
  const prompt = outcome.text('wake')
  // A prompt that we submit skips our `prompt.submit` hook, so the briefs go with the command's output.
  const briefs = prompt ? await withBriefs($) : []
  const switched = outcome.text('switched')
  if (switched) await reopen($)
  const context = switched ? [switched] : briefs.length ? briefs : undefined
  if (prompt) wakeAfterCommand($, prompt)
  const shown = await present($, outcome)
  if (!mod.isTerminal || !mod.runtime || !isAgentWorking(mod.runtime.session))
    return { text: rememberRows(shown) || undefined, context, isTextDisplayOnly: true, exitCode: exitCodeOf(outcome) }
  // The terminal keeps a command's output back until the turn ends.
  log($, shown)
  return { context }
}

/**
 * A command's hook may not submit a prompt, so `session.append` does when the command's output is stored: the last
 * event before `claude -p` would exit. A command that is typed mid-turn stores no output, hence the timer.
 */
function wakeAfterCommand($: EngineInterface, prompt: string): void {
  pendingPrompt = prompt
  $.clock.after(500, () => submitPending($))
}

function submitPending($: EngineInterface): void {
  if (pendingPrompt) wakeAgent($, pendingPrompt)
  pendingPrompt = undefined
}
