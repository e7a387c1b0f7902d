import type { Briefs } from '../kernel/context.ts'
import { type Refusal, refuse, type Verdict } from '../kernel/verdict.ts'
import type { Pace } from '../modes/axes.ts'
import { clip, quoted, withoutFullStop } from '../text/plain.ts'
import { heldAt, stepName, stepWord } from './banners.ts'
import {
  type Control,
  goesOnAfterFix,
  type Hold,
  holdBehind,
  isAsked,
  passesStopAfterRedo,
  waiverOf,
} from './control.ts'
import { isGuided, pausesBetweenSteps } from './holds.ts'
import type { Draft, RunState } from './machine.ts'
import { activeRun, type Run, type Step } from './run.ts'
import { failedStep, firstPending, openStep, stepById, stepHeldIn } from './steps.ts'

export const resumeCommand = ({ id, ended }: Run): string =>
  `/run-skill --resume ${/\s/.test(id) ? `"${id}"` : id}${ended === 'rejected' ? ' --mode guided' : ''}`

function rejectedText(run: Run, isBlocked = false): string {
  const step = run.steps.find(({ status, isParent }) => status === 'rejected' && !isParent)
  const what = `${step ? stepName(run, step) : 'a step'} was rejected${step?.result ? `: ${withoutFullStop(step.result)}` : ''}`
  const now = isBlocked
    ? 'Changes are refused until the person replies. Tell them what is missing, and end your turn.'
    : 'The run is over, so do not report to it.'
  return `Reins: ${what}. That stops the steps after it. ${now} The person can pick the run up with: ${resumeCommand(run)}`
}

/** For the agent: where the run stands, and its next legal step. */
export function guidance(state: RunState): string {
  const { run, control, phaseTool: phase } = state
  const isBlocked = control.kind === 'blocked'
  if (!run)
    return 'Reins: another session has taken the run. Changes are refused until the person replies, so end your turn.'
  if (run.ended === 'aborted')
    return 'Reins: the person ended the run. Do nothing that was left of it unless they ask again.'
  if (run.ended === 'rejected') return rejectedText(run, isBlocked)
  if (run.ended && isBlocked)
    return 'Reins: the run was finished outside this session while it was held. Changes are refused until the person replies, so end your turn.'
  if (run.ended && run.lastCheck?.hasFailed)
    return 'Reins: the run is over, but its last check failed. Say so in your final answer.'
  if (run.ended) return 'Reins: the run is finished. Give the person your final answer.'
  if (control.kind === 'aside')
    return `Reins: the aside "${control.title}" is open. Do only that, then call ${phase} with {"done": "one-line result"}. ${control.thenGoesOn ? 'The run then goes on.' : ENDS_TURN + stopStands(control.hold)}`
  if (control.kind === 'held')
    return `Reins: the run is held ${heldAt(run, control.hold)}, and changes are refused.${goesOnAfterFix(state) ? '' : stopStands(control.hold)} ${atHold(run, control, phase)}`
  const failure = failedStep(run)
  if (failure)
    return `Reins: ${stepName(run, failure)} failed. Try again after calling ${phase} with {"redo": "${failure.n}"}, or stop and tell the person.`
  const step = openStep(run)
  if (!step) return `Reins: no ${stepWord(run)} is open. End your turn; the person can go on with "continue".`
  return `Reins: ${stepName(run, step)} is open. Do ${run.skill ? 'it' : 'only that'}, then call ${phase} with {"done": "one-line result"} or {"failed": "reason"}.${afterClosing(state, run)}`
}

/** Refuses a call that does not fit where the run stands, and says what does. */
export function refuseHere(state: RunState, lead?: string, tail?: string): Refusal {
  return refuse([lead, guidance(state), tail].filter(Boolean).join(' '), whereItStands(state))
}

/** For the person, as a clause. */
function whereItStands(state: RunState): string {
  const run = activeRun(state)
  if (!run) return 'the run is over, so the agent waits for your reply'
  const [hold, open] = [holdBehind(state), openStep(run)]
  if (hold) return `the run is held ${heldAt(run, hold)}`
  return open ? `${stepName(run, open)} is still open` : `no ${stepWord(run)} is open`
}

/** An aside, or an answer from the inbox, is no go-ahead for a stop point. */
const stopStands = ({ kind }: Hold): string => (kind === 'stop' ? ' The stop point still stands.' : '')

const ENDS_TURN = 'That call ends your turn, so first say what the person should read.'

