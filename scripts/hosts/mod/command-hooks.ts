import type { CommandRunResult, EngineInterface, On } from 'claude-code'
import { COMMANDS, type CommandName } from '../../engine/events.ts'
import { COMMAND_HELP } from '../../view/command-help.ts'
import type { Outcome } from '../shared/outcome.ts'
import { isPerson } from './adapter.ts'
import { catchUp, log, mod, reportFault, send } from './context.ts'

/** The bare names that we hold. Their `reins:` twins are hidden from the menu. */
const registered = new Set<string>()
/** Inside this repository, our own Markdown files hold the bare names as project commands. */
const ownFiles = new Set<string>()

export async function registerCommands($: EngineInterface): Promise<void> {
  const refused: CommandName[] = []
  await Promise.all(
    COMMANDS.filter((name) => name !== 'continue').map((name) =>
      $.command.register({ name, ...COMMAND_HELP[name], immediate: true }).then(
        () => registered.add(name),
        () => refused.push(name),
      ),
    ),
  )
  if (!refused.length) return
  for (const { name, description } of await $.command.list()) {
    const ours = COMMANDS.find((command) => command === name)
    if (ours && description.startsWith(COMMAND_HELP[ours].description)) ownFiles.add(name)
  }
}

function ownName(command: string, args: string): CommandName | undefined {
  // The host spells /continue as /resume. It is ours only while a run is held.
  if (command === 'resume')
    return mod.runtime?.session.hold && /^(?:all|(?:to|through) .+|\d[\d.a-z]{0,4}|)$/i.test(args.trim())
      ? 'continue'
      : undefined
  const isOurs = command.startsWith('reins:') || registered.has(command) || ownFiles.has(command)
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
    return ownName(e.command, e.args)
      ? { text: 'That failed with an internal error. /reins reset clears all.' }
      : next(e)
  })

  on('command.describe', async (_$, e, next) => {
    const described = await next(e)
    const name = e.command.replace('reins:', '')
    return name !== e.command && (registered.has(name) || ownFiles.has(name))
      ? { ...described, isHidden: true }
      : described
  })
}

function answer($: EngineInterface, outcome: Outcome): CommandRunResult {
  wakeAgent($, outcome)
  const text = outcome.text('refuse') ?? outcome.shown
  if (!mod.isTerminal || !mod.runtime?.session.live.isWorking) return { text, isTextDisplayOnly: true }
  // The terminal keeps a command's output back until the turn ends.
  log($, text)
  return {}
}

/** A prompt cannot be submitted from inside the command that asks for it, so it goes just after. */
export function wakeAgent($: EngineInterface, outcome: Outcome): void {
  const text = outcome.text('wake')
  if (!text) return
  $.session.waitUntil(
    new Promise((resolve) => $.clock.after(0, () => resolve($.prompt.submit({ text, asUser: true })))),
  )
}
