import { inForce } from '../modes/in-force.ts'
import { PREAMBLES } from '../view/preambles.ts'
import { type Draft, emit, refuse } from './draft.ts'

const OVER_BUDGET =
  'Reins: the intent is budget, so subagents are refused. Do this work yourself, in this chat. The person can lift it with /intent clear.'

/** Refuses a subagent, or starts its prompt with the preamble: once, even if the agent pasted one in itself. */
export function gateSpawn(draft: Draft, prompt: string, description: string): void {
  const intent = inForce(draft.modes, 'intent')
  const preamble = PREAMBLES[intent]
  if (!preamble) return
  const task = Object.values(PREAMBLES).reduce(
    (text, block) => text.replaceAll(`${block}\n\n`, '').replaceAll(block, ''),
    prompt,
  )
  if (intent === 'budget' && !/\bmigrat(?:e|es|ing|ions?)\b/i.test(`${description} ${task}`)) refuse(OVER_BUDGET)
  emit(draft, { kind: 'rewrite', text: `${preamble}\n\n${task}` })
}
