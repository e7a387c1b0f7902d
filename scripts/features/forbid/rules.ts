import parse from 'shell-quote/parse.js'
import type { Change } from '../../core/action.ts'
import { holdOf } from '../../core/control.ts'
import { addNews, type Draft, emit, refusal, refuse, refuseUsage, say, setLive } from '../../core/draft.ts'
import type { Handler, Rules } from '../../core/rules.ts'
import { projectPath } from '../../core/source-files.ts'
import { changesFiles } from '../../history/entries.ts'
import { plainlyAllowed, readBans } from '../../language/bans.ts'
import { bothEnds, capitalised, clip, firstWord, listed, oneLine, quoted } from '../../text/plain.ts'
import { type Ban, banList, banName, banReason, banWord, isGitBan } from './bans.ts'
import { brokenBy } from './breaches.ts'

const MAX_BANS = 100
const MESSAGES_KEPT = 4

const SYNONYMS = new Map(
  Object.entries({ edit: 'edits', changes: 'edits', code: 'edits', commits: 'commit', pushes: 'push' }),
)

/** What a word bans, as it is stored: the usual name for a synonym, and a path relative to the project if inside it. */
function normalised({ live }: Draft, word: string): string {
  const path = oneLine(word).replaceAll('\\', '/')
  const named = SYNONYMS.get(path.toLowerCase()) ?? /^(?:edits|commit|push)$/i.exec(path)?.[0].toLowerCase()
  if (named || !/^(?:\.{0,2}\/|[a-z]:)/i.test(path)) return named ?? path
  const own = projectPath(live, path)
  return own ? `${own.includes('/') ? '' : '/'}${own}${path.endsWith('/') ? '/' : ''}` : path
}

function setBans(draft: Draft, bans: Ban[]): void {
  draft.bans = bans.length ? bans.slice(-MAX_BANS) : undefined
}

const noMore = (bans: Ban[]): string => capitalised(listed(bans.map((ban) => `no ${banName(ban)}`)))

function addBans(draft: Draft, said: Ban[]): void {
  const bans = [...new Map(said.map((ban) => [normalised(draft, ban.what), ban]))].map(([what, { quote }]) => ({
    what,
    quote: quote && clip(oneLine(quote), 200),
  }))
  const known = draft.bans ?? []
  const fresh = bans.filter(({ what }) => !known.some((ban) => ban.what === what))
  if (bans.length) setBans(draft, [...known.filter(({ what }) => !bans.some((ban) => ban.what === what)), ...bans])
  const quotes = fresh.flatMap(({ quote }) => quote ?? [])
  const whole = quotes.filter((quote, i) => !quotes.slice(i + 1).some((later) => later.includes(quote)))
  if (whole.length) say(draft, `${noMore(fresh)} until you say so: ${listed(whole.map(quoted), 3)}`)
}

function lift(draft: Draft, isLifted: (ban: Ban) => boolean): void {
  const lifted = draft.bans?.filter(isLifted) ?? []
  if (!lifted.length) return
  setBans(draft, draft.bans?.filter((ban) => !isLifted(ban)) ?? [])
  say(draft, `Allowed again: ${listed(lifted.map(banName))}.`)
}

const allowEdits = (draft: Draft): void => lift(draft, ({ what }) => what === 'edits')

/** Keeps a message with each ban, to be judged only if the agent tries the forbidden thing. */
function noteLater(draft: Draft, text: string, allowed: string[], keepsWaivers: boolean): void {
  const words = bothEnds(text, 2000)
  if (allowed.includes('edits')) allowEdits(draft)
  draft.bans = draft.bans?.map(({ what, quote, later = [], isWaived }) => ({
    what,
    quote,
    later: [...later, words].slice(-MESSAGES_KEPT),
    isWaived: allowed.includes(what) || (keepsWaivers && isWaived) || undefined,
  }))
}

export function hearBans(draft: Draft, text: string, isMidTurn = false): void {
  const { bans, isDoubtful } = draft.live.options.readPrompts ? readBans(text) : { bans: [], isDoubtful: false }
  const allowed =
    draft.bans && !isDoubtful ? plainlyAllowed(text).filter((what) => !bans.some((ban) => ban.what === what)) : []
  noteLater(draft, text, allowed, isMidTurn)
  addBans(draft, bans)
  setLive(draft, { lastMessage: text })
  if (isDoubtful && draft.live.options.judgeSeconds) emit(draft, { kind: 'judge-bans', text })
}

