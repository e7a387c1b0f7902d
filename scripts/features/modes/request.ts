import type { Draft } from '../../core/draft.ts'
import { say } from '../../core/draft.ts'
import { readRequest } from '../../language/request.ts'
import { dropsPauses } from '../modes/in-force.ts'
import { valueOn } from '../modes/modes.ts'
import { choose, obstacleTo } from './choose.ts'
import { heardIn } from './texts.ts'

export interface Asked {
  isWholePrompt: boolean
  /** The person asked for a way of working that has no pauses. */
  dropsPauses: boolean
}

/** Applies what a prompt asks for in words, if anything. */
export function applyRequest(draft: Draft, text: string): Asked | undefined {
  if (!draft.live.options.readPrompts) return undefined
  const request = readRequest(text)
  // "Turn autopilot off" says nothing to someone who is on guided.
  const meant = request.hits.filter(({ axis, leaving }) => !leaving || leaving === valueOn(draft.modes, axis))
  for (const obstacle of meant.flatMap((hit) => obstacleTo(draft, hit) ?? [])) say(draft, obstacle)
  const hits = meant.filter((hit) => !obstacleTo(draft, hit))
  if (!hits.length) return undefined
  const choices = hits.map(({ words: _words, leaving: _leaving, ...choice }) => choice)
  choose(draft, choices, { save: request.isWholePrompt && !request.isForNow ? ['pace'] : [] })
  say(draft, heardIn(hits.map(({ words }) => words)))
  return {
    isWholePrompt: request.isWholePrompt,
    dropsPauses: hits.some(dropsPauses),
  }
}
