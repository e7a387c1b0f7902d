import { clip } from '../text/plain.ts'
import { plainText } from './outline.ts'
import { ITEM, type Sentence, sentencesOf } from './sentences.ts'
import { APPROVAL, classified, type Gate, MAX_GATE } from './skill.ts'

const PERSON = String.raw`(?:the |your |a |an )?(?:users?|human(?: partner)?|person|developer|author|operator|owner|requester|maintainer|reviewer|lead|dba|stakeholders?|them|me)\b`
const CONSENT = '(?:approval|confirmation|consent|permission|sign[- ]?off|go-ahead|authori[sz]ation)'
const either = (...parts: string[]): RegExp => new RegExp(parts.join('|'), 'i')

/** "Not until the user has said yes", in its several forms. */
const ON_THEIR_WORD = String.raw`\b(?:until|till|unless|before|once|only (?:if|after|when)) ${PERSON} (?:has |have )?(?:explicitly |clearly )?(?:(?:sa(?:ys?|id)|repl(?:y|ies|ied)|answer\w*|respond\w*|types?|typed) (?:with )?\W?(?:yes|ok|okay|go|so|to)\b|(?:gives?|given|gave) (?:\w+ ){1,2}(?:ok|okay|yes|green light|${CONSENT})|(?:tells?|told) you to|agree|consent|accept|ok(?:ay)?(?:s|ed|['’]d)\b)`

