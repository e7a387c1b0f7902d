import type { Answer, Chore } from '../../engine/effects.ts'
import { INTENT_FILE, STATE_FILE } from '../../modes/modes.ts'
import { replaceFile } from '../../store/atomic.ts'
import { addNote, forget, memoryPath } from '../../store/coach-memory.ts'
import { appendEntry, readEntries } from '../../store/decision-log.ts'
import type { Project } from '../../store/files.ts'
import { ownPathToWrite } from '../../store/ignore.ts'
import { saveIntent } from '../../store/intent-file.ts'
import { savePace } from '../../store/state-file.ts'
import { fileName, OWN_FOLDER } from '../../text/names.ts'
import { decisionLog } from '../../view/decisions.ts'
import { unsavedPace } from '../../view/modes.ts'
import type { Outcome } from './outcome.ts'

export interface Places {
  project: Project
  /** The user's Claude Code folder. */
  configDir: string
}

/** Does an effect's work on files, if it has any, and adds to the outcome what there is to say. */
export async function perform(
  effect: Answer | Chore,
  { project, configDir }: Places,
  session: string,
  outcome: Outcome,
): Promise<void> {
  const noteBackup = (backup: string | undefined, what: string): void => {
    if (backup) outcome.warnings.push(`${what} was damaged. It is kept as ${backup}, and a fresh one is started.`)
  }
  switch (effect.kind) {
    case 'save-pace':
      return outcome.attempt(
        async () => {
          const backup = await savePace(project, effect.pace)
          if (backup)
            outcome.warnings.push(
              `${STATE_FILE} was not a YAML mapping. It is kept as ${backup}, and a fresh one holds the pace.`,
            )
          return effect.confirmation
        },
        (cause) => unsavedPace(effect.pace, cause),
      )
    case 'save-intent':
      return outcome.attempt(
        () => saveIntent(project, effect.intent).then(() => effect.confirmation),
        (cause) =>
          `Intent ${effect.intent ? `set to ${effect.intent}` : 'cleared'} for this session, but I couldn't ${effect.intent ? 'write' : 'remove'} ${INTENT_FILE} (${cause}).`,
      )
    case 'log':
      return outcome.attempt(
        async () => noteBackup(await appendEntry(project, effect.entry), "Today's decision log"),
        (cause) =>
          `Couldn't write to ${OWN_FOLDER}/decisions (${cause}), so here is the entry:\n${decisionLog([effect.entry])}`,
      )
    case 'show-log':
      return outcome.attempt(
        async () => {
          const { entries, warnings } = await readEntries(project)
          outcome.warnings.push(...warnings)
          return decisionLog(entries)
        },
        (cause) => `Couldn't read ${OWN_FOLDER}/decisions (${cause}).`,
      )
    case 'save-report': {
      const name = `reports/${fileName(session)}-${project.files.now()}.md`
      return outcome.attempt(
        async () => replaceFile(project.files, await ownPathToWrite(project, name), () => `${effect.text}\n`),
        (cause) => `Couldn't write ${OWN_FOLDER}/${name} (${cause}).`,
      )
    }
    case 'remember':
      return outcome.attempt(
        async () => noteBackup(await addNote(project.files, configDir, effect.note), "The coach's memory"),
        (cause) => `Couldn't write ${memoryPath(configDir)} (${cause}).`,
      )
    case 'forget':
      return outcome.attempt(
        () => forget(project.files, configDir).then(() => "The coach's memory is deleted."),
        (cause) => `Couldn't delete ${memoryPath(configDir)} (${cause}).`,
      )
    default:
      outcome.answers.push(effect)
  }
}
