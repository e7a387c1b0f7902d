import { type Draft, say, tell } from '../../core/draft.ts'
import type { Session } from '../../core/session.ts'
import { type Hit, type ModeRequest, readRequest } from '../../language/request.ts'
import { type Setting, setting, VALUES, type Value } from '../../modes/axes.ts'
import { type Modes, valueOn } from '../../modes/modes.ts'
import { heardIn, named, offerQuestion } from '../../modes/texts.ts'
import { back, choose, obstacleTo } from './choose.ts'

/** Within each axis, from the most oversight to the least. */
const STRICTNESS: Value[] = [
  ...VALUES.pace,
  ...(['consult', 'watch', 'headless'] as const),
  ...(['budget', 'fast', 'autonomous'] as const),
  ...VALUES.coach,
]

const loosens = (modes: Modes, { axis, value }: Setting): boolean =>
  value === 'headless' || value === 'autonomous' || STRICTNESS.indexOf(value) > STRICTNESS.indexOf(valueOn(modes, axis))

export const NO_REQUEST: ModeRequest = { hits: [], isWholePrompt: false, isForNow: false }

/** What a prompt asks for in words, as far as it bears on this session. */
export function requestIn({ live, modes }: Session, text: string): ModeRequest {
  if (!live.options.readPrompts) return NO_REQUEST
  const request = readRequest(text)
  // "Turn autopilot off" says nothing to someone who is on guided.
  return { ...request, hits: request.hits.filter(({ axis, leaving }) => !leaving || leaving === valueOn(modes, axis)) }
}

/**
 * Applies a request, and returns what it set. `confirmed` is the guesses that the judge agreed with. With no verdict,
 * a guess that tightens is applied, and one that loosens is only offered.
 */
export function applyRequest(draft: Draft, request: ModeRequest, confirmed?: string[]): Setting[] {
  const settingsOf = (hits: Hit[]): Setting[] => hits.map(({ axis, value }) => setting(axis, value))
  const isMeant = (hit: Hit) => hit.isCertain || (confirmed ? confirmed.includes(hit.axis) : !loosens(draft.modes, hit))
  const meant = request.hits.filter(isMeant)
  const offered = confirmed ? [] : request.hits.filter((hit) => !isMeant(hit) && !obstacleTo(draft, hit))
  for (const obstacle of meant.flatMap((hit) => obstacleTo(draft, hit) ?? [])) say(draft, obstacle)
  const hits = meant.filter((hit) => !obstacleTo(draft, hit))
  if (hits.length) {
    const isBack = ({ value, words }: Hit): boolean =>
      value === 'watch' && /\bback\b/i.test(words) && draft.modes.beforeAway !== undefined
    const others = hits.filter((hit) => !isBack(hit))
    if (others.length < hits.length) back(draft)
    if (others.length)
      choose(draft, settingsOf(others), {
        save: request.isWholePrompt && !request.isForNow ? ['pace'] : [],
        isSpoken: true,
      })
    say(draft, heardIn(hits.map(({ words }) => words)))
  }
  if (offered.length) {
    draft.offer = settingsOf(offered)
    say(draft, `${offerQuestion(draft.offer)} /reins yes switches.`)
    tell(
      draft,
      `Reins could not tell whether the person asked for ${named(draft.offer)}, and changed nothing. If they clearly did, pass it on with ${draft.live.toolName('mode')}.`,
    )
  }
  return settingsOf(hits)
}
