import type { Context, Learned } from '../../core/work.ts'
import { changesIn, hasCommitted, pathsOf, unrestorableIn } from '../../history/changes.ts'
import { isBuildOutput, type NewEntry } from '../../history/entries.ts'
import { resolvedPath } from '../../text/paths.ts'
import { listed } from '../../text/plain.ts'
import { machineOf } from '../receipts/work.ts'
import { isGitBan } from './bans.ts'
import { type Breach, forbiddenIn } from './breaches.ts'
import { judgeBreaches } from './judge.ts'
import { placesOf } from './places.ts'

/** Holds what some commands really did against the bans. A script can do what no reading of its command would tell. */
export async function checkAfterwards(context: Context, entries: NewEntry[]): Learned {
  const { bans = [] } = context.session
  const machine = machineOf(context)
  const coversFiles = !bans.every(isGitBan)
  const commitBan = bans.find(({ what }) => what === 'commit')
  const [changes, isCommitted, workplace] = await Promise.all([
    coversFiles ? changesIn(machine, entries).catch(() => []) : [],
    commitBan !== undefined && hasCommitted(machine, entries).catch(() => false),
    context.ports.workplace?.(),
  ])
  const unkept = coversFiles ? unrestorableIn(entries) : []
  // The history shows every path as seen from the top of the session's own folder.
  const top = entries[0]?.base ?? entries[0]?.folder ?? ''
  const full = (shown: string): string => resolvedPath(top, shown.replace(/\/$/, ''))
  const shown = new Map(
    [...changes.flatMap(pathsOf), ...unkept.map(({ path }) => path)].map((path) => [full(path), path]),
  )
  const places = await placesOf(
    context,
    [...shown.keys()].map((path) => ({ path })),
    workplace?.added ?? [],
  )
  // Running the code in a banned folder leaves caches there, which is no change to it.
  const output = new Set(unkept.filter(isBuildOutput).map(({ path }) => full(path)))

  const breaches = bans.flatMap((ban): Breach[] => {
    const files = forbiddenIn(ban, places).flatMap(({ path }) => (output.has(path) ? [] : path))
    const deeds = ban === commitBan && isCommitted && !ban.allowed ? ['commit'] : files
    return deeds.length ? [{ ban, deeds }] : []
  })
  const namesIn = ({ deeds }: Breach): string[] => deeds.flatMap((path) => shown.get(path) ?? [])
  const attemptOf = (breach: Breach): string =>
    `a script that ${isGitBan(breach.ban) ? 'made a commit' : `changed ${listed(namesIn(breach), 20)}`}`
  const { verdicts, broken } = await judgeBreaches(context, breaches, attemptOf)
  const paths = [...new Set(broken.flatMap(namesIn))]
  const lost = unkept.flatMap(({ path }) => (paths.includes(path) ? path : []))
  const movesRefs = entries.some(({ refs }) => refs)
  return { kind: 'bans-checked', verdicts, isCommitted, movesRefs, broken: broken.map(({ ban }) => ban), paths, lost }
}
