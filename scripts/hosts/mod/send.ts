import type { EngineInterface } from 'claude-code'
import { ENFORCING } from '../../app/enforcing.ts'
import { catchUpWithFiles, enterProject, hasAnythingToRemember, staysIn } from '../../app/session.ts'
import { waitingLine } from '../../features/away/inbox-items.ts'
import { whatWaits } from '../../features/away/inbox-tally.ts'
import { isTurnedOff, saySwitched } from '../../features/modes/off.ts'
import type { Event } from '../../kernel/events.ts'
import { Outcome } from '../../kernel/outcome.ts'
import type { Runtime } from '../../kernel/runtime.ts'
import { nobodyIsThere } from '../../modes/modes.ts'
import { modesIn } from '../../session/modes.ts'
import { storedRunIn } from '../../session/run.ts'
import { findProject } from '../../store/project.ts'
import { missingCalls } from './adapter.ts'
import { mod } from './context.ts'
import { log, redraw, reportFault } from './screen.ts'
import { type Start, startSession } from './start.ts'

const REMOTE =
  'The workspace is remote, so the Reins on this machine cannot see its files, or measure and revert what changes there. Install Reins on that machine.'
const AFTER_START_MS = 2000
const LAST_SESSION = { plugin: 'reins', key: 'session' } as const

export function runtimeOf($: EngineInterface): Promise<Runtime> {
  mod.starting ??= enterSession($)
  return mod.starting
}

/** Opens the first session, or follows the host to another: after /clear, a fork or /resume. */
export async function enterSession($: EngineInterface, start: Partial<Start> = {}): Promise<Runtime> {
  const [id, { value: lastId }, folder] = await Promise.all([
    start.id ?? $.session.id(),
    $.state.get(LAST_SESSION),
    $.session.root(),
  ])

  const outcome = new Outcome()
  const runtime = await startSession($, { isTerminal: mod.isTerminal, lastId, folder, ...start, id }, outcome)
  mod.runtime = runtime
  // --resume-session-at cuts the conversation short with no event of its own.
  const { calls: known = [] } = storedRunIn(runtime.session)
  const calls = known.length ? missingCalls(known, await $.session.messages()) : []
  if (calls.length) await runtime.handle({ kind: 'rewind', calls }, outcome, { keep: false })
  log($, outcome.rows)
  // The start does not wait for the first write. Every later event does, since writes keep their order.
  const saving = new Outcome()
  runtime.save(saving).then(
    () => log($, saving.rows),
    (error) => reportFault($, error),
  )
  await Promise.all([
    afterChange($, runtime),
    start.parent || runtime.host.isOff || nobodyIsThere(modesIn(runtime.session)) || announceWaiting($, runtime),
  ])
  return runtime
}

/** After /reins on or off. The agent has been told to forget its briefs, so it gets them again. */
export async function reopen($: EngineInterface): Promise<void> {
  await (await runtimeOf($)).close()
  mod.starting = enterSession($, { lastId: undefined })
  await send($, { kind: 'context-lost' })
}

/** Shows what waits in the inbox. If counting will be slow, this resolves at once and the line comes later. */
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

export async function send($: EngineInterface, event: Event): Promise<Outcome> {
  const runtime = await runtimeOf($)
  const outcome = await runtime.handle(event)
  const notice = outcome.text('notify')
  const notified = notice && $.ui.notify(notice, { title: 'Reins' }).catch(() => {})
  // With no terminal this runs the person's Notification hooks, and `claude -p` would exit before they have.
  if (!mod.isTerminal) await notified
  await afterChange($, runtime)
  return outcome
}

async function afterChange($: EngineInterface, runtime: Runtime): Promise<void> {
  const { session } = runtime
  redraw($, runtime)
  if (mod.storedId === session.id || !hasAnythingToRemember(ENFORCING, session.state)) return
  // Store the id with the conversation. A fork inherits it, and has no other way to find its parent.
  mod.storedId = session.id
  await $.state.set(LAST_SESSION, session.id, { lasts: 'transcript' })
}

/** Takes in what can change behind the mod's back: the folder, the files, the machine and the permission mode. */
export async function catchUp($: EngineInterface): Promise<void> {
  const outcome = new Outcome()
  const [{ value: mode }, { isWorkspaceRemote }] = await Promise.all([
    $.state.get({ plugin: 'engine', key: 'mode' }),
    $.session.info(),
    followFolder($, outcome),
  ])
  const runtime = await runtimeOf($)
  mod.isWorkspaceRemote = isWorkspaceRemote
  runtime.host.neverAsksPermission = mode === 'bypassPermissions' || mode === 'dontAsk'
  const context = runtime.context(outcome)
  if (isWorkspaceRemote && !runtime.host.isOff) context.warnOnce(REMOTE)
  await catchUpWithFiles(context)
  await runtime.save(outcome)
  await afterChange($, runtime)
  log($, outcome.rows)
}

/** After /cd the session's project is the new one. A worktree of the same project changes nothing. */
async function followFolder($: EngineInterface, outcome: Outcome): Promise<void> {
  const [runtime, folder] = await Promise.all([runtimeOf($), $.session.root()])
  if (folder === runtime.host.folder) return
  runtime.host.folder = folder
  const next = await findProject(runtime.project.files, runtime.project, folder)
  if (staysIn(runtime.project, next, runtime.session)) return
  const isOff = await isTurnedOff(next)
  if (isOff !== Boolean(runtime.host.isOff)) {
    saySwitched(outcome, isOff)
    await reopen($)
    await tellAgent($, outcome.text('switched') ?? '')
  }
  const moved = await runtimeOf($)
  moved.project = next
  await $.env.set('REINS_ROOT', next.root)
  if (!isOff) await enterProject(moved.context(outcome))
}

/** Sends an event whose texts for the person have no better place than the transcript. */
export async function sendAndLog($: EngineInterface, event: Event): Promise<Outcome> {
  const outcome = await send($, event)
  log($, outcome.rows)
  return outcome
}

/** Adds to `context` whatever the agent has not been told yet. */
export async function withBriefs($: EngineInterface, context: readonly (string | undefined)[] = []): Promise<string[]> {
  const briefs = (await sendAndLog($, { kind: 'can-brief' })).text('tell')
  return [...context, briefs].filter((text) => text !== undefined)
}

/** Puts text before the agent where no hook's result can carry it. */
export async function tellAgent($: EngineInterface, text: string): Promise<void> {
  await $.session.append({ message: { type: 'user', content: [{ type: 'text', text }] } })
}
