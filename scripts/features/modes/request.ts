import type { Context, Person } from '../../kernel/context.ts'
import { offer } from '../../kernel/offer.ts'
import { type Hit, type ModeRequest, readRequest } from '../../language/request.ts'
import { type Setting, setting, VALUES, type Value } from '../../modes/axes.ts'
import { type Modes, valueOn } from '../../modes/modes.ts'
import { modesOffer, named } from '../../modes/texts.ts'
import { choose, comeBack, modesIn, obstacleTo } from '../../session/modes.ts'
import { quoted } from '../../text/plain.ts'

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
export function requestIn(context: Context, text: string): ModeRequest {
  if (!context.host.options.readPrompts) return NO_REQUEST
  const request = readRequest(text)
  // "Turn autopilot off" says nothing to someone who is on guided.
  const hits = request.hits.filter(({ axis, leaving }) => !leaving || leaving === valueOn(modesIn(context), axis))
  return { ...request, hits }
}

/**
 * Applies a request, and returns what it set. `confirmed` is the guesses that the judge agreed with. With no verdict,
 * a guess that tightens is applied, and one that loosens is only offered.
 */
export async function applyRequest(person: Person, request: ModeRequest, confirmed?: string[]): Promise<Setting[]> {
  const { outcome } = person
  const modes = modesIn(person)
  const settingsOf = (hits: Hit[]): Setting[] => hits.map(({ axis, value }) => setting(axis, value))
  const isMeant = (hit: Hit) => hit.isCertain || (confirmed ? confirmed.includes(hit.axis) : !loosens(modes, hit))
  const meant = request.hits.filter(isMeant)
  const offered = confirmed ? [] : request.hits.filter((hit) => !isMeant(hit) && !obstacleTo(modes, hit))
  for (const obstacle of meant.flatMap((hit) => obstacleTo(modes, hit) ?? [])) outcome.say(obstacle)
  const hits = meant.filter((hit) => !obstacleTo(modes, hit))
  if (hits.length) {
    const isBack = ({ value, words }: Hit): boolean =>
      value === 'watch' && /\bback\b/i.test(words) && modes.beforeAway !== undefined
    const others = hits.filter((hit) => !isBack(hit))
    if (others.length < hits.length) await comeBack(person)
    const isSaved = request.isWholePrompt && !request.isForNow
    if (others.length) await choose(person, settingsOf(others), { save: isSaved ? ['pace'] : [], isSpoken: true })
    const phrases = new Set(hits.map(({ words }) => words))
    outcome.say(`You said ${[...phrases].map(quoted).join(' and ')}. Not what you meant? /reins undo`)
  }
  if (offered.length) {
    const choices = settingsOf(offered)
    offer(person, modesOffer(choices))
    outcome.say(`${modesOffer(choices).question} /reins yes switches.`)
    outcome.tell(
      `Reins could not tell whether the person asked for ${named(choices)}, and changed nothing. If they clearly did, pass it on with ${person.host.toolName('mode')}.`,
    )
  }
  return settingsOf(hits)
}
