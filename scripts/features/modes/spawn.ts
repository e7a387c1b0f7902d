import type { Draft } from '../../core/draft.ts'
import { emit, refuse } from '../../core/draft.ts'
import type { AgentEvents } from '../../core/events.ts'
import { paragraphs } from '../../text/markdown.ts'
import { inForce } from '../modes/in-force.ts'
import { PREAMBLES } from './preambles.ts'

const OVER_BUDGET =
  'Reins: the intent is budget, so subagents are refused. Do this work yourself, in this chat. The person can lift it with /intent clear.'

/** A task speaks of a migration, other than to rule one out: "do not touch the migrations". */
const isMigration = (task: string): boolean =>
  task.split(/[.,;:\n]/).some((clause) => {
    const at = clause.search(/\bmigrat(?:e|es|ing|ions?)\b/i)
    return at >= 0 && !/\b(?:not|no|never|without|except|ignore|skip|avoid)\b|n['’]t\b/i.test(clause.slice(0, at))
  })

/** Refuses a subagent, or starts its prompt with the preamble: once, even if the agent pasted one in itself. */
export function gateSpawn(draft: Draft, { prompt, description, isForkedSkill }: AgentEvents['spawn']): void {
  const intent = inForce(draft.modes, 'intent')
  const preamble = PREAMBLES[intent]
  const task = preamble
    ? Object.values(PREAMBLES).reduce(
        (text, block) => text.replaceAll(`${block}\n\n`, '').replaceAll(block, ''),
        prompt,
      )
    : prompt
  // The host gives no way to refuse a skill that runs as a fork.
  if (intent === 'budget' && !isForkedSkill && !isMigration(`${description}\n${task}`)) refuse(OVER_BUDGET)
  if (preamble) emit(draft, { kind: 'rewrite', text: paragraphs(preamble, task) })
}
