import { oneLine, quoted } from '../text/plain.ts'
import type { NewEntry } from './entries.ts'
import { askRepository, existingStoreOf, type Machine } from './store.ts'
import { TAG } from './tags.ts'
import { fitted } from './texts.ts'

// What some entries did in git, in words. It is the net change: what they did and took back again is left out.

const BRANCH = 'refs/heads/'
const MAX_DEEDS = 6

/** A branch's or a tag's name, or else the commit that is checked out with none. */
const placeName = (ref: string): string =>
  ref.startsWith('refs/')
    ? ref.replace(BRANCH, 'branch ').replace(TAG, 'tag ')
    : `commit ${ref.slice(0, 7)}, on no branch`

/** A line of git's log of `HEAD`, such as "commit (amend): Add the index". It `stands` if its commit is still on a branch. */
interface Logged {
  verb: string
  detail: string
  text: string
  stands: boolean
}

/** The log of one folder's entries, and whether the commit that they began at is still on a branch. */
async function logOf({ project, run }: Machine, entries: NewEntry[]): Promise<{ log: Logged[]; keepsStart: boolean }> {
  const lines = entries.flatMap(({ gitLog = [] }) =>
    gitLog.map((line) => /^(\w+) ([\w-]+)(.*?): (.*)$/s.exec(line) ?? []),
  )
  const [first] = entries
  const start = first?.head?.[0] ?? ''
  const ids = [start, ...lines.map(([, id]) => id ?? '')].filter(Boolean)
  const store = first && lines.length ? await existingStoreOf(project, first) : undefined
  const args = ['rev-list', '--ignore-missing', ...new Set(ids.slice(-300)), '--not', '--branches', 'HEAD', '--']
  const gone = store ? await askRepository(run, store, args) : ''
  const log = lines.map(([, id = '', verb = '', detail = '', text = '']) => ({
    verb,
    detail,
    text,
    stands: !gone.includes(id),
  }))
  return { log, keepsStart: !start || !gone.includes(start) }
}

function readLog(log: Logged[], keepsStart: boolean): { commits: string[]; deeds: string[] } {
  const commits: string[] = []
  const deeds: string[] = []
  // A rebase gives a commit another id, and keeps its subject.
  const rebased = log.flatMap(({ verb, stands, text }) => (verb === 'rebase' && stands ? text : []))
  for (const [i, { verb, detail, text, stands }] of log.entries()) {
    if (!stands && !rebased.includes(text)) continue
    const amendsOwn = log[i - 1]?.verb === 'commit'
    if (detail === ' (amend)' && !amendsOwn) deeds.push(`Amended ${quoted(text)}`)
    else if (verb === 'commit' && detail === ' (merge)') deeds.push(`Merged, as ${quoted(text)}`)
    else if (['commit', 'cherry-pick', 'revert', 'am'].includes(verb)) commits.push(text)
    else if (verb === 'merge') deeds.push(`Merged${detail}`)
    else if (verb === 'pull') deeds.push('Pulled')
    else if (verb === 'rebase' && detail.includes('finish'))
      deeds.push(`Rebased ${placeName(text.replace('returning to ', ''))}`)
    else if (verb === 'reset' && !keepsStart && text !== 'moving to HEAD')
      deeds.push(`Reset to ${text.replace('moving to ', '')}`)
  }
  return { commits, deeds: [...new Set(deeds)] }
}

/** The branches that came, went or were checked out. `deeds` is what the log has told already. */
function branchDeeds(entries: NewEntry[], deeds: string[], isExplained: boolean): string[] {
  const moves = new Map<string, [before: string, after: string]>()
  for (const [name, [before, after]] of entries.flatMap(({ refs = {} }) => Object.entries(refs)))
    moves.set(name, [moves.get(name)?.[0] ?? before, after])
  const branches = [...moves].filter(([name]) => name.startsWith(BRANCH))
  const other = (before: string, after: string): string | undefined =>
    branches.find(([, move]) => move[0] === before && move[1] === after)?.[0].slice(BRANCH.length)
  const [left, reached] = moves.get('HEAD') ?? []
  const told = branches.map(([name, [before, after]]) => {
    if (before === after)
      return !after && deeds.includes(`Merged ${name.slice(BRANCH.length)}`) && `Deleted ${placeName(name)}`
    if (!after)
      return other('', before) ? `Renamed ${placeName(name)} to ${other('', before)}` : `Deleted ${placeName(name)}`
    if (!before) return !other(after, '') && `Made ${placeName(name)}`
    return !isExplained && `Moved ${placeName(name)}`
  })
  const tags = [...moves].map(
    ([name, [before, after]]) =>
      name.startsWith(TAG) &&
      before !== after &&
      `${before ? (after ? 'Moved' : 'Deleted') : 'Made'} ${placeName(name)}`,
  )
  return [...told, ...tags, reached && reached !== left && `Now on ${placeName(reached)}`].flatMap((deed) => deed || [])
}

/** A line for the commits, and one for the rest. */
export async function gitLines(machine: Machine, entries: NewEntry[]): Promise<string[]> {
  const [commits, deeds]: [string[], string[]] = [[], []]
  const inGit = entries.filter(({ refs }) => refs)
  for (const folder of new Set(inGit.map((entry) => entry.folder))) {
    const own = inGit.filter((entry) => entry.folder === folder)
    const { log, keepsStart } = await logOf(machine, own).catch(() => ({ log: [], keepsStart: true }))
    const read = readLog(log, keepsStart)
    commits.push(...read.commits)
    deeds.push(...read.deeds, ...branchDeeds(own, read.deeds, read.commits.length + read.deeds.length > 0))
  }
  const shown =
    deeds.length > MAX_DEEDS ? [...deeds.slice(0, MAX_DEEDS), `and ${deeds.length - MAX_DEEDS} more`] : deeds
  return [commits.length ? fitted('Committed ', commits.map(quoted)) : '', oneLine(shown.join(' · '))].filter(Boolean)
}
