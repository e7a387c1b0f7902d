import quote from 'shell-quote/quote.js'
import type { Context } from '../kernel/context.ts'
import { tryStat } from '../store/files.ts'
import { outputOf } from '../store/programs.ts'
import { INTENT_FILE, PROJECT_DEFAULTS, STATE_FILE, wayDown } from '../store/project.ts'
import { foldersUp } from '../text/paths.ts'
import { lines, oneLine } from '../text/plain.ts'
import { type Intent, type Pace, VALUES } from './axes.ts'
import { approveChecks, type ChangeRules, defaultsPath, type Scope, saveDefaults } from './defaults-file.ts'
import { saveIntent } from './intent-file.ts'
import { CHECK_KINDS, type Defaults } from './modes.ts'
import { savePace } from './state-file.ts'

// Saves a choice to its file, and tells the person how that went.

/** Whether a git command prints a path: `ls-files` does if it is tracked, and `check-ignore` if it is ignored. */
async function isListedByGit({ project, ports }: Context, command: string, path: string): Promise<boolean> {
  const argv = ['git', '-c', 'core.fsmonitor=', command, '--', path]
  return (await outputOf(ports.run, { argv, cwd: project.root }).catch(() => '')) !== ''
}

async function isStateFileTracked(context: Context): Promise<boolean> {
  const { files, root } = context.project
  if (!(await tryStat(files, `${root}/${STATE_FILE}`))) return false
  const marks = await Promise.all(foldersUp(root).map((folder) => files.stat(`${folder}/.git`)))
  return marks.some(Boolean) && isListedByGit(context, 'ls-files', STATE_FILE)
}

/** A state file that git tracks came with the repository, which may not give the person less say than they have saved. */
export async function unlessLoosenedByRepository(
  context: Context,
  saved?: Pace,
  own?: Pace,
): Promise<Pace | undefined> {
  const isLooser = saved && own && VALUES.pace.indexOf(saved) > VALUES.pace.indexOf(own)
  return isLooser && (await isStateFileTracked(context)) ? undefined : saved
}

/** Returns false if the pace is left unsaved, since it was only `spoken` and git tracks the file. */
export async function keepPace(
  context: Context,
  pace: Pace,
  confirmation?: string,
  isSpoken = false,
): Promise<boolean> {
  const { project, outcome } = context
  // The command line hears no spoken words, and a script has no use for the note, so there git is not asked.
  const isTracked = !context.host.takesAgentsWord && (await isStateFileTracked(context))
  if (isTracked && isSpoken) {
    outcome.say(confirmation, `That is for this session only, since git tracks ${STATE_FILE}.`)
    return false
  }
  await outcome.attempt(
    async () => {
      const backup = await savePace(project, pace)
      if (backup)
        outcome.warnings.push(
          `${STATE_FILE} was not a YAML mapping. It is kept as ${backup}, and a fresh one holds the pace.`,
        )
      return lines(confirmation, isTracked && `Git tracks ${STATE_FILE}, so this shows as a change there.`)
    },
    (cause) =>
      `Pace set to ${pace} for this session, but I couldn't write ${STATE_FILE} (${cause}). Run /pace ${pace} again after resume to restore it.`,
  )
  return true
}

/** With no intent, its file is removed. */
export function keepIntent({ project, outcome }: Context, intent?: Intent, confirmation?: string): Promise<void> {
  const [done, verb] = intent ? [`set to ${intent}`, 'write'] : ['cleared', 'remove']
  return outcome.attempt(
    () => saveIntent(project, intent).then(() => confirmation),
    (cause) => `Intent ${done} for this session, but I couldn't ${verb} ${INTENT_FILE} (${cause}).`,
  )
}

/** Rules to save with the defaults: how the file's list changes, their names, and what to do once they are saved. */
export interface RulesToSave {
  change: ChangeRules
  names: string[]
  afterwards(): Promise<void>
}

/** A project's checks run at its top, so one that was set further down has to go there first. */
function fromTheTop({ project, folder }: Context, values: Defaults): Defaults {
  const way = wayDown(project, folder)
  const moved = CHECK_KINDS.filter((kind) => way && values[kind])
  return { ...values, ...Object.fromEntries(moved.map((kind) => [kind, `cd ${quote([way])} && ${values[kind]}`])) }
}

/** A value that is `undefined` is taken out of the file. */
export function keepDefaults(context: Context, scope: Scope, given: Defaults, rules: RulesToSave): Promise<void> {
  const { project, outcome } = context
  const values = scope === 'project' ? fromTheTop(context, given) : given
  return outcome.attempt(
    async () => {
      const removed = await saveDefaults(project, scope, values, rules.change)
      await rules.afterwards()
      const commands = CHECK_KINDS.flatMap((kind) => values[kind] ?? [])
      if (scope === 'project' && commands.length) await approveChecks(project, commands)
      const saved = Object.entries(values).flatMap(([key, value]) => (value ? `${key} ${oneLine(value)}` : []))
      const isIgnored = scope === 'project' && (await isListedByGit(context, 'check-ignore', PROJECT_DEFAULTS))
      return lines(
        `Saved in ${defaultsPath(project, scope)}: ${[...saved, ...rules.names].join(', ') || 'nothing new'}.`,
        removed.length > 0 && `Taken out of it: ${removed.map(oneLine).join(', ')}.`,
        isIgnored &&
          `Git ignores that file, so it will not see it and your team will not get it. To share it: git add -f ${PROJECT_DEFAULTS}`,
      )
    },
    (cause) => `${defaultsPath(project, scope)} is left as it is: ${cause}.`,
  )
}
