import type { Outcome } from '../core/outcome.ts'
import type { Live, Session } from '../core/session.ts'
import { isIdle } from '../engine/session.ts'
import { saveRun } from '../features/skill-run/run-files.ts'
import { causeOf } from '../store/causes.ts'
import type { Project } from '../store/project.ts'
import type { SessionRecord } from './session-record.ts'
import { lastsTheSame, sessionOf } from './session-record.ts'
import { NO_SESSION, pruneSessions, saveSession, sessionPaths } from './sessions.ts'

/** Writes a session through to disk whenever what lasts of it has changed, and never over another writer. */
export class Keeper {
  /** The record as it was last read or written. */
  #saved: SessionRecord | undefined
  /** What was last offered to the disk. A write that failed is not tried again until there is more to write. */
  #offered: { session: Session; isGuarded: boolean } | undefined
  #hasPruned = false
  #isFailing = false

  get record(): SessionRecord | undefined {
    return this.#saved
  }

  /** Takes a stored record as the one to build on. */
  adopt(record: SessionRecord, live: Live): Session {
    const session = sessionOf(record, live)
    this.#saved = record
    this.#offered = { session, isGuarded: record.isGuarded === true }
    return session
  }

  /** Returns the record of another process, and writes nothing, if one has written since this last did. */
  async keep(
    project: Project,
    session: Session,
    isGuarded: boolean,
    outcome: Outcome,
  ): Promise<SessionRecord | undefined> {
    const before = this.#saved
    const offered = this.#offered
    if (offered?.isGuarded === isGuarded && lastsTheSame(offered.session, session)) return undefined
    if (!before && (session.id === NO_SESSION ? !session.run : isIdle(session))) return undefined
    this.#offered = { session, isGuarded }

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
    // Not at the start of a session, which must cost the same however many records there are.
    if ((record.modes.chosen.length > 0 || record.run) && !this.#hasPruned) {
      this.#hasPruned = true
      await pruneSessions(project).catch(() => {})
    }
    return undefined
  }
}
