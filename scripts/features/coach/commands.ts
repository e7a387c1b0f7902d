import * as v from 'valibot'
import { type Draft, emit, refuse, refuseUsage, say, tell } from '../../core/draft.ts'
import { type Handler, subcommand } from '../../core/rules.ts'
import { OptionalLine, StepNumber } from '../../core/tool-input.ts'
import { type Level, WORKING_LEVELS } from '../../modes/axes.ts'
import { inForce } from '../../modes/in-force.ts'
import { lines, oneLine } from '../../text/plain.ts'
import { axisCommand } from '../modes/commands.ts'
import { holdsCode, MAX_NOTE, NO_MEMORY, type Note, type WorkingLevel } from './memory.ts'
import { NEW_COACHING } from './state.ts'
import { greeting, memoryText, progressLines, wrapUp } from './texts.ts'
import { setCoach } from './turns.ts'

const remember = (draft: Draft, note: Note): void => emit(draft, { kind: 'remember', note })

/** A change of level starts coaching afresh. Turning it off also sums up the session, and notes a level for next time. */
export function changeLevel(draft: Draft, from: Level, to: Level): void {
  const state = draft.coach ?? NEW_COACHING
  draft.coach = undefined
  if (to !== 'off') remember(draft, { used: to })
  if (from === 'off' || to !== 'off') return
  // Someone who leaned on generated code is offered less of it.
  const hasLeaned = state.pieces >= 3 || state.turn.kind === 'explain'
  const next = hasLeaned && Number(from) > 2 ? (String(Number(from) - 1) as WorkingLevel) : from
  say(draft, lines(wrapUp(from, state, next), ...progressLines(draft.live.memory)))
  remember(draft, {
    next,
    warning: state.pieces >= 3 ? `${state.pieces} generated pieces in one session at level ${from}` : undefined,
  })
}

function requireCoaching({ modes }: Draft): WorkingLevel {
  const level = inForce(modes, 'coach')
  return level === 'off' ? refuse('Coaching is off. /coach shows the levels.') : level
}

function pass(draft: Draft): void {
  requireCoaching(draft)
  const { kind } = (draft.coach ?? NEW_COACHING).turn
  if (kind !== 'person' && kind !== 'explain') refuse('There is no turn to pass: nothing is waiting for you.')
  setCoach(draft, { turn: { kind: 'agent' } })
  say(draft, 'Passed. The agent may write the next piece.')
  if (kind === 'explain') remember(draft, { warning: 'passed on explaining a piece' })
}

function override(draft: Draft, words: string): void {
  const level = requireCoaching(draft)
  const reason = oneLine(words) || refuseUsage('Say why: /coach override <reason>.')
  setCoach(draft, { override: draft.live.isWorking ? 'in use' : 'granted' })
  say(draft, `Level ${level} is lifted for one turn. Afterwards, explain what was written back to the agent.`)
  remember(draft, { warning: `overrode level ${level}${holdsCode(reason) ? '' : `: ${reason}`}` })
}

const SHAPE =
  'Send {"remember": {"name"?: "…", "struggle"?: "…", "warning"?: "…", "work"?: "kind of work", "next"?: 1 to 4}}.'
const FIELDS = {
  name: OptionalLine,
  struggle: OptionalLine,
  warning: OptionalLine,
  work: OptionalLine,
  next: v.optional(v.pipe(StepNumber, v.picklist(WORKING_LEVELS))),
}

/** Adds the agent's note to the memory. A bad field is reported, and the good ones are still kept. */
export function takeNote(draft: Draft, input: unknown): void {
  const given = Object.entries(typeof input === 'object' ? Object(input) : {}).filter(
    ([, value]) => value !== null && value !== '',
  )
  const good: Record<string, string | undefined> = {}
  const faults = given.flatMap(([field, value]) => {
    const parsed = Object.hasOwn(FIELDS, field) ? v.safeParse(FIELDS[field as keyof typeof FIELDS], value) : undefined
    if (!parsed?.success) return `${oneLine(field)} is not ${parsed ? 'valid' : 'a field'}`
    if (holdsCode(String(value)))
      return `${field}: the memory never holds code or file contents, only one plain line of at most ${MAX_NOTE} characters`
    good[field] = parsed.output
    return []
  })
  if (good.work && !good.next) faults.push('work needs "next", the level to offer for it')
  const note: Note = { ...good, work: good.next && good.work }
  if (!Object.values(note).some(Boolean)) {
    const complaint = `Not remembered: ${faults.join('; ') || 'there is nothing to remember'}. ${SHAPE}`
    if (given.some(([, value]) => holdsCode(String(value)))) refuse(complaint)
    refuseUsage(complaint)
  }
  remember(draft, note)
  say(
    draft,
    `The coach will remember: ${[note.name, note.struggle, note.warning, note.next && `level ${note.next} next`].filter(Boolean).join('; ')}`,
  )
  tell(draft, faults.length ? `Remembered, except that ${faults.join('; ')}.` : 'Remembered.')
}

const SUBCOMMANDS: Record<string, Handler> = {
  pass,
  override,
  memory: (draft) => say(draft, memoryText(draft.live.memory ?? NO_MEMORY)),
  forget(draft, args) {
    if (!/^(?:all|everything|it|it all|me|(?:the |my )?memory)?$/i.test(args))
      refuseUsage('Nothing is deleted: /coach forget takes no argument, and deletes the whole memory.')
    emit(draft, { kind: 'forget' })
  },
}

export function coachCommand(draft: Draft, args: string): void {
  const [handler, rest] = subcommand(SUBCOMMANDS, args)
  if (handler) return handler(draft, rest)
  const hello = args ? undefined : greeting(draft.live.memory)
  if (hello) say(draft, hello)
  axisCommand(draft, 'coach', args.replace(/^level\s*/i, ''))
  if (!args)
    say(
      draft,
      'Also: /coach pass, /coach override <reason>, /coach memory, /coach forget. /reins save keeps a level for later sessions.',
    )
}
