import type { EngineInterface, ToolCheckInput } from 'claude-code'
import type { Hold } from '../../core/control.ts'
import { holdOf } from '../../core/control.ts'
import type { Event } from '../../core/events.ts'
import { Outcome } from '../../core/outcome.ts'
import type { Options } from '../../core/session.ts'
import { DEFAULT_OPTIONS } from '../../core/session.ts'
import { isIdle } from '../../engine/session.ts'
import { statusEntry } from '../../engine/status.ts'
import { whatWaits } from '../../features/inbox/tally.ts'
import { waitingLine } from '../../features/inbox/texts.ts'
import { nobodyIsThere } from '../../features/modes/in-force.ts'
import { catchUpWithFiles, staysIn } from '../../runtime/open.ts'
import type { Runtime } from '../../runtime/runtime.ts'
import { findProject } from '../../store/project.ts'
import { messageOf } from '../../text/plain.ts'
import { missingCalls } from './adapter.ts'
import { type Start, startSession } from './start.ts'

/** What the hooks share for the life of the process. */
export interface Mod {
  options: Options
  starting?: Promise<Runtime>
  runtime?: Runtime
  /** The terminal draws banners on the tool's row. Other surfaces get them as log lines. */
  isTerminal?: boolean
  /** A phone or another surface has attached, which sees no tool row that we draw for the terminal. */
  hasRemote?: boolean

  /** When the last turn ended, until the client has gone idle. A prompt that comes in between was waiting in line. */
  endedAt?: number
  /** The file that plan mode told the agent to write. */
  planFile?: string
  /** The calls that the client has not allowed outright, each with who would be asked. */
  unallowed: Map<string, ToolCheckInput['approver']>
  /** The rows that we have placed in the terminal's transcript, by id. */
  rows: Map<string, { text: string; isMarkdown?: boolean }>
  /** The calls that we have refused. */
  refused: Set<string>
  /** The calls of the groups that we have unfolded, to show a refusal among them. */
  unfolded: Set<string>
  /** The turn under way, and whether its end has been asked for. In the terminal, our last words come under the agent's. */
  turn?: { id: string; isEnding?: boolean; lastWords?: string }
  /** Our own last dialog ran out of time, so whatever it reports is no answer. */
  hasDialogTimedOut?: boolean
  /** What was last drawn, so that nothing is drawn twice. */
  drawn: { status?: string; hold?: unknown; run?: unknown; offer?: unknown }
  /** The session id that has been stored with the conversation. */
  marked?: string

  faults: Set<string>
}

export const mod: Mod = {
  options: DEFAULT_OPTIONS,
  drawn: {},
  rows: new Map(),
  refused: new Set(),
  unfolded: new Set(),
  unallowed: new Map(),
  faults: new Set(),
}

const AFTER_START_MS = 2000
const KEPT = { plugin: 'reins', key: 'session' } as const

export function runtimeOf($: EngineInterface): Promise<Runtime> {
  mod.starting ??= begin($)
  return mod.starting
}

/** Opens the first session, or follows the host to another: after /clear, a fork or /resume. */
export async function begin($: EngineInterface, start: Partial<Start> = {}): Promise<Runtime> {
  const [id, { value: lastId }, folder] = await Promise.all([
    start.id ?? $.session.id(),
    $.state.get(KEPT),
    $.session.root(),
  ])

  const outcome = new Outcome()
  const runtime = await startSession(
    $,
    { options: mod.options, isTerminal: mod.isTerminal, lastId, folder, ...start, id },
    outcome,
  )
  mod.runtime = runtime
  // --resume-session-at cuts the conversation short with no event of its own.
  const calls = runtime.session.calls?.length ? missingCalls(runtime.session.calls, await $.session.messages()) : []
  if (calls.length) await runtime.handle({ kind: 'rewind', calls }, outcome, { keep: false })
  log($, outcome.shown)
  // The start does not wait for the first write. Every later event does, since writes keep their order.
  const saving = new Outcome()
  runtime.save(saving).then(
    () => log($, saving.shown),
    (error) => reportFault($, error),
  )
  await Promise.all([
    redraw($, runtime),
    start.parent || nobodyIsThere(runtime.session.modes) || announceWaiting($, runtime),
  ])
  return runtime
}

