import type { CompiledWording, Grammar } from './grammar.ts'
import { nextWord, pattern } from './pattern.ts'

export interface ClauseOrders {
  orders: CompiledWording[]
  /** Every word is part of an order or small talk: the clause is about nothing but the conversation. */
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
/** These open a phrase that says how long an order lasts. Any words may follow them. */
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
export function ordersIn(text: string, grammar: Grammar): ClauseOrders {
  const whole = parseFrom(text, 0, grammar)
  if (whole.orders.length || whole.isPlain) return whole
  for (let at = nextWord(text, 0); at < text.length; at = nextWord(text, at)) {
    if (!RUN_ON.at(text, at)) continue
    if (SUBORDINATES.foundIn(text.slice(0, at))) break
    return { orders: parseFrom(text, at, grammar).orders, isPlain: false }
  }
  return whole
}

/** Orders that start at one word can end at different ones, so parsing goes on from every such end. */
function parseFrom(text: string, start: number, { orders, leadIn, smallTalk, known }: Grammar): ClauseOrders {
  const found: { order: CompiledWording; end: number }[] = []
  const mayStartAt = new Set([start])
  const afterOrder = new Set<number>()
  const matched: [from: number, to: number][] = []

  for (let at = start; at < text.length; at = nextWord(text, at)) {
    const next = nextWord(text, at)
    const word = text.slice(at, next - 1)
    if (smallTalk.has(word)) matched.push([at, next])
    if (afterOrder.has(at) && smallTalk.has(word) && !EMBEDS.at(text, at)) {
      mayStartAt.add(next)
      afterOrder.add(next)
    }
    if (!mayStartAt.has(at) || !(known.has(word) || /^[\d/]/.test(word))) continue
    for (const end of leadIn.ends(text, at)) {
      mayStartAt.add(end)
      matched.push([at, end])
      if (afterOrder.has(at)) afterOrder.add(end)
    }
    for (const order of orders) {
      for (const end of order.pattern.ends(text, at)) {
        found.push({ order, end })
        mayStartAt.add(end)
        afterOrder.add(end)
        matched.push([at, order.isOpen ? text.length : end])
      }
    }
  }

  // The places from which matched phrases lead, without a gap, to the end of the clause.
  const reachesEnd = new Set([text.length])
  for (const [from, to] of matched.reverse()) if (reachesEnd.has(to)) reachesEnd.add(from)
  const kept = found
    .filter(({ order, end }) => order.isOpen || reachesEnd.has(end) || RUN_ON.at(text, end) || DURATION.at(text, end))
    .map(({ order }) => order)
  return { orders: [...new Set(kept)], isPlain: reachesEnd.has(start) }
}
