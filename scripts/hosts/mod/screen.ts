import type { EngineInterface } from 'claude-code'
import { holdOf } from '../../core/control.ts'
import { statusEntry } from '../../engine/status.ts'
import type { Runtime } from '../../runtime/runtime.ts'
import { messageOf } from '../../text/plain.ts'
import { mod } from './context.ts'

/** Shows the person some text. The terminal gets one row, drawn like a banner. Elsewhere a newline would be garbled. */
export function log($: EngineInterface, text: string | undefined, isMarkdown?: boolean): void {
  if (!text) return
  if (!mod.isTerminal) for (const line of text.split('\n').filter(Boolean)) $.ui.log(line)
  else {
    const id = `${Date.now()}-${mod.rows.size}`
    mod.rows.set(id, { text, isMarkdown })
    $.ui.place({ id }).catch((error) => reportFault($, error))
  }
}

export function redraw($: EngineInterface, { session }: Runtime): void {
  const status = statusEntry(session)
  const { run, offer } = session
  const hold = holdOf(session)
  const isNewStatus = status !== mod.drawn.status
  // The terminal draws a status as a warning, so there the entry joins the footer's dim labels instead.
  if (isNewStatus && !mod.isTerminal) $.ui.status(status)
  if (isNewStatus || offer !== mod.drawn.offer || hold !== mod.drawn.hold || (hold && run !== mod.drawn.run))
    $.ui.invalidate('ui.render')
  mod.drawn = { status, hold, run, offer }
}

/** A fault of ours is reported once, and is never a reason to lock anyone out. */
export function reportFault($: EngineInterface, error: { message?: string } | undefined): void {
  const message = messageOf(error?.message ?? 'no cause given')
  if (mod.faults.has(message)) return
  mod.faults.add(message)
  $.ui.log(
    `Internal error: ${message}. A hold stays in place, and anything else is let through. /reins reset clears all.`,
  )
}
