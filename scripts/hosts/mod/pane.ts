import type { EngineInterface } from 'claude-code'
import type { Event } from '../../kernel/events.ts'
import type { Answer, Outcome } from '../../kernel/outcome.ts'
import { fenced } from '../../text/markdown.ts'
import { firstWord } from '../../text/plain.ts'
import { markdown, type Shown } from '../../text/rows.ts'
import { mod } from './context.ts'
import { log, reportFault } from './screen.ts'
import { send, tellAgent, withBriefs } from './send.ts'

export const PANE = 'reins'
/** The host draws no more of a diff than this. */
const MAX_PATCH = 90_000

export interface Pane {
  content?: Extract<Answer, { kind: 'patch' | 'pick' }>
  /** The id of the chosen row in a list, or the index of the chosen file in a review. */
  picked?: string
  /** A review's comments, which are kept until they are sent or a pane with another title opens. */
  comments: string[]
  isCommenting?: boolean
  /** The result of the last key press, shown above the keys. */
  note?: string
}

export const pane: Pane = { comments: [] }

/** As many whole hunks as the host draws, or else the start of the first. */
export function drawablePatch(patch: string): string {
  if (patch.length <= MAX_PATCH) return patch
  return patch.slice(0, patch.lastIndexOf('\n@@', MAX_PATCH) + 1 || patch.lastIndexOf('\n', MAX_PATCH) + 1)
}

/** Opens a pane for a command's patch or list, and returns what is left to show. Where there is no pane, that is all of it. */
export async function present($: EngineInterface, outcome: Outcome): Promise<Shown> {
  const content = outcome.answers.find((answer) => answer.kind === 'patch' || answer.kind === 'pick')
  if (outcome.refusal || !content) return outcome.text('refuse') ?? outcome.rows
  const comments = content.title === pane.content?.title ? pane.comments : []
  Object.assign(pane, { content, comments, picked: undefined, isCommenting: false, note: undefined })
  if ((mod.isTerminal || mod.hasRemote) && (await openPane($))) return outcome.rows
  if (content.kind === 'pick') return [outcome.rows, content.text]
  const text = drawablePatch(content.text)
  const title = text === content.text ? content.title : `${content.title}, in part. \`reins diff\` prints it all`
  return [outcome.rows, markdown(`${title}\n\n${fenced(text, 'diff')}`)]
}

/** Above the prompt of a small terminal there is room for only a few rows, and the chosen one would be out of sight. */
export const isTall = (): boolean =>
  pane.content?.kind === 'patch' || (!pane.picked && (pane.content?.options.length ?? 0) > 4)

export async function openPane($: EngineInterface): Promise<boolean> {
  const { content } = pane
  const size = isTall() ? ({ placement: 'full', rows: 24 } as const) : { rows: 12 }
  const { isPlaced } = await $.ui.open({
    id: PANE,
    title: content?.kind === 'patch' ? 'Review' : content?.title,
    focus: true,
    closeOnEscape: true,
    ...size,
  })
  $.ui.invalidate('ui.render')
  return isPlaced
}

/** A press of one of our buttons is the person typing that subcommand of /reins. */
export function press($: EngineInterface, args: string): Promise<Outcome> {
  return sendPress($, { kind: 'command', name: 'reins', args }, firstWord(args)[0])
}

export async function sendPress($: EngineInterface, event: Event, label: string): Promise<Outcome> {
  const outcome = await send($, event)
  log($, await present($, outcome))
  const prompt = outcome.text('wake')
  if (!prompt) return outcome
  for (const text of await withBriefs($)) await tellAgent($, text)
  wakeAgent($, prompt, `Pressed ${label}`)
  return outcome
}

/** `consent` names the press that asked for the turn, which makes it the person's own. */
export function wakeAgent($: EngineInterface, text: string, consent?: string): void {
  $.prompt.submit({ text, asUser: true, consent }).catch((error) => reportFault($, error))
}
