import * as v from 'valibot'
import type { Context, Message, Person, Said } from '../../kernel/context.ts'
import { type Reader, type SealedPart, storedPart, unlessEmpty } from '../../kernel/part.ts'
import { type Refusal, refuse } from '../../kernel/verdict.ts'
import { allowedBy } from '../../language/go-ahead.ts'
import { questionsIn, RECOMMENDED } from '../../language/questions.ts'
import { bothEnds, listed } from '../../text/plain.ts'
import { banWord, isOnCodeOnly, keyOf, kindOf, namesOf, type Rule, RuleSchema } from './rule.ts'

// The rules that stand in a session. Anything may add one, and only the person's words lift one or allow something under it.

const BanSchema = v.object({
  ...RuleSchema.entries,
  /** The number of the last message that came before it. Any later one may have lifted it. */
  since: v.optional(v.number()),
  /** It was set in this session, and has been saved since. */
  wasSetHere: v.optional(v.boolean()),
  /** The paths, commands or git commands that their latest message asks for. A commit or a push is allowed once. */
  allowed: v.optional(v.array(v.string())),
  /** Those that the judge has found it does not ask for. */
  upheld: v.optional(v.array(v.string())),
})

export type Ban = v.InferOutput<typeof BanSchema>

const HeardSchema = v.object({
  n: v.number(),
  text: v.custom<Said>((words) => typeof words === 'string'),
  /** It concerns this ban alone. */
  about: v.optional(v.string()),
})
type Heard = v.InferOutput<typeof HeardSchema>

const BANS = storedPart(
  {
    bans: v.optional(v.array(BanSchema)),
    /** The person's messages while a ban has stood, and the number of the latest. */
    heard: v.optional(v.array(HeardSchema)),
    lastHeard: v.optional(v.number()),
    /** The lasting rules that they have lifted for this session. */
    lifted: v.optional(v.array(v.string())),
  },
  { isWorthStoring: ({ bans = [], heard, lifted }) => Boolean(heard ?? lifted) || bans.some(({ source }) => !source) },
)
export const BAN_PARTS: SealedPart[] = [BANS]

export const bansIn = (session: Reader): Ban[] => session.read(BANS).bans ?? []

export const liftedIn = (session: Reader): string[] => session.read(BANS).lifted ?? []

export const lastHeardIn = (session: Reader): number => session.read(BANS).lastHeard ?? 0

export const banList = (bans: Rule[]): string => listed([...new Set(bans.map(banWord))], MAX_BANS)

/** What the person has written since a ban was set. */
export const messagesSince = (session: Reader, { what, since = 0 }: Ban): Said[] =>
  (session.read(BANS).heard ?? []).flatMap(({ n, text, about = what }) => (n > since && about === what ? text : []))

function changeBans(context: Context, change: (bans: Ban[]) => Ban[]): void {
  context.update(BANS, ({ bans = [], heard }) => {
    const changed = change(bans)
    const isSame = JSON.stringify(changed) === JSON.stringify(bans)
    return isSame ? {} : { bans: unlessEmpty(changed), heard: changed.length ? heard : undefined }
  })
}

export const MAX_BANS = 100

/** Returns the bans that are new or wider than before. `since` is the number of the message that set them. */
export function addBans(context: Context, added: Rule[], since = lastHeardIn(context)): Ban[] | Refusal {
  function withAdded(bans: Ban[]): Ban[] {
    const all = new Map(bans.map((ban) => [keyOf(ban), ban]))
    for (const rule of added) {
      const known = all.get(keyOf(rule))
      // "No code yet" takes nothing away from an earlier "make no changes".
      const isNarrower = known && isOnCodeOnly(rule) && !isOnCodeOnly(known)
      all.set(keyOf(rule), { ...(isNarrower ? { what: known.what, quote: known.quote } : rule), since })
    }
    return [...all.values()]
  }

  const before = bansIn(context)
  const after = withAdded(before)
  if (after.filter(({ source }) => !source).length > MAX_BANS)
    return refuse(`That is over the limit of ${MAX_BANS} bans. Use a folder or a glob.`)
  changeBans(context, withAdded)
  return after.filter(
    (ban) => !before.some((known) => keyOf(known) === keyOf(ban) && `${namesOf([known])}` === `${namesOf([ban])}`),
  )
}

/**
 * Puts these lasting rules in place of those that the session had, less any that the person has lifted for it. `saved`
 * is the session's own that have just become lasting ones.
 */
export function takeLasting(context: Context, rules: Rule[], saved: Rule[] = []): void {
  const [lifted, lastHeard] = [liftedIn(context), lastHeardIn(context)]
  const isSaved = ({ what }: Rule): boolean => saved.some((each) => each.what === what)
  changeBans(context, (bans) => {
    const lasting = rules
      .filter(({ what }) => !lifted.includes(what))
      .map((rule) => {
        const { since = lastHeard, allowed, wasSetHere } = bans.find((ban) => keyOf(ban) === keyOf(rule)) ?? {}
        return { ...rule, since, allowed, wasSetHere: isSaved(rule) || wasSetHere }
      })
    return [
      ...bans.filter((ban) => !ban.source && !(isSaved(ban) && lasting.some(({ what }) => what === ban.what))),
      ...lasting,
    ]
  })
}

/** Ends some bans without a word, and returns them. A lasting one ends for this session. */
export function endBans(person: Person, isEnded: (ban: Ban) => boolean): Ban[] {
  const ended = bansIn(person).filter(isEnded)
  const lasting = ended.flatMap(({ what, source }) => (source ? what : []))
  changeBans(person, (bans) => bans.filter((ban) => !isEnded(ban)))
  if (lasting.length) person.update(BANS, ({ lifted = [] }) => ({ lifted: [...new Set([...lifted, ...lasting])] }))
  return ended
}

