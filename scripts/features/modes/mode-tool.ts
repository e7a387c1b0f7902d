import * as v from 'valibot'
import { deliverBriefs } from '../../kernel/briefs.ts'
import { type Context, isPerson } from '../../kernel/context.ts'
import type { ToolUse } from '../../kernel/events.ts'
import { confirm, withdrawOffer } from '../../kernel/offer.ts'
import { parseInput } from '../../kernel/tool-input.ts'
import { isRefusal, type Refusal, refuse, refuseUsage, type Verdict } from '../../kernel/verdict.ts'
import { AXES, type Axis, parseValue, type Setting, setting, VALUES } from '../../modes/axes.ts'
import { dropsPauses, type Modes, nobodyIsThere, valueOn } from '../../modes/modes.ts'
import { goOnUnlessStopped } from '../../run/controls.ts'
import { isGuided } from '../../run/holds.ts'
import { choose, modesIn, obstacleTo, tighten, tightens } from '../../session/modes.ts'
import { holdIn, moveRun, runIn } from '../../session/run.ts'

const SHAPE = `Send one or more of ${AXES.map((axis) => `{"${axis}": "${VALUES[axis].join('|')}"}`).join(', ')}.`
const NOBODY_TO_ASK =
  'Not changed: that needs a yes from the person, and nobody can be asked here. Keep to the current modes.'

/** The tool's spec lists the axis's values, but any value parses, so that a bad one does not fail the whole call. */
const axisField = (axis: Axis): v.GenericSchema<unknown, string | undefined> =>
  v.optional(v.pipe(v.unknown(), v.metadata({ enum: VALUES[axis] }), v.transform(String)))

export const ModeInput = v.strictObject({
  pace: axisField('pace'),
  posture: axisField('posture'),
  intent: axisField('intent'),
  coach: axisField('coach'),
  // The coach reads these two.
  explained: v.optional(v.pipe(v.unknown(), v.metadata({ type: 'boolean' }))),
  remember: v.optional(v.pipe(v.unknown(), v.metadata({ type: 'object' }))),
})

const DECLINED =
  'Not changed: that needs a yes from the person, and none came. Keep to the current modes. They can switch with a slash command.'

/** The valid choices in a call, and a complaint about the others. */
export function readModeCall(
  { input: raw, isSubagent }: ToolUse,
  modes: Modes,
): { wanted: Setting[]; complaint: string } | Refusal {
  if (isSubagent) return refuse('Only the main agent can pass on a change of mode. Report back to it.')
  const input = parseInput(ModeInput, raw, SHAPE)
  if (isRefusal(input)) return input
  const wanted = AXES.flatMap((axis) => {
    const value = parseValue(axis, input[axis] ?? '')
    return value ? setting(axis, value) : []
  })
  const faults = AXES.filter((axis) => input[axis] && !wanted.some((choice) => choice.axis === axis))
    .map((axis) => `${axis} is not valid, and is left as it was.`)
    .join(' ')
  if (!wanted.length && (faults || !(input.explained || input.remember)))
    return refuseUsage(`Malformed call: ${faults || 'it names no mode.'} ${SHAPE}`)

  const choices = needingYes(wanted, modes)
  if (choices.length && nobodyIsThere(modes)) return refuse(NOBODY_TO_ASK)
  const [obstacle] = choices.flatMap((choice) => obstacleTo(modes, choice) ?? [])
  return obstacle
    ? refuse(`Not changed. Tell the person: ${obstacle}`)
    : { wanted, complaint: faults && `${faults} ${SHAPE}` }
}

const needingYes = (wanted: Setting[], modes: Modes): Setting[] =>
  wanted.filter(
    (choice) => !tightens(choice) && (choice.value === 'watch' || choice.value !== valueOn(modes, choice.axis)),
  )

/** Makes the choices that add oversight, and asks the person about the rest. */
export async function passOnChoices(wanted: Setting[], context: Context): Promise<Verdict> {
  const choices = needingYes(wanted, modesIn(context))
  if (wanted.some(tightens)) await tighten(context, wanted.filter(tightens))
  else if (wanted.length && !choices.length) context.outcome.tell('That is already so.')
  deliverBriefs(context)
  if (!choices.length) return

  const what = choices.map(({ axis, value }) => `${axis} to ${value}`).join(' and ')
  const goesOn = holdIn(context) && choices.some(dropsPauses)
  const person = await confirm(context, {
    question: `The agent asks to set ${what}${goesOn ? ', and go on with the held run' : ''}. Do you want that?`,
    yes: 'Yes, switch',
    otherwise: DECLINED,
  })
  if (!isPerson(person)) return person
  withdrawOffer(person, 'offered modes')
  await choose(person, choices)
  person.outcome.tell('The person said yes.')
  if (goesOn && holdIn(person) && !isGuided(runIn(person))) await moveRun(person, goOnUnlessStopped)
  deliverBriefs(person)
}
