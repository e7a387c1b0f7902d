import type { EngineInterface, RenderElement, RenderInput } from 'claude-code'
import { reviewText } from '../../features/undo/review.ts'
import type { Answer, ReviewedFile } from '../../kernel/outcome.ts'
import { clip, oneLine } from '../../text/plain.ts'
import { drawablePatch, PANE, type Pane, pane, press, sendPress } from './pane.ts'

type Review = Extract<Answer, { kind: 'patch' }>

function update($: EngineInterface, changes: Partial<Pane>, focus?: string): void {
  Object.assign(pane, { note: undefined }, changes)
  $.ui.invalidate('ui.render')
  if (focus) $.ui.focus({ requestId: PANE, key: focus }).catch(() => {})
}

function showFile($: EngineInterface, place: string): void {
  update($, { picked: place })
  $.ui.scroll({ in: PANE, to: 'start' }).catch(() => {})
}

async function revertFile($: EngineInterface, review: Review, file: ReviewedFile): Promise<void> {
  const outcome = await press($, `revert ${review.name} --file ${file.path}`)
  const isBack = !outcome.refusal && !outcome.answers.some(({ kind }) => kind === 'spared')
  const files = review.files.map((each) => (each === file && isBack ? { ...each, facts: 'put back', hunks: '' } : each))
  update($, { content: { ...review, files }, note: oneLine(outcome.text('refuse') ?? outcome.shown ?? '') })
}

async function goBack($: EngineInterface, { name }: Review): Promise<void> {
  await $.ui.close({ id: PANE })
  await press($, `revert ${name}`)
}

/** A comment that starts with a number is about that line. */
function addComment($: EngineInterface, { path }: ReviewedFile, typed: string): void {
  const [, line, words = ''] = /^(?:L?(\d+(?:-\d+)?):\s*)?(.*)$/is.exec(typed.trim()) ?? []
  const comments = words
    ? [...pane.comments, `${oneLine(path)}${line ? `:${line}` : ''}: ${oneLine(words)}`]
    : pane.comments
  update($, { comments, isCommenting: false }, 'next')
}

async function sendReview($: EngineInterface, { title, name }: Review): Promise<void> {
  const { comments } = pane
  pane.comments = []
  await $.ui.close({ id: PANE })
  await sendPress($, { kind: 'reviewed', name, comments, text: reviewText(title, comments) }, 'send')
}

/** A few rows of the list of files, the chosen file's diff in the rows that are left, and the keys. */
export function reviewPane($: EngineInterface, e: RenderInput<'Pane'>, review: Review): RenderElement {
  const elements = $.ui.resolve(e)
  const { Box, Text, Code, Button } = elements
  const { files, title, counts } = review
  const { bodyColumns, scroll } = e.props
  const at = Number(pane.picked ?? 0)
  const file = files[at]
  if (!file) return Text({ children: `${title} changed no files, all told.` })

  const room = Math.min(files.length, (e.viewport?.rows ?? 24) > 30 ? 8 : scroll.bodyRows > 14 ? 5 : 3)
  const first = Math.max(0, Math.min(at - Math.floor(room / 2), files.length - room))
  const rows = files.slice(first, first + room).map(({ path, facts }, i) => {
    const place = String(first + i)
    const width = Math.max(10, bodyColumns - facts.length - 6)
    const name = oneLine(path)
    const label = `${first + i === at ? '›' : ' '} ${name.length > width ? `…${name.slice(1 - width)}` : name}  ${facts}`
    return Button({ key: `file ${place}`, label, plain: true, onPress: () => showFile($, place) })
  })

  const source = drawablePatch(file.hunks)
  const diff = [
    source
      ? Code({ source, path: oneLine(file.path), format: 'diff' })
      : Text({ dimColor: true, children: file.facts }),
    source !== file.hunks &&
      Text({ dimColor: true, children: 'That is only its start. reins diff --file prints it all.' }),
  ]
  const key = (hotkey: string, label: string, onPress: () => void): RenderElement =>
    Button({ key: label.split(' ')[0], hotkey, label, plain: true, autoFocus: hotkey === 'n' || undefined, onPress })
  const move = (by: number) => (): void => showFile($, String((at + by + files.length) % files.length))
  const keys = [
    key('n', 'next', move(1)),
    key('p', 'prev', move(-1)),
    key('r', 'put back', () => void revertFile($, review, file)),
    review.name.startsWith('turn') && key('b', 'back to before', () => void goBack($, review)),
    'Input' in elements && key('c', 'comment', () => update($, { isCommenting: true }, 'words')),
    pane.comments.length > 0 && key('s', `send ${pane.comments.length}`, () => void sendReview($, review)),
    Text({ dimColor: true, wrap: 'truncate', children: '↑↓ PgDn scroll' }),
  ]
  const footer =
    pane.isCommenting && 'Input' in elements
      ? elements.Input({
          key: 'words',
          label: 'Comment',
          placeholder: 'on the file, or "12: on that line"',
          autoFocus: true,
          onSubmit: (words) => addComment($, file, words),
        })
      : Box({ gap: 2, flexShrink: 0, children: keys })
  const heading = `${clip(title, Math.max(10, bodyColumns - 34))} · file ${at + 1} of ${files.length} · ${counts}`
  return Box({
    flexDirection: 'column',
    children: [
      Box({
        flexDirection: 'column',
        flexShrink: 0,
        children: [Text({ bold: true, wrap: 'truncate', children: heading }), ...rows],
      }),
      Box({ flexDirection: 'column', overflowY: 'scroll', children: diff }),
      pane.note && Text({ color: 'warning', children: pane.note }),
      footer,
    ],
  })
}
