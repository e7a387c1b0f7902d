import type { Heard } from './address.ts'
import type { Grammar } from './grammar.ts'
import type { Meaning } from './lexicon.ts'
import { expanded } from './lexicon.ts'
import { pattern } from './pattern.ts'

export interface Reading {
  meaning: Meaning
  /** The clauses that say it. */
  clauses: number[]
}

/** How many clauses apart the cues of one request may stand. */
const REACH = 4
const RETRACTS = pattern(
  '[actually|oh|hmm|no|sorry] ((scratch|forget|ignore|cancel) that|never mind|just kidding|jk|wait no|no wait|actually (no|dont)|not really|not (yet|now|today)) [actually] $',
)
const PERSONAL = pattern(
  'me|my|mine|myself|i|im|ill|id|ive|you|your|youre|yourself|lets|narrate|narrating|commentary|subagents?|afk',
)
const BUILDS = pattern(expanded('{ARTEFACT}'))

/** Whether a clause has no word from outside the lexicons, and so names no software. */
export const isConversation = ({ text }: Heard, { known }: Grammar): boolean =>
  text.split(' ').every((word) => !word || known.has(word))

/** Puts the cues of a prompt together into what they mean. */
export function meaningsIn(heard: Heard[], isAlone: boolean, grammar: Grammar): Reading[] {
  const all = heard.map(({ text }) => text).join('')
  const places = placesOfCues(heard, all)
  const isOrder = (name: string) => grammar.orders.some((order) => order.name === name)
  const isAboutUs = (clauses: number[]): boolean => {
    const said = heard.slice(Math.min(...clauses), Math.max(...clauses) + 2)
    const own = said.filter((_, i) => clauses.includes(Math.min(...clauses) + i))
    const last = own.at(-1)
    if (
      said.some(
        (clause) => PERSONAL.foundIn(clause.text) && (own.includes(clause) || clause.sentence === last?.sentence),
      )
    )
      return true
    return own.every((clause) => isConversation(clause, grammar)) && !BUILDS.foundIn(all)
  }

  function find(earlier: Reading[]): Reading[] {
    return grammar.meanings.flatMap((meaning) => {
      const holds = (condition: string, place: number): boolean =>
        condition === 'named' ||
        (condition === 'alone' && isAlone) ||
        (condition === 'heading' && place === 0 && heard[0]?.isHeading === true) ||
        (condition === 'again' && earlier.some((other) => corrects(other, meaning, place)))
      const occurrences = meaning.when.flatMap((recipe) => {
        const [first = '', ...others] = recipe.split(' ')
        return (places.get(first) ?? []).flatMap((place) => {
          const near = (name: string) => (holds(name, place) ? place : nearest(places.get(name) ?? [], place))
          const clauses = [place, ...others.map(near)]
          if (!clauses.every((i) => i !== undefined)) return []
          const sentences = clauses.map((i) => heard[i]?.sentence ?? 0)
          if (Math.max(...sentences) - Math.min(...sentences) > 1) return []
          return isOrder(first) || others.includes('named') || isAboutUs(clauses) ? clauses : []
        })
      })
      const end = Math.max(...occurrences)
      return occurrences.length ? { meaning, clauses: occurrences.filter((i) => end - i <= REACH) } : []
    })
  }
  return find(find([])).filter(({ clauses }) => !isRetracted(heard, Math.max(...clauses)))
}

const nearest = (places: number[], to: number): number | undefined =>
  places.filter((place) => Math.abs(place - to) <= REACH).sort((a, b) => Math.abs(a - to) - Math.abs(b - to))[0]

const isRetracted = (heard: Heard[], place: number): boolean =>
  heard.slice(place + 1, place + 3).some(({ text }) => RETRACTS.at(text, 0))

/** For each cue, the last few clauses that have it. More are not needed, since the last thing said wins. */
function placesOfCues(heard: Heard[], all: string): Map<string, number[]> {
  const places = new Map<string, number[]>()
  const isRuledOut = new Map<string, boolean>()
  heard.forEach(({ cues, signs }, i) => {
    for (const { name, notBeside } of [...cues, ...signs]) {
      if (!isRuledOut.has(name)) isRuledOut.set(name, notBeside?.foundIn(all) ?? false)
      if (!isRuledOut.get(name)) places.set(name, [...(places.get(name) ?? []).slice(-7), i])
    }
  })
  return places
}

/** A bare value is clear after a request on its axis, and a mode's name also right beside any other request. */
function corrects(other: Reading, { axis }: Meaning, place: number): boolean {
  const end = Math.max(...other.clauses)
  return other.meaning.axis === axis ? end < place : axis !== 'coach' && Math.abs(end - place) === 1
}
