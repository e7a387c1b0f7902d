import type { Heard } from './address.ts'
import type { Grammar } from './grammar.ts'
import { expanded, type Meaning } from './lexicon.ts'
import { pattern } from './pattern.ts'

export interface FoundMeaning {
  meaning: Meaning
  /** The indexes of the clauses that say it. */
  clauses: number[]
}

/** How many clauses apart the wordings of one request may stand. */
const REACH = 4
const RETRACTS = pattern(
  '[actually|oh|hmm|no|sorry] ((scratch|forget|ignore|cancel) that|never mind|just kidding|jk|wait no|no wait|actually (no|dont)|not really|not (yet|now|today)) [actually] $',
)
const PERSONAL = pattern(
  'me|my|mine|myself|i|im|ill|id|ive|you|your|youre|yourself|lets|narrate|narrating|commentary|subagents?|afk',
)
const NAMES_SOFTWARE = pattern(expanded('{ARTEFACT}'))

/** Whether a clause has no word from outside the lexicons, and so names no software. */
export const hasOnlyKnownWords = ({ text }: Heard, { known }: Grammar): boolean =>
  text.split(' ').every((word) => !word || known.has(word))

/** Puts the wordings of a prompt together into what they mean. */
export function meaningsIn(heard: Heard[], isAlone: boolean, grammar: Grammar): FoundMeaning[] {
  const all = heard.map(({ text }) => text).join('')
  const places = placesOfWordings(heard, all)
  const isOrder = (name: string) => grammar.orders.some((order) => order.name === name)
  const isAboutUs = (clauses: number[]): boolean => {
    const said = heard.slice(Math.min(...clauses), Math.max(...clauses) + 2)
    const own = said.filter((_, i) => clauses.includes(Math.min(...clauses) + i))
    const nearby = said.filter((clause) => own.includes(clause) || clause.sentence === own.at(-1)?.sentence)
    if (nearby.some(({ text }) => PERSONAL.foundIn(text))) return true
    return own.every((clause) => hasOnlyKnownWords(clause, grammar)) && !NAMES_SOFTWARE.foundIn(all)
  }

  function find(earlier: FoundMeaning[]): FoundMeaning[] {
    return grammar.meanings.flatMap((meaning) => {
      const holds = (condition: string, place: number): boolean =>
        condition === 'named' ||
        (condition === 'alone' && isAlone) ||
        (condition === 'heading' && place === 0 && heard[0]?.isHeading === true) ||
        (condition === 'again' && earlier.some((other) => isFollowedUp(other, meaning, place)))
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
  // The condition `again` depends on the other requests, so a first pass finds those.
  return find(find([])).filter(({ clauses }) => !isRetracted(heard, Math.max(...clauses)))
}

const nearest = (places: number[], to: number): number | undefined =>
  places.filter((place) => Math.abs(place - to) <= REACH).sort((a, b) => Math.abs(a - to) - Math.abs(b - to))[0]

const isRetracted = (heard: Heard[], place: number): boolean =>
  heard.slice(place + 1, place + 3).some(({ text }) => RETRACTS.at(text, 0))

/** For each wording, the last few clauses that have it. More are not needed, since the last thing said wins. */
function placesOfWordings(heard: Heard[], all: string): Map<string, number[]> {
  const places = new Map<string, number[]>()
  const isRuledOut = new Map<string, boolean>()
  heard.forEach(({ orders, hints }, i) => {
    for (const { name, notBeside } of [...orders, ...hints]) {
      if (!isRuledOut.has(name)) isRuledOut.set(name, notBeside?.foundIn(all) ?? false)
      if (!isRuledOut.get(name)) places.set(name, [...(places.get(name) ?? []).slice(-7), i])
    }
  })
  return places
}

/** Whether a bare value at `place` follows up `other`: it comes later on the same axis, or is a mode's name in an adjacent clause. */
function isFollowedUp(other: FoundMeaning, { axis }: Meaning, place: number): boolean {
  const end = Math.max(...other.clauses)
  return other.meaning.axis === axis ? end < place : axis !== 'coach' && Math.abs(end - place) === 1
}
