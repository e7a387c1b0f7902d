import type { EngineInterface } from 'claude-code'
import type { Outcome } from '../../core/outcome.ts'
import { firstWord } from '../../text/plain.ts'
import { showPane } from './pane.ts'
import { log, reportFault } from './screen.ts'
import { send, tellAgent, withBriefs } from './send.ts'

/** A press of one of our buttons is the person typing that subcommand of /reins. */
export async function press($: EngineInterface, args: string): Promise<Outcome> {
  const outcome = await send($, { kind: 'command', name: 'reins', args })
  log($, outcome.text('refuse') ?? (await showPane($, outcome)) ?? outcome.shown)
  const prompt = outcome.text('wake')
  if (!prompt) return outcome
  for (const text of await withBriefs($)) await tellAgent($, text)
  wakeAgent($, prompt, `Pressed ${firstWord(args)[0]}`)
  return outcome
}

/** `consent` names the press that asked for the turn, which makes it the person's own. */
export function wakeAgent($: EngineInterface, text: string, consent?: string): void {
  $.prompt.submit({ text, asUser: true, consent }).catch((error) => reportFault($, error))
}
