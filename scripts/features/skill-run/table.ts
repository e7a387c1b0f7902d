import type { SkillRun } from '../../core/run/execution.ts'
import type { Gate } from '../../core/run/gate.ts'
import type { Step } from '../../core/run/run.ts'
import { inline, paragraphs, section, table } from '../../text/markdown.ts'
import { count, lines } from '../../text/plain.ts'
import { proceedQuestion } from '../pace/hold-texts.ts'

export const gateKind = (gate: Gate): string =>
  gate.isSignOff ? 'sign-off' : gate.kind === 'critical' ? 'free-form input' : 'routine'

function marks({ mandatory, isParent, gates = [] }: Step): string {
  const critical = gates.filter(({ kind }) => kind === 'critical').length
  const routine = gates.length - critical
  return [
    isParent && 'parent',
    mandatory && 'mandatory',
    routine && count(routine, 'gate'),
    critical && 'critical gate',
  ]
    .filter(Boolean)
    .join(', ')
}

export const runFacts = ({ id, skill }: SkillRun): string =>
  lines(
    `- Skill: ${inline(skill.name)}${skill.path && ` (${inline(skill.path)})`}`,
    `- Prompt: ${inline(skill.prompt) || 'none'}`,
    `- Queue: ${inline(id)}`,
    `- Mode: ${skill.mode}`,
  )

/** What the person confirms before a skill runs. */
export function stepTable(run: SkillRun): string {
  const critical = run.steps.flatMap(({ n, gates = [] }) =>
    gates.filter(({ kind }) => kind === 'critical').map((gate) => `Step ${n}, ${gateKind(gate)}: ${inline(gate.text)}`),
  )
  const fate =
    run.skill.mode === 'auto' ? 'Auto mode rejects a step at one that is unanswered.' : 'Otherwise the run holds there.'
  return paragraphs(
    `The steps of ${inline(run.skill.name)}:`,
    lines(runFacts(run), `- Extraction: ${run.skill.strategy}`),
    table(
      ['Step', 'Title', 'Slug', 'Notes'],
      run.steps.map((step) => [inline(step.n), inline(step.title), step.slug ?? '', marks(step)]),
    ),
    section(`Critical gates. Answer one now with "step N: your answer". ${fate}`, critical),
    section('Notes:', run.skill.notes.map(inline)),
  )
}

export const tableAndQuestion = (run: SkillRun): string => `${stepTable(run)}\n\n${proceedQuestion(run)}`
