import type { RunMode } from '../../modes/axes.ts'
import { DECISIONS_HEADING } from '../../run/report.ts'
import { isSkillRun, type Run, type Step } from '../../run/run.ts'
import { paragraphs } from '../../text/markdown.ts'
import { lines } from '../../text/plain.ts'
import { gateList } from './briefs.ts'
import { withArguments } from './placeholders.ts'
import { PARENT_ROLE, RULES_HEADING } from './queue.ts'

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
    step.text ?? step.title,
    lines(...gateList(step)),
    RULES_HEADING,
    lines(
      `- ${GATE_RULES[mode]}`,
      `- Report under the title "Step <n>: <title> — <one-line outcome>", with your deviations and a section "${DECISIONS_HEADING}".`,
      '- There, give every gate, the pick and the rule: skill-default, else precondition-match (say which), else minimal-scope.',
    ),
  )
}

/** A stored task's body. One that a script supplied with its own header is returned as it is. */
export function bodyOf(run: Run, step: Step): string {
  const { skill } = run
  const marker = step.isParent ? PARENT_ROLE : `Mode: ${skill?.mode}`
  if (step.text?.split('\n').some((line) => line.startsWith(marker)) && !step.source) return step.text
  if (step.isParent) return step.text ? paragraphs(PARENT_ROLE, step.text) : taskBody('parent', step)
  const text = step.text && isSkillRun(run) ? withArguments(step.text, run, step.source) : step.text
  const shared = isSkillRun(run) && withArguments(run.skill.sources[step.source ?? '']?.shared ?? '', run, step.source)
  const forAll =
    shared &&
    `The skill's text outside its steps, which holds for this one too:\n<skill-text>\n${shared}\n</skill-text>`
  return taskBody(skill?.mode ?? 'assisted', { ...step, text: text && paragraphs(text, forAll) }, skill?.prompt)
}
