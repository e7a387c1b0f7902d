import { addNews, type Draft, reject, say, setLive } from '../core/draft.ts'
import type { LegacyPersonEvents } from '../core/events.ts'
import { stopAgents } from '../features/pace/agents.ts'
import { readAnswer } from '../language/go-ahead.ts'
import { isPause, isStop, mayBeStop } from '../language/taking-back.ts'
import { spendMessage } from './control.ts'
import { holdInPlace } from './holds.ts'
import { activeRun } from './run.ts'
import { openStep } from './tree.ts'

// "Stop", and "stop after this step", at any pace.

const STOPPED =
  'Reins: the person has stopped the work. Change nothing more, say where things stand, and end your turn.'

/**
 * Stops the work if a message says so, and ends an earlier stop if it does not. Returns whether the message only may
 * be a stop. Changes are then refused until `settleStop` has the judge's word on it.
 */
export function hearStopWord(draft: Draft, words: string, event: LegacyPersonEvents['prompt']): boolean {
  const isDuringWork = event.isMidTurn || event.isEarly
  const isSure = !event.command && isStop(words)
  const isLikely = !event.command && !isSure && mayBeStop(words)
  // A remark in the turn that was stopped does not set it going again.
  const isOver = !event.isMidTurn || readAnswer(words, { kind: 'limit', isDiscussed: true }).kind === 'go'
  if (!isSure && isOver) setLive(draft, { toldToStop: undefined })
  if (!isSure && !isLikely) return false
  const wasStopped = draft.live.toldToStop === 'all'
  // Between turns, "abort" or "stop it" may answer a question of the agent's, and need a command.
  setLive(draft, { toldToStop: isDuringWork ? 'all' : 'subagents' })
  if (isSure && isDuringWork) settleStop(draft, true)
  if (isSure && !isPause(words)) stopAgents(draft)
  return Boolean(isLikely && isDuringWork && !wasStopped)
}

export function settleStop(draft: Draft, isMeant: boolean): void {
  setLive(draft, { toldToStop: isMeant ? 'all' : undefined })
  if (!isMeant) return
  say(draft, 'Stopped. Changes are refused until your next message. Esc also ends a command that is running.')
  addNews(draft, STOPPED)
  spendMessage(draft)
  interrupt(draft, 'slowed')
}

/** The open step is cut short. A guided run is held there, and at any pace /skip then means that step. */
export function interrupt(draft: Draft, kind: 'interrupt' | 'slowed'): void {
  const run = activeRun(draft)
  draft.interruptedStep = run && openStep(run)?.id
  holdInPlace(draft, kind)
}

export function guardByStopWord({ live }: Draft, isSubagent?: boolean): void {
  if (live.toldToStop === 'all' || (isSubagent && live.toldToStop)) reject(STOPPED, 'you stopped the work')
}
