import { addNews, type Draft, reject, say } from '../core/draft.ts'
import type { LegacyPersonEvents } from '../core/events.ts'
import { type Gate, isRequiredSignOff, needsPerson } from '../extract/skill.ts'
import { isSignOff, sharesTopic } from '../language/questions.ts'
import { oneLine, quoted } from '../text/plain.ts'
import { rejectAtGate } from './advance.ts'
import { heldBanner } from './banners.ts'
import { holdBehind } from './control.ts'
import { beginHold, pausesBetweenSteps } from './holds.ts'
import type { Move } from './phase-call.ts'
import { recordOf, unaccountedGates, withRecord } from './records.ts'
import { type GateOutcome, patch, type Step } from './run.ts'
import { type Executing, isExecuting } from './run-mode.ts'
import { openStep, stepById } from './tree.ts'

/** Picks a gate's answer, puts it to the person, or rejects the step. `isCarried` means that it came inside a `done`. */
export function passGate(draft: Executing, inHand: Step, move: Move<'gate'>, isCarried = false): void {
  const step = move.gate === 'new' ? withNewGate(draft, inHand, move) : inHand
  const number = move.gate === 'new' ? (step.gates?.length ?? 0) : Number(move.gate)
  const gate =
    step.gates?.[number - 1] ??
    reject(
      `Step ${step.n} has no gate ${move.gate}. For a question that is not listed, send {"gate": "new", "ask": "…"}.`,
    )
  const record = (outcome: GateOutcome, reply: string) => {
    draft.run = withRecord(draft.run, step, number, outcome)
    if (!isCarried) addNews(draft, `Reins: gate ${number} is recorded. ${reply}`)
  }

  const earlier = recordOf(step, number)
  if (earlier?.kind === 'answered')
    return isCarried
      ? undefined
      : addNews(draft, `Reins: the person has answered gate ${number}: "${earlier.words}". Go by that.`)
  if (move.unreached) {
    if (isRequiredSignOff(gate))
      reject(
        `Gate ${number} is a sign-off that the skill always requires. Send {"gate": ${number}} to put it to the person.`,
      )
    return record({ kind: 'unreached', why: move.unreached }, 'Go on with the step.')
  }

  const { mode, prompt, corrections } = draft.run.skill
  const isGiven = move.pick !== undefined && hasWords([prompt, ...corrections].join('\n'), move.pick)
  const isCritical = gate.kind === 'critical' && needsPerson(gate, isGiven)
  if (isCritical && mode === 'auto') return rejectAtGate(draft, step, number)
  const wantsToAsk = mode === 'assisted' && move.ask !== undefined && move.pick === undefined
  if (isCritical || wantsToAsk || pausesBetweenSteps(draft)) {
    const hold = { kind: 'gate', gate: number, question: move.ask } as const
    beginHold(draft, hold)
    return say(draft, heldBanner(draft.run, hold))
  }
  const picked = pickFor(gate, move, isGiven)
  record(picked, `Go on with ${picked.pick} (${picked.rule}).`)
}

const words = (text: string): string =>
  ` ${text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()} `
const hasWords = (text: string, part: string): boolean =>
  /\d|\S{3}/.test(words(part).trim()) && !/^ (?:the|and|for) $/.test(words(part)) && words(text).includes(words(part))

/** The rule follows from the pick, so an agent cannot claim a default that the skill does not name. */
function pickFor(
  gate: Gate,
  { pick = gate.default, because }: Move<'gate'>,
  isGiven: boolean,
): Extract<GateOutcome, { kind: 'picked' }> {
  if (!pick)
    reject(
      `This gate names no default. Send it again with "pick": the option with the smallest scope, of ${gate.options.join('; ')}.`,
    )
  if (gate.default !== undefined && words(pick) === words(gate.default))
    return { kind: 'picked', pick, rule: 'skill-default' }
  if (because || isGiven)
    return { kind: 'picked', pick, rule: 'precondition-match', because: because ?? 'the prompt gives it' }
  if (gate.default !== undefined)
    reject(
      `The skill's default here is ${quoted(gate.default)}. Take it, or add "because": the precondition that calls for your pick.`,
    )
  const isListed = gate.options.some((option) =>
    words(pick)
      .split(' ')
      .some((word) => word && words(option).includes(` ${word} `)),
  )
  if (gate.options.length && !isListed)
    reject(`Pick one of: ${gate.options.join('; ')}. For another, add "because": the precondition that calls for it.`)
  return { kind: 'picked', pick, rule: 'minimal-scope' }
}

/** Adds a question that the step's gates lack, so that its answer is recorded like any other. */
function withNewGate(draft: Executing, step: Step, { ask, pick }: Move<'gate'>): Step {
  if (!ask) reject('A new gate needs "ask": the question, as the skill puts it.')
  const gate = {
    text: oneLine(ask),
    line: step.lines?.[0] ?? 0,
    isSignOff: isSignOff(ask),
    isConditional: true,
    options: [],
  }
  const gates: Gate[] = [
    ...(step.gates ?? []),
    { ...gate, kind: needsPerson(gate, Boolean(pick)) ? 'critical' : 'routine' },
  ]
  draft.run = patch(draft.run, step, { gates })
  return stepById(draft.run, step.id) ?? step
}

/** The agent has put a step's question to the person in a dialog of its own. A sign-off is never settled that way. */
export function recordDialog(draft: Draft, answers: LegacyPersonEvents['dialog']['answers']): void {
  for (const { question, answer } of answers) {
    const step = isExecuting(draft) && !holdBehind(draft) && openStep(draft.run)
    if (!step || !draft.run || !answer.trim()) continue
    const open = unaccountedGates(step).filter((number) => !step.gates?.[number - 1]?.isSignOff)
    const gate =
      open.length === 1 ? open[0] : open.find((number) => sharesTopic(question, step.gates?.[number - 1]?.text ?? ''))
    if (gate)
      draft.run = withRecord(draft.run, step, gate, {
        kind: 'answered',
        words: oneLine(`${answer} (to "${question}")`),
      })
  }
}

export const comesFirst = (gate: Gate): boolean => isRequiredSignOff(gate) && gate.isFirst === true

/** A step that begins with a sign-off may change nothing until it is given. */
export function guardBySignOff(draft: Draft): void {
  const step = isExecuting(draft) && !holdBehind(draft) ? openStep(draft.run) : undefined
  const gate = step && unaccountedGates(step).find((number) => step.gates?.slice(number - 1, number).some(comesFirst))
  if (gate)
    reject(
      `Refused: step ${step?.n} begins with a sign-off. Send {"gate": ${gate}} to ${draft.live.toolName('phase')} first.`,
      `step ${step?.n} begins with your sign-off`,
    )
}
