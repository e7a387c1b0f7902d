import { type Draft, say } from '../../core/draft.ts'
import { allowedBy } from '../../language/go-ahead.ts'
import { questionsIn, RECOMMENDED } from '../../language/questions.ts'
import { bothEnds, listed } from '../../text/plain.ts'
import { type Ban, banName } from './bans.ts'
import { type Judged, verdictOn } from './judge.ts'

// What the person's later words do to a ban. They end it, or allow one thing and leave the rest.

const MESSAGES_KEPT = 40
/** The latest few are kept at length. */
const KEPT_WHOLE = 4
const MAX_REMEMBERED = 200
const AT_WORK = 'nothing, since the agent was at work'

export function lift(draft: Draft, isLifted: (ban: Ban) => boolean): void {
  const lifted = draft.bans?.filter(isLifted) ?? []
  if (!lifted.length) return
  const left = draft.bans?.filter((ban) => !isLifted(ban))
  draft.bans = left?.length ? left : undefined
  say(draft, `Allowed again: ${listed(lifted.map(banName))}.`)
}

/** When a ban has too many messages, the oldest that does not mention it makes room. */
function withMessage({ what, later = [] }: Ban, message: string): string[] {
  const all = [...later.map((each, i) => (i > later.length - KEPT_WHOLE ? each : bothEnds(each, 400))), message]
  if (all.length <= MESSAGES_KEPT) return all
  const subject =
    what === 'edits'
      ? 'code'
      : (what
          .toLowerCase()
          .match(/[\p{L}\d]+/gu)
          ?.at(-1) ?? what)
  const unrelated = all.slice(0, -KEPT_WHOLE).findIndex((each) => !each.toLowerCase().includes(subject))
  return all.toSpliced(Math.max(0, unrelated), 1)
}

const remembered = (...lists: (string[] | false | undefined)[]): string[] | undefined => {
  const all = lists.flatMap((list) => list || []).slice(-MAX_REMEMBERED)
  return all.length ? all : undefined
}

/** How a message came. */
export interface Occasion {
  /** What was last asked, by anyone, and how the agent's answer ended even if it asked nothing. */
  question?: string
  agentsWords?: string
  /** The message is the arguments of this command, such as the person's own /commit. */
  command?: string
  /** It came while the agent worked, so it has seen no question that it could answer, unless that was in a dialog. */
  isMidTurn?: boolean
  isInDialog?: boolean
  /** It may forbid something, so only the judge can say what it allows. */
  mayForbid?: boolean
}

/**
 * Acts on what a message plainly allows, and keeps it with each ban, to be judged only if the agent tries the forbidden
 * thing. What an earlier message allowed is over, unless this one comes in the middle of that work.
 */
export function hearLater(draft: Draft, text: string, occasion: Occasion): void {
  const { question, agentsWords, command, isMidTurn, isInDialog, mayForbid } = occasion
  const words = `${command ? `/${command} ` : ''}${text.replace(RECOMMENDED, '')}`.trim()
  const asked = isMidTurn && !isInDialog ? AT_WORK : question
  const leave = new Map(draft.bans?.map(({ what }) => [what, mayForbid ? [] : allowedBy(words, what, asked)]))
  const answered = questionsIn(asked ?? agentsWords ?? '') ?? asked
  const message = `${bothEnds(words, 2000)}${answered ? ` (in answer to: ${bothEnds(answered, 600)})` : ''}`
  lift(draft, ({ what }) => leave.get(what) === 'all')
  draft.bans = draft.bans?.map((ban) => ({
    what: ban.what,
    quote: ban.quote,
    later: withMessage(ban, message),
    allowed: remembered(isMidTurn && ban.allowed, [leave.get(ban.what) ?? []].flat()),
  }))
}

export function applyVerdicts(draft: Draft, verdicts: Judged[]): void {
  lift(draft, (ban) => verdictOn(verdicts, ban)?.verdict === 'lifted')
  if (!draft.bans?.some((ban) => verdictOn(verdicts, ban))) return
  draft.bans = draft.bans.map((ban) => {
    const { verdict, deeds } = verdictOn(verdicts, ban) ?? {}
    const allowed = remembered(ban.allowed, verdict === 'asked' && deeds)
    return { ...ban, allowed, upheld: remembered(ban.upheld, verdict === 'stands' && deeds) }
  })
}

/** The commit or the push that was asked for has been made. The judge is told so when it is asked about the next. */
export function useLeave(draft: Draft, what: string, how: string): void {
  if (!draft.bans?.some((ban) => ban.what === what && ban.allowed)) return
  draft.bans = draft.bans.map((ban) =>
    ban.what === what
      ? { what, quote: ban.quote, later: withMessage(ban, `(no message: the agent has now carried out ${how})`) }
      : ban,
  )
}
