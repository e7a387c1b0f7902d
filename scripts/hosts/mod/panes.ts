import type { EngineInterface, On } from 'claude-code'
import type { Outcome } from '../../core/outcome.ts'
import { fenced } from '../../text/markdown.ts'
import { mod } from './context.ts'

const PANE = 'reins'
/** The host draws no more of a diff than this. */
const MAX_PATCH = 90_000

let shown: { title: string; text: string } | undefined

/** Shows an outcome's patch in a pane. Where there is none, it gives the patch back as text. */
export async function showPatch($: EngineInterface, outcome: Outcome): Promise<string | undefined> {
  const patch = outcome.answers.find((answer) => answer.kind === 'patch')
  if (!patch) return undefined
  const rest = patch.text.length > MAX_PATCH ? '\nThe rest is left out here. `reins diff` prints it all.' : ''
  const text = rest ? patch.text.slice(0, patch.text.lastIndexOf('\n@@', MAX_PATCH) + 1) : patch.text
  shown = { title: patch.title + rest, text }
  const pane = mod.isTerminal
    ? await $.ui.open({ id: PANE, title: patch.title, focus: true, closeOnEscape: true })
    : undefined
  $.ui.invalidate('ui.render')
  return pane?.isPlaced ? undefined : `${patch.title}\n\n${fenced(text, 'diff')}${rest}`
}

export function hookPanes(on: On): void {
  on('ui.render', { component: 'Pane' }, ($, e, next) => {
    if (e.requestId !== PANE || !shown) return next(e)
    const { Box, Text, Code } = $.ui.resolve(e)
    const files = shown.text
      .split(/^diff --git /m)
      .slice(1)
      .flatMap((file) => {
        const cut = file.includes('\n@@') ? file.indexOf('\n@@') + 1 : file.length
        const [names = '', ...header] = file.slice(0, cut).split('\n')
        const notes = header.filter((line) => /^(?:new|deleted|rename from|Binary)/.test(line)).join(', ')
        const heading = Text({ bold: true, children: `${names.replace(/^.*? "?b\//, '')}${notes && `  (${notes})`}` })
        return cut < file.length ? [heading, Code({ source: file.slice(cut), format: 'diff' })] : [heading]
      })
    return Box({
      flexDirection: 'column',
      children: [Text({ dimColor: true, children: `${shown.title} · Esc closes` }), ...files],
    })
  })
}
