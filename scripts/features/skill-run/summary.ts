import type { SkillRun } from '../../core/run/execution.ts'
import type { GateRecord } from '../../core/run/gate.ts'
import type { Run, Step } from '../../core/run/run.ts'
import { inline, paragraphs, section, table } from '../../text/markdown.ts'
import { baseName } from '../../text/names.ts'
import { capitalised, count, lines } from '../../text/plain.ts'
import { outcomeOf, reportTitle } from '../pace/banners.ts'
import { resumeCommand } from '../pace/guidance.ts'
import { changedNothing, unchangedLine } from '../receipts/receipt.ts'
import { totalLine } from '../receipts/total.ts'
import { DECISIONS_HEADING } from './queue.ts'
import { GAPS_HEADING, runFacts } from './table.ts'

function decisionOf(record: GateRecord): string {
  if (record.kind === 'picked') return `picked ${inline(record.pick)}`
  if (record.kind === 'answered') return `the person said "${inline(record.words)}"`
  return record.kind === 'unreached' ? `not reached: ${inline(record.why)}` : 'nobody could answer'
}

/** Programs match the flag and the sentence for minimal-scope, so keep their words. */
function ruleOf(record: GateRecord): string | undefined {
  if (record.kind !== 'picked') return undefined
  if (record.rule === 'minimal-scope')
    return `minimal-scope. Auto-default-by-minimal-scope: Skill names no default; picked ${inline(record.pick)} by minimal-scope`
  return record.because ? `${record.rule} (${inline(record.because)})` : record.rule
}

/** How far a run has got, for an agent whose context has been emptied. */
export const progressLines = ({ steps }: Run): string =>
  lines(
    ...steps.flatMap(({ n, title, status, result, receipt, records = [], gates, deviations = [] }) => [
      `${n}. ${title} (${status})${result ? `: ${result}` : ''}`,
      receipt && `   Measured: ${receipt.join('; ')}`,
      ...records.map((record) => `   "${gates?.[record.gate - 1]?.text}": ${decisionOf(record)}`),
      ...deviations.map((text) => `   Deviation: ${text}`),
    ]),
  )

/** A step that was done more than once has each pass. */
const outcomes = (step: Step): string =>
  step.status === 'done' && (step.closings?.length ?? 0) > 1
    ? (step.closings ?? []).map(({ result }, i) => `pass ${i + 1}: ${result}`).join('; ')
    : outcomeOf(step)

/** One step's report. A worker's own text is quoted, so that it cannot pass for ours. */
function stepReport(step: Step): string {
  const gates = (step.records ?? []).map((record) => {
    const rule = ruleOf(record)
    return `Gate "${inline(step.gates?.[record.gate - 1]?.text ?? '')}": ${decisionOf(record)}${rule ? `. Rule: ${rule}` : ''}`
  })
  const own = step.report?.text
    .trim()
    .split('\n')
    .map((line) => `> ${line}`)
    .join('\n')
  return paragraphs(
    `# ${inline(step.report?.title ?? reportTitle(step))}`,
    own,
    section('## Deviations', (step.deviations ?? []).map(inline)),
    section(DECISIONS_HEADING, gates) ?? (own ? undefined : `${DECISIONS_HEADING}\n\nNone.`),
  )
}

export const stepReports = ({ steps }: SkillRun): string =>
  paragraphs(...steps.filter((step) => !step.isParent && (step.status !== 'pending' || step.report)).map(stepReport))

function row(step: Step): string[] {
  const records = step.records ?? []
  const where = step.lines
    ? ` (${step.file ? `${inline(baseName(step.file))}, ` : ''}lines ${step.lines.join('-')})`
    : ''
  const decisions =
    records.map(decisionOf).join('; ') || (step.report && step.gates?.length ? 'as its worker reports, unchecked' : '')
  const rules = records.flatMap((record) =>
    record.kind !== 'picked' ? [] : record.rule === 'minimal-scope' ? 'Auto-default-by-minimal-scope' : record.rule,
  )
  return [inline(step.n), inline(step.title) + where, inline(outcomes(step)), decisions, rules.join('; ')]
}

/** With `isShort`, for the terminal, columns that have nothing in them are left out, and such sections share a line. */
export function runSummary(run: SkillRun, isShort = false): string {
  const { steps, skill } = run
  const named = (step: Step) => `Step ${inline(step.n)}: ${inline(step.title)}`
  const tasks = steps.filter(({ isParent }) => !isParent)
  const empty: string[] = []
  function listed(heading: string, items: string[]): string | false {
    if (!items.length) empty.push(heading.toLowerCase())
    return section(`### ${heading}`, items) ?? (!isShort && `### ${heading}\n\nNone.`)
  }
  const toGoOn = run.ended !== 'done' && `To go on: ${inline(resumeCommand(run))}`
  if (isShort && toGoOn && steps.every(({ status }) => status === 'pending')) return `No step was run. ${toGoOn}`
  const gaps = skill.gaps ?? []
  const result =
    run.ended === 'done' && gaps.length
      ? 'partly done: the steps ran, but not all of the file is in them'
      : run.ended === 'done' && run.lastCheck?.hasFailed
        ? 'partly done: its last check failed'
        : run.ended
  const total = totalLine(run)
  const rows = steps.map(row)
  const filledIn = (cells: string[]) => cells.filter((_, column) => !isShort || rows.some((each) => each[column]))
  return paragraphs(
    `## Summary of ${inline(skill.name)}`,
    isShort
      ? `${capitalised(result ?? 'unfinished')} · ${count(steps.length, 'step')} · ${skill.mode} mode`
      : lines(runFacts(run), `- Tasks: ${steps.length}`, `- Result: ${result ?? 'unfinished'}`),
    table(filledIn(['Step', 'Section', 'Outcome', 'Decisions', 'Rules']), rows.map(filledIn)),
    section(`### ${GAPS_HEADING}`, gaps.map(inline)),
    listed(
      'Rejected mandatory steps',
      tasks
        .filter(({ mandatory, status }) => mandatory && status === 'rejected')
        .map((step) => `${named(step)} — ${inline(step.result ?? '')}`),
    ),
    listed(
      'Steps not run',
      tasks
        .filter(({ status }) => status === 'pending' || status === 'open' || status === 'skipped')
        .map((step) => `${named(step)}${step.status === 'pending' ? '' : ` (${inline(outcomeOf(step))})`}`),
    ),
    listed('Deviations', [
      ...skill.corrections.map((words) => `Correction by the person: ${inline(words)}`),
      ...skill.notes.map(inline),
      ...steps.flatMap((step) => (step.deviations ?? []).map((text) => `Step ${inline(step.n)}: ${inline(text)}`)),
    ]),
    section(
      '### Receipts',
      [
        ...tasks.flatMap((step) =>
          step.receipt && !changedNothing(step) ? `Step ${inline(step.n)}: ${step.receipt.map(inline).join('; ')}` : [],
        ),
        unchangedLine(tasks, 'step') || [],
      ].flat(),
    ),
    total && inline(total),
    isShort && empty.length > 0 && `None: ${empty.join(', ')}.`,
    toGoOn,
  )
}
