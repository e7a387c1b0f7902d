import { isNegated, isPathWord, pathIn, plainClauses } from './bans.ts'
import { offerIn } from './questions.ts'
import { type ReadReply, readReply } from './reply.ts'
import { wordsOf } from './words.ts'

// Whether a message is a go-ahead. Holds, limits and bans all ask here, and whatever is not plain is left to the judge.

/** What waits for the person. `about` is a step's title, a sign-off's question, or what is banned. */
export interface Pending {
  kind: 'step' | 'sign-off' | 'limit' | 'ban'
  about?: string
}

const UNSURE: ReadReply = { kind: 'other', isGuess: true }

/** These words say to go on with the work, whatever else was asked. "Yes" and "go ahead" fit any question. */
const GOES_ON = /\b(?:continue|resume|(?:carry|go|move) on|keep going|next)\b|^\W*go\W*$/i
/** These only take note of what was said. */
const TAKES_NOTE = /^\W*(?:(?:ok\w*|k+|alright|all right|sure|thanks|thank you|cheers|👍|👌)\W*)+$/iu

const CHANGE =
  '(?:(?:re)?(?:implement|write|build|generate)|add|apply|bump|change|code|convert|correct|create|delete|edit|extract|fix|make|migrate|modify|move|patch|refactor|remove|rename|replace|swap|update|upgrade|wire)'
const CHANGES = new RegExp(`^${CHANGE}(?:ing|ation)?\\b|^(?:coding|writing)\\b`, 'i')
/** "Write up a plan" and "add some logging" are changes only in name, or are not the work that is put off. */
const SIDE_WORK =
  /^\S+ (?:sure|up|on)\b|\b(?:a plan|plan(?!\W*$)|notes?|doc\w*|report|summary|proposal|outline|list|diagram|an issue|ticket|findings|logging|debug\w*|repro\w*|temp\w*|branch|script|commit)\b/i
const LOOKS =
  /\b(?:read|look|check|investigat|analy[sz]|diagnos|inspect|review|explor|explain|show|search|trace|profil|dig|draft|sketch|plan(?:ning| out| it)\b)/i

const changesCode = (deed: string): boolean => CHANGES.test(deed) && !SIDE_WORK.test(deed)

const stemsOf = (text: string): string[] =>
  wordsOf(text).map((word) => word.replace(/(?<=...)(?:ing|e?s|e)$/, '').slice(0, 4))

/** Whether a deed has no word of substance that is not in `about`: "drop it", for "May I drop the old table?" */
const isPartOf = (deed: string, about: string): boolean =>
  stemsOf(deed).every((stem) => stemsOf(`${about} the a it that this them now next then`).includes(stem))

/** Whether a yes to a question is plainly a yes to what is pending. */
function asksFor({ kind, about = '' }: Pending, question: string): boolean {
  const offer = offerIn(question)
  if (!offer) return false
  const { deed, before } = offer
  if (kind !== 'ban') return isPartOf(deed, about)
  // An offer that names a branch is for that branch, which only the judge can hold a command against.
  if (about === 'commit' || about === 'push')
    return deed.split(/,? (?:and|then) /).some((part) => DO_GIT.exec(part)?.[1]?.toLowerCase() === about)
  // A bare "Shall I proceed?" is about whatever came just before it.
  return deed ? changesCode(deed) : about === 'edits' && !LOOKS.test(before)
}

/**
 * What the person's words say to what is pending. `question` is what was last asked, unless that was Reins' own
 * question about this very thing.
 */
export function readAnswer(words: string, pending: Pending, question?: string): ReadReply {
  const { kind, about } = pending
  const reply = readReply(words, kind === 'step' ? about : '')
  if (reply.kind !== 'go') return reply
  if (reply.isPraise && kind !== 'step') return UNSURE
  if (kind === 'ban') {
    const isPlain = question
      ? asksFor(pending, question)
      : about === 'edits' && !TAKES_NOTE.test(words) && !GOES_ON.test(words.replace(/^\W*go\W*$/i, ''))
    return isPlain && !/\b(?:first|look|read)\b/i.test(words) ? reply : UNSURE
  }
  if (reply.all || reply.step || GOES_ON.test(words)) return reply
  if (kind === 'limit' && TAKES_NOTE.test(words) && /thank|cheers/i.test(words)) return UNSURE
  return !question || asksFor(pending, question) ? reply : UNSURE
}

