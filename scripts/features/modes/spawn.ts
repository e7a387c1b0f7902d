import type { Context } from '../../kernel/context.ts'
import type { OtherEvents } from '../../kernel/events.ts'
import { refuse, type Verdict } from '../../kernel/verdict.ts'
import type { Intent } from '../../modes/axes.ts'
import { inForce } from '../../modes/modes.ts'
import { modesIn } from '../../session/modes.ts'
import { paragraphs } from '../../text/markdown.ts'

const OVER_BUDGET =
  'Reins: the intent is budget, so subagents are refused. Do this work yourself, in this chat. The person can lift it with /intent clear.'

/** The word for the work, and not as part of a place: `db/migrate`, "the migrations folder". */
const MIGRATION = /(?<!\/)\bmigrat(?:e|es|ing|ions?)\b(?!\/| (?:folder|dir|guide|doc|review))/i
const RULES_OUT = /\b(?:not|no|never|without|except|ignore|skip|avoid)\b|n['’]t\b/i
const LOOKS =
  /\b(?:read|list|find|search|grep|look|review|explore|inspect|count|show|explain|describe|summari[sz]e|which|what|where)\b/i
const THEN_WORKS = /\b(?:and|then) (?:migrate|run|apply|write|create|add|do|perform|fix)\b/i

/** Whether a task is to migrate, as against ruling that out ("do not touch the migrations") or only looking at one. */
const isMigration = (task: string): boolean =>
  task.split(/[.,;:\n]/).some((clause) => {
    const at = clause.search(MIGRATION)
    const before = clause.slice(0, at)
    return at >= 0 && !RULES_OUT.test(before) && (!LOOKS.test(before) || THEN_WORKS.test(clause))
  })

const withoutPreambles = (prompt: string): string =>
  Object.values(PREAMBLES).reduce((text, block) => text.replaceAll(`${block}\n\n`, '').replaceAll(block, ''), prompt)

/** Refuses a subagent, or starts its prompt with the preamble: once, even if the agent pasted one in itself. */
export function guardSpawn({ prompt, description, isForkedSkill }: OtherEvents['spawn'], context: Context): Verdict {
  const intent = inForce(modesIn(context), 'intent')
  const preamble = PREAMBLES[intent]
  const task = preamble ? withoutPreambles(prompt) : prompt
  // The host gives no way to refuse a skill that runs as a fork.
  if (intent === 'budget' && !isForkedSkill && !isMigration(`${description}\n${task}`))
    return refuse(OVER_BUDGET, 'the intent is budget, so subagents are refused')
  if (preamble) context.outcome.add({ kind: 'rewrite', text: paragraphs(preamble, task) })
}

/** Skills match on these blocks, so their wording must not change. */
export const PREAMBLES: Partial<Record<Intent, string>> = {
  autonomous: `## Execution Mode: Autonomous

- Fix ALL issues found (P0, P1, P2). Do not skip minor issues.
- After every fix: verify the fix worked. Run relevant tests.
- Confirm nothing regressed. If regression found, revert and try alternative.
- Log every autonomous decision with rationale, risk, and recovery path.
- Do not wait for user approval. Proceed autonomously.`,
  budget: `## Execution Mode: Budget

- Favor cheapest tool options. Skip optional research calls.
- Use in-chat execution. Avoid sub-agent dispatch unless migration isolation required.
- Normal gates apply. Wait for user approval when required.`,
}
