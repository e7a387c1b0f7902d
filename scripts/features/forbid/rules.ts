import parse from 'shell-quote/parse.js'
import { type Draft, emit, refusal, refuse, refuseUsage, say, setLive } from '../../core/draft.ts'
import type { Handler, Rules } from '../../core/rules.ts'
import { changesFiles } from '../../history/entries.ts'
import { readBans } from '../../language/bans.ts'
import { isSameBan } from '../../language/go-ahead.ts'
import { holdOf } from '../../run/control.ts'
import { projectPath } from '../../session/project-paths.ts'
import { resolvedPath } from '../../text/paths.ts'
import { bothEnds, capitalised, clip, firstWord, listed, oneLine, quoted } from '../../text/plain.ts'
import { lastAsked } from '../understanding/asked.ts'
import { type Ban, banList, banName, banReason, banWord, isOnCodeOnly } from './bans.ts'
import { applyVerdicts, hearLater, lift, type Occasion, useLeave } from './lifting.ts'
import { reportBroken } from './report.ts'

const MAX_BANS = 100

const SYNONYMS = new Map(
  Object.entries({ edit: 'edits', changes: 'edits', code: 'edits', commits: 'commit', pushes: 'push' }),
)

/** What a word bans, as it is stored: the usual name for a synonym, and a path relative to the project if inside it. */
function normalised({ live }: Draft, word: string): string {
  const path = oneLine(word)
    .replaceAll('\\', '/')
    .replace(/^~(?=\/)/, (tilde) => live.home ?? tilde)
  const named = SYNONYMS.get(path.toLowerCase()) ?? /^(?:edits|commit|push)$/i.exec(path)?.[0].toLowerCase()
  if (named || !/^(?:\.{0,2}\/|[a-z]:)/i.test(path)) return named ?? path
  const own = projectPath(live, path)
  if (own === '') return '*'
  return own ? `${own.replace(/\/$/, '').includes('/') ? '' : '/'}${own}` : resolvedPath(live.folder ?? '', path)
}

const noMore = (bans: Ban[]): string => capitalised(listed(bans.map((ban) => `no ${banName(ban)}`)))

/** What a confirmation has to add, for its words to be true. */
function smallPrint(bans: Ban[]): string {
  const has = (...names: string[]): boolean => bans.some(({ what }) => names.includes(what))
  const limits = [
    has('edits', 'tests') && 'what git ignores stays free',
    has('push') && "a script's push is not seen",
    bans.some(({ what }) => what !== 'push') && 'a script is caught only afterwards',
  ]
  return `${capitalised(limits.filter(Boolean).join('; '))}.`
}

/** Returns the bans that are new or wider than before. */
function addBans(draft: Draft, said: Ban[]): Ban[] {
  const bans = new Map((draft.bans ?? []).map((ban) => [ban.what, ban]))
  const fresh: Ban[] = []
  for (const { what, quote } of said) {
    const ban = { what: normalised(draft, what), quote: quote && clip(oneLine(quote), 200) }
    const known = bans.get(ban.what)
    // "No code yet" takes nothing away from an earlier "make no changes".
    const isNarrower = known && isOnCodeOnly(ban) && !isOnCodeOnly(known)
    bans.set(ban.what, isNarrower ? { what: known.what, quote: known.quote } : ban)
    if (!known || (isOnCodeOnly(known) && !isOnCodeOnly(ban))) fresh.push(ban)
  }
  if (bans.size > MAX_BANS) refuse(`That is over the limit of ${MAX_BANS} bans. Use a folder or a glob.`)
  if (said.length) draft.bans = [...bans.values()]
  return fresh
}

function addSaidBans(draft: Draft, said: Ban[]): void {
  const fresh = addBans(draft, said)
  const quotes = fresh.flatMap(({ quote }) => quote ?? [])
  const whole = quotes.filter((quote, i) => !quotes.slice(i + 1).some((later) => later.includes(quote)))
  if (whole.length)
    say(draft, `${noMore(fresh)} until you say so: ${listed(whole.map(quoted), 3)}. ${smallPrint(fresh)}`)
}

