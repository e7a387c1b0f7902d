import { type Draft, emit, rejection } from '../../core/draft.ts'
import type { AgentEvents } from '../../core/events.ts'
import { mayAsk } from '../../modes/in-force.ts'
import { clip, oneLine } from '../../text/plain.ts'
import { logEntry } from './decisions.ts'

interface Denied {
  call: string
  /** The client's permission rule that would allow it. */
  rule: string
}

const MAX_DENIED = 20

export const flagFor = (denied: Denied[]): string =>
  `--allowedTools '${[...new Set(denied.map(({ rule }) => rule))].join(',').replaceAll("'", "'\\''")}'`

export function parkPermission(draft: Draft, { tool, action }: AgentEvents['denied']): void {
  if (mayAsk(draft.modes)) return
  const path = action.kind === 'edit' ? action.path : ''
  const subject = clip(oneLine(action.kind === 'shell' ? action.command : path), 100)
  const program = action.kind === 'shell' ? /^[\w./-]+/.exec(subject)?.[0] : undefined
  const denied = { call: subject ? `${tool}(${subject})` : tool, rule: program ? `${tool}(${program} *)` : tool }
  const earlier = draft.denied ?? []
  if (earlier.length < MAX_DENIED && !earlier.some(({ call }) => call === denied.call)) {
    draft.denied = [...earlier, denied]
    logEntry(draft, {
      kind: 'parked',
      question: `May I run ${denied.call}? It was denied permission, which ${flagFor([denied])} would give.`,
      options: [],
    })
  }
  // Emit the refusal instead of throwing it, which would discard the log entry.
  const text =
    'Reins: this needs a permission, and the person is not there to give it, so it is parked for them. Do what you can without it, and do not work around it.'
  emit(draft, rejection(text, 'this needs your permission, so it is parked for you'))
}

/** Once the agent may ask again, its denials are forgotten, so that the next absence starts with none. */
export function forgetDenials(draft: Draft): void {
  if (!mayAsk(draft.modes)) return
  draft.denied = undefined
  draft.hasChanged = undefined
}

export function noteChange(draft: Draft): void {
  if (!mayAsk(draft.modes)) draft.hasChanged = true
}
