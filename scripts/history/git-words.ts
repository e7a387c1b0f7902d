import { oneLine, quoted } from '../text/plain.ts'
import type { NewEntry } from './entries.ts'
import { fitted } from './texts.ts'

// What some entries did in git, in words.

const BRANCH = 'refs/heads/'
const MAX_DEEDS = 6

/** A branch's name, or else the commit that is checked out with none. */
const placeName = (ref: string): string =>
  ref.startsWith(BRANCH) ? `branch ${ref.slice(BRANCH.length)}` : `commit ${ref.slice(0, 7)}, on no branch`

/** Each ref as it was before the first entry that moved it, and after the last. */
function netMoves(entries: NewEntry[]): Map<string, [before: string, after: string]> {
  const moves = new Map<string, [string, string]>()
  for (const [name, [before, after]] of entries.flatMap(({ refs = {} }) => Object.entries(refs)))
    moves.set(name, [moves.get(name)?.[0] ?? before, after])
  return moves
}

/** The subjects of the commits that a log has made, and its other deeds. */
function readLog(log: string[]): { commits: string[]; deeds: string[] } {
  const commits: string[] = []
  const deeds: string[] = []
  for (const line of log) {
    const [, verb, detail = '', text = ''] = /^([\w-]+)(.*?): (.*)$/s.exec(line) ?? []
    const isAmend = verb === 'commit' && detail.includes('amend')
    const back = verb === 'reset' ? /^moving to (?:HEAD|@)(?:~(\d*)|(\^+))$/.exec(text) : undefined
    const dropped = isAmend ? 1 : back ? (back[2]?.length ?? Number(back[1] || 1)) : 0
    // A commit that the same work replaces or takes back is no part of its net change.
    const isOwn = dropped > 0 && dropped <= commits.length
    if (isOwn) commits.splice(-dropped)
    if (isAmend && !isOwn) deeds.push(`Amended ${quoted(text)}`)
    else if (verb === 'commit' || verb === 'cherry-pick' || verb === 'revert' || verb === 'am') commits.push(text)
    else if (verb === 'merge') deeds.push(`Merged${detail}`)
    else if (verb === 'pull') deeds.push('Pulled')
    else if (verb === 'rebase' && detail.includes('finish'))
      deeds.push(`Rebased ${placeName(text.replace('returning to ', ''))}`)
    else if (verb === 'reset' && !isOwn && text !== 'moving to HEAD')
      deeds.push(`Reset to ${text.replace('moving to ', '')}`)
  }
  return { commits, deeds: [...new Set(deeds)] }
}

/** A line for the commits, and one for the rest: merges, and the branches that came, went or were checked out. */
export function gitLines(entries: NewEntry[]): string[] {
  const { commits, deeds } = readLog(entries.flatMap(({ gitLog = [] }) => gitLog))
  const isExplained = commits.length > 0 || deeds.length > 0
  for (const folder of new Set(entries.map((entry) => entry.folder))) {
    const moves = netMoves(entries.filter((entry) => entry.folder === folder))
    const [left, reached] = moves.get('HEAD') ?? []
    for (const [name, [before, after]] of [...moves].filter(([name]) => name.startsWith(BRANCH))) {
      if (!after) deeds.push(`Deleted ${placeName(name)}`)
      else if (!before) deeds.push(`Made ${placeName(name)}`)
      else if (before !== after && !isExplained) deeds.push(`Moved ${placeName(name)}`)
    }
    if (reached && reached !== left) deeds.push(`Now on ${placeName(reached)}`)
  }
  const more = deeds.length - MAX_DEEDS
  return [
    ...(commits.length ? [fitted('Committed ', commits.map(quoted))] : []),
    ...(deeds.length ? [[...deeds.slice(0, MAX_DEEDS), ...(more > 0 ? [`and ${more} more`] : [])].join(' · ')] : []),
  ].map(oneLine)
}
