import { holdBehind } from '../../core/control.ts'
import type { Draft } from '../../core/draft.ts'
import { refuse, say, tell } from '../../core/draft.ts'
import { recordOf, unaccountedGates, withRecord } from '../../core/run/execution.ts'
import type { Gate, GateOutcome } from '../../core/run/gate.ts'
import { isRequiredSignOff } from '../../core/run/gate.ts'
import type { Step } from '../../core/run/run.ts'
import { patch } from '../../core/run/run.ts'
import { openStep } from '../../core/run/tree.ts'
import { isSignOff } from '../../language/questions.ts'
import { oneLine, quoted } from '../../text/plain.ts'
import { rejectAtGate } from '../pace/advance.ts'
import { heldText } from '../pace/hold-texts.ts'
import { beginHold, pausesBetweenSteps } from '../pace/holds.ts'
import type { Move } from '../pace/phase-input.ts'
import type { Executing } from './executing.ts'
import { isExecuting } from './executing.ts'

/** The agent has come to a gate of the open step: it is picked, put to the person, or the step is rejected. */
export function passGate(draft: Executing, inHand: Step, move: Move<'gate'>, isCarried = false): void {
  const step = move.gate === 'new' ? withNewGate(draft, inHand, move) : inHand
  const number = move.gate === 'new' ? (step.gates?.length ?? 0) : Number(move.gate)
  const gate =
    step.gates?.[number - 1] ??
    refuse(
      `Step ${step.n} has no gate ${move.gate}. For a question that is not listed, send {"gate": "new", "ask": "…"}.`,
    )
  const record = (outcome: GateOutcome, reply: string) => {
    draft.run = withRecord(draft.run, step, number, outcome)
    if (!isCarried) tell(draft, `Reins: gate ${number} is recorded. ${reply}`)
  }

  const earlier = recordOf(step, number)
  if (earlier?.kind === 'answered')
    return isCarried
      ? undefined
      : tell(draft, `Reins: the person has answered gate ${number}: "${earlier.words}". Go by that.`)
  if (move.unreached) {
    if (isRequiredSignOff(gate))
      refuse(
        `Gate ${number} is a sign-off that the skill always requires. Send {"gate": ${number}} to put it to the person.`,
      )
    return record({ kind: 'unreached', why: move.unreached }, 'Go on with the step.')
  }

  const { mode, prompt, corrections } = draft.run.skill
  const isGiven = move.pick !== undefined && hasWords([prompt, ...corrections].join('\n'), move.pick)
  const isCritical = gate.isSignOff || (gate.kind === 'critical' && !isGiven)
  if (isCritical && mode === 'auto') return rejectAtGate(draft, step, number)
  if (isCritical || pausesBetweenSteps(draft)) {
    const hold = { kind: 'gate', gate: number, question: move.ask } as const
    beginHold(draft, hold)
    return say(draft, heldText(draft.run, hold))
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
    refuse(
      `This gate names no default. Send it again with "pick": the option with the smallest scope, of ${gate.options.join('; ')}.`,
    )
  if (gate.default !== undefined && words(pick) === words(gate.default))
    return { kind: 'picked', pick, rule: 'skill-default' }
  if (because || isGiven)
    return { kind: 'picked', pick, rule: 'precondition-match', because: because ?? 'the prompt gives it' }
  if (gate.default !== undefined)
    refuse(
      `The skill's default here is ${quoted(gate.default)}. Take it, or add "because": the precondition that calls for your pick.`,
    )
  const isListed = gate.options.some((option) =>
    words(pick)
      .split(' ')
      .some((word) => word && words(option).includes(` ${word} `)),
  )
  if (gate.options.length && !isListed)
    refuse(`Pick one of: ${gate.options.join('; ')}. For another, add "because": the precondition that calls for it.`)
  return { kind: 'picked', pick, rule: 'minimal-scope' }
}

/** The extractor can miss a question. It is then on record like any other. */
function withNewGate(draft: Executing, step: Step, { ask, pick }: Move<'gate'>): Step {
  if (!ask) refuse('A new gate needs "ask": the question, as the skill puts it.')
  const signsOff = isSignOff(ask)
  const kind = signsOff || !pick ? 'critical' : 'routine'
  const gates: Gate[] = [
    ...(step.gates ?? []),
    { text: oneLine(ask), line: step.lines?.[0] ?? 0, kind, isSignOff: signsOff, isConditional: true, options: [] },
  ]
  draft.run = patch(draft.run, step, { gates })
  return { ...step, gates }
}

export const comesFirst = (gate: Gate): boolean => isRequiredSignOff(gate) && gate.isFirst === true

/** A step that begins with a sign-off may change nothing until it is given. */
export function guardBySignOff(draft: Draft): void {
  const step = isExecuting(draft) && !holdBehind(draft) ? openStep(draft.run) : undefined
  const gate = step && unaccountedGates(step).find((number) => step.gates?.slice(number - 1, number).some(comesFirst))
  if (gate)
    refuse(
      `Refused: step ${step?.n} begins with a sign-off. Send {"gate": ${gate}} to ${draft.live.toolName('phase')} first.`,
    )
}
