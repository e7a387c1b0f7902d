import { orRefusal, type Work, type WorkContext } from '../../core/work.ts'
import { parseValue } from '../../modes/axes.ts'
import { approveCheck, defaultsPath, saveDefaults } from '../../modes/defaults-file.ts'
import { saveIntent } from '../../modes/intent-file.ts'
import { type Configured, INTENT_FILE, PROJECT_DEFAULTS } from '../../modes/modes.ts'
import { savePace } from '../../modes/state-file.ts'
import { unsavedPace } from '../../modes/texts.ts'
import { causeOf } from '../../store/causes.ts'
import { outputOf } from '../../store/programs.ts'
import { STATE_FILE } from '../../store/project.ts'
import { foldersUp } from '../../text/paths.ts'
import { lines, oneLine, quoted } from '../../text/plain.ts'
import { setTurnedOff } from './off.ts'

/** Whether a git command prints a path: `ls-files` does if it is tracked, and `check-ignore` if it is ignored. */
async function gitLists({ project, ports }: WorkContext, command: string, path: string): Promise<boolean> {
  const argv = ['git', '-c', 'core.fsmonitor=', command, '--', path]
  return (await outputOf(ports.run, { argv, cwd: project.root }).catch(() => '')) !== ''
}

async function isStateFileTracked(context: WorkContext): Promise<boolean> {
  const { files, root } = context.project
  if (!(await files.stat(`${root}/${STATE_FILE}`).catch(() => undefined))) return false
  const marks = await Promise.all(foldersUp(root).map((folder) => files.stat(`${folder}/.git`)))
  return marks.some(Boolean) && gitLists(context, 'ls-files', STATE_FILE)
}

export const modeWork: Work = {
  chores: {
    async 'save-pace'({ pace, confirmation, isSpoken }, context) {
      const { project, outcome } = context
      const isTracked = await isStateFileTracked(context)
      if (isTracked && isSpoken) {
        outcome.say([confirmation, `That is for this session only, since git tracks ${STATE_FILE}.`])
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
    switch: ({ isOff }, context) =>
      orRefusal(
        context,
        (error) => `That could not be saved (${causeOf(error)}), so nothing has changed.`,
        () => setTurnedOff(context.project, isOff, context.outcome),
      ),
    'save-defaults'({ scope, values }, context) {
      const { project, outcome } = context
      return outcome.attempt(
        async () => {
          await saveDefaults(project, scope, values)
          if (scope === 'project' && values.check) await approveCheck(project, values.check)
          const saved = Object.entries(values).flatMap(([key, value]) => (value ? `${key} ${oneLine(value)}` : []))
          const isIgnored = scope === 'project' && (await gitLists(context, 'check-ignore', PROJECT_DEFAULTS))
          return lines(
            `Saved in ${defaultsPath(project, scope)}: ${saved.join(', ') || 'every default'}.`,
            isIgnored &&
              `Git ignores that file, so it will not see it and your team will not get it. To share it: git add -f ${PROJECT_DEFAULTS}`,
          )
        },
        (cause) => `${defaultsPath(project, scope)} is left as it is: ${cause}.`,
      )
    },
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
export function readPosture(text: string | undefined): { configured: Configured; warning?: string } {
  const posture = parseValue('posture', text ?? '')
  const warning =
    text?.trim() && !posture ? `REINS_POSTURE has the unknown value ${quoted(text)}, so it is ignored.` : undefined
  return { configured: { posture }, warning }
}
