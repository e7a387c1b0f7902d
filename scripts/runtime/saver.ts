import type { Live, Session } from '../core/session.ts'
import { isIdle } from '../engine/session.ts'
import { saveRun } from '../features/skill-run/run-files.ts'
import type { Outcome } from '../kernel/outcome.ts'
import { causeOf } from '../store/causes.ts'
import type { Project } from '../store/project.ts'
import { isSameWhenStored, type SessionRecord, sessionOf } from './session-record.ts'
import { NO_SESSION, pruneSessions, saveSession, sessionPaths } from './sessions.ts'

/** Writes a session to disk whenever its stored part has changed, and never over another process's newer record. */
export class Saver {
  /** The record as it was last read or written. */
  #saved: SessionRecord | undefined
  /** The last session that we tried to write. A write that failed is not tried again until the session changes. */
  #attempted: { session: Session; isGuarded: boolean } | undefined
  #hasPruned = false
  #isFailing = false

  get record(): SessionRecord | undefined {
    return this.#saved
  }

  /** Takes a stored record as the one to build on. */
  adopt(record: SessionRecord, live: Live): Session {
    const session = sessionOf(record, live)
    this.#saved = record
    this.#attempted = { session, isGuarded: record.isGuarded === true }
    return session
  }

  /** If another process has saved a newer record, writes nothing and returns that record. */
  async save(
    project: Project,
    session: Session,
    isGuarded: boolean,
    outcome: Outcome,
  ): Promise<SessionRecord | undefined> {
    const before = this.#saved
    const attempted = this.#attempted
    if (attempted?.isGuarded === isGuarded && isSameWhenStored(attempted.session, session)) return undefined
    if (!before && (session.id === NO_SESSION ? !session.run : isIdle(session))) return undefined
    this.#attempted = { session, isGuarded }

    const { live: _live, ...lasting } = session
    const record: SessionRecord = { ...lasting, revision: (before?.revision ?? 0) + 1, root: project.root, isGuarded }
    let failing = `${sessionPaths(project, session.id)[0]}`
    try {
      const { theirs, backup } = await saveSession(project, record)
      if (theirs) return theirs
      if (backup) outcome.warnings.push(`The damaged record of this session is kept as ${backup}.`)
      this.#saved = record
      failing = "the run's own files"
      if (record.run && record.run !== before?.run) await saveRun(project, record.run, before?.run)
      this.#isFailing = false
    } catch (error) {
      const loss =
        this.#saved === record
          ? 'other sessions cannot see how far it is'
          : "this session's modes and run will not outlast it"
      if (!this.#isFailing) outcome.fail(`Couldn't write ${failing} (${causeOf(error)}), so ${loss}.`)
      this.#isFailing = true
      return undefined
    }
    // Old records are pruned here, once, so that starting a session costs the same however many there are.
    if ((record.modes.chosen.length > 0 || record.run || record.history) && !this.#hasPruned) {
      this.#hasPruned = true
      await pruneSessions(project).catch(() => {})
    }
    return undefined
  }
}