export function hearBans(draft: Draft, text: string, occasion: Occasion = {}): void {
  const { bans, isDoubtful } = draft.live.options.readPrompts ? readBans(text) : { bans: [], isDoubtful: false }
  hearLater(draft, text, { ...occasion, mayForbid: isDoubtful || bans.length > 0 })
  addSaidBans(draft, bans)
  setLive(draft, { lastMessage: text })
  if (isDoubtful && draft.live.options.judgeSeconds) emit(draft, { kind: 'judge-bans', text })
}

/** Refuses a call that breaks a ban, and returns whether it did. */
export function guardByBans(draft: Draft, breaks: string[] = []): boolean {
  const ban = draft.bans?.find(({ what }) => breaks.includes(what))
  if (!ban) return false
  const args = `allow ${banWord(ban)}`
  const offer = { question: `Allow ${banName(ban)}?`, args, wake: `I have allowed ${banName(ban)}. Go on.` }
  // The agent's attempt must not turn a `/reins yes` that is meant for another offer into leave for itself.
  if (!draft.offer && !draft.live.offer) setLive(draft, { offer })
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

/** A go-ahead by a command or in a dialog answers the hold's question, as one in words does. */
function hearGoAhead(draft: Draft): void {
  if (holdOf(draft)) hearLater(draft, 'continue', lastAsked(draft))
}

export const forbidRules: Rules = {
  'bans-heard'(draft, { text, bans }) {
    const known = draft.bans ?? []
    addSaidBans(draft, bans)
    // The person may have spoken again before the judge answered.
    const { lastMessage = text } = draft.live
    if (lastMessage === text) return
    const later = [bothEnds(lastMessage, 2000)]
    draft.bans = draft.bans?.map((ban) => (known.includes(ban) ? ban : { ...ban, later }))
  },
  'bans-judged': (draft, { verdicts }) => applyVerdicts(draft, verdicts),
  'leave-used': (draft, { what, how }) => useLeave(draft, what, how),
  dialog(draft, { answers }) {
    for (const { question, answer } of answers)
      hearLater(draft, answer, { question, isMidTurn: true, isInDialog: true })
  },
  'plan-approved': (draft) => lift(draft, ({ what }) => what === 'edits'),
  'go-ahead-confirmed': hearGoAhead,
  command(draft, { name, args }) {
    if (name === 'continue' || (name === 'reins' && firstWord(args)[0] === 'continue')) hearGoAhead(draft)
  },
  recorded(draft, { entries }) {
    const commands = entries.filter((each) => each.by === 'shell' && changesFiles(each))
    if (draft.bans && commands.length) emit(draft, { kind: 'check-bans', entries: commands })
  },
  'bans-checked'(draft, found) {
    applyVerdicts(draft, found.verdicts)
    if (found.isCommitted) useLeave(draft, 'commit', 'a commit')
    if (found.broken.length) reportBroken(draft, found)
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
    const way = `/reins allow ${bans.map(banWord).join(' ')} lifts that.`
    say(draft, `${noMore(bans)} until you say so. ${way} ${smallPrint(bans)}`)
  },
  allow(draft, args) {
    const now = `Forbidden now: ${banList(draft) ?? 'nothing'}.`
    const words = wordsIn(draft, args, `Say what: /reins allow all, or one ban. ${now}`)
    const unknown = words.find((word) => word !== 'all' && !draft.bans?.some(({ what }) => isSameBan(what, word)))
    if (unknown) refuse(`${quoted(unknown)} is not forbidden. ${now}`)
    if (!draft.bans) say(draft, now)
    lift(draft, ({ what }) => words.some((word) => word === 'all' || isSameBan(what, word)))
  },
}
