import type { Intent, Pace } from '../../core/axes.ts'
import { parseValue } from '../../core/axes.ts'
import type { Work } from '../../core/work.ts'
import { STATE_FILE } from '../../store/project.ts'
import { quoted } from '../../text/plain.ts'
import { saveIntent } from './intent-file.ts'
import type { Given } from './modes.ts'
import { INTENT_FILE } from './modes.ts'
import { savePace } from './state-file.ts'
import { unsavedPace } from './texts.ts'

declare module '../../core/effects.ts' {
  interface Chores {
    /** Save the pace, then show `confirmation`, or a warning in its place. */
    'save-pace': { pace: Pace; confirmation?: string }
    /** The same for the intent. Without one, the file is removed. */
    'save-intent': { intent?: Intent; confirmation?: string }
  }
}

export const modeWork: Work = {
  chores: {
    'save-pace': ({ pace, confirmation }, { project, outcome }) =>
      outcome.attempt(
        async () => {
          const backup = await savePace(project, pace)
          if (backup)
            outcome.warnings.push(
              `${STATE_FILE} was not a YAML mapping. It is kept as ${backup}, and a fresh one holds the pace.`,
            )
          return confirmation
        },
        (cause) => unsavedPace(pace, cause),
      ),
    'save-intent': ({ intent, confirmation }, { project, outcome }) =>
      outcome.attempt(
        () => saveIntent(project, intent).then(() => confirmation),
        (cause) =>
          `Intent ${intent ? `set to ${intent}` : 'cleared'} for this session, but I couldn't ${intent ? 'write' : 'remove'} ${INTENT_FILE} (${cause}).`,
      ),
  },
}

/** The value of REINS_POSTURE. */
export function readPosture(text: string | undefined): { given: Given; warning?: string } {
  const posture = parseValue('posture', text ?? '')
  const warning =
    text?.trim() && !posture ? `REINS_POSTURE has the unknown value ${quoted(text)}, so it is ignored.` : undefined
  return { given: { posture }, warning }
}
