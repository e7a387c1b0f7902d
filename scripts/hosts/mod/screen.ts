import type { EngineInterface, RenderElement, RenderInput } from 'claude-code'
import { statusEntry } from '../../app/status.ts'
import { openOffer } from '../../kernel/offer.ts'
import type { Runtime } from '../../kernel/runtime.ts'
import { holdOf } from '../../run/control.ts'
import { storedRunIn } from '../../session/run.ts'
import { clip, messageOf } from '../../text/plain.ts'
import { MARKS, rowsOf, type Shown, textOf } from '../../text/rows.ts'
import { mod } from './context.ts'

/** Shows the person some text. The terminal gets one row, drawn like a banner. Elsewhere a newline would be garbled. */
export function log($: EngineInterface, shown: Shown): void {
  const text = textOf(shown)
  if (!text) return
  if (!mod.isTerminal) for (const line of text.split('\n').filter(Boolean)) $.ui.log(line)
  else {
    const id = `${Date.now()}-${mod.rows.size}`
    mod.rows.set(id, rowsOf(shown))
    $.ui.place({ id }).catch((error) => reportFault($, error))
  }
}

export function redraw($: EngineInterface, { session }: Runtime): void {
  const status = statusEntry(session)
  const { run } = storedRunIn(session)
  const offer = openOffer(session)?.question
  const hold = holdOf(storedRunIn(session))
  const isNewStatus = status !== mod.drawn.status
  // The terminal draws a status as a warning, so there the entry joins the footer's dim labels instead.
  if (isNewStatus && !mod.isTerminal) $.ui.status(status)
  if (isNewStatus || offer !== mod.drawn.offer || hold !== mod.drawn.hold || (hold && run !== mod.drawn.run))
    $.ui.invalidate('ui.render')
  mod.drawn = { status, hold, run, offer }
}

/** A fault of ours is reported once, and is never a reason to lock anyone out. */
export function reportFault($: EngineInterface, error: { message?: string } | undefined): void {
  const message = messageOf(error?.message ?? 'no cause given').replace(/^Error: /, '')
  if (mod.faults.has(message)) return
  mod.faults.add(message)
  $.ui.log(
    `Internal error: ${message}. A hold stays in place, and anything else is let through. /reins reset clears all.`,
  )
}

/** What a hook does after a fault of ours: it reports that, and goes on as if Reins were not there. */
export function letThrough<E, R>($: EngineInterface, e: E, next: ((e: E) => R) & { error?: { message?: string } }): R {
  reportFault($, next.error)
  return next(e)
}

const COLOURS: Partial<Record<string, string>> = {
  opened: 'suggestion',
  done: 'success',
  failed: 'error',
  question: 'warning',
}

/** A row's mark has a column to itself, so text that wraps can never pass for another banner. */
export function banner($: EngineInterface, e: RenderInput, shown: Shown): RenderElement {
  const { Box, Text, Markdown } = $.ui.resolve(e)
  const rows = rowsOf(shown).map(({ kind, text: whole, title = '' }) => {
    const text = whole.replace(title, () => clip(title, (e.viewport?.columns ?? 80) - (kind === 'opened' ? 18 : 30)))
    if (kind === 'markdown') return Box({ paddingLeft: 2, children: Markdown({ text }) })
    const color = kind && COLOURS[kind]
    const mark = Box({ width: 2, flexShrink: 0, children: Text({ color, children: kind ? MARKS[kind].trim() : '' }) })
    return Box({ children: [mark, Text({ bold: color !== undefined, dimColor: kind === 'detail', children: text })] })
  })
  return Box({ flexDirection: 'column', marginTop: rows.length ? 1 : 0, children: rows })
}

/** Returns plain text for the host, and keeps its rows so that a render hook can draw that text as a banner. */
export function rememberRows(shown: Shown): string {
  const text = textOf(shown)
  if (mod.isTerminal) mod.rows.set(text, rowsOf(shown))
  return text
}

/** Keeps a refusal's line for the person, and gives its text for the agent. */
export function noteRefusal(call: string, { text, forPerson }: { text: string; forPerson?: string }): string {
  if (mod.turn) mod.turn.wasRefused = true
  if (mod.isTerminal && forPerson) mod.refusalLines.set(call, forPerson)
  return text
}