/** Resolves when the line has been shown, or as soon as it is clear that the count will take a while. */
function announceWaiting($: EngineInterface, { project, session }: Runtime): Promise<void> {
  return new Promise((letStart) => {
    const afterStart = (): Promise<void> => {
      letStart()
      // The wait is cut short only by the end of the session, and then there is nobody to tell.
      return $.clock.sleep(AFTER_START_MS).catch(() => new Promise(() => {}))
    }
    whatWaits(project, session.id, afterStart)
      .then((kinds) => log($, waitingLine(kinds)))
      .catch((error) => reportFault($, error))
      .finally(letStart)
  })
}

export async function send($: EngineInterface, event: Event, sofar?: Outcome): Promise<Outcome> {
  const runtime = await runtimeOf($)
  const outcome = await runtime.handle(event, sofar)
  const call = outcome.text('notify')
  if (call && (mod.isTerminal || mod.hasRemote)) $.ui.notify(call, { title: 'Reins' })
  await redraw($, runtime)
  return outcome
}

/** Sends an event that `withBriefs` is to follow, and leaves it to that to write the record for both. */
export async function sendBeforeBriefs($: EngineInterface, event: Event): Promise<Outcome> {
  return (await runtimeOf($)).handle(event, undefined, { keep: false })
}

/** Takes in what can change behind the mod's back: the folder, the files and the permission mode. */
export async function catchUp($: EngineInterface): Promise<void> {
  const runtime = await runtimeOf($)
  const outcome = new Outcome()
  const [{ value: mode }] = await Promise.all([
    $.state.get({ plugin: 'engine', key: 'mode' }),
    followFolder($, runtime),
  ])
  await catchUpWithFiles(runtime, outcome)
  log($, (await send($, { kind: 'permission-mode', mode }, outcome)).shown)
}

/** After /cd the session's project is the new one. A worktree of the same project changes nothing. */
async function followFolder($: EngineInterface, runtime: Runtime): Promise<void> {
  const folder = await $.session.root()
  if (folder === runtime.session.live.folder) return
  await runtime.handle({ kind: 'moved', folder })
  const next = await findProject(runtime.project.files, runtime.project, folder)
  if (staysIn(runtime.project, next, runtime.session)) return
  runtime.project = next
  await $.env.set('REINS_ROOT', next.root)
}

/** Sends an event whose texts for the person have no better place than the transcript. */
export async function sendAndLog($: EngineInterface, event: Event): Promise<Outcome> {
  const outcome = await send($, event)
  log($, outcome.shown)
  return outcome
}

/** Adds to `context` whatever the agent has not been told yet. */
export async function withBriefs($: EngineInterface, context: readonly (string | undefined)[] = []): Promise<string[]> {
  const briefs = (await sendAndLog($, { kind: 'can-brief' })).text('tell')
  return [...context, briefs].filter((text) => text !== undefined)
}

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

async function redraw($: EngineInterface, { session }: Runtime): Promise<void> {
  const status = statusEntry(session)
  const { run, offer } = session
  const hold = holdOf(session)
  const isNewStatus = status !== mod.drawn.status
  // The terminal draws a status as a warning, so there the entry joins the footer's dim labels instead.
  if (isNewStatus && !mod.isTerminal) $.ui.status(status)
  if (isNewStatus || offer !== mod.drawn.offer || hold !== mod.drawn.hold || (hold && run !== mod.drawn.run))
    $.ui.invalidate('ui.render')
  mod.drawn = { status, hold, run, offer }
  if (mod.marked === session.id || isIdle(session)) return
  // A fork is not told its parent, but it does inherit this value.
  mod.marked = session.id
  await $.state.set(KEPT, session.id, { lasts: 'transcript' })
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

/** Puts text before the agent where no hook's result can carry it. */
export async function tellAgent($: EngineInterface, text: string): Promise<void> {
  await $.session.append({ message: { type: 'user', content: [{ type: 'text', text }] } })
}

export const currentHold = (): Hold | undefined => mod.runtime && holdOf(mod.runtime.session)
