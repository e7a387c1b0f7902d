import { isTurnedOff, whileOff } from '../features/modes/off.ts'
import { takeRequests, takeScriptRequest } from '../features/modes/script-requests.ts'
import { BRIEFS } from '../kernel/briefs.ts'
import type { Context, Feature } from '../kernel/context.ts'
import { offer, withdrawOffer } from '../kernel/offer.ts'
import type { Outcome } from '../kernel/outcome.ts'
import type { Reader, SealedPart } from '../kernel/part.ts'
import { NO_SESSION, Records, readerOf, type SessionRecord, type SessionState } from '../kernel/records.ts'
import { Runtime, type Setup } from '../kernel/runtime.ts'
import { readDefaults } from '../modes/defaults-file.ts'
import { readIntent } from '../modes/intent-file.ts'
import { type Checks, NO_MODES, readPosture } from '../modes/modes.ts'
import { unlessLoosenedByRepository } from '../modes/saving.ts'
import { readPace } from '../modes/state-file.ts'
import { checkOffer } from '../modes/texts.ts'
import { activeRun } from '../run/run.ts'
import { historyIn } from '../session/history.ts'
import { modesIn, takeConfigured } from '../session/modes.ts'
import { findOldSession, sessionFormats } from '../session/old-formats.ts'
import { activeRunIn, storedRunIn } from '../session/run.ts'
import { saveRun } from '../session/run-files.ts'
import { causeOf } from '../store/causes.ts'
import { tryStat } from '../store/files.ts'
import { isSameProject, type Project, projectAt } from '../store/project.ts'
import type { Formats } from '../store/record.ts'
import { fingerprint } from '../text/paths.ts'

// How a session is opened, stored and passed on.

const partsOf = (features: Feature[]): SealedPart[] => features.flatMap(({ parts = [] }) => parts)

/** What belongs to any other feature is kept as it is, unchecked. */
export const formatsOf = (features: Feature[]): Formats<SessionRecord> =>
  sessionFormats(Object.assign({}, ...partsOf(features).map(({ fields }) => fields)))

export const newSession = (features: Feature[], id: string): SessionState =>
  Object.assign({ id }, ...partsOf(features).map(({ initial }) => initial))

export const hasAnythingToRemember = (features: Feature[], state: SessionState): boolean =>
  partsOf(features).some((part) => part.isWorthStoring?.(state))

/** /clear keeps the choices and the history, and leaves the run behind. */
export const clearedFrom = (features: Feature[], parent: SessionState, id: string): SessionState =>
  Object.assign(newSession(features, id), ...partsOf(features).map((part) => part.afterClear?.(parent)))

export const recordsOf = (features: Feature[], project: Project): Records => new Records(project, formatsOf(features))

/** A fork goes on with all of its parent's session. */
export function forkOf(
  { revision: _revision, root: _root, isGuarded: _isGuarded, ...parent }: SessionState,
  id: string,
): SessionState {
  const viewed = historyIn(readerOf(parent))
  const run = activeRun(viewed)
  // It gets a run of its own, since its parent may still be driving the original.
  const own = run && { ...run, id: `${run.id}-${fingerprint(id)}`, session: id }
  const history = viewed.history?.map((entry) => (own && entry.run === run.id ? { ...entry, run: own.id } : entry))
  return { ...parent, id, run: own, history }
}

export function newRuntime(setup: Setup, from: SessionState): Runtime {
  const { features } = setup
  let hasPruned = false
  async function afterSave(project: Project, saved: Reader, before: Reader | undefined): Promise<void> {
    // The inbox, the queue and other sessions read a run from its own file.
    const { run, history } = historyIn(saved)
    const earlier = before && storedRunIn(before).run
    if (run && run !== earlier)
      await saveRun(project, run, earlier).catch((error) => {
        throw new Error(
          `Couldn't write the run's own files (${causeOf(error)}), so other sessions cannot see how far it is.`,
        )
      })
    // Old records are pruned here, once, so that starting a session costs the same however many there are.
    if (hasPruned || !(modesIn(saved).chosen.length || run || history)) return
    hasPruned = true
    await recordsOf(features, project)
      .prune()
      .catch(() => {})
  }

  const isWorthStoring = (state: SessionState): boolean =>
    state.id === NO_SESSION ? state.run !== undefined : hasAnythingToRemember(features, state)
  const acting = setup.host.isOff ? [whileOff] : features
  return new Runtime({ ...setup, features: acting }, { formats: formatsOf(features), isWorthStoring, afterSave }, from)
}

