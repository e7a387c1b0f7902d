import type { Pickable } from '../../core/effects.ts'
import { orRefusal, type Work } from '../../core/work.ts'
import {
  changesIn,
  commitsIn,
  filesNamed,
  notableUnrestorableIn,
  patchLaunches,
  pathsOf,
} from '../../history/changes.ts'
import { canGoBack, type Entry, faultIn, totalFaultIn } from '../../history/entries.ts'
import type { Machine } from '../../history/store.ts'
import { machineOf } from '../../session/history.ts'
import { causeOf } from '../../store/causes.ts'
import { outputOf } from '../../store/programs.ts'
import { clip, lines, listed, printable, quoted } from '../../text/plain.ts'
import { detail } from '../../text/rows.ts'
import { fitted, lineCounts, shellChangesLine, unrestorableNames } from './receipt.ts'
import { reviewedFiles } from './review.ts'
import { latest, type Selection, select, type Turn, turnsOf, type Viewed } from './selection.ts'

/** What a person points at, and with a `file` the paths that it stands for. With no name, that file's latest change. */
export async function selectFile(
  machine: Machine,
  session: Viewed,
  name: string,
  file?: string,
): Promise<Selection & { only?: string[] }> {
  const selection = select(session, name)
  if (typeof selection === 'string') throw new Error(selection)
  if (!file) return selection
  try {
    return { ...selection, only: await filesNamed(machine, selection.entries, file) }
  } catch (error) {
    const earlier = { ...session, history: session.history?.filter((each) => !selection.entries.includes(each)) }
    if (name || !latest(earlier)) throw error
    return selectFile(machine, earlier, '', file).catch(() => Promise.reject(error))
  }
}

const MAY_BE_YOURS = 'Some of this may be your work: a command was running in the background.'

/** What a patch of these entries leaves out, or may wrongly hold. */
export async function omissions(machine: Machine, entries: Entry[]): Promise<string[]> {
  const copies = entries.filter(({ isCopy }) => isCopy)
  const copied = (await changesIn(machine, copies)).flatMap(pathsOf)
  const unkept = unrestorableNames(entries)
  return [
    copied.length > 0 && `Changed, but not shown, being ignored or outside the project: ${listed(copied)}.`,
    unkept.length > 0 && `Changed too, but not in the patch: ${listed(unkept)}.`,
    entries.some(({ isUnsure }) => isUnsure) && MAY_BE_YOURS,
    faultIn(entries) && `Part of that work has no snapshot (${faultIn(entries)}).`,
  ].filter((line) => typeof line === 'string')
}

const LISTED_TURNS = 20

/** A turn as a row of the history: the person's words, and under them its files and commits. */
async function rowOf(machine: Machine, { n, prompt, entries }: Turn): Promise<Pickable> {
  const [changes, commits] = await Promise.all([
    changesIn(machine, entries).catch(() => undefined),
    commitsIn(machine, entries).catch(() => []),
  ])
  const isReverted = entries.every((each) => each.isReverted)
  const fault = faultIn(entries) ?? (changes ? undefined : 'it has been pruned')
  const unkept = notableUnrestorableIn(entries).map(({ path }) => path)
  const paths = (changes ?? []).map(({ path }) => path)
  const facts = [
    changes?.length && `${fitted('', paths, 60)}  ${lineCounts(changes)}`,
    commits.length > 0 && fitted('Commits: ', commits.map(quoted), 72),
    unkept.length > 0 && fitted('Cannot be put back: ', unkept, 72),
    entries.some(({ isUnsure }) => isUnsure) && MAY_BE_YOURS,
    fault && clip(`No snapshot: ${fault}`, 72),
  ].filter((line) => typeof line === 'string')
  const hasFiles = entries.some(({ from, to }) => from !== to)
  const inGit = entries.some(({ head }) => head) ? 'Changed only the state of git' : 'No change seen'
  const none = hasFiles ? 'Changed files that are as they were again, or whose folder is gone' : inGit
  const label = `${n}  ${isReverted && entries.some(canGoBack) ? '(reverted) ' : ''}${prompt ? `"${clip(prompt, 60)}"` : '(no prompt on record)'}`
  return {
    id: `turn ${n}`,
    label,
    hint: facts[0] ?? none,
    detail: lines(label, ...(facts.length ? facts : [none]).map((line) => `   ${line}`)),
    actions: isReverted ? [] : ['diff', 'revert'],
  }
}

export const reviewWork: Work = {
  chores: {
    'show-diff': ({ name: typed, file }, context) =>
      orRefusal(
        context,
        (error) => `The diff cannot be shown: ${causeOf(error)}.`,
        async () => {
          const { project, ports, outcome, session } = context
          const machine = machineOf(context)
          const { title, name, entries, only } = await selectFile(machine, session, typed, file)
          const fault = totalFaultIn(entries)
          if (fault) throw new Error(`a snapshot is missing (${fault})`)
          const changes = (await changesIn(machine, entries)).filter(({ path }) => only?.includes(path) ?? true)
          const launches = await patchLaunches(project, entries, [], only)
          const text = printable((await Promise.all(launches.map((launch) => outputOf(ports.run, launch)))).join(''))
          const omitted = await omissions(machine, entries)
          const files = reviewedFiles(changes, text)
          if (text) outcome.answers.push({ kind: 'patch', title, name, text, counts: lineCounts(changes), files })
          outcome.say(text || omitted.length ? omitted : `${title} changed no files.`)
        },
      ),
    async 'show-shell-changes'({ entries }, context) {
      const changes = await changesIn(machineOf(context), entries).catch(() => [])
      const line = shellChangesLine(changes, notableUnrestorableIn(entries))
      context.outcome.say(line && detail(line))
    },
    async 'show-history'({ isAll }, context) {
      const turns = turnsOf(context.session)
      const shown = isAll ? turns : turns.slice(-LISTED_TURNS)
      const rows: Pickable[] = []
      for (const turn of shown) rows.push(await rowOf(machineOf(context), turn))
      const isPart = shown.length < turns.length
      const title = isPart
        ? `The last ${shown.length} of ${turns.length} turns. /reins history all lists them all`
        : 'Turns'
      const text = lines(
        isPart && title,
        ...rows.map((row) => row.detail),
        '/reins diff turn <n> shows one, and /reins revert turn <n> goes back to before it.',
      )
      context.outcome.answers.push({ kind: 'pick', title, text, options: rows.toReversed() })
    },
  },
}
