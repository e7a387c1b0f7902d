import type { EngineInterface } from 'claude-code'
import type { Answer } from '../../core/effects.ts'
import type { Outcome } from '../../core/outcome.ts'
import { fenced } from '../../text/markdown.ts'
import { lines } from '../../text/plain.ts'
import { mod } from './context.ts'

export const PANE = 'reins'
/** The host draws no more of a diff than this. */
const MAX_PATCH = 90_000

/** What the pane shows, and the row of a list that the person has opened. */
export const pane: { content?: Extract<Answer, { kind: 'patch' | 'pick' }>; picked?: string } = {}

/** Shows an outcome's patch or list in a pane. Where there is none, it gives it back as text. */
export async function showPane($: EngineInterface, outcome: Outcome): Promise<string | undefined> {
  const content = outcome.answers.find((answer) => answer.kind === 'patch' || answer.kind === 'pick')
  if (!content) return undefined
  const isCut = content.kind === 'patch' && content.text.length > MAX_PATCH
  const text = isCut ? content.text.slice(0, content.text.lastIndexOf('\n@@', MAX_PATCH) + 1) : content.text
  const title = isCut ? `${content.title}, in part. \`reins diff\` prints it all` : content.title
  pane.content = { ...content, title, text }
  pane.picked = undefined
  if (mod.isTerminal && (await openPane($))) return undefined
  return lines(outcome.shown, content.kind === 'patch' ? `${title}\n\n${fenced(text, 'diff')}` : text)
}

export async function openPane($: EngineInterface): Promise<boolean> {
  const { isPlaced } = await $.ui.open({
    id: PANE,
    title: pane.content?.title,
    focus: true,
    closeOnEscape: true,
    rows: 12,
  })
  $.ui.invalidate('ui.render')
  return isPlaced
}
