import { isIdle, type Session } from '../../engine/session.ts'
import { causeOf } from '../../store/causes.ts'
import type { Project } from '../../store/files.ts'
import { saveRun } from '../../store/runs.ts'
import type { SessionRecord } from '../../store/schemas.ts'
import { pruneSessions, saveSession, sessionFile } from '../../store/sessions.ts'
import { OWN_FOLDER } from '../../text/names.ts'
import type { Outcome } from './outcome.ts'

/** Writes a session through to disk whenever what lasts of it has changed. */
export class Keeper {
  readonly #project: Project
  #saved: SessionRecord | undefined
  #hasPruned = false
  #isFailing = false

  constructor(project: Project, saved?: SessionRecord) {
    this.#project = project
    this.#saved = saved
  }

  async keep({ live: _live, ...lasting }: Session, isGuarded: boolean, outcome: Outcome): Promise<void> {
    const before = this.#saved
    const record: SessionRecord = { ...lasting, isGuarded }
    if (before ? isSame(before, record) : isIdle(lasting)) return
    try {
      const backup = await saveSession(this.#project, record)
      if (backup) outcome.warnings.push(`The damaged record of this session is kept as ${backup}.`)
      if (record.run && record.run !== before?.run) await saveRun(this.#project, record.run, before?.run)
      this.#saved = record
      this.#isFailing = false
    } catch (error) {
      const warning = `Couldn't write ${OWN_FOLDER}/${sessionFile(record.id)} (${causeOf(error)}), so this session's modes and run will not outlast it.`
      if (!this.#isFailing) outcome.fail(warning)
      this.#isFailing = true
      return
    }
    // Not at the start of a session, which must cost the same however many records there are.
    const hasActed = record.modes.chosen.length > 0 || record.run !== undefined
    if (hasActed && !this.#hasPruned) {
      this.#hasPruned = true
      await pruneSessions(this.#project).catch(() => {})
    }
  }
}

/** The engine never changes a value in place, so comparing the fields by identity is enough. */
function isSame(a: SessionRecord, b: SessionRecord): boolean {
  const keys = Object.keys({ ...a, ...b }) as (keyof SessionRecord)[]
  return keys.every((key) => (a[key] || undefined) === (b[key] || undefined))
}
