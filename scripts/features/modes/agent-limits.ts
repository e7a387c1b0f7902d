import type { Axis, Setting } from '../../core/axes.ts'
import { parseValue, setting } from '../../core/axes.ts'
import type { Draft } from '../../core/draft.ts'
import { choose, switchModes } from './choose.ts'
import { valueOn, without } from './modes.ts'

/** The agent may only tighten. Whatever route it takes, the mode tool or a script, this is what it can do alone. */

const TIGHTENINGS = { guided: setting('pace', 'guided'), consult: setting('posture', 'consult') }

export const tightens = ({ value }: Setting): boolean => Object.hasOwn(TIGHTENINGS, value)

export const SCRIPT_REQUESTS = ['guided', 'consult', 'clear-intent'] as const
export type ScriptRequest = (typeof SCRIPT_REQUESTS)[number]

/** What a `reins <axis> <args>` from inside a guarded session asks of that session, if it may ask it. */
export function scriptRequestFor(axis: Axis, args: string): ScriptRequest | undefined {
  if (axis === 'intent' && /^clear$/i.test(args)) return 'clear-intent'
  const value = parseValue(axis, args)
  return SCRIPT_REQUESTS.find((request) => request === value)
}

/** These two have no file, so a choice of them needs a session. */
export const belongsToSession = (axis: Axis): boolean => axis === 'posture' || axis === 'coach'

/** Ending an autonomous intent tightens too. A budget stays. */
export function takeScriptRequest(draft: Draft, request: ScriptRequest): void {
  if (request !== 'clear-intent') return choose(draft, [TIGHTENINGS[request]])
  const { chosen, given } = draft.modes
  if (valueOn(draft.modes, 'intent') !== 'autonomous') return
  const modes = { ...draft.modes, chosen: without(chosen, 'intent') }
  // With the choice gone, the session would fall back on the file.
  switchModes(draft, { ...modes, given: given.intent === 'budget' ? given : { ...given, intent: undefined } })
}