interface Opening {
  id: string
  /** The value of REINS_POSTURE. */
  posture?: string
  /** The conversation says that this session has had a record. */
  isExpected?: boolean
  /** What a session with no record starts from, in place of the project's files: a fork's parent, say. */
  origin?(): Promise<SessionState | undefined>
}

/** Opens a session by its id, and writes nothing. One whose record is lost starts afresh, and the person is told. */
export async function openRuntime(setup: Setup, opening: Opening, outcome: Outcome): Promise<Runtime> {
  const { id, isExpected } = opening
  const { features } = setup
  const [found, isOff] = await Promise.all([recordsOf(features, setup.project).read(id), isTurnedOff(setup.project)])
  // The record is left as it is, for when Reins is turned on again.
  if (isOff) return newRuntime({ ...setup, host: { ...setup.host, isOff } }, newSession(features, id))
  const { record, fault } =
    !found.record && !found.fault && isExpected ? await findOldSession(setup.project, formatsOf(features), id) : found
  if (fault || (isExpected && !record)) {
    const rest = record ? 'An older copy is used.' : 'Its modes and run start afresh, and any hold is lost.'
    outcome.warnings.push(`The record of this session could not be read (${fault ?? 'it is gone'}). ${rest}`)
  }
  const hasNoId = id === NO_SESSION
  const from =
    hasNoId && record ? { ...record, modes: NO_MODES, ...BRIEFS.initial } : (record ?? (await opening.origin?.()))
  const project = await projectOfRecord(setup.project, record)
  const runtime = newRuntime({ ...setup, project }, from ?? newSession(features, id))

  const isFresh = !from || hasNoId
  const [saved, defaults, intent] = await Promise.all([
    isFresh ? readPace(project) : undefined,
    isFresh || setup.isGuarding ? readDefaults(project) : undefined,
    readIntent(project),
  ])
  outcome.warnings.push(...(defaults?.warnings ?? []))
  const posture = setup.isGuarding || !record?.isGuarded ? readPosture(opening.posture) : undefined
  const context = runtime.context(outcome)
  for (const read of [saved, posture, intent]) context.warnOnce(read?.warning)
  const pace = saved && { pace: await unlessLoosenedByRepository(context, saved.pace, defaults?.configured.user?.pace) }
  takeConfigured(context, {
    ...pace,
    ...(isFresh && defaults?.configured),
    ...posture?.configured,
    ...intent.configured,
  })
  if (defaults && isFresh) askAboutCheck(context, defaults.unapproved)
  if (defaults) await context.announce({ kind: 'opened', ...defaults })
  return runtime
}

/** After /cd, the session takes the saved pace, the defaults and the rules of the project that it is in now. */
export async function enterProject(context: Context): Promise<void> {
  const [saved, defaults] = await Promise.all([readPace(context.project), readDefaults(context.project)])
  for (const warning of [saved.warning, ...defaults.warnings]) context.warnOnce(warning)
  const pace = await unlessLoosenedByRepository(context, saved.pace, defaults.configured.user?.pace)
  takeConfigured(context, { ...defaults.configured, pace, savedPace: undefined })
  askAboutCheck(context, defaults.unapproved)
  await context.announce({ kind: 'opened', ...defaults, hasMoved: true })
}

/** A project's check does not run until the person has approved that very command. */
function askAboutCheck(context: Context, checks: Checks): void {
  if (!Object.keys(checks).length) return withdrawOffer(context, 'reins approve')
  offer(context, checkOffer(checks), 'approve')
  context.outcome.say(checkOffer(checks).question)
}

/** A resumed session keeps its old project if `here` is a checkout of the same one, or a skill run is under way. */
async function projectOfRecord(here: Project, record: SessionRecord | undefined): Promise<Project> {
  if (!record?.root || record.root === here.root || !(await tryStat(here.files, record.root))) return here
  const there = await projectAt(here.files, here, record.root)
  return staysIn(there, here, readerOf(record)) ? there : here
}

export const staysIn = (project: Project, next: Project, session: Reader): boolean =>
  isSameProject(project, next) || activeRunIn(session)?.skill !== undefined

/** Takes in what can change behind a running session's back: the intent file, and what its agent's scripts asked for. */
export async function catchUpWithFiles(context: Context): Promise<void> {
  const { project, id, warnOnce } = context
  if (context.host.isOff) return
  const [requests, { configured, warning }] = await Promise.all([
    takeRequests(project, id).catch((error) =>
      warnOnce(`What a reins command asked of this session is lost (${causeOf(error)}).`),
    ),
    readIntent(project),
  ])
  warnOnce(warning)
  takeConfigured(context, configured)
  for (const request of requests ?? []) await takeScriptRequest(context, request)
}