/** Refuses a call that breaks a ban, and returns whether it did. */
export function guardByBans(draft: Draft, change: Change, aliases?: Record<string, string>): boolean {
  const [ban] = brokenBy(draft, change, aliases)
  if (!ban) return false
  const args = `allow ${banWord(ban)}`
  setLive(draft, {
    offer: { question: `Allow ${banName(ban)}?`, args, wake: `I have allowed ${banName(ban)}. Go on.` },
  })
  // The refusal is emitted, since throwing it would discard the offer.
  emit(
    draft,
    refusal(
      `Refused: the person has forbidden ${banName(ban)} (${banReason(ban)}). Do not work around it. Do the rest, and tell them what you would do. They can lift it in words, or with /reins ${args}.`,
      `no ${banName(ban)}, as you asked`,
    ),
  )
  return true
}

export const forbidRules: Rules = {
  'bans-heard'(draft, { text, bans }) {
    const known = draft.bans ?? []
    addBans(draft, bans)
    // The person may have spoken again before the judge answered.
    const { lastMessage = text } = draft.live
    if (lastMessage === text) return
    const added = draft.bans?.filter((ban) => !known.includes(ban))
    draft.bans = draft.bans?.map((ban) => (added?.includes(ban) ? { ...ban, later: [clip(lastMessage, 2000)] } : ban))
  },
  'bans-judged'(draft, { verdicts }) {
    const verdictOn = (ban: Ban): string | undefined => verdicts.find(({ what }) => what === ban.what)?.verdict
    // Asking for a change lifts a ban on changes. Asking for one commit does not allow the next.
    lift(draft, (ban) => verdictOn(ban) === 'lifted' || (verdictOn(ban) === 'asked' && !isGitBan(ban)))
    draft.bans = draft.bans?.map((ban) =>
      verdictOn(ban) ? { ...ban, isUpheld: true, isWaived: verdictOn(ban) === 'asked' || undefined } : ban,
    )
  },
  dialog(draft, { answers }) {
    for (const { question, answer } of answers) noteLater(draft, `${answer} (in answer to: ${question})`, [], true)
  },
  'plan-approved': allowEdits,
  'go-ahead-confirmed': allowEdits,
  command(draft, { name, args }) {
    if (holdOf(draft) && (name === 'continue' || (name === 'reins' && firstWord(args)[0] === 'continue')))
      allowEdits(draft)
  },
  recorded(draft, { entries }) {
    const commands = entries.filter((each) => each.by === 'shell' && changesFiles(each))
    if (draft.bans && commands.length) emit(draft, { kind: 'check-bans', entries: commands })
  },
  'ban-broken'(draft, { bans, paths }) {
    const what = `A command changed ${listed(paths, 4)}, against ${listed([...new Set(bans.map(banReason))])}.`
    say(draft, `${what} /reins diff shows it, and /reins revert takes it back.`)
    const [only, other] = paths
    const offer = other
      ? { question: 'Revert that turn?', args: 'revert' }
      : { question: `Put back ${listed(paths)}?`, args: `revert --file ${only}` }
    setLive(draft, { offer })
    addNews(
      draft,
      `Reins: ${what} The person has been told, and can revert it. Change nothing more there, and mention it in your answer.`,
    )
  },
  reset(draft) {
    draft.bans = undefined
  },
}

function wordsIn(draft: Draft, args: string, usage: string): string[] {
  const entries = parse(
    args.replaceAll('\\', '/').replace(/[()#&;|<>](?=(?:[^"]*"[^"]*")*[^"]*$)/g, '\\$&'),
    (name) => `$${name}`,
  )
  const words = entries.flatMap((entry) =>
    typeof entry === 'string' ? entry : 'pattern' in entry ? entry.pattern : [],
  )
  if (!words.some(Boolean)) refuseUsage(usage)
  if (words.length > MAX_BANS || args.length > 4000)
    refuseUsage(`That is over the limit of ${MAX_BANS} bans and 4,000 characters. Use a folder or a glob.`)
  return words.filter(Boolean).map((word) => normalised(draft, word.replace(/^@(?!.*\/)|,$/g, '')))
}

export const FORBID_SUBCOMMANDS: Record<string, Handler> = {
  forbid(draft, args) {
    const bans = wordsIn(draft, args, 'Say what: /reins forbid edits, commit, push, or a path such as vendor/.').map(
      (what) => ({ what }),
    )
    addBans(draft, bans)
    say(draft, `${noMore(bans)} until you say so. /reins allow ${bans.map(banWord).join(' ')} lifts that.`)
  },
  allow(draft, args) {
    const now = `Forbidden now: ${banList(draft) ?? 'nothing'}.`
    const key = (what: string): string => what.replace(/^\/|\/\**$/g, '')
    const words = wordsIn(draft, args, `Say what: /reins allow all, or one ban. ${now}`).map(key)
    const unknown = words.find((word) => word !== 'all' && !draft.bans?.some(({ what }) => key(what) === word))
    if (unknown) refuse(`${quoted(unknown)} is not forbidden. ${now}`)
    if (!draft.bans) say(draft, now)
    lift(draft, ({ what }) => words.includes('all') || words.includes(key(what)))
  },
}
