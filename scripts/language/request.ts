import { AXES, type Setting, setting, type Value } from '../modes/axes.ts'
import { type Heard, hear } from './address.ts'
import { clausesOf } from './clauses.ts'
import { grammar } from './grammar.ts'
import { ARTEFACT } from './lexicon/common.ts'
import type { Meaning } from './lexicon/cue.ts'
import { pattern } from './pattern.ts'

export type Hit = Setting & {
  /** The person's words that asked for it. */
  words: string
  /** They asked to leave this value, so the hit applies only while it is the current one. */
  leaving?: Value
}

export interface Request {
  /** At most one for each axis, in the order said. */
  hits: Hit[]
  isWholePrompt: boolean
  /** Limited to "this time". */
  isForNow: boolean
}

/** How many clauses apart the cues of one request may stand. */
const REACH = 4
const RETRACTS = pattern(
  '[actually|oh|hmm|no|sorry] ((scratch|forget|ignore|cancel) that|never mind|just kidding|jk|wait no|no wait|actually (no|dont)|not really|not (yet|now|today)) [actually] $',
)
const DISCLAIMS = pattern('[im] (just|only) (asking|curious|wondering) | out of curiosity | hypothetically')
const FOR_NOW = pattern(
  'this (time|once|one|session|task|job|run) | for (now|this|today|tonight) | (of|for) the (session|day)',
)
const BUILDS = pattern(ARTEFACT)
const PERSONAL = pattern(
  'me|my|i|im|ill|id|you|your|youre|lets|mode|pace|posture|intent|autopilot|narrate|narrating|narration|commentary',
)

/** What a prompt asks of the agent's way of working. It takes linear time, and never throws. */
export function readRequest(text: string): Request {
  const heard = hear(clausesOf(text), grammar())
  const all = heard.map((clause) => clause.text).join('')
  const isWholePrompt = heard.every(({ isPlain }) => isPlain)
  const places = DISCLAIMS.foundIn(all) ? new Map() : placesOfCues(heard, all)

  const found = grammar().meanings.flatMap((meaning) => {
    const clauses = lastOccurrence(meaning, places, isWholePrompt)
    const isSpecification = () =>
      meaning.axis === 'pace' && BUILDS.foundIn(all) && !clauses?.some((i) => PERSONAL.foundIn(heard[i]?.text ?? ''))
    return clauses && !isSpecification()
      ? [{ meaning, clauses, rank: (meaning.leaving ? 0 : heard.length) + Math.max(...clauses) }]
      : []
  })
  found.sort((a, b) => a.rank - b.rank)
  const winners = found.filter((each) =>
    AXES.some((axis) => found.findLast(({ meaning }) => meaning.axis === axis) === each),
  )
  const hits = winners.map(({ meaning: { axis, value, leaving }, clauses }) => ({
    ...setting(axis, value),
    leaving,
    words: wordsAt(heard, clauses),
  }))
  return { hits, isWholePrompt, isForNow: hits.length > 0 && FOR_NOW.foundIn(all) }
}

/** For each cue, the clauses that have it, leaving out those that the person took back. */
function placesOfCues(heard: Heard[], all: string): Map<string, number[]> {
  const standing: number[] = []
  heard.forEach(({ text, cues }, i) => {
    const last = standing.at(-1)
    if (RETRACTS.at(text, 0)) {
      if (last !== undefined && i - last <= 2) standing.pop()
    } else if (cues.length) standing.push(i)
  })
  const places = new Map<string, number[]>()
  const isRuledOut = new Map<string, boolean>()
  for (const i of standing) {
    for (const { name, notBeside } of heard[i]?.cues ?? []) {
      if (!isRuledOut.has(name)) isRuledOut.set(name, notBeside?.foundIn(all) ?? false)
      // The last few are enough, since the last thing said wins.
      if (!isRuledOut.get(name)) places.set(name, [...(places.get(name) ?? []).slice(-7), i])
    }
  }
  return places
}

/** The clauses of the last place where the prompt says this, if it does. */
function lastOccurrence({ when }: Meaning, places: Map<string, number[]>, isAlone: boolean): number[] | undefined {
  const occurrences = when.flatMap((recipe) => {
    const [first = '', ...others] = recipe.split(' ')
    return (places.get(first) ?? []).flatMap((place) => {
      const near = (name: string) =>
        name === 'alone' && isAlone ? place : places.get(name)?.findLast((i) => Math.abs(i - place) <= REACH)
      const clauses = [place, ...others.map(near)]
      return clauses.every((i) => i !== undefined) ? [clauses] : []
    })
  })
  const end = Math.max(...occurrences.flat())
  return occurrences.length ? occurrences.flat().filter((i) => end - i <= REACH) : undefined
}

function wordsAt(heard: Heard[], clauses: number[]): string {
  const span = heard.slice(Math.min(...clauses), Math.max(...clauses) + 1)
  const joint = ({ link }: Heard) => (/^[a-z]/.test(link) ? ` ${link} ` : `${link} `)
  return span
    .map((clause, i) => (i ? joint(clause) : '') + clause.source)
    .join('')
    .replace(/[.!]+$/, '')
}
