import type { Context, Person } from '../kernel/context.ts'
import { livePart, type Reader } from '../kernel/part.ts'
import { clip, lines, oneLine } from '../text/plain.ts'

interface Turn {
  /** The agent is in a turn. It is unset until this process has seen one. */
  isWorking?: boolean
  /** When the latest turn began, which is also its id in the history. */
  startedAt?: number
  /** The start of the person's words that began it. */
  prompt?: string
  /** The person typed something during the turn that the model has not read yet. */
  hasUnreadPrompt?: boolean
  /** Why the agent's next attempt to end the turn is to be refused. */
  sendsBack?: string
}

export const TURN = livePart<Turn>({})

export const isAgentWorking = (session: Reader): boolean => session.read(TURN).isWorking === true

export const turnId = (session: Reader): number => session.read(TURN).startedAt ?? 0

/** Keeps the start of the person's words, to name the turn that they begin. */
export const notePrompt = (person: Person, text: string): void =>
  person.update(TURN, { prompt: clip(oneLine(text.slice(0, 400)), 100) })

export const isSentBack = (session: Reader): boolean => session.read(TURN).sendsBack !== undefined

/** The agent has given its last answer, and has to go on all the same. */
export const sendBack = (context: Context, why: string): void =>
  context.update(TURN, ({ sendsBack }) => ({ sendsBack: lines(sendsBack, why) }))
