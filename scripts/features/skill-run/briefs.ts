import type { SkillRun } from '../../core/run/execution.ts'
import { isSkillRun, recordOf } from '../../core/run/execution.ts'
import type { Step } from '../../core/run/run.ts'
import type { RunMode } from '../../core/run/skill.ts'
import { childrenOf, openStep } from '../../core/run/tree.ts'
import type { Briefs, Session } from '../../core/session.ts'
import { activeRun } from '../../core/session.ts'
import { paragraphs } from '../../text/markdown.ts'
import { lines } from '../../text/plain.ts'
import { DECISIONS_HEADING } from './queue.ts'
import { PARENT_ROLE, RULES_HEADING } from './queue-plan.ts'
import { gateKind } from './table.ts'

/** `$ARGUMENTS[n]` is one word of the prompt. `$1` is left as it is, since in a skill it is as often the shell's. */
function filled(text: string, prompt: string): string {
  const words = prompt.match(/"[^"]*"|\S+/g) ?? []
  return text.replace(/\$ARGUMENTS(?:\[(\d+)\])?/g, (_, index) =>
    index === undefined ? prompt : (words[Number(index)]?.replace(/^"(.*)"$/s, '$1') ?? ''),
  )
}

const withArguments = (text: string, { skill }: SkillRun): string => filled(text, skill.prompt)

const executionBrief = ({ id, skill }: SkillRun, tool: string): string =>
  lines(
    `Reins: you are running the skill "${skill.name}" one step at a time, in ${skill.mode} mode (queue ${id}).`,
    `Work in ${skill.workdir}. The person's prompt, which is $ARGUMENTS: ${skill.prompt || '(none)'}`,
    skill.corrections.length > 0 && `Their corrections to the plan: ${skill.corrections.join('; ')}`,
    'Its steps are the plan, so send no plan of your own, whatever the pace.',
    'You get the text of each step when it opens. Follow it as written, and do no later step early. If the skill fits the prompt badly, report that as a deviation; do not repair it.',
    `Report to ${tool}, one action per call:`,
    '- {"done": "one-line outcome"} closes the step. Add "deviation": "…" for anything that you did differently.',
    '- {"gate": 1} when you come to a gate, instead of asking the person yourself. Add "pick": "…" if there is no default, "because": "the precondition" if one decides the pick, and "ask": "…" to word the question. A gate that never came up takes {"gate": 1, "unreached": "why"}, and a question that is not listed {"gate": "new", "ask": "…"}.',
    '- {"failed": "what is missing"} if the step cannot be done.',
    '- {"redo": "2", "reason": "…"} goes back to a step, {"skip": "why"} marks this one not applicable, and {"finish": "why"} ends the run early.',
  )

export function sourceBrief(run: SkillRun, path: string): string | undefined {
  const source = run.skill.sources[path]
  if (!source) return undefined
  const shared =
    source.shared &&
    `Its text outside the steps, which holds for all of them:\n<skill-text>\n${withArguments(source.shared, run)}\n</skill-text>`
  return lines(
    `Reins: the files of the skill "${source.skill}" are in ${source.folder}, which is its CLAUDE_SKILL_DIR (queue ${run.id}).`,
    shared || undefined,
  )
}

function gateList(step: Step): string[] {
  return (step.gates ?? []).map((gate, i) => {
    const facts = [
      gateKind(gate),
      gate.default !== undefined && `default: ${gate.default}`,
      gate.options.length > 0 && `options: ${gate.options.join(', ')}`,
    ]
    return `Gate ${i + 1} (${facts.filter(Boolean).join('; ')}): ${gate.text}`
  })
}

export function stepBrief(run: SkillRun, step: Step): string | undefined {
  if (step.text === undefined) return undefined
  const siblings = step.parent ? childrenOf(run, step.parent) : []
  const rollUp = siblings.at(-1)
  const isRollUp = rollUp?.id === step.id && step.n.endsWith('.end')
  return lines(
    `Reins: the text of step ${step.n}${step.mandatory ? ', which is mandatory' : ''}${(step.attempts ?? 0) > 1 ? ` (attempt ${step.attempts})` : ''}:`,
    `<step-text>\n${withArguments(step.text, run)}\n</step-text>`,
    isRollUp && 'The skills that it invokes have just been run. Do only what is left of it.',
    siblings[0]?.id === step.id &&
      rollUp?.n.endsWith('.end') &&
      `This skill was invoked by the following, whose rest comes later:\n${withArguments(rollUp.text ?? '', run)}`,
    ...gateList(step),
  )
}

/** The person's answers in the open step, each told once. */
export const answersBrief = (step: Step): string[] =>
  (step.gates ?? []).flatMap((gate, i) => {
    const record = recordOf(step, i + 1)
    if (record?.kind !== 'answered') return []
    if (record.words.startsWith('/continue') && !gate.isSignOff)
      return `Reins: at gate ${i + 1} of step ${step.n} the person only said to go on. Take that as a yes, or take the default. If the step needs a value from them, invent none: send {"failed": "what is missing"}.`
    return `Reins: the person answered gate ${i + 1} of step ${step.n}: "${record.words}". Go by that. ${gate.isSignOff ? 'If it is a no, or not yet a yes, do not go ahead:' : 'If it refuses what the step needs,'} send {"failed": "why"}.`
  })

const GATE_RULES: Record<RunMode, string> = {
  auto: 'At a question with a default, listed options or an answer in the prompt, pick and go on. At a sign-off, free-form input or a missing precondition, reject the task.',
  assisted:
    'At a question with a default, listed options or an answer in the prompt, pick and go on. At a sign-off, free-form input or a missing precondition, ask the person.',
  guided: 'Put every question to the person, and wait for them when the task is done.',
}

/** The body of a task for a worker that has no phase tool. */
export function taskBody(
  mode: RunMode | 'parent',
  step: Pick<Step, 'title' | 'text' | 'gates' | 'mandatory'>,
  prompt = '',
): string {
  if (mode === 'parent')
    return paragraphs(PARENT_ROLE, step.title, 'This task only groups its children, and closes when they have.')
  return paragraphs(
    lines(`Mode: ${mode}`, step.mandatory && 'Mandatory: yes', prompt !== '' && `Prompt: ${prompt}`),
    step.text === undefined ? step.title : filled(step.text, prompt),
    lines(...gateList(step as Step)),
    RULES_HEADING,
    lines(
      `- ${GATE_RULES[mode]}`,
      `- Report under the title "Step <n>: <title> — <one-line outcome>", with your deviations and a section "${DECISIONS_HEADING}".`,
      '- There, give every gate, the pick and the rule: skill-default, else precondition-match (say which), else minimal-scope.',
    ),
  )
}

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
    answers: brief(answersBrief(step).join('\n')),
  }
}
