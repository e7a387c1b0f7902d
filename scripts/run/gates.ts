import { type Gate, isRequiredSignOff, needsPerson } from '../extract/skill.ts'
import type { PersonEvents } from '../kernel/events.ts'
import { isRefusal, type Refusal, refuse, type Verdict } from '../kernel/verdict.ts'
import { isSignOff, sharesTopic } from '../language/questions.ts'
import { oneLine, quoted } from '../text/plain.ts'
import { rejectAtGate } from './advance.ts'
import type { PhaseCall } from './call.ts'
import { openSkillStep, pausesBetweenSteps, showHold } from './holds.ts'
import { type Executing, type PersonsDraft, tell } from './machine.ts'
import { type GateOutcome, patch, type Step } from './run.ts'
import { recordOf, stepById, unaccountedGates, withRecord } from './steps.ts'

/** Picks a gate's answer, puts it to the person, or rejects the step. `isCarried` means that it came inside a `done`. */
export function passGate(draft: Executing, inHand: Step, call: PhaseCall<'gate'>, isCarried = false): Verdict {
  if (call.gate === 'new' && !call.ask) return refuse('A new gate needs "ask": the question, as the skill puts it.')
  const step = call.gate === 'new' ? withNewGate(draft, inHand, call) : inHand
  const number = call.gate === 'new' ? (step.gates?.length ?? 0) : Number(call.gate)
  const gate = step.gates?.[number - 1]
  if (!gate)
    return refuse(
      `Step ${step.n} has no gate ${call.gate}. For a question that is not listed, send {"gate": "new", "ask": "…"}.`,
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
  if (call.unreached) {
    if (isRequiredSignOff(gate) || (gate.isTheirs && !gate.isConditional))
      return refuse(
        `Gate ${number} is ${gate.isSignOff ? 'a sign-off' : 'a decision'} that the skill always requires. Send {"gate": ${number}} to put it to the person.`,
      )
    return record({ kind: 'unreached', why: call.unreached }, 'Go on with the step.')
  }

  const { mode, prompt, corrections } = draft.run.skill
  const isGiven = call.pick !== undefined && hasWords([prompt, ...corrections].join('\n'), call.pick)
  const isCritical = gate.kind === 'critical' && needsPerson(gate, isGiven)
  if (isCritical && mode === 'auto') return rejectAtGate(draft, step, number)
  const wantsToAsk = mode === 'assisted' && call.ask !== undefined && call.pick === undefined
  if (isCritical || wantsToAsk || pausesBetweenSteps(draft))
    return showHold(draft, { kind: 'gate', gate: number, question: call.ask })
  const picked = pickFor(gate, call, isGiven)
  if (isRefusal(picked)) return picked
  record(picked, `Go on with ${picked.pick} (${picked.rule}).`)
}

/** Only the words of a text, in lower case, with a space on each side of each. */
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
  { pick = gate.default, because }: PhaseCall<'gate'>,
  isGiven: boolean,
): Extract<GateOutcome, { kind: 'picked' }> | Refusal {
  if (!pick)
    return refuse(
      `This gate names no default. Send it again with "pick": the option with the smallest scope, of ${gate.options.join('; ')}.`,
    )
  if (gate.default !== undefined && words(pick) === words(gate.default))
    return { kind: 'picked', pick, rule: 'skill-default' }
  if (because || isGiven)
    return { kind: 'picked', pick, rule: 'precondition-match', because: because ?? 'the prompt gives it' }
  if (gate.default !== undefined)
    return refuse(
      `The skill's default here is ${quoted(gate.default)}. Take it, or add "because": the precondition that calls for your pick.`,
    )
  const picked = words(pick).split(' ').filter(Boolean)
  const isListed = gate.options.some((option) => picked.some((word) => words(option).includes(` ${word} `)))
  if (gate.options.length && !isListed)
    return refuse(
      `Pick one of: ${gate.options.join('; ')}. For another, add "because": the precondition that calls for it.`,
    )
  return { kind: 'picked', pick, rule: 'minimal-scope' }
}

/** Adds a question that the step's gates lack, so that its answer is recorded like any other. */
function withNewGate(draft: Executing, step: Step, { ask = '', pick }: PhaseCall<'gate'>): Step {
  const line = step.lines?.[0] ?? 0
  const gate = { text: oneLine(ask), line, isSignOff: isSignOff(ask), isConditional: true, options: [] }
  const kind = needsPerson(gate, Boolean(pick)) ? 'critical' : 'routine'
  draft.run = patch(draft.run, step, { gates: [...(step.gates ?? []), { ...gate, kind }] })
  return stepById(draft.run, step.id) ?? step
}

/** The agent has put a step's question to the person in a dialog of its own. A sign-off is never settled that way. */
export function recordDialog(draft: PersonsDraft, answers: PersonEvents['dialog']['answers']): void {
  for (const { question, answer } of answers) {
    const step = openSkillStep(draft)
    if (!step || !draft.run || !answer.trim()) continue
    const open = unaccountedGates(step).filter((gate) => !gate.isSignOff)
    const gate = open.length === 1 ? open[0] : open.find(({ text }) => sharesTopic(question, text))
    const said = oneLine(`${answer} (to "${question}")`)
    if (gate) draft.run = withRecord(draft.run, step, gate.number, { kind: 'answered', words: said })
  }
}
