import * as v from 'valibot'
import type { Context, Message, Person } from '../../kernel/context.ts'
import { askJudge, sideQuestion } from '../../kernel/judge.ts'
import { livePart } from '../../kernel/part.ts'
import { isRefusal } from '../../kernel/verdict.ts'
import { isMeantToLast, ownWords, readBans } from '../../language/bans.ts'
import { readStopPoints } from '../../language/stop-point.ts'
import { clip, listed, oneLine, quoted } from '../../text/plain.ts'
import { addBans, bansIn, endOtherScopes, hearLater, lastHeardIn } from './bans.ts'
import { FOUND_FIELDS, foundKind, KINDS_EXPLAINED, PATIENCE, PREFACE, rulesOf } from './judging.ts'
import { isGitBan, noMore, type Rule } from './rule.ts'
import { offerToSave } from './saving.ts'
import { limitsOf, normalised, withStoredPaths } from './words.ts'

// Bans that the person sets in words.

const WHAT_IS_BANNED = sideQuestion({
  name: 'bans',
  system: `${PREFACE}
List what "message" forbids the AGENT ITSELF to do from now on, as {"bans": [{"kind", "quote", "names", "programs", "except", "leaves"}]}. Most messages forbid nothing: then "bans" is []. To say that they will run something themselves, or to use one tool and not another, forbids that too. The kinds:
- edits: it is to change no code at all for now, and only look, explain, plan or write a document. Not if the message also asks for a change to code.
${KINDS_EXPLAINED}
Not bans: how software should behave, advice on style or design, anything that is not a file or a command ("the behaviour", "the API"), what is only put off until a step that the agent will do itself, the past, other people's words, and pasted text. § stands for code or a quotation.
"quote" is their exact words that say so.`,
  answer: v.object({ bans: v.array(v.object({ kind: foundKind('edits'), quote: v.string(), ...FOUND_FIELDS })) }),
  maxTokens: 1000,
  patience: PATIENCE * 2,
})

/** The judge's reading of the person's messages, while it is under way. */
const HEARING = livePart<{ reading?: Promise<unknown> }>({})

const UNREAD =
  'Reins could not read what you forbade, so it does not hold it. /reins forbid run <command> needs no model.'

/** A message is kept while a ban stands, or while one may be about to. */
export function hearIfBanned(person: Person, message: Message, mayForbid = false): void {
  if (bansIn(person).length || person.read(HEARING).reading) hearLater(person, message, mayForbid)
}

export function hearBans(message: Message, person: Person): void {
  const { text } = message
  const { options } = person.host
  const { bans = [], isDoubtful = false, forbidsRunning = false } = options.readPrompts ? readBans(text) : {}
  const question = message.isMidTurn ? 'nothing, since the agent was at work' : message.question
  hearIfBanned(person, { ...message, question }, isDoubtful || bans.length > 0)
  const since = lastHeardIn(person)
  const plain = bans.map((ban) => withStoredPaths(person, ban))
  addSaidBans(person, plain, text, since)
  if (!isDoubtful) return
  if (!options.judgeSeconds) return forbidsRunning ? person.outcome.say(UNREAD) : undefined

  // The agent need not wait for the judge until it comes to change something.
  const reading = person.background(async (context) => {
    const found = await judgeBans(context, text)
    // The judge has read the person's own words, so a scope that it finds may replace an earlier one.
    if (found) addSaidBans(context.speakerOf([person.said(text)]), found, text, since)
    else if (forbidsRunning) context.outcome.say(UNREAD)
  })
  const all = Promise.all([person.read(HEARING).reading, reading.catch(() => {})])
  person.update(HEARING, { reading: all })
  void all.then(() => person.update(HEARING, (now) => (now.reading === all ? { reading: undefined } : {})))
}

/** Resolves once every ban that the person has set so far is in force. */
export async function waitForNewBans(context: Context): Promise<void> {
  const { reading } = context.read(HEARING)
  if (!reading) return
  context.ports.waitFor?.(reading).catch(() => {})
  await reading
}

/**
 * The bans in a message that the rules could not settle, or nothing if the judge gives no answer. One counts only if its
 * quote and its paths are the person's own words.
 */
export async function judgeBans(context: Context, said: string): Promise<Rule[] | undefined> {
  const message = ownWords(said)
  const flat = (words: string): string => oneLine(words).replaceAll('`', '').toLowerCase()
  const isSaid = (words: string): boolean => flat(words) !== '' && flat(message).includes(flat(words))
  const asPath = (name: string): string | undefined =>
    name === 'tests' || isSaid(name.replace(/\/\**$/, '')) ? normalised(context, name) : undefined
  const answer = await askJudge(context, WHAT_IS_BANNED, { message })
  return answer?.bans.flatMap(({ quote, ...found }) => {
    // "Stop before you rewrite the file" sets a stop point. As a ban too, it would outlast the go-ahead at that stop.
    const isKept = (rule: Rule): boolean => isGitBan(rule) || !readStopPoints(quote).length
    return isSaid(quote)
      ? rulesOf(found, asPath)
          .filter(isKept)
          .map((rule) => ({ ...rule, quote }))
      : []
  })
}

/** `text` is the message that they come from, and `since` its number. */
function addSaidBans(person: Person, said: Rule[], text: string, since: number): void {
  const bans = said.map((rule) => ({ ...rule, quote: clip(oneLine(rule.quote ?? ''), 200) }))
  const fresh = addBans(person, bans, since)
  if (isRefusal(fresh)) return person.outcome.say(fresh.text)
  endOtherScopes(person, bans)
  const quotes = bans.flatMap(({ what, quote }) => (fresh.some((ban) => ban.what === what) ? quote : []))
  const whole = quotes.filter((quote, i) => !quotes.slice(i + 1).some((next) => next.includes(quote)))
  if (whole.length)
    person.outcome.say(`${noMore(fresh)} until you say so: ${listed(whole.map(quoted), 3)}. ${limitsOf(person, fresh)}`)
  const lasting = bans.filter(({ quote }) => isMeantToLast(text, quote))
  if (lasting.length) offerToSave(person, lasting, text)
}