const ASKS = either(
  ON_THEIR_WORD,
  String.raw`\b(?:ask|prompt|interview|consult|poll|quiz) ${PERSON}`,
  String.raw`(?<!\b(?:they|users?|you|we|people) )\bask(?:ing)?(?::|\s*$| ["“]| (?:for|whether|if|which|what|how|where|who|when|about|before|to|these|only|one|once|first|clarifying|follow-up|(?:a|any|the|targeted|\d\S*) (?:\S+ )?questions?)\b)`,
  'AskUserQuestion|ask_?user|request_user_input',
  String.raw`\b(?:confirm|check|clarify|verify|discuss|agree|raise|align)\b[^.]{0,40} with ${PERSON}`,
  String.raw`\b(?:get|obtain|request|seek|require|requires|need|needs|await|wait for|pause for|without)\b[^.]{0,30}\b${CONSENT}`,
  String.raw`\b(?:let|have) ${PERSON} (?:choose|pick|select|decide|confirm|approve|review)`,
  String.raw`\b(?:until|unless|must) ${PERSON} (?:has |have )?(?:explicitly )?(?:approve|confirm|sign|agree)`,
  String.raw`\b(?:present|show)\b[^.]{0,60} for (?:\S+ )?(?:approval|confirmation|sign[- ]?off)`,
  String.raw`^\W*(?:offer\b|(?:would you like|do you want|should i|shall i|want me to)\b.*\?)|\((?:y|yes)/(?:n|no)\)|\[y/n\]`,
  String.raw`\b${PERSON} (?:must|should|needs? to|has to|will|to) (?:explicitly |first )?(?:approve|confirm|sign|choose|pick|select|decide|answer|review and)`,
  String.raw`\b(?:only (?:if|after|once|when)|once) ${PERSON}(?:['’]s)? (?:has |have )?(?:explicitly )?(?:approv|confirm|sign|agree|selects|picks|chooses)`,
  String.raw`^\W*(?:(?:then|first|always|and) )?(?:ask|prompt for|confirm (?:before|whether|which)|clarify)\b(?! (?:yourself|claude|the (?:model|agent|sub)))|, (?:then |stop and )?ask\b|\b(?:and|or|then) ask\b`,
  String.raw`\b(?:get|gather|collect|request|elicit)\b[^.]{0,50} from ${PERSON}|\b(?:get|gather|request|ask for) (?:\w+ )?feedback|\bget ${PERSON}['’]s`,
  String.raw`^\W*(?:present|offer|give)\b[^.]{0,40}\b(?:options|choices)\b|(?:\band|\bthen|,) offer to\b|\bmust be (?:approved|confirmed|signed off) by ${PERSON}`,
  String.raw`\((?:after|on|with|upon|needs?|requires?) (?:\w+ )?${CONSENT}\)|\bconfirm (?:that )?${PERSON} wants|^\W*(?:suggest|say|propose|prompt)\W+["“][^"”]*\?|^["“][^"”]*\?\s*["”]$`,
  'aprova[çc][ãa]o|aprobaci[óo]n|확인 ?받|等.{0,4}(?:决定|批准)',
  '询问|詢問|提问|问用户|就问|请用户|让用户(?:选择|确认)|[向与和跟]用户确认|等待.{0,12}确认|用户确认|征求|ユーザー[にと].{0,30}(?:確認|質問|尋ね|聞|選|相談)|承認を(?:得|求|待)|사용자에게.{0,20}(?:확인|질문|물어|요청)|승인을',
  String.raw`\b(?:demande[rz]? (?:à l|si|confirmation|quel|des? |l[ea] )|attend(?:re|s|ez) (?:la |sa )?(?:validation|confirmation|réponse)|pregunt[ae]r? (?:al|si|qué|cu)|pergunt[ae]r? (?:ao|se|qual)|pe[dç](?:ir|e|a) confirma|frage? (?:den|nach|ob)|chied(?:i|ere) (?:all|se|conferma))|спроси|уточни|запроси подтвержд`,
)
const WAITS = either(
  String.raw`\b(?:wait|pause|stop)\b[^.]{0,20} for [^.]{0,20}(?:${PERSON}|answers?\b|response|reply|input|feedback|selection|choice)`,
)
const DECLINES =
  /\b(?:do not|don['’]t|never|without|no need to|not|avoid|instead of|rather than|skip)\s+(?:\w+\s+){0,2}(?:ask|prompt|wait|paus|request|confirm with|us(?:e|ing) `?AskUser)|ask yourself|\bno\b[^.]{0,20}(?:approval|confirmation)|不要询问|无需/i
const ONLY_WITH_CONSENT = /\b(?:not|don['’]t|never)\b[^.]{0,60}\b(?:without|until|unless)\b/i

const CONFIRMS =
  /\b(?:has|have) (?:explicitly )?(?:agreed|confirmed)|confirmation|consent|permission|(?:to|must|user|human) confirms?|confirm\b.{0,40}\b(?:before|with)|确认|確認[をす]|confirma|aprova|aprobaci|attend\w+ (?:la |sa )?validation|확인 ?받|whether to (?:commit|push|merge|delete|deploy|publish)/i
const WAITS_FOR_YES = either(ON_THEIR_WORD)
const CONDITION =
  /^\W*(?:if|when|unless|otherwise|in case|where|optionally|si|se|wenn|falls|если)\b|\b(?:if|when|unless) (?:not|there|it|any|multiple|unclear|needed|necessary|in doubt|ambiguous|missing|unsure|no|more|the \w+ (?:is|are|has))\b|如果|若|場合|경우/i
const DEFAULT = [
  /\bdefaults?(?: is| to| =|:|=|：)\s*(`[^`]+`|"[^"]+"|[^\s,;)][^,;)]{0,60}?)(?:[,;)]|\.(?:\s|$)|\s+(?:if|when|unless)\b|\s*$)/i,
  /\(default (`[^`]+`|[^)]{1,40})\)/i,
  /(?:默认|デフォルト)[:：为是は]?\s*([^\s，。）)]+)/,
]
const MARKED = /\s*[([](?:the )?(?:default|recommended)[)\]]/i
/** The question is put to an agent or a model, not to a person. */
const OF_A_MACHINE =
  /\b(?:from|by|with|ask|asking|prompt) (?:the |a |an |each )?(?:[\w-]+ ){0,2}(?:sub-?agents?|agents?|model|llm|oracle)\b/i
/** A "wait until…" within this many lines of a question belongs to the same gate. */
const NEARBY = 4

/** The places in a step where it asks the person something. `lines` are the step's, with code blanked out. */
export function gatesIn(lines: string[], firstLine: number): Gate[] {
  const gates: Gate[] = []
  const asksOrWaits = (text: string) => ASKS.test(text) || WAITS.test(text)
  const opening = lines.findIndex((line, i) => i > 0 && line.trim())
  const startsWithItem = ITEM.test(lines[0] ?? '')
  let last = Number.NEGATIVE_INFINITY
  let previous = ''
  for (const sentence of sentencesOf(lines, asksOrWaits)) {
    const { own, at, end } = sentence
    if (!asksOrWaits(own) || !reallyAsks(own)) continue
    const asks = ASKS.test(own)
    const isFirst = !sentence.before && (at === 0 || (at === opening && !startsWithItem))
    const gate = gateOf(sentence, lines.slice(end + 1, end + 12), firstLine + at, isFirst)
    const before = gates.at(-1)
    // A title that announces a gate, its own quoted question, and "wait for the answer" after it, are that same gate.
    const followsTitle = last === 0 && lines.length > 1 && !startsWithItem
    const isSame =
      before &&
      (!asks ||
        followsTitle ||
        (at > 0 && at === last) ||
        previous.includes(own) ||
        (at - last <= NEARBY && /\b(?:wait|until|without|once|after)\b/i.test(own)))
    if (isSame) gates[gates.length - 1] = merged(before, gate, asks && followsTitle)
    else gates.push(gate)
    if (!isSame || followsTitle) previous = sentence.text
    last = at
  }
  return withOwners(gates, lines, firstLine)
}

const THEIR = `(?:their|my|(?:the |your )?(?:user|human(?: partner)?|person|developer|owner)['’]?s)`
const DECISION = '(?:decision|choice|call)'
const IS_THEIRS = either(
  String.raw`\b${DECISION} (?:is|must be|stays|remains) (?:theirs|mine|${THEIR})|\b${DECISION} (?:belongs to|rests with|lies with) ${PERSON}|\b(?:is|['’]s) up to ${PERSON}|\bleave (?:the|this|that) ${DECISION} to ${PERSON}`,
  String.raw`\b(?:is|['’]s) ${THEIR} (?:\w+ )?${DECISION}\b|\bonly ${PERSON} (?:can |may )?(?:decide|choose|pick|make)|\b${PERSON} (?:decides?|must (?:decide|choose|pick))\b`,
  String.raw`\b(?:not|don['’]t|never) (?:\w+ )?(?:decide|choose|pick|select|answer|assume|guess)\b[^.]{0,30}\b(?:for ${PERSON}|on ${THEIR} behalf|yourself)|\b(?:not|don['’]t|never) auto-?(?:select|pick|decide)`,
)
const WAITS_FOR_ANSWER = either(
  String.raw`\bwait for (?:${THEIR} |${PERSON} |an? |the )?(?:\w+ )?(?:answer|reply|response|input|decision|choice|selection)`,
  String.raw`\b(?:wait for|until) (?:they|i|${PERSON}) (?:to |has |have )?(?:answer|repl|respond|decide|cho[os]|pick|select)`,
)

/**
 * Marks the gates whose decision a step leaves to the person: by saying so, or by waiting for an answer where it names no
 * default. Such a line belongs to the gate before it, or else to the first.
 */
export function withOwners(gates: Gate[], lines: string[], firstLine: number): Gate[] {
  const theirs = new Set<Gate | undefined>()
  for (const [at, line] of gates.length ? lines.entries() : []) {
    const words = line.slice(0, 600).replace(/[*_]/g, '')
    const gate = gates.findLast((each) => each.line <= firstLine + at) ?? gates[0]
    if (IS_THEIRS.test(words) || (gate?.default === undefined && WAITS_FOR_ANSWER.test(words) && reallyAsks(words)))
      theirs.add(gate)
  }
  return gates.map((gate) => (theirs.has(gate) ? classified({ ...gate, isTheirs: true }) : gate))
}

const CHECKPOINT = /<task\b[^>]*(?:type="checkpoint|gate="blocking")|\bHUMAN[ -]ONLY\b|[([]human[ -]only[)\]]/

/** Work that only a person can do or vouch for. It is a sign-off, so the agent can neither close it nor skip it. */
export const forPerson = (what: string, line: number, isFirst = true): Gate =>
  classified({
    text: clip(`For a person to do or confirm: ${what}`, MAX_GATE),
    line,
    isFirst,
    isSignOff: true,
    isConditional: false,
    options: [],
  })

/** The agent may have to prepare for a tagged checkpoint, or do the items of a list that come before it. */
export const checkpointsIn = (lines: string[], firstLine: number, title: string): Gate[] =>
  lines.flatMap((line, at) =>
    CHECKPOINT.test(line.slice(0, 600))
      ? forPerson(
          at ? plainText(line.replace(/^\W*(?:x\] )?/, '')) : title,
          firstLine + at,
          !line.includes('<task') && !(at && ITEM.test(line)),
        )
      : [],
  )

/** False for "do not ask the user", and for a question to a subagent. */
function reallyAsks(sentence: string): boolean {
  if (OF_A_MACHINE.test(sentence) && !/\b(?:user|human)\b/i.test(sentence)) return false
  if (ONLY_WITH_CONSENT.test(sentence)) return true
  const [beforeWithout = '', after] = sentence.split(/\bwithout\b/i)
  return !DECLINES.test(sentence) && (after === undefined || ASKS.test(beforeWithout))
}

function merged(first: Gate, second: Gate, prefersSecond: boolean): Gate {
  const [main, other] = prefersSecond ? [second, first] : [first, second]
  return classified({
    ...main,
    isFirst: first.isFirst,
    isSignOff: main.isSignOff || (other.isSignOff && main.default === undefined),
  })
}

function gateOf(
  { text, own: sentence, rest: restOfLine, over, before }: Sentence,
  below: string[],
  line: number,
  isFirst: boolean,
): Gate {
  const listed = /\b(?:if|when)\W*$/i.test(sentence) ? [] : listBelow(restOfLine, below)
  const options = listed.length ? listed : inlineOptions(sentence)
  const nextLine = below.find((text) => text.trim()) ?? ''
  const context = [restOfLine, ASKS.test(nextLine) ? '' : nextLine.slice(0, 300).replace(/[*_]{2}/g, '')]
  const named = context.flatMap((text) => DEFAULT.flatMap((form) => form.exec(text)?.[1] ?? []))[0]
  const marked =
    options.find((option) => MARKED.test(option))?.split(MARKED)[0] ??
    /(\S+) \((?:the )?default\)/i.exec(restOfLine)?.[1]
  const fallback = (named ?? marked)?.replace(/^["']|["']$/g, '')
  return classified({
    text: clip(plainText(/^if (?:not|so)\b/i.test(text) ? `${before} ${text}` : text), MAX_GATE),
    isFirst: isFirst || undefined,
    line,
    isSignOff:
      APPROVAL.test(sentence) || WAITS_FOR_YES.test(sentence) || (CONFIRMS.test(sentence) && fallback === undefined),
    // "Do not delete files without consent" applies only if the agent wants to delete one.
    isConditional:
      CONDITION.test(sentence.replace(/\bask(?: \w+){0,2} if\b(?!\W*$)/i, 'ask')) ||
      /\b(?:if|when)\W*$/i.test(sentence) ||
      /^\W*(?:if|when|unless|otherwise|optional|option \w+|in case|on (?:failure|error))\b/im.test(over) ||
      (ONLY_WITH_CONSENT.test(sentence) && !/\b(?:proceed|continue|start|go on|move on|until)\b/i.test(sentence)),
    default: fallback && plainText(fallback),
    options: options.map((option) => clip(plainText(option.replace(MARKED, '')), 80)),
  })
}

/** A list of choices under a question. A list of questions, or of things to ask for, is not one. */
function listBelow(question: string, below: string[]): string[] {
  const start = below.findIndex((line) => ITEM.test(line))
  const lead = [question, ...below.slice(0, Math.max(0, start))].join(' ')
  const offersChoice =
    /[:：?？]\W*$/.test(lead) && /which|whether|choose|pick|select|option|want|prefer|one of|\?/i.test(lead)
  if (start < 0 || start > 4 || !offersChoice) return []
  const end = below.findIndex((line, i) => i > start && !ITEM.test(line))
  const items = below.slice(start, end < 0 ? undefined : end).map((line) => ITEM.exec(line.slice(0, 300))?.[1] ?? '')
  return items.length > 1 && !items.some((item) => /[?？]\W*$/.test(item)) ? items : []
}

const A_OR_B = /(?:[:(—]|\bwhether to\b|\bbetween\b|\b(?:use|wants?|prefers?)\b)\s*([^:()—]{1,100}? or [^.?:;]{1,60})/i
const YES_OR_NO =
  /\bask (?:\w+ ){0,2}(?:whether|if)\b|^\W*(?:offer|would you like|do you want|should i|shall i)\b|y(?:es)?\/no?\b/i

function inlineOptions(sentence: string): string[] {
  const choice = A_OR_B.exec(sentence)?.[1]
  if (!choice) return YES_OR_NO.test(sentence) ? ['yes', 'no'] : []
  return choice
    .replace(/\s*\(default\b[^)].*|\)(?<!default\)).*/i, '')
    .split(/,? or |, /)
    .map((option) => option.trim())
    .filter(Boolean)
}
