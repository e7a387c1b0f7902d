import { pathIn } from './ban-words.ts'
import { isNegated, plainClauses } from './bans.ts'
import { offerIn } from './questions.ts'
import { type ReadReply, readReply } from './reply.ts'
import { subjectOf } from './rule-words.ts'
import { wordsOf } from './words.ts'

// Whether a message is a go-ahead. Holds, limits and bans all ask here, and whatever is not plain is left to the judge.

/** What waits for the person. */
export interface Pending {
  kind: 'step' | 'stop' | 'sign-off' | 'limit' | 'ban'
  /** A step's title, a sign-off's question, or what is banned. */
  about?: string
  /** They have already said something else to it, and the agent has answered that. */
  isDiscussed?: boolean
}

const UNSURE: ReadReply = { kind: 'other', isGuess: true }

/** These words say to go on with held work, whatever else was asked. "Yes" and "go ahead" fit any question. */
const GOES_ON = /\b(?:continue|resume|(?:carry|go|move) on|keep going|next)\b|^\W*go\W*$/i
/** These say to start, though nothing was asked. "Yes" would only agree, and "continue" mean more of the same. */
const STARTS_WORK = /\b(?:go ahead|go for it|do it|proceed|approved)\b|^\W*(?:(?:ok|yes|lets|let's)\W+)*go\W*$/i
const TAKES_NOTE = /^\W*(?:(?:ok\w*|k+|alright|all right|thanks|thank you|cheers|👍|👌)\W*)+$/iu

const EDIT = '(?:re)?(?:write|generate)|bump|change|correct|delete|edit|fix|modify|patch|refactor|remove|rename|update'
const CODE =
  'code|bug|fix|function|method|class|module|helper|handler|endpoint|route|component|parser|query|index|column|table|schema|migration|cache|test|import'
/** The title of a phase that changes code. Most verbs fit a ticket or an idea too, so their object has to be code. */
const CHANGES = new RegExp(
  `^(?:implement(?:ation$)?|refactor|fix|patch)\\b|^(?:${EDIT}|add|apply|build|create|extract|migrate|replace|wire)(?: (?!(?:of|for|on|in|to|about|with|from) )\\S+){0,3} (?:${CODE})(?:e?s)?(?:$| (?:for|on|in|into|to|with|from|and) )`,
  'i',
)
const SIDE_WORK =
  /\b(?:up|plan|notes?|doc\w*|readme|spec|design|report|summary|proposal|outline|list|diagram|findings|logging|debug\w*|repro\w*|branch|script)\b/i
/** Doing the work as a whole, which is what "no code yet" puts off. */
const BUILD_IT =
  /^(?:(?:implement|fix)(?: (?:it|that|this|them|(?:the|this|that) (?:plan|fix|bug|changes?)|option \w+))?|(?:apply|write|do|make) (?:the|this|that|these|those) (?:fix|code|changes?)|(?:start )?(?:coding|implementing|(?:the )?implementation)|code it|you (?:can|may) (?:now )?(?:write (?:the )?code|code|edit|make changes))(?: now)?$/i
/** As an order this is about the code. As an answer it is about whatever was offered. */
const DO_IT = /^(?:build|apply|write) (?:it|that|this|them)$/i
const EDIT_PATH = new RegExp(
  `^(?:${EDIT}) (?:(?:the \\w+|it|this|that) in )?((?:the )?\\S+)(?: (?:to|with|so|by|for) .*)?$`,
  'i',
)
const PATH_IS_FREE =
  /^(?:(?:you (?:can|may)|feel free to) (?:now |also )?(?:touch|edit|change|modify) (.+?)|(.+?) (?:is|are) (?:now )?(?:fair game|(?:ok|fine) to (?:touch|edit|change)))(?: again)?$/i
/** An order that names a branch is for that branch, which only the judge can hold a command against. */
const DO_GIT =
  /^(?:\/|you (?:can|may) |git |make a )?(commit|push)(?: (?:it|this|that|these|them|those|everything|all|the|changes?|fix|work|branch|up|now|to (?:origin|github|the remote)))*$/i
const GIT_IS_FREE = /^you (?:can|may) (commit|push) (?:freely|from now on|as you (?:go|like))$/i

const pathToEdit = (proposal: string): string | undefined => pathIn(EDIT_PATH.exec(proposal)?.[1] ?? '')

const stemsOf = (text: string): string[] =>
  wordsOf(text).map((word) => word.replace(/(?<=...)(?:ing|e?s|e)$/, '').slice(0, 4))

/** Whether a yes to a question is plainly a yes to what is pending. */
function asksFor({ kind, about = '' }: Pending, question: string): boolean {
  const offer = offerIn(question)
  if (!offer) return false
  const { proposal, goesOn, before } = offer
  if (kind !== 'ban') {
    // "Shall I drop it?" adds no word of substance to "May I drop the old table?"
    const known = new Set(stemsOf(`${about} the a it that this them now next then`))
    return stemsOf(proposal).every((stem) => known.has(stem))
  }
  if (about === 'commit' || about === 'push')
    return proposal.split(/,? (?:and|then) /).some((part) => DO_GIT.exec(part)?.[1]?.toLowerCase() === about)
  if (pathToEdit(proposal)) return true
  // A bare "Shall I proceed?" is about whatever came just before it.
  const isWork = proposal
    ? BUILD_IT.test(proposal) || (goesOn && CHANGES.test(proposal) && !SIDE_WORK.test(proposal))
    : /\b(?:the|this|that|my) (?:fix|implementation)\b/i.test(before)
  return about === 'edits' && isWork
}

/**
 * What the person's words say to what is pending. `question` is what was last asked, unless that was Reins' own
 * question about this very thing.
 */
export function readAnswer(words: string, pending: Pending, question?: string): ReadReply {
  const { kind, about, isDiscussed } = pending
  const isStep = kind === 'step' || kind === 'stop'
  const reply = readReply(words, isStep ? about : '')
  if (reply.kind !== 'go') return reply
  if (reply.isPraise && !isStep) return UNSURE
  if (kind === 'ban') {
    const isPlain = question ? asksFor(pending, question) : about === 'edits' && STARTS_WORK.test(words)
    return isPlain ? reply : UNSURE
  }
  if (reply.all || reply.step || GOES_ON.test(words)) return reply
  // "Ok, thanks" takes note, and so does a bare "ok" after an explanation. Money, stop points and sign-offs need more.
  if (kind !== 'step' && isDiscussed && !question && (reply.isPraise || TAKES_NOTE.test(words))) return { kind: 'wait' }
  if (kind !== 'step' && TAKES_NOTE.test(words) && /thank|cheers/i.test(words)) return UNSURE
  return !question || asksFor(pending, question) ? reply : UNSURE
}

const withoutSlashes = (path: string): string => path.replace(/^\.?\/|\/\**$/g, '')
export const isSameBan = (a: string, b: string): boolean => withoutSlashes(a) === withoutSlashes(b)

const LETS = /^(?:you (?:can|may) (?:now )?|feel free to )/i
const FOR_GOOD = / (?:again|freely|from now on|as you like)$/i

/** A rule on a command or a branch gives way only to words that name it: "run npm install", "push it to main". */
function allowedByName(clauses: string[], ban: string): 'all' | string[] {
  const { kind, names } = subjectOf(ban)
  const deedIn = (clause: string): string =>
    clause
      .replace(LETS, '')
      .replace(FOR_GOOD, '')
      .replace(/^(push|commit) (?:it |this |that )?(?:to|on) /i, '$1 ')
  const isIt = (clause: string): boolean => deedIn(clause).toLowerCase() === `${kind} ${names}`.toLowerCase()
  if (clauses.some((clause) => isIt(clause) && LETS.test(clause) && (kind === 'run' || FOR_GOOD.test(clause))))
    return 'all'
  if (kind !== 'run') return clauses.some(isIt) ? [kind] : []
  return clauses.flatMap((clause) => /^run (.+)/i.exec(deedIn(clause))?.[1] ?? [])
}

/** What a message plainly does to a ban: it ends it, or allows these paths or this git command and no more. */
export function allowedBy(text: string, ban: string, question?: string): 'all' | string[] {
  const words = text.replace(/^(?:can|could) you (.*?)\??$/i, '$1')
  if (words.length > 200 || words.includes('?') || isNegated(words)) return []
  const clauses = plainClauses(words)
  const { kind, names } = subjectOf(ban)
  if (kind === 'run' || (names && (kind === 'commit' || kind === 'push')))
    return /: /.test(words) ? [] : allowedByName(clauses, ban)
  const isYes = readAnswer(words, { kind: 'ban', about: ban }, question).kind === 'go'
  const said = (form: RegExp): string[] => clauses.flatMap((clause) => form.exec(clause)?.slice(1).find(Boolean) ?? [])
  if (ban === 'commit' || ban === 'push') {
    const names = (form: RegExp): boolean => said(form).some((each) => each.toLowerCase() === ban)
    return names(GIT_IS_FREE) ? 'all' : isYes || names(DO_GIT) ? [ban] : []
  }
  const freed = said(PATH_IS_FREE).flatMap((name) => pathIn(name) ?? [])
  const freesAll =
    kind === 'only' && said(PATH_IS_FREE).some((name) => /^(?:anything|any file|everything)$/i.test(name))
  if (freesAll || freed.some((path) => isSameBan(path, ban))) return 'all'
  const { proposal = '', goesOn = false } = (isYes && offerIn(question ?? '')) || {}
  const isOrder = (clause: string): boolean => BUILD_IT.test(clause) || (!question && DO_IT.test(clause))
  const isBuild = clauses.some(isOrder) && clauses.every((each) => isOrder(each) || readReply(each).kind === 'go')
  if (ban === 'edits' && (isBuild || (isYes && (goesOn || !pathToEdit(proposal))))) return 'all'
  return [...freed, ...[...clauses, proposal].flatMap((each) => pathToEdit(each) ?? [])]
}

const GIVES_LEAVE =
  /\b(?:in answer to|go ahead|you (?:can|may)|(?:ok|okay|fine|free|allowed) (?:to|now)|fair game|ignore|override|anyway|once|exception|rules?|by hand|manually|ship|release|land|merge|pr|pull request|claude\.md|agents\.md)\b/i
const IN_ENGLISH = /\b(?:the|an?|to|it|is|and|of|in|on|for|this|that|with|please|up|my|fix|add|do|go|make)\b/i

/** Whether a message could have anything to do with a standing rule, which `about` names together with the attempt. */
export function mayConcern(message: string, about: string): boolean {
  const stems = (text: string): string[] =>
    stemsOf(text.replace(/[^\p{L}]+/gu, ' ')).filter((stem) => stem.length > 1 && !IN_ENGLISH.test(stem))
  const isForeign = /[^\p{ASCII}’]/u.test(message) || (message.split(' ').length > 1 && !IN_ENGLISH.test(message))
  const said = new Set(stems(message))
  return isForeign || GIVES_LEAVE.test(message) || stems(about).some((stem) => said.has(stem))
}
