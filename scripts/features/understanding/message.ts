import * as v from 'valibot'
import { oneOf } from '../../kernel/judge.ts'
import type { Reply } from '../../language/reply.ts'
import type { ModeRequest } from '../../language/request.ts'
import type { SpokenStop } from '../../language/stop-point.ts'
import { AXES } from '../../modes/axes.ts'

/** What the work is waiting for, as the judge is told it. */
export interface Waiting {
  for: 'go-ahead' | 'sign-off' | 'remedy' | 'limit'
  /** The next phase, the gate, the failure, or the question at a limit. */
  about: string
  /** The steps that are left, each with its number, so that "up to the tests" can name one. */
  left: string[]
  /** The run's version, so that a verdict cannot answer a later hold. */
  version: string
}

/** A message from the person, with the parts of it that the rules could not settle. */
export interface Heard {
  words: string
  request: ModeRequest
  stop?: SpokenStop
  /** It may say to stop at once, or says to stop when a step is done: the one with this number, or else the open one. */
  mayStopNow?: boolean
  pausesAfter?: string
  waiting?: Waiting
  /** The agent's last question, whether that is what the words answer, and whether it was put in a dialog. */
  agentsQuestion?: string
  answersAgent?: boolean
  isInDialog?: boolean
  /** They have replied to this hold or limit before. */
  isDiscussed?: boolean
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

export const JudgementSchema = v.object({
  reply: v.optional(oneOf(REPLIES)),
  step: v.nullish(v.pipe(v.union([v.string(), v.number()]), v.transform(String), v.string())),
  quote: v.nullish(v.string()),
  modes: v.optional(v.array(oneOf([...AXES, 'stop']))),
})

export type Judgement = v.InferOutput<typeof JudgementSchema>

/** "Drop the report, just do the readme." */
const THEN_GOES_ON = /(?:,|\band|\bthen)(?: just| then)? (?:do (?!not)|go on|carry on|move on|continue)/i

/** The reply that a verdict stands for, if any. To skip a step or pass several, the judge must quote words that the person wrote. */
export function replyOf({ reply, step, quote }: Judgement, words: string): Reply | undefined {
  const isQuoted = Boolean(quote?.trim() && words.toLowerCase().includes(quote.trim().toLowerCase()))
  switch (reply) {
    case 'go':
      return { kind: 'go' }
    case 'go_until':
      return { kind: 'go', step: (isQuoted && step) || undefined }
    case 'go_to_end':
      return { kind: 'go', all: isQuoted }
    case 'skip':
      return isQuoted ? { kind: 'skip', step: step || undefined, goesOn: THEN_GOES_ON.test(words) } : undefined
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
