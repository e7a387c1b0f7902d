import { parseRunMode, type RunMode } from '../modes/axes.ts'
import { proseLines } from './prose.ts'
import { isClearYes, readReply } from './reply.ts'

export type Correction =
  | { kind: 'go' }
  | { kind: 'skip'; steps: string[] }
  | { kind: 'mode'; mode: RunMode }
  /** Words about one step: an answer to its gate, or an instruction. */
  | { kind: 'about'; step: string; words: string; approves: boolean }
  | { kind: 'advice'; words: string }

const N = String.raw`\d+(?:\.\d+)*[a-z]?\b`
const SKIP = new RegExp(
  `^(?:skip|drop|omit|remove|leave out|without|don['’]?t (?:do|run)) (?:steps? )?(${N}(?:(?:,| and| &)+ (?:step )?${N})*)$`,
  'i',
)
const ABOUT = new RegExp(
  `^(?:(?:for|in|at|on) )?(?:step|gate) (${N})(?:\\s*[:=,–—-]+\\s*|\\s+(?:is )?(?=approved|signed|yes|ok))(.+)`,
  'is',
)
const APPROVES_STEP = new RegExp(`^(?:i )?(?:approve|sign off on|ok|okay) step (${N})$`, 'i')
const MODE = /^(?:(?:use|in|switch to|make it|run it in) )?(?:(?:--)?mode:? (\w+)|(\w+) mode)$/i
const ADVICE =
  /^(?:use|don['’]?t|do not|never|only|add|also|change|replace|make|keep|set|put|name|call|skip|leave|target|prefer|run|include|exclude|write|the \w+(?: \w+)? (?:is|should))\s+\S|\binstead\b|\bsteps? \d/i
const JOINT =
  /\n|;|\.\s+|(?:,|\s(?:and|but|then))\s+(?:(?:and|but|then)\s+)?(?=(?:go|start|proceed)\W*$|skip |step \d+\w? ?:)|(?<=^(?:go|ok|okay|yes)),?\s+(?:but|and)\s+/i

/** Reads a reply to the table of steps that is shown before a skill runs. The result is empty if the reply is neither a go nor a correction. */
export function readCorrections(text: string): Correction[] {
  if (text.length > 20_000) return [{ kind: 'advice', words: text }]
  return text
    .trim()
    .split(JOINT)
    .flatMap((part) => readPart(part.trim().replace(/^(?:no|please|just),?\s+|[.!,]$/gi, '')))
}

function readPart(words: string): Correction[] {
  const reply = readReply(words).kind
  if (!words || reply === 'question') return []
  const skipped = SKIP.exec(words)?.[1]
  if (skipped) return [{ kind: 'skip', steps: skipped.match(new RegExp(N, 'gi')) ?? [] }]
  const mode = parseRunMode(MODE.exec(words)?.slice(1).find(Boolean) ?? '')
  if (mode) return [{ kind: 'mode', mode }]
  const approved = APPROVES_STEP.exec(words)?.[1]
  if (approved) return [{ kind: 'about', step: approved, words, approves: true }]
  const [, step, rest] = ABOUT.exec(words) ?? []
  if (step && rest) return [{ kind: 'about', step, words: rest, approves: isClearYes(readReply(rest)) }]
  if (reply === 'go') return [{ kind: 'go' }]
  return reply !== 'no' && ADVICE.test(words) ? [{ kind: 'advice', words }] : []
}

const DROPS =
  /\b(?:drop|remove|cut|scrap|skip|forget|ditch|lose|delete|replace|get rid of|no need for|(?:don'?t|do not) (?:need|do|want)|leave out)\b/i
const CHANGES = /\b(?:add|insert|append|swap|move|split|merge|combine|change|reorder|switch)\b/i
const OF_THE_PLAN = /\b(?:steps?|phases?|plan)\b|\b(?:drop|skip|scrap|ditch|forget|swap) (?:the |that|\d)/i
const REORDERS = /\breorder\b|\bdo [^.?!]{1,60} (?:first|last|before|after|next)\b/i

/** Whether a message tells the agent how to change its plan. It matters only if the agent then sends one. */
export function dictatesPlan(text: string): 'drop' | 'change' | undefined {
  const words = proseLines(text).join('\n')
  if (OF_THE_PLAN.test(words) && DROPS.test(words)) return 'drop'
  return (OF_THE_PLAN.test(words) && CHANGES.test(words)) || REORDERS.test(words) ? 'change' : undefined
}
