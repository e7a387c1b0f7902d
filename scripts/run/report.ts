import { basename } from 'pathe'
import { OWN_FOLDER } from '../store/project.ts'
import { inline, paragraphs, section, table } from '../text/markdown.ts'
import { capitalised, clip, count, lines, listed } from '../text/plain.ts'
import { changedNothing, NO_CHANGE, outcomeOf, reportTitle } from './banners.ts'
import { resumeCommand } from './guidance.ts'
import { type Aside, type GateRecord, isSettled, isSkillRun, type Run, type SkillRun, type Step } from './run.ts'
import { GAPS_HEADING, runFacts } from './table.ts'

// The report on a run, whether it ends a turn, answers /reins report or is saved beside the run.

/** A run in one line: the files and lines that it changed, its last check, and the steps that are not done. */
export function totalLine(run: Run): string | undefined {
  const left = run.steps.filter(
    ({ status, isParent, isAlternative }) => status !== 'done' && !isParent && !(isAlternative && status === 'skipped'),
  )
  const names = left.map(({ n, title }) => `${n} ${clip(title, 40)}`)
  const parts = [run.total, run.lastCheck?.line, names.length > 0 && `Not done: ${listed(names, 4)}`].filter(Boolean)
  return parts.length ? `Total: ${parts.join(' · ')}` : undefined
}

/** One line in place of the receipts of all the steps that changed nothing. */
function unchangedLine(steps: Step[], word: string): string | false {
  const ns = steps.filter(changedNothing).map(({ n }) => n)
  return ns.length > 0 && `${NO_CHANGE} in ${word}${ns.length > 1 ? 's' : ''} ${listed(ns, 20)}`
}

export const DECISIONS_HEADING = '## Auto-decisions made'

function decisionOf(record: GateRecord): string {
  if (record.kind === 'picked') return `picked ${inline(record.pick)}`
  if (record.kind === 'answered') return `the person said "${inline(record.words)}"`
  if (record.kind === 'unanswerable') return 'nobody could answer'
  return record.why ? `not reached: ${inline(record.why)}` : 'not reached'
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
  const own = step.report && `> ${step.report.text.trim().replaceAll('\n', '\n> ')}`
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
    ? ` (${step.file ? `${inline(basename(step.file))}, ` : ''}lines ${step.lines.join('-')})`
    : ''
  const decisions =
    records.map(decisionOf).join('; ') || (step.report && step.gates?.length ? 'as its worker reports, unchecked' : '')
  const rules = records.flatMap((record) =>
    record.kind !== 'picked' ? [] : record.rule === 'minimal-scope' ? 'Auto-default-by-minimal-scope' : record.rule,
  )
  return [inline(step.n), inline(step.title) + where, inline(outcomes(step)), decisions, rules.join('; ')]
}

function resultOf({ ended, skill, lastCheck }: SkillRun): string {
  if (ended !== 'done') return ended ?? 'unfinished'
  if (skill.gaps?.length) return 'partly done: the steps ran, but not all of the file is in them'
  return lastCheck?.hasFailed ? 'partly done: its last check failed' : 'done'
}

