import { clausesOf } from './clauses.ts'
import { ALL, DOUBT, FILLER, GO, JOB, NO, NUMBERED, QUESTION, RETRY, STEER, YES } from './lexicon/replies.ts'
import { pattern, wordsIn } from './pattern.ts'
import { spaced, speller } from './words.ts'

export type Reply =
  /** With `all` or `step`, the person also waives the pauses up to there. */
  | { kind: 'go'; all?: boolean; step?: string; stopsBefore?: boolean }
  | { kind: 'skip'; step?: string; goesOn?: boolean }
  | { kind: 'retry' | 'question' | 'no' | 'other' }

const TARGET = `(${NUMBERED}|#)`
const PHRASES = {
  all: ALL,
  until: `(continue|go|proceed|run|carry on|keep going|go on) [up] (until|before) ${TARGET} | (stop|pause) before ${TARGET}`,
  through: `(continue|go|proceed|run|carry on|keep going|go on) [up|straight] (to|through|through to) ${TARGET} | (stop|pause) after ${TARGET}`,
  skip: `skip (${TARGET}|(this|that|the next|next) [one|step|phase]|it) | skip $`,
  retry: RETRY,
  go: `[(on|onto|move on|moving on) [to]|do|start [on|with]|begin|run|ready for|kick off|time for|with|go for] ${NUMBERED} | ${GO}`,
  yes: YES,
  no: NO,
  filler: FILLER,
}
type Said = keyof typeof PHRASES

const PATTERNS = Object.entries(PHRASES).map(([name, source]) => [name as Said, pattern(source)] as const)
const ASKS = pattern(QUESTION)
const ASKS_FOR_WORK = pattern('(can|could|would|will) you')
const STEERS = pattern(STEER)
const JOBS = pattern(JOB)
const DOUBTS = pattern(DOUBT)
const NUMBER_WORDS = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten']
/** Nobody says "go on" at this length. */
const MAX_REPLY = 600
let spell: ((word: string) => string) | undefined

/** Reads what the person said at a hold. It is a go-ahead only if every clause is one, or is advice on the next phase. */
export function readReply(text: string): Reply {
  if (text.length > MAX_REPLY) return { kind: 'other' }
  spell ??= speller([...Object.values(PHRASES), QUESTION, STEER, DOUBT].flatMap(wordsIn))
  const mend = spell
  const said = new Map<Said, string>()
  const rests: { rest: string; isAsked: boolean; isRemark: boolean }[] = []
  const clauses = clausesOf(text.replace(/👍|✅|👌|🚀|▶|⏭|^\s*\+1\b/gu, ' ok ').replace(/👎|❌|🛑|✋|🤔/gu, ' no '))
  for (const { words, isAsked, link } of clauses) {
    const clause = spaced(words.map((word) => mend(word.replace(/^(ok)k+$|^(yes)s+$|^(go)o+$|^(yep)p+$/, '$1$2$3$4'))))
    const wasGo = said.has('go')
    const rest = consume(clause, said).replace(/^(?:for|in|on) the next \w+ (?=.)/, '')
    // A remark comes before the go-ahead, as its reason: "the numbers match, so go on".
    const isRemark = !wasGo && !said.has('go') && link !== 'but' && !JOBS.at(rest, 0)
    if (rest) rests.push({ rest, isRemark, isAsked: isAsked && !ASKS_FOR_WORK.foundIn(clause) })
  }

  const isPoliteOrder = ASKS_FOR_WORK.foundIn(spaced(clauses.flatMap(({ words }) => words)))
  if (
    rests.some(({ rest, isAsked }) => isAsked || ASKS.at(rest.replace(/^(?:with|to) /, ''), 0)) ||
    (text.includes('?') && !isPoliteOrder)
  )
    return { kind: 'question' }
  if (said.has('no')) return { kind: rests.length || said.has('retry') ? 'other' : 'no' }
  const isHarmless = ({ rest, isRemark }: (typeof rests)[number]) =>
    !DOUBTS.foundIn(rest) && (STEERS.at(rest, 0) || (isRemark && said.has('go')))
  if (!rests.every(isHarmless)) return { kind: 'other' }
  return meaningOf(said)
}

/** Takes known phrases off the front of a clause, the longest first, and returns what is left. */
function consume(clause: string, said: Map<Said, string>): string {
  let at = 0
  while (at < clause.length) {
    const matches = PATTERNS.map(([name, phrases]) => ({
      name,
      words: phrases.at(clause, at) ?? '',
    }))
    const best = matches.reduce((a, b) => (b.words.length > a.words.length ? b : a))
    const rival = STEERS.at(clause, at) ?? ASKS.at(clause, at) ?? ''
    if (!best.words || rival.length > best.words.length) break
    said.set(best.name, best.words)
    at += best.words.length
  }
  return clause.slice(at)
}

function meaningOf(said: Map<Said, string>): Reply {
  const stepIn = (name: Said): string | undefined => {
    const words = said.get(name) ?? ''
    const number = /(?:phase|step|part|stage) (\S+) $/.exec(words)?.[1] ?? /(\d\S*) $/.exec(words)?.[1]
    return number && NUMBER_WORDS.includes(number) ? String(NUMBER_WORDS.indexOf(number)) : number
  }
  if (said.has('skip')) return { kind: 'skip', step: stepIn('skip'), goesOn: said.has('go') }
  if (said.has('retry')) return { kind: 'retry' }
  if (said.has('until')) return { kind: 'go', step: stepIn('until'), stopsBefore: true }
  if (said.has('through')) return { kind: 'go', step: stepIn('through') }
  if (said.has('all')) return { kind: 'go', all: true }
  return said.has('go') || said.has('yes') ? { kind: 'go' } : { kind: 'other' }
}
