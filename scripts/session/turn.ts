import { livePart, type Reader } from '../kernel/context.ts'

interface Turn {
  /** The agent is in a turn. It is unset until this process has seen one. */
  isWorking?: boolean
  /** When the latest turn began, which is also its id in the history. */
  startedAt?: number
  /** The start of the person's words that began it. */
  prompt?: string
  /** The person typed something during the turn that the model has not read yet. */
  hasUnreadPrompt?: boolean
}

export const TURN = livePart<Turn>({})

export const isAgentWorking = (session: Reader): boolean => session.read(TURN).isWorking === true
