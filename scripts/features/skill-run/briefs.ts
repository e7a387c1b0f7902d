import type { SkillRun } from '../../core/run/execution.ts'
import { isSkillRun, recordOf } from '../../core/run/execution.ts'
import type { Gate } from '../../core/run/gate.ts'
import { isRequiredSignOff } from '../../core/run/gate.ts'
import type { Step } from '../../core/run/run.ts'
import { childrenOf, openStep, stepById } from '../../core/run/tree.ts'
import type { Briefs, Session } from '../../core/session.ts'
import { activeRun } from '../../core/session.ts'
import { lines } from '../../text/plain.ts'
import { pausesBetweenSteps } from '../pace/holds.ts'
import { comesFirst } from './gates.ts'
import { withArguments } from './placeholders.ts'
import { gateKind } from './table.ts'

const inlineCommands = (text: string): string | false =>
  /(?:^|\s)!`|^\s*```!/m.test(text) &&
  'Reins has not run the commands that are marked with "!" there. Run them yourself, and use their output.'

function executionBrief({ id, skill, steps }: SkillRun, tool: string): string {
  const hasGates = steps.some(({ gates }) => gates?.length)
  return lines(
    `Reins: you are running the ${skill.isPlan ? 'plan' : 'skill'} "${skill.name}" one step at a time, in ${skill.mode} mode (queue ${id}).`,
    `Work in ${skill.workdir}, unless a step takes you elsewhere.${skill.prompt && ` The person's prompt, which is $ARGUMENTS: ${skill.prompt}`}`,
    skill.corrections.length > 0 && `Their corrections to the plan: ${skill.corrections.join('; ')}`,
    'Reins has its steps already, so send no plan of your own, whatever the pace.',
    'You get the text of each step when it opens. Follow it as written, and do no later step early. If it fits the job badly, report that as a deviation; do not rewrite it.',
    skill.isPlan && "Reins ticks each step's box in the plan file, so leave the boxes alone.",
    `Report to ${tool}. Put the call in the same reply as the step's last work, after it, unless you need that work's result first:`,
    '- {"done": "one-line outcome"} closes the step, and the result has the next one. Add "deviation": "…" for anything that you did differently.',
    hasGates &&
      '- A gate is a question that the step has for the person. You settle those that are not marked ASK, in that same call: "gates": [{"gate": 1, "pick": "…"}, {"gate": 2, "unreached": "why it never came up"}]. Where a gate names a default, leave out "pick" to take it. Add "because": "the precondition" if one decides the pick.',
    hasGates &&
      '- Only at a gate that is marked ASK, and only if it comes up, send {"gate": 1, "ask": "your wording"} by itself, instead of asking the person. It ends your turn.',
    '- {"gate": "new", "ask": "…"} is for a question that is not listed and that the step cannot be done without. It ends your turn. Keep other remarks for your final answer.',
    '- {"failed": "what is missing"} if the step cannot be done.',
    '- {"redo": "the step\'s number", "reason": "…"} goes back to a step, {"skip": "why"} marks this one not applicable, and {"finish": "why"} ends the run early.',
  )
}

function sourceBrief(run: SkillRun, path: string): string | undefined {
  const source = run.skill.sources[path]
  if (!source) return undefined
  const shared =
    source.shared &&
    `Its text outside the steps, which holds for all of them:\n<skill-text>\n${withArguments(source.shared, run, path)}\n</skill-text>`
  return lines(
    run.skill.isPlan
      ? `Reins: the plan is ${path} (queue ${run.id}).`
      : `Reins: the files of the skill "${source.skill}" are in ${source.folder}, which is its CLAUDE_SKILL_DIR (queue ${run.id}).`,
    shared || undefined,
    inlineCommands(source.shared),
  )
}