/** What closing the open step will bring. */
function afterClosing(state: RunState, run: Run): string {
  const next = firstPending(run)
  if (!next) return ' It is the last, and your final answer comes after that call.'
  if (next.stop && !passesStopAfterRedo(state)) return ` A stop point follows. ${ENDS_TURN}`
  if (goesOnAfterFix(state)) return ' The next one then opens, as the person asked.'
  if (state.control.kind === 'redoing' || pausesBetweenSteps(state) || run.skill?.isFresh) return ` ${ENDS_TURN}`
  const waiver = waiverOf(state)
  const last = stepById(run, waiver)
  if (last === openStep(run) && isGuided(state)) return ` ${ENDS_TURN}`
  return waiver
    ? ` The person has lifted the pauses until ${last ? `${stepName(run, last)} is done` : 'the run ends'}, so keep going, and change no mode.`
    : ''
}

const MAX_NAMED = 12

/** The latest steps that can be opened again. */
const redoable = (run: Run, hold: Hold): Step[] =>
  run.steps
    .filter(
      (step) =>
        !step.isParent && (step.status === 'done' || step.status === 'failed' || step === stepHeldIn(run, hold)),
    )
    .slice(-MAX_NAMED)

function redoMove(run: Run, steps: Step[]): string | undefined {
  const [only, other] = steps
  if (!only) return undefined
  const reason = run.skill ? ', "reason": "…"' : ''
  if (!other) return `{"redo": "${only.n}"${reason}} to correct ${stepName(run, only)}`
  const names = steps.map(({ n, title }) => `${n} ${clip(title, 40)}`).join('; ')
  return `{"redo": "<n>"${reason}} to correct the ${stepWord(run)} whose work they mean (${names})`
}

/** What the agent may do at a hold, given the person's reply. It names only calls that would be accepted. */
function atHold(run: Run, { hold, reply, isUnsure }: Extract<Control, { kind: 'held' }>, phase: string): string {
  const caution = isUnsure
    ? `Reins could not tell what their reply means. If it is a go-ahead, call ${phase} with {"continue": true}, and they are asked to confirm. `
    : ''
  if (!reply) return 'You may read and answer. Then end your turn: only the person can go on.'
  if (reply === 'question')
    return `${caution}${caution ? 'Otherwise' : 'Their reply was no go-ahead:'} read what you need, answer them, and end your turn.`
  const moves = [
    hold.kind !== 'confirm' && redoMove(run, redoable(run, hold)),
    '{"aside": "title"} for a small job',
    !run.skill && '{"plan": […]} to replace the phases that remain',
  ]
  const lead =
    reply === 'fix'
      ? `They want something changed, and then to go on. The run goes on when you report that change as done or send a plan; if nothing needs changing, send {"continue": true}.`
      : caution
        ? `${caution}If not, do not advance.`
        : 'Their reply was no go-ahead, so do not advance.'
  return `${lead} To change anything, first call ${phase} with ${moves.filter(Boolean).join(', or ')}. The changes can follow in the same reply.`
}

export function paceAppliesFrom(run: Run, open: Step, pace: Pace): string {
  const next = firstPending(run)
  const from = next ? `from ${stepName(run, next)}` : 'from the next run'
  return `It applies ${from}${next && pace === 'guided' ? `: the run will hold after ${stepWord(run)} ${open.n}` : ''}.`
}

export const runBriefs = (state: RunState): Briefs => ({
  run:
    state.run || state.control.kind === 'blocked'
      ? { text: guidance(state), isDefault: state.control.kind === 'idle' }
      : undefined,
})

export const NO_RUN = 'No run is under way. Start one with phase {"plan": [{"title": "…"}]}.'

/** Under guided, and at any hold, each aside or redo needs a new message from the person. */
export function requireMessage(draft: Draft): Verdict {
  const { kind } = draft.control
  const isFree = (kind === 'idle' || kind === 'working') && !pausesBetweenSteps(draft)
  if (!isFree && !isAsked(draft)) return refuseHere(draft, 'Refused: the person has not asked for this.')
}

export const stopBriefs = ({ unplacedStops, phaseTool }: RunState): Briefs => ({
  stop: unplacedStops && {
    text: `Reins: ${askToMark(unplacedStops)}, with ${phaseTool}. Until then, changes are refused.`,
  },
})

export const askToMark = (stops: string[]): string =>
  `the person wants a stop before ${stops.map(quoted).join(' and before ')}. Plan the work that remains so that ${stops.length > 1 ? 'each' : 'this'} begins a phase of its own, and give that entry "stop": true`
