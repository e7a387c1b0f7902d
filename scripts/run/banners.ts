import { capitalised, withoutFullStop } from '../text/plain.ts'
import { detail, type Row, type Shown } from '../text/rows.ts'
import { type Hold, isInPlace } from './control.ts'
import { isSettled, isSkillRun, type Run, type SkillRun, type Step } from './run.ts'
import { childrenOf, failedStep, gateAt, nextStep, openStep, stepById } from './steps.ts'

/** `2/5`, or `2.1/2.3` inside a nested plan. A skill's step keeps its own number. */
const position = (run: Run, step: Step): string =>
  run.skill ? step.n : `${step.n}/${childrenOf(run, step.parent).at(-1)?.n}`

export const openingBanner = (run: Run, step: Step): Shown => [
  { kind: 'opened', text: `${run.skill ? 'Step' : 'Phase'} ${position(run, step)}: ${step.title}`, title: step.title },
  step.why && detail(`Why: ${step.why}`),
  step.input && detail(`Input: ${step.input}`),
]

type Closing = Pick<Step, 'n' | 'title' | 'status' | 'result' | 'receipt'>

export const closingBanner = (step: Closing, run?: Run): Shown => [
  { ...closingRow(step, run), title: step.title },
  step.receipt?.map(detail),
]

function closingRow(step: Closing, run?: Run): Row {
  const { title, status, result = '' } = step
  if (run?.skill)
    return { kind: status === 'done' || status === 'skipped' ? status : 'failed', text: reportTitle(step) }
  if (status === 'skipped') return { kind: status, text: `${title} not done — ${result}` }
  if (status === 'failed') return { kind: 'failed', text: `${title} failed — ${withoutFullStop(result)}.` }
  return { kind: 'done', text: `${title} complete — ${result}` }
}

export function planListing(run: Run): string {
  const rows = run.steps.map(({ n, title, why, status, stop }) => {
    const note = status === 'pending' ? why && ` — ${why}` : ` (${status})`
    return `${'  '.repeat(n.split('.').length)}${n}. ${title}${stop && status === 'pending' ? ' (stop point)' : ''}${note ?? ''}`
  })
  return ['Plan:', ...rows].join('\n')
}

const OUTCOMES: Record<Step['status'], string> = {
  done: 'done',
  skipped: 'skipped',
  rejected: 'rejected',
  failed: 'failed',
  open: 'not finished',
  pending: 'not run',
}

export const outcomeOf = ({ status, result }: Pick<Step, 'status' | 'result'>): string =>
  status === 'done' && result ? result : `${OUTCOMES[status]}${result && status !== 'pending' ? `: ${result}` : ''}`

export const reportTitle = (step: Pick<Step, 'n' | 'title' | 'status' | 'result'>): string =>
  `Step ${step.n}: ${step.title} — ${outcomeOf(step)}`

export const stepWord = (run: Run): string => (run.skill ? 'step' : 'phase')
export const stepName = (run: Run, step: Step): string => `${stepWord(run)} ${position(run, step)} (${step.title})`
export const stepLabel = (run: Run, step: Step): string => capitalised(stepName(run, step))

export const progress = (run: Run): string => `${run.steps.filter(isSettled).length} of ${run.steps.length} closed`

/** Where a held run stands: "before phase 2/5 (Load the orders)". */
export function heldAt(run: Run, hold: Hold): string {
  const failure = failedStep(run)
  if (failure) return `after ${stepName(run, failure)} failed`
  const next = isInPlace(hold) ? undefined : nextStep(run)
  const step = next ?? openStep(run)
  return step ? `${next ? 'before' : 'in'} ${stepName(run, step)}` : 'at its end'
}

const REPLY = detail('Reply to proceed, or: /explain, /skip, /pace <mode>, /abort.')
const REPLY_TO_FAILURE = detail('Reply retry or skip, or /abort.')
const REPLY_TO_MISSING = detail('Reply with what is missing, or: retry, skip, reject.')

const CAUSES: Partial<Record<Hold['kind'], string>> = {
  interrupt: 'Interrupted. ',
  stop: 'This is your stop point. ',
  rewind: 'Rewound, but the effects of shell commands remain. ',
  limit: 'That is a lot of changes for one phase. ',
}

/** Programs match the sentence for auto mode, so keep its words. */
export const proceedQuestion = ({ skill }: SkillRun): string =>
  `Proceed with ${skill.mode} execution? Reply 'go' to start, or supply corrections.`

/** One line for a run that is held. `cause` is given when the hold has just begun, and otherwise it is "still held". */
export function heldNotice(run: Run, hold: Hold, cause?: Hold['kind']): string {
  if (hold.kind === 'confirm' && isSkillRun(run)) return `The run is still held. ${proceedQuestion(run)}`
  // Once a stop point has been talked about, a bare "ok" only takes note.
  const goAhead = !cause && nextStep(run)?.stop ? 'Say "go" to proceed' : 'Reply to proceed'
  const ways = hold.gate ? 'Answer its question' : failedStep(run) ? 'Reply retry or skip' : goAhead
  return `${(cause && CAUSES[cause]) ?? ''}The run is ${cause ? '' : 'still '}held ${heldAt(run, hold)}. ${ways}, or /abort.`
}

/** All that the person needs to answer a hold, on a surface that shows nothing else. */
export function heldBanner(run: Run, hold: Hold): Shown {
  if (hold.kind === 'plan') return [planListing(run), REPLY]
  if (hold.gate) return gateQuestion(run, hold)
  const closed = stepById(run, hold.after)
  if (!closed) return heldNotice(run, hold, hold.kind)
  if (failedStep(run)) return [closingBanner(closed, run), run.skill ? REPLY_TO_MISSING : REPLY_TO_FAILURE]
  const next = nextStep(run)
  return [closingBanner(closed, run), next && detail(`Next: ${stepName(run, next)}`), REPLY]
}

export const bandText = (run: Run, hold: Hold): string => `Held ${heldAt(run, hold)} · ${progress(run)}`

function gateQuestion(run: Run, hold: Hold): Shown {
  const { question } = hold
  const gate = gateAt(run, hold)
  const asked = (question ?? gate?.text)?.replaceAll('\n', '\n    ')
  return [
    {
      kind: 'question',
      text: `Step ${openStep(run)?.n} ${gate?.isSignOff ? 'needs your sign-off' : 'asks'}: ${asked}`,
    },
    question !== undefined && question !== gate?.text && detail(`The skill says: ${gate?.text}`),
    gate?.options.length ? detail(`Options: ${gate.options.join('; ')}`) : undefined,
    gate?.default !== undefined && detail(`Default: ${gate.default}`),
    detail('Reply with your answer, or: /explain, /skip, /abort.'),
  ]
}

export const NO_CHANGE = 'No files changed'

export const changedNothing = (step: Pick<Step, 'receipt'> | undefined): boolean => step?.receipt?.join() === NO_CHANGE
