import * as v from 'valibot'
import { AXES } from '../../core/axes.ts'
import type { Reply } from '../../language/reply.ts'
import type { ModeRequest } from '../../language/request.ts'
import type { SpokenStop } from '../../language/stop-point.ts'

declare module '../../core/effects.ts' {
  interface Chores {
    /** Put a message to the judge, and raise `verdict`. */
    judge: { doubt: Doubt }
  }
}

declare module '../../core/events.ts' {
  interface Signals {
    'stop-asked': { words: string }
  }
  interface PersonEvents {
    /** The person's message again, with what the judge made of it, if anything. */
    verdict: { doubt: Doubt; verdict?: Verdict }
  }
}

/** What a run is waiting for, as the judge is told it. */
export interface Waiting {
  for: 'go-ahead' | 'sign-off' | 'remedy'
  /** The next phase, the gate, or the failure. */
  about: string
  /** The steps that are left, each with its number, so that "up to the tests" can name one. */
  left: string[]
  /** The run's version, so that a verdict cannot answer a later hold. */
  version: string
}

/** A message from the person, with the parts of it that the rules could not settle. */
export interface Doubt {
  words: string
  request: ModeRequest
  stop?: SpokenStop
  waiting?: Waiting
  /** The agent's question, if the words answer its dialog. */
  question?: string
  isMidTurn?: boolean
  /** It was typed before the hold was shown, or is the arguments of a command, so it is no reply. */
  noReply?: 'early' | 'command'
}

export const REPLIES = [
  'go',
  'fix_then_go',
  'go_until',
  'go_to_end',
  'skip',
  'question',
  'other_job',
  'no',
  'unsure',
] as const

export const VerdictSchema = v.object({
  reply: v.optional(v.picklist(REPLIES)),
  step: v.nullish(v.pipe(v.union([v.string(), v.number()]), v.transform(String))),
  quote: v.nullish(v.string()),
  modes: v.optional(v.array(v.picklist([...AXES, 'stop']))),
})

export type Verdict = v.InferOutput<typeof VerdictSchema>

/** What a verdict amounts to, or nothing if it is none. More than one step takes words of the person's to show for it. */
export function replyOf({ reply, step, quote }: Verdict, words: string): Reply | undefined {
  const isQuoted = Boolean(quote?.trim() && words.toLowerCase().includes(quote.trim().toLowerCase()))
  switch (reply) {
    case 'go':
      return { kind: 'go' }
    case 'go_until':
      return { kind: 'go', step: (isQuoted && step) || undefined }
    case 'go_to_end':
      return { kind: 'go', all: isQuoted }
    case 'skip':
      return isQuoted ? { kind: 'skip', step: step || undefined, goesOn: false } : undefined
    case 'fix_then_go':
      return { kind: 'fix' }
    case 'other_job':
      return { kind: 'other' }
    case 'question':
    case 'no':
      return { kind: reply }
    default:
      return undefined
  }
}