/** The saved `file` has every column and section. A screen gets those with something in them, and the `terminal` few facts. */
export function runSummary(run: SkillRun, medium: 'file' | 'screen' | 'terminal' = 'file'): string {
  const { steps, skill } = run
  const isShort = medium === 'terminal'
  const named = (step: Step) => `Step ${inline(step.n)}: ${inline(step.title)}`
  const tasks = steps.filter(({ isParent }) => !isParent)
  const sectionOrNone = (heading: string, items: string[]): string | false =>
    section(`### ${heading}`, items) ?? (medium === 'file' && `### ${heading}\n\nNone.`)
  const toGoOn = run.ended !== 'done' && `To go on: ${inline(resumeCommand(run))}`
  if (isShort && toGoOn && steps.every(({ status }) => status === 'pending')) return `No step was run. ${toGoOn}`
  const result = resultOf(run)
  const total = totalLine(run)
  const rejected = tasks
    .filter(({ mandatory, status }) => mandatory && status === 'rejected')
    .map((step) => `${named(step)} — ${inline(step.result ?? '')}`)
  const notRun = tasks
    .filter(({ status }) => status === 'pending' || status === 'open' || status === 'skipped')
    .map((step) => `${named(step)}${step.status === 'pending' ? '' : ` (${inline(outcomeOf(step))})`}`)
  const receipts = tasks.flatMap((step) =>
    step.receipt && !changedNothing(step) ? `Step ${inline(step.n)}: ${step.receipt.map(inline).join('; ')}` : [],
  )
  const rows = steps.map(row)
  const filledIn = (cells: string[]) =>
    cells.filter((_, column) => medium === 'file' || rows.some((each) => each[column]))
  return paragraphs(
    `## Summary of ${inline(skill.name)}`,
    isShort
      ? `${capitalised(result)} · ${count(steps.length, 'step')} · ${skill.mode} mode`
      : lines(runFacts(run, medium === 'file'), `- Tasks: ${steps.length}`, `- Result: ${result}`),
    table(filledIn(['Step', 'Section', 'Outcome', 'Decisions', 'Rules']), rows.map(filledIn)),
    section(`### ${GAPS_HEADING}`, (skill.gaps ?? []).map(inline)),
    sectionOrNone('Rejected mandatory steps', rejected),
    sectionOrNone('Steps not run', notRun),
    sectionOrNone('Deviations', [
      ...skill.corrections.map((words) => `Correction by the person: ${inline(words)}`),
      ...skill.notes.map(inline),
      ...steps.flatMap((step) => (step.deviations ?? []).map((text) => `Step ${inline(step.n)}: ${inline(text)}`)),
    ]),
    section('### Receipts', receipts.concat(unchangedLine(tasks, 'step') || [])),
    total && inline(total),
    toGoOn,
  )
}

function stateOf(step: Step, before: Step | undefined): string {
  if (step.status !== 'pending') return step.status === 'open' ? 'left open' : step.status
  const isReached = !before || isSettled(before) || before.id === step.parent
  return step.stop && isReached ? 'waiting for you at its stop point' : 'not started'
}

function item(name: string, state: string, { title, status, result, receipt = [] }: Omit<Aside, 'turn'>): string {
  const head = `${name}: ${inline(title)}${status === 'done' ? '' : ` (${state})`}${result ? ` — ${inline(result)}` : ''}`
  const details = changedNothing({ receipt }) && name !== 'Aside' ? [] : receipt
  return [head, ...details.map(inline)].join('\n  - ')
}

const asideItems = (asides: Aside[] = []): string[] =>
  asides.map((aside) => item('Aside', aside.status === 'open' ? 'left open' : aside.status, aside))

/** What a report holds besides the run. */
interface Extras {
  /** It has to fit a small screen. */
  isShort?: boolean
  /** The steps of the runs before this one. */
  earlier?: Step[]
  /** One line on the cost, the waits and the limit. */
  facts?: string
  /** The decisions and parked questions, as Markdown. */
  log?: string
}

function phaseReport(run: Run | undefined, { earlier = [], facts = '', log }: Extras): string {
  const steps = [...earlier, ...(run?.steps ?? [])]
  const total = run && totalLine(run)
  const items = (isDone: boolean) =>
    steps.flatMap((step, i) =>
      (step.status === 'done') === isDone ? item(`Phase ${step.n}`, stateOf(step, steps[i - 1]), step) : [],
    )
  return paragraphs(
    '## Reins report',
    section('### Done', items(true)),
    section('### Not done', items(false)),
    section('### Asides', asideItems(run?.asides)),
    unchangedLine(steps, 'phase'),
    total && inline(total),
    inline(facts),
    log,
    log && 'Reply to overrule a decision or to answer a parked question.',
  )
}

export function reportOn(run: Run | undefined, extras: Extras = {}): string {
  if (!isSkillRun(run)) return phaseReport(run, extras)
  const { isShort, facts = '', log } = extras
  return paragraphs(
    runSummary(run, isShort ? 'terminal' : 'screen'),
    section('### Asides', asideItems(run.asides)),
    inline(facts),
    log,
    `Saved in ${OWN_FOLDER}/runs`,
  )
}
