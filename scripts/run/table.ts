import type { Gate } from '../extract/skill.ts'
import { inline, paragraphs, section, table } from '../text/markdown.ts'
import { clip, count, lines, oneLine } from '../text/plain.ts'
import { markdown, type Shown } from '../text/rows.ts'
import { proceedQuestion } from './banners.ts'
import type { SkillRun, Step } from './run.ts'

export function gateKind({ isSignOff, isTheirs, kind }: Gate): string {
  if (isSignOff) return 'sign-off'
  if (isTheirs) return 'your decision'
  return kind === 'critical' ? 'free-form input' : 'routine'
}

/** A gate that comes up only in some cases is not called critical before it has. */
const isCritical = ({ kind, isConditional }: Gate): boolean => kind === 'critical' && !isConditional

function marks({ mandatory, isAlternative, isParent, status, gates = [] }: Step): string {
  const conditional = gates.filter(({ isConditional }) => isConditional).length
  const routine = gates.filter((gate) => !isCritical(gate)).length - conditional
  return [
    status === 'done' && 'done',
    isParent && 'parent',
    mandatory && 'mandatory',
    isAlternative && 'branch',
    routine && count(routine, 'gate'),
    conditional && `${conditional} conditional`,
    gates.some(isCritical) && 'critical gate',
  ]
    .filter(Boolean)
    .join(', ')
}

const criticalGates = ({ steps }: SkillRun, shown: (text: string) => string): string[] =>
  steps.flatMap(({ n, status, gates = [] }) =>
    gates
      .filter((gate) => isCritical(gate) && status !== 'done')
      .map((gate) => `Step ${n}, ${gateKind(gate)}: ${shown(gate.text)}`),
  )

const extraction = ({ skill }: SkillRun): string =>
  skill.strategy === 'model'
    ? "steps and gates read by the session's model"
    : `${skill.strategy}; gates ${skill.isJudged ? 'read by the judge' : 'by the rules alone'}`

export const GAPS_HEADING = 'Not in any step'

export const runFacts = ({ id, skill }: SkillRun, withQueue = true): string =>
  lines(
    `- Skill: ${inline(skill.name)}${skill.path && ` (${inline(skill.path)})`}`,
    `- Prompt: ${inline(skill.prompt) || 'none'}`,
    withQueue && `- Queue: ${inline(id)}`,
    `- Mode: ${skill.mode}`,
  )

/** What the person confirms before a skill runs. */
export function stepTable(run: SkillRun): string {
  const critical = criticalGates(run, inline)
  const fate =
    run.skill.mode === 'auto' ? 'Auto mode rejects a step at one that is unanswered.' : 'Otherwise the run holds there.'
  return paragraphs(
    `The steps of ${inline(run.skill.name)}:`,
    lines(runFacts(run), `- Extraction: ${extraction(run)}`),
    table(
      ['Step', 'Title', 'Slug', 'Notes'],
      run.steps.map((step) => [inline(step.n), inline(step.title), step.slug ?? '', marks(step)]),
    ),
    section(`Critical gates. Answer one now with "step N: your answer". ${fate}`, critical),
    section(`${GAPS_HEADING}, and so not run:`, (run.skill.gaps ?? []).map(inline)),
    section('Notes:', run.skill.notes.map(inline)),
  )
}

/** The same for a screen of 80 by 24. What may scroll away comes first, so that the steps and the question stay in sight. */
function shortTable(run: SkillRun): string {
  const { skill, steps } = run
  const width = Math.max(...steps.map(({ n }) => n.length))
  const cell = (text: string, room: number) => clip(text, room).padEnd(room)
  const critical = criticalGates(run, oneLine)
  return lines(
    oneLine(`${skill.name} (${skill.path})`),
    skill.prompt ? oneLine(`Prompt: ${skill.prompt}`) : undefined,
    `Mode: ${skill.mode} · Extraction: ${extraction(run)}`,
    ...skill.notes,
    ...(skill.gaps ?? []).map((gap) => `${GAPS_HEADING}: ${gap}`),
    ...critical,
    critical.length > 0 && 'Answer one now with "step N: your answer".',
    ...steps.map((step) =>
      `${step.n.padEnd(width)}  ${cell(step.title, 50 - width)} ${clip(marks(step), 24)}`.trimEnd(),
    ),
  )
}

export const tableAndQuestion = (run: SkillRun, isShort = false): Shown =>
  isShort ? [shortTable(run), proceedQuestion(run)] : markdown(paragraphs(stepTable(run), proceedQuestion(run)))