/** These lasting rules are no longer lifted, and count again when the lasting rules are next taken in. */
export function forgetLifting(context: Context, rules: Rule[]): void {
  const isLeft = (what: string): boolean => !rules.some((rule) => rule.what === what)
  if (!liftedIn(context).every(isLeft))
    context.update(BANS, ({ lifted }) => ({ lifted: unlessEmpty(lifted?.filter(isLeft)) }))
}

export function lift(person: Person, isLifted: (ban: Ban) => boolean): void {
  const lifted = endBans(person, isLifted)
  const [lasting, ...others] = new Set(lifted.flatMap((ban) => (ban.source ? banWord(ban) : [])))
  if (!lifted.length) return
  const forGood = `/reins rules drop ${others.length ? '<rule> drops one' : `${lasting} drops it`} for good.`
  person.outcome.say(
    lasting
      ? `Allowed for this session: ${listed(namesOf(lifted))}. ${forGood}`
      : `Allowed again: ${listed(namesOf(lifted))}.`,
  )
}

const MESSAGES_KEPT = 40

/** The latest few are kept at length. */
const KEPT_WHOLE = 4

const MAX_REMEMBERED = 200

/** Keeps a message. When there are too many, the oldest that mentions no ban makes room. */
function keepMessage(context: Context, message: Omit<Heard, 'n'>): void {
  context.update(BANS, ({ bans = [], heard = [], lastHeard = 0 }) => {
    const shortened = heard.map((each, i) =>
      i > heard.length - KEPT_WHOLE ? each : { ...each, text: bothEnds(each.text, 400) as Said },
    )
    const all = [...shortened, { ...message, n: lastHeard + 1 }]
    const subjects = bans.map(({ what }) =>
      what === 'edits'
        ? 'code'
        : (what
            .toLowerCase()
            .match(/[\p{L}\d]+/gu)
            ?.at(-1) ?? what),
    )
    const isUnrelated = ({ text }: Heard): boolean => !subjects.some((subject) => text.toLowerCase().includes(subject))
    const dropped = Math.max(0, all.slice(0, -KEPT_WHOLE).findIndex(isUnrelated))
    return { heard: all.length > MESSAGES_KEPT ? all.toSpliced(dropped, 1) : all, lastHeard: lastHeard + 1 }
  })
}

const remembered = (...lists: (string[] | false | undefined)[]): string[] | undefined =>
  unlessEmpty(lists.flatMap((list) => list || []).slice(-MAX_REMEMBERED))

/**
 * Acts on what a message plainly allows, and keeps it, to be judged only if the agent tries a forbidden thing. What an
 * earlier message allowed is over, unless this one comes in the middle of that work. If the message `mayForbid`
 * something, only the judge can say what it allows.
 */
export function hearLater(person: Person, message: Message, mayForbid = false): void {
  const { text, question, agentsWords = '', command, isMidTurn } = message
  const words = `${command ? `/${command} ` : ''}${text.replace(RECOMMENDED, '')}`.trim()
  const allowance = new Map(bansIn(person).map(({ what }) => [what, mayForbid ? [] : allowedBy(words, what, question)]))
  const answered = questionsIn(question ?? agentsWords) ?? question
  const kept = `${bothEnds(words, 2000)}${answered ? ` (in answer to: ${bothEnds(answered, 600)})` : ''}`
  keepMessage(person, { text: person.said(kept) })
  lift(person, ({ what }) => allowance.get(what) === 'all')
  changeBans(person, (bans) =>
    bans.map((ban) => ({
      ...ban,
      allowed: remembered(isMidTurn && ban.allowed, [allowance.get(ban.what) ?? []].flat()),
      upheld: undefined,
    })),
  )
}

/** What goes against a ban: the full paths of files, commands, or the names of git commands. */
export interface Breach {
  ban: Ban
  acts: string[]
}

export const READINGS = ['lifted', 'asked', 'stands'] as const

/** Takes in how the judge reads the person's later messages, and returns whether they allow the breach. */
export function applyReading(person: Person, { ban, acts }: Breach, reading: (typeof READINGS)[number]): boolean {
  const isJudged = (each: Ban): boolean => keyOf(each) === keyOf(ban) && each.since === ban.since
  if (!bansIn(person).some(isJudged)) return false
  const field = reading === 'asked' ? 'allowed' : 'upheld'
  if (reading === 'lifted') lift(person, isJudged)
  else
    changeBans(person, (bans) =>
      bans.map((each) => (isJudged(each) ? { ...each, [field]: remembered(each[field], acts) } : each)),
    )
  return reading !== 'stands'
}

/** The commit or the push that these bans had leave for has been made. The judge is told so when it is asked about the next. */
export function spendAllowance(context: Context, bans: Ban[], how: string): void {
  const spent = new Set(bans.flatMap(({ what, allowed }) => (allowed ? what : [])))
  // It goes among the person's messages, where it can only count against the agent.
  for (const about of spent)
    keepMessage(context, { text: `(no message: the agent has now carried out ${how})` as Said, about })
  changeBans(context, (all) =>
    all.map((ban) => (spent.has(ban.what) ? { ...ban, allowed: undefined, upheld: undefined } : ban)),
  )
}

/** The person has named another scope, which takes the place of any other. */
export function endOtherScopes(person: Person, added: Rule[]): void {
  const scope = added.findLast((rule) => kindOf(rule) === 'only')
  const isOther = (ban: Ban): boolean => scope !== undefined && kindOf(ban) === 'only' && ban.what !== scope.what
  const lasting = endBans(person, isOther).filter(({ source }) => source)
  if (lasting.length) person.outcome.say(`For this session, the new scope replaces ${listed(lasting.map(banWord))}.`)
}
