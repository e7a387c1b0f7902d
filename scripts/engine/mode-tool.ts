import * as v from 'valibot'
import { AXES, parseValue, type Setting, setting, VALUES } from '../modes/axes.ts'
import { dropsPauses, nobodyIsThere } from '../modes/in-force.ts'
import { valueOn } from '../modes/modes.ts'
import { isRunning } from './advance.ts'
import { deliverBriefs } from './briefing.ts'
import { choose, obstacleTo } from './choose.ts'
import { takeNote } from './coach-commands.ts'
import { acceptExplanation } from './coach-turns.ts'
import { goOn } from './controls.ts'
import { type Draft, emit, refuse, refuseUsage, tell } from './draft.ts'
import { isGuided } from './holds.ts'
import { parseInput } from './tool-input.ts'

const SHAPE = `Send one or more of ${AXES.map((axis) => `{"${axis}": "${VALUES[axis].join('|')}"}`).join(', ')}.`
const NOBODY_TO_ASK =
  'Not changed: that needs a yes from the person, and nobody can be asked here. Keep to the current modes.'

const Named = v.nullish(v.pipe(v.union([v.string(), v.number()]), v.transform(String)))
const Input = v.strictObject({
  pace: Named,
  posture: Named,
  intent: Named,
  coach: Named,
  explained: v.nullish(v.union([v.literal(true), v.literal('true')])),
  remember: v.optional(v.unknown()),
})

/** Giving the person more say is the only switch that the agent can make by itself. */
const tightens = ({ value }: Setting): boolean => value === 'guided' || value === 'consult'

export function useModeTool(draft: Draft, raw: unknown, isSubagent: boolean): void {
  if (isSubagent) refuse('Only the main agent can pass on a change of mode. Report back to it.')
  const input = parseInput(Input, raw, SHAPE)
  const wanted = AXES.flatMap((axis) => {
    const name = input[axis]
    return name
      ? setting(axis, parseValue(axis, name) ?? refuseUsage(`Malformed call: that is no ${axis}. ${SHAPE}`))
      : []
  })
  if (input.explained) acceptExplanation(draft)
  if (input.remember) takeNote(draft, input.remember)
  if (!wanted.length && (input.explained || input.remember)) return
  if (!wanted.length) refuseUsage(`Malformed call: it names no mode. ${SHAPE}`)

  const choices = wanted.filter(
    (choice) => !tightens(choice) && (choice.value === 'watch' || choice.value !== valueOn(draft.modes, choice.axis)),
  )
  if (choices.length && nobodyIsThere(draft.modes)) refuse(NOBODY_TO_ASK)
  for (const obstacle of choices.flatMap((choice) => obstacleTo(draft, choice) ?? []))
    refuse(`Not changed. Tell the person: ${obstacle}`)
  if (wanted.some(tightens)) choose(draft, wanted.filter(tightens))
  else if (!choices.length) tell(draft, 'That is already so.')
  deliverBriefs(draft)
  if (!choices.length) return
  const what = choices.map(({ axis, value }) => `${axis} to ${value}`).join(' and ')
  const also = draft.hold && choices.some(dropsPauses) ? ', and go on with the held run' : ''
  emit(draft, { kind: 'confirm', text: `The agent asks to set ${what}${also}. Do you want that?`, choices })
}

export function applyApproved(draft: Draft, choices: Setting[]): void {
  choose(draft, choices)
  if (isRunning(draft) && draft.hold && choices.some(dropsPauses) && !isGuided(draft)) goOn(draft)
  tell(draft, 'The person said yes.')
  deliverBriefs(draft)
}