const BUILD_IT =
  /^(?:(?:implement|fix|code)(?: (?:it|that|this|them|(?:the|this|that) (?:plan|fix|code|bug|changes?)))?|(?:apply|write|do|make) (?:the|this|that|these|those) (?:fix|code|changes?)|start (?:coding|implementing)|you (?:can|may) (?:now )?(?:write code|code|edit|make changes))$/i
/** As an order this is about the code. As an answer it is about whatever was offered. */
const DO_IT = /^(?:build|apply|write) (?:it|that|this|them)$/i
const DO_GIT =
  /^(?:you (?:can|may) )?(?:git )?(commit|push)(?: (?:it|this|that|these|them|those|everything|all|the|changes?|fix|work|branch|up|now|to (?:origin|github|the remote)))*$/i
const GIT_IS_FREE = /^you (?:can|may) (commit|push) (?:freely|from now on|as you (?:go|like))$/i
const PATH_IS_FREE =
  /^(?:(?:you (?:can|may)|feel free to) (?:now )?(?:touch|edit|change|modify) (.+?)|(.+?) (?:is|are) (?:now )?(?:fair game|(?:ok|fine) to (?:touch|edit|change)))(?: again)?$/i
const CHANGE_PATH = new RegExp(`^${CHANGE} (?:the \\w+ in )?((?:the )?\\S+)(?: (?:to|with|so|by|for) .*)?$`, 'i')

const withoutSlashes = (path: string): string => path.replace(/^\.?\/|\/\**$/g, '')
export const isSameBan = (a: string, b: string): boolean => withoutSlashes(a) === withoutSlashes(b)

/** What a message plainly does to a ban: it ends it, or allows these paths or this git command and no more. */
export function allowedBy(words: string, ban: string, question?: string): 'all' | string[] {
  if (words.length > 200 || words.includes('?') || isNegated(words)) return []
  const clauses = plainClauses(words)
  const isYes = readAnswer(words, { kind: 'ban', about: ban }, question).kind === 'go'
  const said = (form: RegExp): string[] => clauses.flatMap((clause) => form.exec(clause)?.slice(1).find(Boolean) ?? [])
  if (ban === 'commit' || ban === 'push') {
    const names = (form: RegExp): boolean => said(form).some((each) => each.toLowerCase() === ban)
    return names(GIT_IS_FREE) ? 'all' : isYes || names(DO_GIT) ? [ban] : []
  }
  const freed = said(PATH_IS_FREE).flatMap((name) => pathIn(name) ?? [])
  if (freed.some((path) => isSameBan(path, ban))) return 'all'
  const { deed = '', goesOn = false } = (isYes && offerIn(question ?? '')) || {}
  const offered = deed.split(' ').filter(isPathWord)
  const isOrder = (clause: string): boolean => BUILD_IT.test(clause) || (!question && DO_IT.test(clause))
  const isBuild = clauses.some(isOrder) && clauses.every((each) => isOrder(each) || readReply(each).kind === 'go')
  const isWholeWork = !deed || goesOn || BUILD_IT.test(deed.replace(/ now$/, '')) || DO_IT.test(deed)
  if (ban === 'edits' && (isBuild || (isYes && isWholeWork))) return 'all'
  // A yes to one change whose files are not named allows changes for this message, and the ban goes on.
  if (ban === 'edits' && isYes && !offered.length) return ['*']
  // "Update a.ts to match gen/schema.py" names a banned file, and does not ask to change it.
  const targets = [...clauses, deed].flatMap((each) => pathIn(CHANGE_PATH.exec(each)?.[1] ?? '') ?? [])
  return [...new Set([...freed, ...targets, ...(ban === 'edits' ? offered : [])])]
}
