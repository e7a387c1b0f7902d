import type { Effect } from '../../engine/effects.ts'
import { STATE_FILE } from '../../modes/modes.ts'
import { causeOf } from '../../store/causes.ts'
import type { Project } from '../../store/files.ts'
import { savePace } from '../../store/state-file.ts'
import { unsavedPace } from '../../view/modes.ts'
import type { Outcome } from './outcome.ts'

/** Does an effect's work on files, if it has any, and adds to the outcome what there is to say. */
export async function perform(effect: Effect, project: Project, outcome: Outcome): Promise<void> {
  const say = (text: string | undefined) => text && outcome.answers.push({ kind: 'say', text })
  switch (effect.kind) {
    case 'save-pace':
      try {
        const backup = await savePace(project, effect.pace)
        say(effect.confirmation)
        if (backup)
          outcome.warnings.push(
            `${STATE_FILE} was not a YAML mapping. It is kept as ${backup}, and a fresh one holds the pace.`,
          )
      } catch (error) {
        outcome.fail(unsavedPace(effect.pace, causeOf(error)))
      }
      return
    default:
      outcome.answers.push(effect)
  }
}
