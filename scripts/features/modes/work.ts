import type { Intent, Pace } from '../../core/axes.ts'
import { parseValue } from '../../core/axes.ts'
import type { Context, Work } from '../../core/work.ts'
import { outputOf } from '../../store/programs.ts'
import { STATE_FILE } from '../../store/project.ts'
import { parentOf } from '../../text/names.ts'
import { lines, oneLine, quoted } from '../../text/plain.ts'
import type { Scope } from './defaults-file.ts'
import { approveCheck, defaultsPath, saveDefaults } from './defaults-file.ts'
import { saveIntent } from './intent-file.ts'
import type { Defaults, Given } from './modes.ts'
import { INTENT_FILE } from './modes.ts'
import { savePace } from './state-file.ts'
import { unsavedPace } from './texts.ts'

declare module '../../core/effects.ts' {
  interface Chores {
    /** Save the pace, then show `confirmation`, or a warning in its place. */
    'save-pace': { pace: Pace; confirmation?: string; isSpoken?: boolean }
    'save-defaults': { scope: Scope; values: Defaults }
    'approve-check': { check: string }
    /** The same for the intent. Without one, the file is removed. */
    'save-intent': { intent?: Intent; confirmation?: string }
  }
}

async function isStateFileTracked({ project: { files, root }, ports }: Context): Promise<boolean> {
  if (!(await files.stat(`${root}/${STATE_FILE}`).catch(() => undefined))) return false
  let top = root
  while (top && !(await files.stat(`${top}/.git`))) top = parentOf(top)
  const argv = ['git', '-c', 'core.fsmonitor=false', 'ls-files', '--', STATE_FILE]
  return top !== '' && (await outputOf(ports.run, { argv, cwd: root }).catch(() => '')) !== ''
}

export const modeWork: Work = {
  chores: {
    async 'save-pace'({ pace, confirmation, isSpoken }, context) {
      const { project, outcome } = context
      const isTracked = await isStateFileTracked(context)
      if (isTracked && isSpoken) {
        outcome.answers.push({
          kind: 'say',
          text: lines(confirmation, `That is for this session only, since git tracks ${STATE_FILE}.`),
        })
        return { kind: 'pace-not-saved' }
      }
      return outcome.attempt(
        async () => {
          const backup = await savePace(project, pace)
          if (backup)
            outcome.warnings.push(
              `${STATE_FILE} was not a YAML mapping. It is kept as ${backup}, and a fresh one holds the pace.`,
            )
          return (
            lines(confirmation, isTracked && `Git tracks ${STATE_FILE}, so this shows as a change there.`) || undefined
          )
        },
        (cause) => unsavedPace(pace, cause),
      )
    },
    'save-defaults': ({ scope, values }, { project, outcome }) =>
      outcome.attempt(
        async () => {
          await saveDefaults(project, scope, values)
          if (scope === 'project' && values.check) await approveCheck(project, values.check)
          const saved = Object.entries(values).flatMap(([key, value]) => (value ? `${key} ${oneLine(value)}` : []))
          return `Saved in ${defaultsPath(project, scope)}: ${saved.join(', ') || 'every default'}.`
        },
        (cause) => `${defaultsPath(project, scope)} is left as it is: ${cause}.`,
      ),
    'approve-check': ({ check }, { project, outcome }) =>
      outcome.attempt(
        () => approveCheck(project, check).then(() => `Approved. The check in this project is: ${check}`),
        (cause) => `The check is approved for this session only, since that could not be saved (${cause}).`,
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
