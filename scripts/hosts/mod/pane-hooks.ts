import type { EngineInterface, On, RenderElement, RenderInput } from 'claude-code'
import type { Pickable } from '../../core/effects.ts'
import { capitalised, clip } from '../../text/plain.ts'
import { openPane, PANE, pane } from './pane.ts'
import { press } from './press.ts'

export function hookPanes(on: On): void {
  on('ui.render', { component: 'Pane' }, ($, e, next) => {
    const { content } = pane
    if (e.requestId !== PANE || !content) return next(e)
    const { Box, Text } = $.ui.resolve(e)
    const body = content.kind === 'patch' ? patchRows($, e, content.text) : listRows($, e, content.options)
    return Box({
      flexDirection: 'column',
      children: [Text({ dimColor: true, children: `${content.title} · Esc closes` }), ...body],
    })
  })
}

/** The host's diff takes hunks only, so each file gets a heading of ours. */
function patchRows($: EngineInterface, e: RenderInput, patch: string): RenderElement[] {
  const { Text, Code } = $.ui.resolve(e)
  return patch
    .split(/^diff --git /m)
    .slice(1)
    .flatMap((file) => {
      const cut = file.includes('\n@@') ? file.indexOf('\n@@') + 1 : file.length
      const [names = '', ...header] = file.slice(0, cut).split('\n')
      const notes = header.filter((line) => /^(?:new|deleted|rename from|Binary)/.test(line)).join(', ')
      const heading = Text({ bold: true, children: `${names.replace(/^.*? "?b\//, '')}${notes && `  (${notes})`}` })
      return cut < file.length ? [heading, Code({ source: file.slice(cut), format: 'diff' })] : [heading]
    })
}

function listRows($: EngineInterface, e: RenderInput, options: Pickable[]): RenderElement[] {
  const elements = $.ui.resolve(e)
  if (!('Select' in elements && 'Input' in elements)) return []
  const { Box, Text, Select, Input, Button } = elements
  const open = (id: string | undefined) => turnTo($, id)
  const row = options.find(({ id }) => id === pane.picked)
  if (!row)
    return [
      Select({
        key: 'rows',
        label: '↑↓ and Enter to pick',
        autoFocus: true,
        options: options.map(({ id, label }) => ({ value: id, label: clip(label, 70) })),
        onSelect: open,
      }),
    ]
  const takesWords = row.actions.includes('answer')
  const buttons = row.actions.flatMap((action, i) =>
    action === 'answer'
      ? []
      : Button({
          key: action,
          label: capitalised(action),
          autoFocus: i ? undefined : true,
          onPress: () => act($, row, action),
        }),
  )
  return [
    Text({ children: row.detail }),
    ...(takesWords
      ? [
          Input({
            key: 'words',
            label: 'Your answer',
            autoFocus: true,
            onSubmit: (words) => void act($, row, 'answer', words),
          }),
        ]
      : []),
    Box({ gap: 1, children: [...buttons, Button({ key: 'back', label: 'Back', onPress: () => open(undefined) })] }),
  ]
}

/** Shows one row, or the list. Only a pane that opens afresh gives its first element the keys. */
async function turnTo($: EngineInterface, id: string | undefined): Promise<void> {
  await $.ui.close({ id: PANE })
  pane.picked = id
  await openPane($)
}

/** After a dismissal the list stays, so that the next one is a key away. */
async function act($: EngineInterface, row: Pickable, action: string, words = ''): Promise<void> {
  const { content } = pane
  if ((await press($, `${action} ${row.id} ${words}`)).text('refuse') || content?.kind !== 'pick') return
  const options = content.options.filter((each) => each !== row)
  pane.content = { ...content, options }
  if (action === 'dismiss' && options.length) await turnTo($, undefined)
  else await $.ui.close({ id: PANE })
}
