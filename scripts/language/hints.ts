import type { CompiledWording } from './grammar.ts'
import { pattern } from './pattern.ts'

/** A clause with one of these is about somebody who is not in the conversation. */
const THIRD_PARTY = pattern(
  'users?|operators?|customers?|players?|students?|visitors?|admins?|developers|employees?|people|he|she|his|her|their',
)

/** Earlier in a clause, one of these makes the rest a description, a memory or a condition rather than a wish. */
const FRAMES =
  pattern(`(the|our|my|this|that|a|an|each|every) ~ (should|shouldnt|must|shall|will|can|has to|needs to|is supposed to|keeps|likes to|wants?) | (it|they) (should|must|will|can|keeps|needs|has|wont|doesnt)
  | _ (should|keeps) | ^ (it|they) _ | (which|who|whose) | _ that (_ [_] (to|me)|will|can|lets|tells|asks|shows|has|_ $) | (make|makes|have|get|let|tell|teach|configure|force|allow|set up) ((the|our|my|a|an) <input|opinion|take> _ |it|them) ~ $ | (want|need|get|tell|like|ask) (the|it|our|my|a|an|them) ~ to | (get|want|tell|need) _ to`)
const NOT_A_WISH = pattern(
  '^ if $|was|were told|had|did|used to|should have|shouldve|if (i|we) (had|were)|not asking|never said|didnt|how to|whether|about how|why|not saying|(they|you|it|this|that) were|id have|says|said|told|tells|wrote|asked|suggested|recommends',
)
/** A clause that opens like this is a statement about a thing or about the past, so a hint after the opening does not count. */
const STATES = pattern(
  '(the|my|our|a|an|that|this) _ _ | (someone|somebody|something|theyre|nobody _ _) | [before] i (left|tried|noticed|added|made|found|saw|ran|wrote|thought|spent|forgot|used|built|asked|started)',
)
const REQUIRES = pattern('(the|my|our|a|an|that|this) _ (has|needs|must)')
const ADDRESSED = pattern('(you|i|we) (should|must|keep)|(want|need|like|ask) (you|us) to|^ this (time|one)')
const NEGATES = pattern(
  '(dont|not|isnt|never|no|without|cant|neednt|than|instead of) [need|have|want|necessary|you|ever|even|more] [to] [you to] [wait|waiting|stop|stopping|pause|ask|asking|check|checking] $ | done with [the] $ | (dont|never|not|no need) ~ (switch|go|use|change|turn|put|enable|enter|set) ~ $',
)
const CEASES = pattern('(stop|quit) $')

/** The hints in a clause that is about the agent's own work. */
export function hintsIn(text: string, hints: CompiledWording[]): CompiledWording[] {
  if (THIRD_PARTY.foundIn(text)) return []
  const counts = (start: number): boolean => {
    const before = text.slice(0, start)
    if (NEGATES.foundIn(before) || NOT_A_WISH.foundIn(before)) return false
    if ((STATES.at(before, 0) || REQUIRES.at(before, 0)) && !ADDRESSED.foundIn(before)) return false
    if (CEASES.foundIn(before) && /^\w+ing /.test(text.slice(start))) return false
    return !FRAMES.foundIn(before) || ADDRESSED.foundIn(before)
  }
  return hints.filter(({ pattern }) => pattern.starts(text).some(counts))
}
