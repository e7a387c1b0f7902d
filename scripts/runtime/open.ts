import type { Session } from '../core/session.ts'
import { newSession } from '../engine/session.ts'
import { takeRequests } from '../features/modes/agent-limits.ts'
import { isTurnedOff, whileOff } from '../features/modes/off.ts'
import { readPosture } from '../features/modes/work.ts'
import type { Outcome } from '../kernel/outcome.ts'
import { readDefaults } from '../modes/defaults-file.ts'
import { readIntent } from '../modes/intent-file.ts'
import { NO_MODES } from '../modes/modes.ts'
import { readPace } from '../modes/state-file.ts'
import { activeRun } from '../run/run.ts'
import { causeOf } from '../store/causes.ts'
import { isSameProject, type Project, projectAt } from '../store/project.ts'
import { Runtime, type Setup } from './runtime.ts'
import type { SessionRecord } from './session-record.ts'
import { findOldSession, NO_SESSION, readSession } from './sessions.ts'

interface Opening {
  id: string
  /** The value of REINS_POSTURE. */
  posture?: string
  /** The conversation says that this session has had a record. */
  isExpected?: boolean
  /** What a session with no record starts from, in place of the project's files: a fork's parent, say. */
  origin?(): Promise<Session | undefined>
}

/** Opens a session by its id, and writes nothing. One whose record is lost starts afresh, and the person is told. */
export async function openRuntime(setup: Setup, opening: Opening, outcome: Outcome): Promise<Runtime> {
  const { id, isExpected } = opening
  const [found, isOff] = await Promise.all([
    readSession(setup.project, id),
    setup.isGuarding && isTurnedOff(setup.project),
  ])
  // The record is left as it is, for when Reins is turned on again.
  if (isOff) return new Runtime({ ...setup, live: { ...setup.live, isOff }, transition: whileOff }, newSession(id))
  const { record, fault } =
    !found.record && !found.fault && isExpected ? await findOldSession(setup.project, id) : found
  if (fault || (isExpected && !record)) {
    const rest = record ? 'An older copy is used.' : 'Its modes and run start afresh, and any hold is lost.'
    outcome.warnings.push(`The record of this session could not be read (${fault ?? 'it is gone'}). ${rest}`)
  }
  const hasNoId = id === NO_SESSION
  const from = hasNoId && record ? { ...record, modes: NO_MODES, told: {} } : (record ?? (await opening.origin?.()))
  const project = await projectOfRecord(setup.project, record)
  const runtime = new Runtime({ ...setup, project }, from ?? newSession(id))

  const isFresh = !from || hasNoId
  const [saved, defaults, intent] = await Promise.all([
    isFresh ? readPace(project) : undefined,
    isFresh ? readDefaults(project) : undefined,
    readIntent(project),
  ])
  outcome.warnings.push(...(defaults?.warnings ?? []))
  const posture = setup.isGuarding || !record?.isGuarded ? readPosture(opening.posture) : undefined
  for (const read of [saved, posture, intent]) runtime.context(outcome).warnOnce(read?.warning)
  const configured = {
    ...(saved && { pace: saved.pace }),
    ...defaults?.configured,
    ...posture?.configured,
    ...intent.configured,
  }
  await runtime.handle({ kind: 'configured', configured }, outcome, { keep: false })
  return runtime
}

/** A resumed session keeps its old project if `here` is a checkout of the same one, or a skill run is under way. */
async function projectOfRecord(here: Project, record: SessionRecord | undefined): Promise<Project> {
  if (!record?.root || record.root === here.root || !(await here.files.stat(record.root).catch(() => undefined)))
    return here
  const there = await projectAt(here.files, here, record.root)
  return staysIn(there, here, record) ? there : here
}

export const staysIn = (project: Project, next: Project, session: Pick<Session, 'run'>): boolean =>
  isSameProject(project, next) || activeRun(session)?.skill !== undefined

/** Takes in what can change behind a running session's back: the intent file, and what its agent's scripts asked for. */
export async function catchUpWithFiles(runtime: Runtime, outcome: Outcome): Promise<void> {
  const { project, session, warnOnce } = runtime.context(outcome)
  if (session.live.isOff) return
  const [requests, { configured, warning }] = await Promise.all([
    takeRequests(project, session.id).catch((error) =>
      warnOnce(`What a reins command asked of this session is lost (${causeOf(error)}).`),
    ),
    readIntent(project),
  ])
  warnOnce(warning)
  await runtime.handle({ kind: 'configured', configured }, outcome, { keep: false })
  for (const request of requests ?? []) await runtime.handle({ kind: 'script', request }, outcome, { keep: false })
}
