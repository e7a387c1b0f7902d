import * as v from 'valibot'
import { type Draft, emit, reject, rejectUsage, tell } from '../../core/draft.ts'
import { parseInput } from '../../core/tool-input.ts'
import { AXES, type Axis, parseValue, type Setting, setting, VALUES } from '../../modes/axes.ts'
import { dropsPauses, nobodyIsThere } from '../../modes/in-force.ts'
import { valueOn } from '../../modes/modes.ts'
import { holdOf } from '../../run/control.ts'
import { tightens } from './agent-limits.ts'
import { choose, obstacleTo } from './choose.ts'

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

export function useModeTool(draft: Draft, raw: unknown, isSubagent: boolean): void {
  if (isSubagent) reject('Only the main agent can pass on a change of mode. Report back to it.')
  const input = parseInput(ModeInput, raw, SHAPE)
  const wanted = AXES.flatMap((axis) => {
    const value = parseValue(axis, input[axis] ?? '')
    return value ? setting(axis, value) : []
  })
  const faults = AXES.filter((axis) => input[axis] && !wanted.some((choice) => choice.axis === axis))
    .map((axis) => `${axis} is not valid, and is left as it was.`)
    .join(' ')
  if (faults && !wanted.length) rejectUsage(`Malformed call: ${faults} ${SHAPE}`)
  if (faults) tell(draft, `${faults} ${SHAPE}`)
  if (!wanted.length && (input.explained || input.remember)) return
  if (!wanted.length) rejectUsage(`Malformed call: it names no mode. ${SHAPE}`)

  const choices = wanted.filter(
    (choice) => !tightens(choice) && (choice.value === 'watch' || choice.value !== valueOn(draft.modes, choice.axis)),
  )
  if (choices.length && nobodyIsThere(draft.modes)) reject(NOBODY_TO_ASK)
  for (const obstacle of choices.flatMap((choice) => obstacleTo(draft, choice) ?? []))
    reject(`Not changed. Tell the person: ${obstacle}`)
  if (wanted.some(tightens)) choose(draft, wanted.filter(tightens))
  else if (!choices.length) tell(draft, 'That is already so.')

  if (!choices.length) return
  const what = choices.map(({ axis, value }) => `${axis} to ${value}`).join(' and ')
  const also = holdOf(draft) && choices.some(dropsPauses) ? ', and go on with the held run' : ''
  emit(draft, {
    kind: 'confirm',
    text: `The agent asks to set ${what}${also}. Do you want that?`,
    yes: 'Yes, switch',
    onYes: { kind: 'mode-approved', choices },
    otherwise: DECLINED,
  })
}

export function applyApproved(draft: Draft, choices: Setting[]): void {
  draft.offer = undefined
  choose(draft, choices)
  tell(draft, 'The person said yes.')
}
