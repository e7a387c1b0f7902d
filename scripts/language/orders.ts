import type { CompiledCue, Grammar } from './grammar.ts'
import { nextWord, pattern } from './pattern.ts'

export interface Parsed {
  cues: CompiledCue[]
  /** Every word is a cue or small talk: the clause is about nothing but the conversation. */
  isPlain: boolean
}

/** After one of these, a phrase is the content of a thought, not a request: "I don't think you should pause". */
const EMBEDS = pattern(
  'not|no|if|to|why|how|what|whether|would|should|did|was|is|does|think|say|like|than|unless|instead',
)
/** Where a request can start in a run-on sentence: "fix the login bug dont ask me anything". */
const RUN_ON = pattern(
  'im|ill|lets|please|i (want|need|wont|dont)|dont (ask|bother|bug|ping|narrate|waste|burn)|no (questions|subagents|commentary)|without (asking|stopping|pausing)|while im',
)
/** How long a request lasts may be said in any words. */
const DURATION = pattern(
  '(while|whilst) (you|we|youre|were|i|im)|for the (rest|remainder)|since (i|im|its|my|we)|until (i|im|further)',
)
const SUBORDINATES = pattern(
  'that|which|if|when|says?|said|saying|like|should|must|(has|needs) to|why|how|what|whether|they|he|she|users?|people',
)

/**
 * Finds the orders in one clause. One has to stand at the head of the clause, after nothing but
 * lead-ins, which is what makes it an order to the agent: a subject, a negation or a past tense
 * in that place matches nothing.
 */
export function ordersIn(text: string, grammar: Grammar): Parsed {
  const whole = parseFrom(text, 0, grammar)
  if (whole.cues.length || whole.isPlain) return whole
  for (let at = nextWord(text, 0); at < text.length; at = nextWord(text, at)) {
    if (!RUN_ON.at(text, at)) continue
    if (SUBORDINATES.foundIn(text.slice(0, at))) break
    return { cues: parseFrom(text, at, grammar).cues, isPlain: false }
  }
  return whole
}

/** Several cues can start at one word and end at different ones, so every place that one reaches is read on from. */
function parseFrom(text: string, start: number, { orders, leadIn, smallTalk, known }: Grammar): Parsed {
  const found: { cue: CompiledCue; end: number }[] = []
  const heads = new Set([start])
  const tails = new Set<number>()
  const steps: [from: number, to: number][] = []

  for (let at = start; at < text.length; at = nextWord(text, at)) {
    const next = nextWord(text, at)
    const word = text.slice(at, next - 1)
    if (smallTalk.has(word)) steps.push([at, next])
    if (tails.has(at) && smallTalk.has(word) && !EMBEDS.at(text, at)) {
      heads.add(next)
      tails.add(next)
    }
    if (!heads.has(at) || !(known.has(word) || /^[\d/]/.test(word))) continue
    for (const end of leadIn.ends(text, at)) {
      heads.add(end)
      steps.push([at, end])
      if (tails.has(at)) tails.add(end)
    }
    for (const cue of orders) {
      for (const end of cue.pattern.ends(text, at)) {
        found.push({ cue, end })
        heads.add(end)
        tails.add(end)
        steps.push([at, cue.isOpen ? text.length : end])
      }
    }
  }

  const reachesEnd = new Set([text.length])
  for (const [from, to] of steps.reverse()) if (reachesEnd.has(to)) reachesEnd.add(from)
  const kept = found
    .filter(({ cue, end }) => cue.isOpen || reachesEnd.has(end) || RUN_ON.at(text, end) || DURATION.at(text, end))
    .map(({ cue }) => cue)
  return { cues: [...new Set(kept)], isPlain: reachesEnd.has(start) }
}