export function gateList(step: Pick<Step, 'gates'>, isAsked?: (gate: Gate) => boolean): string[] {
  return (step.gates ?? []).map((gate, i) => {
    const facts = [
      isAsked?.(gate) && 'ASK',
      gateKind(gate),
      gate.isConditional && 'only if its condition holds',
      gate.default !== undefined && `default: ${gate.default}`,
      gate.options.length > 0 && `options: ${gate.options.join(', ')}`,
    ]
    return `Gate ${i + 1} (${facts.filter(Boolean).join('; ')}): ${gate.text}`
  })
}

function stepBrief(run: SkillRun, step: Step): string | undefined {
  if (step.text === undefined) return undefined
  const siblings = step.parent ? childrenOf(run, step.parent) : []
  const parent = stepById(run, step.parent)
  const rollUp = siblings.at(-1)
  const isRollUp = rollUp?.id === step.id && step.n.endsWith('.end')
  return lines(
    `Reins: the text of step ${step.n}${step.mandatory ? ', which is mandatory' : ''}${(step.attempts ?? 0) > 1 ? ` (attempt ${step.attempts})` : ''}:`,
    parent?.text &&
      !siblings.some((other) => other.id !== step.id && other.attempts) &&
      `It is part of:\n<task-text>\n${withArguments(parent.text, run, step.source)}\n</task-text>`,
    `<step-text>\n${withArguments(step.text, run, step.source)}\n</step-text>`,
    inlineCommands(step.text),
    isRollUp && 'The skills that it invokes have just been run. Do only what is left of it.',
    siblings[0]?.id === step.id &&
      rollUp?.n.endsWith('.end') &&
      `This skill was invoked by the following, whose rest comes later:\n${withArguments(rollUp.text ?? '', run)}`,
    ...gateList(step, (gate) => gate.kind === 'critical' || run.skill.mode === 'guided'),
    step.gates?.some(isRequiredSignOff) &&
      `This step needs a sign-off. Send its gate before the act that it guards${step.gates.some(comesFirst) ? ': changes are refused until it is given' : ''}.`,
  )
}

/** A box of a plan that is a single line is its own title. Told of it now, the agent needs no request to fetch it. */
function nextBoxBrief(session: Session, run: SkillRun, step: Step): string | undefined {
  if (!run.skill.isPlan || pausesBetweenSteps(session)) return undefined
  const next = run.steps.find(({ status, isParent }) => status === 'pending' && !isParent)
  if (!next?.text) return undefined
  const unseen = [next, next.parent === step.parent ? undefined : stepById(run, next.parent)]
  if (unseen.some((each) => each?.stop || each?.gates?.length || each?.text?.trim().includes('\n'))) return undefined
  return `Reins: the work of step ${next.n} can follow your done in the same reply. It is: ${withArguments(next.text.trim(), run, next.source)}`
}

/** The person's answers in the open step, each told once. */
const answersBrief = (step: Step): string[] =>
  (step.gates ?? []).flatMap((gate, i) => {
    const record = recordOf(step, i + 1)
    if (record?.kind !== 'answered') return []
    if (record.words.startsWith('/continue') && !gate.isSignOff)
      return `Reins: at gate ${i + 1} of step ${step.n} the person only said to go on. Take that as a yes, or take the default. If the step needs a value from them, invent none: send {"failed": "what is missing"}.`
    return `Reins: the person answered gate ${i + 1} of step ${step.n}: "${record.words}". Go by that. ${gate.isSignOff ? 'Unless it is a yes, do not do what the gate guards. ' : ''}If that leaves the step no way to go on, send {"failed": "why"}.`
  })

/** A skill's shared text comes once, and a step's text when it opens. */
export function skillBriefs(session: Session): Briefs {
  const run = activeRun(session)
  const step = run && openStep(run)
  if (!step || !isSkillRun(run)) return {}
  const brief = (text: string | undefined) => (text ? { text } : undefined)
  return {
    execution: brief(executionBrief(run, session.live.toolName('phase'))),
    [`skill ${step.source}`]: brief(step.source && sourceBrief(run, step.source)),
    step: brief(stepBrief(run, step)),
    next: brief(nextBoxBrief(session, run, step)),
    answers: brief(answersBrief(step).join('\n')),
  }
}
