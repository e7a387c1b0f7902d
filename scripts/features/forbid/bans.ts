import * as v from 'valibot'
import type { Briefs, Session } from '../../core/session.ts'
import { lines, quoted } from '../../text/plain.ts'

const BanSchema = v.object({
  /** "edits", "commit", "push", "tests", or a path as .gitignore would have it. */
  what: v.string(),
  /** The person's words, unless they typed the command. */
  quote: v.optional(v.string()),
  /** The person's messages since the ban, any of which may have lifted it. */
  later: v.optional(v.array(v.string())),
  /** The paths or git commands that their latest message asks for. A commit or a push is allowed once. */
  allowed: v.optional(v.array(v.string())),
  /** Those that the judge has found it does not ask for. */
  upheld: v.optional(v.array(v.string())),
})
export type Ban = v.InferOutput<typeof BanSchema>

export const ForbidStateSchema = v.object({ bans: v.optional(v.array(BanSchema)) })
export type ForbidState = v.InferOutput<typeof ForbidStateSchema>

export const isGitBan = ({ what }: Pick<Ban, 'what'>): boolean => what === 'commit' || what === 'push'

/** "No code yet" leaves the docs free. "Make no changes" and `/reins forbid edits` leave only notes and plans. */
export const isOnCodeOnly = ({ what, quote = '' }: Ban): boolean =>
  what === 'edits' && /\bc[oó]d(?:e|ing|ig|ice)|\bimplement|\bsource\b|\bkod|код|コード|代码|代碼|코드/i.test(quote)

const NAMES = new Map([
  ['edits', 'changes to the project'],
  ['commit', 'commits'],
  ['push', 'pushes'],
  ['tests', 'changes to the tests'],
])

export const banName = (ban: Ban): string =>
  isOnCodeOnly(ban) ? 'changes to the code' : (NAMES.get(ban.what) ?? `changes to ${ban.what}`)

/** The ban as an argument of /reins allow. */
export const banWord = ({ what }: Pick<Ban, 'what'>): string => (/\s/.test(what) ? `"${what}"` : what)

export const banReason = (ban: Ban): string => (ban.quote ? quoted(ban.quote) : `/reins forbid ${banWord(ban)}`)

export const banList = ({ bans }: ForbidState): string | undefined => bans?.map(banWord).join(', ')

export function banBriefs({ bans }: Session): Briefs {
  const text = bans
    ? lines(
        `Reins: the person has forbidden, for you and your subagents: ${bans.map((ban) => `${banName(ban)} (${banReason(ban)})`).join('; ')}.`,
        bans.some(({ what }) => what === 'edits') &&
          'That does not forbid reading, running tests, or writing notes or plans.',
        'Once a later message of theirs asks for such a thing or goes ahead with it, just do that much: Reins reads that too. Choosing between approaches is not yet a go-ahead.',
      )
    : 'Reins: the person has lifted their bans.'
  return { bans: { text, isDefault: !bans } }
}
