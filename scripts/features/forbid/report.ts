import { addNews, type Draft, say, setLive } from '../../core/draft.ts'
import type { HostEvents } from '../../core/events.ts'
import type { Live } from '../../core/session.ts'
import { listed, oneLine } from '../../text/plain.ts'
import { banReason } from './bans.ts'

type Found = HostEvents['bans-checked']

/** One file can go back by itself. Anything more goes back with its turn, and the offer says so. */
function remedyFor({ history }: Draft, found: Found, isCommit: boolean): { offer?: Live['offer']; text?: string } {
  const [only, other] = found.paths.filter((path) => !found.lost.includes(path))
  if (only && !other && !found.movesRefs) {
    const args = `revert --file ${only}`
    return {
      offer: { question: `Put back ${listed([only])}?`, args },
      text: `/reins ${oneLine(args)} puts that file back.`,
    }
  }
  if (!only && !isCommit) return {}
  const args = `revert turn ${history?.at(-1)?.n}`
  const less = isCommit
    ? 'A pushed commit stays, and `git reset --soft` drops one and keeps the files'
    : 'Add --file <path> for less'
  return {
    offer: { question: 'Revert that whole turn, with its other changes?', args },
    text: `/reins ${args} takes back the whole turn. ${less}.`,
  }
}

/** Tells the person and the agent what a script has done against a ban, and offers to take back what can be. */
export function reportBroken(draft: Draft, found: Found): void {
  const { broken, paths, lost } = found
  const isCommit = broken.some(({ what }) => what === 'commit')
  const deeds = [isCommit && 'made a commit', paths.length > 0 && `changed ${listed(paths, 4)}`].filter(Boolean)
  const { offer, text } = remedyFor(draft, found, isCommit)
  const report = [
    `A command ${deeds.join(' and ')}, against ${listed([...new Set(broken.map(banReason))])}.`,
    lost.length > 0 && `Reins has no copy of ${listed(lost, 4)}, and cannot put that back.`,
    text,
  ]
    .filter(Boolean)
    .join(' ')
  say(draft, report)
  if (offer) setLive(draft, { offer })
  addNews(
    draft,
    `Reins has told the person: ${report}\nDo no more of that, leave it for them to undo, and mention it in your answer.`,
  )
}
