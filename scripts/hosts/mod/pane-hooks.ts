import type { EngineInterface, On, RenderElement, RenderInput } from 'claude-code'
import type { Pickable } from '../../kernel/outcome.ts'
import { capitalised, clip } from '../../text/plain.ts'
import { isTall, openPane, PANE, pane, press } from './pane.ts'
import { reviewPane } from './review-pane.ts'

export function hookPanes(on: On): void {
  on('ui.render', { component: 'Pane' }, ($, e, next) => {
    const { content } = pane
    if (e.requestId !== PANE || !content) return next(e)
    if (content.kind === 'patch') return reviewPane($, e, content)
    const { Box, Text } = $.ui.resolve(e)
    return Box({
      flexDirection: 'column',
      children: [
        !isTall() && Text({ dimColor: true, children: `${content.title} · Esc closes` }),
        ...listRows($, e, content.options),
      ],
    })
  })
}

function listRows($: EngineInterface, e: RenderInput, options: Pickable[]): RenderElement[] {
  const elements = $.ui.resolve(e)
  if (!('Select' in elements && 'Input' in elements)) return []
  const { Box, Text, Select, Input, Button } = elements
  const open = (id: string | undefined) => showRow($, id)
  const row = options.find(({ id }) => id === pane.picked)
  if (!row)
    return [
      Select({
        key: 'rows',
        label: '↑↓ and Enter to pick',
        autoFocus: true,
        options: options.map(({ id, label, hint }) => ({
          value: id,
          label: clip(hint ? `${clip(label, 40).padEnd(40)}  ${hint}` : label, 70),
        })),
        onSelect: open,
      }),
    ]
  const buttons = row.actions.flatMap((action, i) =>
    action === 'answer'
      ? []
      : Button({
          key: action,
          label: action === 'revert' ? 'Go back to before it' : capitalised(action),
          autoFocus: i ? undefined : true,
          onPress: () => act($, row, action),
        }),
  )
  const onSubmit = (words: string) => void act($, row, 'answer', words)
  return [
    Text({ children: row.detail }),
    ...(row.actions.includes('answer')
      ? [Input({ key: 'words', label: 'Your answer', autoFocus: true, onSubmit })]
      : []),
    Box({ gap: 1, children: [...buttons, Button({ key: 'back', label: 'Back', onPress: () => open(undefined) })] }),
  ]
}

/** Shows one row, or the list. The pane is reopened, since only then does its first element get the focus. */
async function showRow($: EngineInterface, id: string | undefined): Promise<void> {
  await $.ui.close({ id: PANE })
  pane.picked = id
  await openPane($)
}

/** Runs a row's action as a subcommand of /reins. After a dismissal the list stays open for the next one. */
async function act($: EngineInterface, row: Pickable, action: string, words = ''): Promise<void> {
  const { content } = pane
  // A diff opens a pane of its own, and a revert may have to ask first.
  const isOfTurn = action === 'diff' || action === 'revert'
  if (isOfTurn) await $.ui.close({ id: PANE })
  if ((await press($, `${action} ${row.id} ${words}`)).text('refuse') || isOfTurn || content?.kind !== 'pick') return
  const options = content.options.filter((each) => each !== row)
  pane.content = { ...content, options }
  if (action === 'dismiss' && options.length) await showRow($, undefined)
  else await $.ui.close({ id: PANE })
}
