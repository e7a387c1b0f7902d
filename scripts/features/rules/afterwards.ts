import { changesIn, hasCommitted, pathsOf, unrestorableIn } from '../../history/changes.ts'
import { isBuildOutput, type NewEntry } from '../../history/entries.ts'
import { tellAgentLater } from '../../kernel/briefs.ts'
import type { Context } from '../../kernel/context.ts'
import { offer } from '../../kernel/offer.ts'
import { subjectOf } from '../../language/rule-words.ts'
import { askGit } from '../../session/effects.ts'
import { HISTORY, machineOf } from '../../session/history.ts'
import { resolvedPath } from '../../text/paths.ts'
import { listed, oneLine } from '../../text/plain.ts'
import { type Ban, type Breach, bansIn, spendAllowance } from './bans.ts'
import { holdsIn, isOnBranch } from './branches.ts'
import { forbiddenIn } from './breaches.ts'
import { unlessAllowed } from './guard.ts'
import { placesOf } from './places.ts'
import { banReason, isGitBan, isOnFiles, kindOf } from './rule.ts'

/** Holds what some commands really did against the bans. A script can do what no reading of its command would tell. */
export async function checkAfterwards(context: Context, entries: NewEntry[]): Promise<void> {
  const bans = bansIn(context)
  const machine = machineOf(context)
  const coversFiles = bans.some((ban) => isOnFiles(ban) && !ban.leaves)
  const [changes, committedUnder, workplace, isGitsDoing] = await Promise.all([
    coversFiles ? changesIn(machine, entries).catch(() => []) : [],
    bansOnCommitsIn(context, entries),
    context.ports.workplace?.(),
    broughtByGit(context, coversFiles ? entries : []),
  ])
  const unrestorable = coversFiles ? unrestorableIn(entries) : []
  // The history shows every path as seen from the top of the session's own folder.
  const top = entries[0]?.base ?? entries[0]?.folder ?? ''
  const full = (shown: string): string => resolvedPath(top, shown.replace(/\/$/, ''))
  const shown = new Map(
    [...changes.flatMap(pathsOf), ...unrestorable.map(({ path }) => path)].map((path) => [full(path), path]),
  )
  const touched = [...shown.keys()].map((path) => ({ path }))
  const places = await placesOf(context, touched, workplace?.added ?? [])
  // Running the code in a banned folder leaves caches there, which is no change to it.
  const output = new Set(unrestorable.filter(isBuildOutput).map(({ path }) => full(path)))

  const breaches = bans.flatMap((ban): Breach[] => {
    const isFree = (path: string): boolean => output.has(path) || (ban.what !== 'edits' && isGitsDoing(path))
    const files = forbiddenIn(ban, places).flatMap(({ path }) => (isFree(path) ? [] : path))
    const acts = committedUnder.includes(ban) && !ban.allowed ? ['commit'] : files
    return acts.length ? [{ ban, acts }] : []
  })
  const namesIn = ({ acts }: Breach): string[] => acts.flatMap((path) => shown.get(path) ?? [])
  const attemptOf = (breach: Breach): string =>
    `a script that ${isGitBan(breach.ban) ? `made a ${breach.ban.what}` : `changed ${listed(namesIn(breach), 20)}`}`
  const broken = await unlessAllowed(context, breaches, attemptOf)
  spendAllowance(context, committedUnder, 'a commit')
  if (!broken.length) return

  const paths = [...new Set(broken.flatMap(namesIn))]
  const lost = unrestorable.flatMap(({ path }) => (paths.includes(path) ? path : []))
  const isCommit = broken.some(({ ban }) => isGitBan(ban))
  const did = [isCommit && 'made a commit', paths.length > 0 && `changed ${listed(paths, 4)}`].filter(Boolean)
  const restorable = paths.filter((path) => !lost.includes(path))
  const movesRefs = entries.some(({ refs }) => refs)
  const sentences = [
    `A command ${did.join(' and ')}, against ${listed([...new Set(broken.map(({ ban }) => banReason(ban)))])}.`,
    lost.length > 0 && `Reins has no copy of ${listed(lost, 4)}, and cannot put that back.`,
    offerRemedy(context, restorable, isCommit, movesRefs),
  ]
  const report = sentences.filter(Boolean).join(' ')
  context.outcome.say(report)
  tellAgentLater(
    context,
    `Reins has told the person: ${report}\nDo no more of that, leave it for them to undo, and mention it in your answer.`,
  )
}

/** The bans that cover a commit which some entries made. */
async function bansOnCommitsIn(context: Context, entries: NewEntry[]): Promise<Ban[]> {
  const moves = entries.filter(({ refs }) => refs)
  const covering = bansIn(context).map(async (ban) => {
    if (kindOf(ban) !== 'commit') return []
    const isHeld = await Promise.all(moves.map(({ folder }) => holdsIn(context, ban, folder)))
    const isOn = subjectOf(ban.what).names ? (branch: string): boolean => isOnBranch(ban, branch) : undefined
    const held = moves.filter((_, i) => isHeld[i])
    return (await hasCommitted(machineOf(context), held, isOn).catch(() => false)) ? [ban] : []
  })
  return (await Promise.all(covering)).flat()
}

/** Gives a test for the files that are just as a switch of branch, a pull or a merge has left them. Those are nobody's edits. */
async function broughtByGit(context: Context, entries: NewEntry[]): Promise<(path: string) => boolean> {
  const tests = entries.map(async ({ folder, gitLog = [], commit = '' }) => {
    const id = gitLog.findLast((line) => /^\w+ (?:checkout|pull|merge|rebase)\b/.test(line))?.split(' ')[0]
    if (!id) return []
    const differing = async (...commits: string[]): Promise<string[]> =>
      (await askGit(context, folder, 'diff', '--name-only', '--no-renames', '-z', ...commits, '--')).split('\0')
    const [moved, changedSince] = await Promise.all([differing(commit, id), differing(id).then((all) => new Set(all))])
    return moved.flatMap((name) => (changedSince.has(name) ? [] : `${folder}/${name}`))
  })
  const paths = new Set((await Promise.all(tests)).flat())
  return (path) => paths.has(path)
}

/** One file can go back by itself. Anything more goes back with its turn, and the offer says so. */
function offerRemedy(context: Context, paths: string[], isCommit: boolean, movesRefs: boolean): string | undefined {
  const [only, other] = paths
  const command = 'reins revert'
  if (only && !other && !movesRefs) {
    offer(context, { question: `Put back ${listed([only])}?`, command, args: `--file ${only}` })
    return `/${command} --file ${oneLine(only)} puts that file back.`
  }
  if (!only && !isCommit) return undefined
  const args = `turn ${context.read(HISTORY).history?.at(-1)?.n}`
  offer(context, { question: 'Revert that whole turn, with its other changes?', command, args })
  const less = isCommit
    ? 'A pushed commit stays, and `git reset --soft` drops one and keeps the files'
    : 'Add --file <path> for less'
  return `/${command} ${args} takes back the whole turn. ${less}.`
}
