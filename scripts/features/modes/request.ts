import type { Setting, Value } from '../../core/axes.ts'
import { setting } from '../../core/axes.ts'
import type { Draft } from '../../core/draft.ts'
import { say, tell } from '../../core/draft.ts'
import type { Session } from '../../core/session.ts'
import type { Hit, ModeRequest } from '../../language/request.ts'
import { readRequest } from '../../language/request.ts'
import { choose, obstacleTo } from './choose.ts'
import type { Modes } from './modes.ts'
import { valueOn } from './modes.ts'
import { heardIn, named, offerQuestion } from './texts.ts'

declare module '../../core/session.ts' {
  interface Session {
    /** What the last prompt may have asked for. It would loosen, so it waits for the person's yes. */
    offer?: Setting[]
  }
}

/** From the most oversight to the least. */
const STRICTNESS: Value[] = [
  'guided',
  'narrated',
  'autopilot',
  'consult',
  'watch',
  'headless',
  'budget',
  'fast',
  'autonomous',
  '1',
  '2',
  '3',
  '4',
  'off',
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
  const plain = (hits: Hit[]): Setting[] => hits.map(({ axis, value }) => setting(axis, value))
  const isMeant = (hit: Hit) => hit.isCertain || (confirmed ? confirmed.includes(hit.axis) : !loosens(draft.modes, hit))
  const meant = request.hits.filter(isMeant)
  const offered = confirmed ? [] : request.hits.filter((hit) => !isMeant(hit) && !obstacleTo(draft, hit))
  for (const obstacle of meant.flatMap((hit) => obstacleTo(draft, hit) ?? [])) say(draft, obstacle)
  const hits = meant.filter((hit) => !obstacleTo(draft, hit))
  if (hits.length) {
    choose(draft, plain(hits), { save: request.isWholePrompt && !request.isForNow ? ['pace'] : [], isSpoken: true })
    say(draft, heardIn(hits.map(({ words }) => words)))
  }
  if (offered.length) {
    draft.offer = plain(offered)
    say(draft, `${offerQuestion(draft.offer)} /reins yes switches.`)
    tell(
      draft,
      `Reins could not tell whether the person asked for ${named(draft.offer)}, and changed nothing. If they clearly did, pass it on with ${draft.live.toolName('mode')}.`,
    )
  }
  return plain(hits)
}
