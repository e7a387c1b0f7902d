import * as v from 'valibot'
import { type Context, type Message, type Person, projectPath, type Said } from '../../kernel/context.ts'
import { askJudge, oneOf, sideQuestion } from '../../kernel/judge.ts'
import { livePart } from '../../kernel/part.ts'
import { isRefusal } from '../../kernel/verdict.ts'
import { ownWords, readBans, type SaidBan } from '../../language/bans.ts'
import { readStopPoint } from '../../language/stop-point.ts'
import { resolvedPath } from '../../text/paths.ts'
import { bothEnds, capitalised, clip, listed, oneLine, quoted } from '../../text/plain.ts'
import { addBans, type Ban, banName, hearLater, isGitBan, PATIENCE, PREFACE } from './bans.ts'

// Bans that the person sets in words.

const WHAT_IS_BANNED = sideQuestion({
  name: 'bans',
  system: `${PREFACE}
List what "message" forbids the AGENT ITSELF to do from now on, as {"bans": [{"kind", "path", "quote"}]}. Most messages forbid nothing: then "bans" is [].
- edits: it is to change no code at all for now, and only look, explain, plan or write a document. Not if the message also asks for a change to code.
- path: it is not to change a file, a folder or a glob. "path" is that name as they wrote it, or "tests" for the tests. One entry for each.
- commit, push: it is not to run that git command, or not without asking.
Not bans: how software should behave, advice on style or scope, anything that is not a file ("the behaviour", "the API"), the past, other people's words, and pasted text. § stands for code or a quotation.
"quote" is their exact words that say so. "path" is "" for the other kinds.`,
  answer: v.object({
    bans: v.array(
      v.object({ kind: oneOf(['edits', 'path', 'commit', 'push']), path: v.nullish(v.string()), quote: v.string() }),
    ),
  }),
  maxTokens: 400,
  patience: PATIENCE,
})

/** The person's latest message, and the judge's reading of their messages while it is under way. */
const HEARING = livePart<{ last?: Said; reading?: Promise<unknown> }>({})

export function hearBans(message: Message, person: Person): void {
  const { options } = person.host
  const { bans, isDoubtful } = options.readPrompts ? readBans(message.text) : { bans: [], isDoubtful: false }
  const question = message.isMidTurn ? 'nothing, since the agent was at work' : message.question
  hearLater(person, { ...message, question }, isDoubtful || bans.length > 0)
  addSaidBans(person, bans)
  person.update(HEARING, { last: person.said(message.text) })
  if (!isDoubtful || !options.judgeSeconds) return

  // The agent need not wait for the judge until it comes to change something.
  const reading = person.background(async (context) => {
    const found = await judgeBans(context, message.text)
    const { last } = context.read(HEARING)
    addSaidBans(context, found, last && last !== message.text ? [bothEnds(last, 2000) as Said] : undefined)
  })
  person.update(HEARING, (now) => ({ reading: Promise.all([now.reading, reading.catch(() => {})]) }))
}

/** Resolves once every ban that the person has set so far is in force. */
export async function waitForNewBans(context: Context): Promise<void> {
  const { reading } = context.read(HEARING)
  if (!reading) return
  context.ports.waitFor?.(reading).catch(() => {})
  await reading
  context.update(HEARING, (now) => (now.reading === reading ? { reading: undefined } : {}))
}

/** The bans in a message that the rules could not settle. One counts only if its quote and its path are the person's own words. */
export async function judgeBans(context: Context, said: string): Promise<SaidBan[]> {
  const message = ownWords(said)
  const isSaid = (words: string): boolean =>
    oneLine(words) !== '' && oneLine(message).toLowerCase().includes(oneLine(words).toLowerCase())
  const { bans = [] } = (await askJudge(context, WHAT_IS_BANNED, { message })) ?? {}
  return bans.flatMap(({ kind, path, quote }) => {
    const what = kind === 'path' ? (path ?? '') : kind
    // "Stop before you rewrite the file" sets a stop point. As a ban too, it would outlast the go-ahead at that stop.
    if (!isSaid(quote) || (!isGitBan({ what }) && readStopPoint(quote))) return []
    return kind !== 'path' || what === 'tests' || isSaid(what.replace(/\/$/, '')) ? { what, quote } : []
  })
}

/** `later` is what the person has written since. */
function addSaidBans(context: Context, said: SaidBan[], later?: Said[]): void {
  const bans = said.map(({ what, quote }) => ({
    what: normalised(context, what),
    quote: clip(oneLine(quote), 200),
    later,
  }))
  const fresh = addBans(context, bans)
  if (isRefusal(fresh)) return context.outcome.say(fresh.text)
  const quotes = bans.flatMap(({ what, quote }) => (fresh.some((ban) => ban.what === what) ? quote : []))
  const whole = quotes.filter((quote, i) => !quotes.slice(i + 1).some((next) => next.includes(quote)))
  if (whole.length)
    context.outcome.say(`${noMore(fresh)} until you say so: ${listed(whole.map(quoted), 3)}. ${smallPrint(fresh)}`)
}

const SYNONYMS = new Map(
  Object.entries({ edit: 'edits', changes: 'edits', code: 'edits', commits: 'commit', pushes: 'push' }),
)

/** What a word bans, as it is stored: the usual name for a synonym, and a path relative to the project if inside it. */
export function normalised(context: Context, word: string): string {
  const path = oneLine(word)
    .replaceAll('\\', '/')
    .replace(/^~(?=\/)/, () => context.project.home)
  const named = SYNONYMS.get(path.toLowerCase()) ?? /^(?:edits|commit|push)$/i.exec(path)?.[0].toLowerCase()
  if (named || !/^(?:\.{0,2}\/|[a-z]:)/i.test(path)) return named ?? path
  const own = projectPath(context, path)
  if (own === '') return '*'
  return own ? `${own.replace(/\/$/, '').includes('/') ? '' : '/'}${own}` : resolvedPath(context.folder, path)
}

export const noMore = (bans: Ban[]): string => capitalised(listed(bans.map((ban) => `no ${banName(ban)}`)))

/** What a confirmation has to add, for its words to be true. */
export function smallPrint(bans: Ban[]): string {
  const has = (...names: string[]): boolean => bans.some(({ what }) => names.includes(what))
  const limits = [
    has('edits', 'tests') && 'what git ignores stays free',
    has('push') && "a script's push is not seen",
    bans.some(({ what }) => what !== 'push') && 'a script is caught only afterwards',
  ]
  return `${capitalised(limits.filter(Boolean).join('; '))}.`
}
