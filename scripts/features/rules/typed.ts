import type { Context, Person } from '../../kernel/context.ts'
import { isRefusal, type Refusal, refuse, refuseUsage, type Verdict } from '../../kernel/verdict.ts'
import { describesCommands } from '../../language/command-names.ts'
import { isSameBan } from '../../language/go-ahead.ts'
import { listed, oneLine, quoted } from '../../text/plain.ts'
import { addBans, banList, bansIn, endOtherScopes, lift } from './bans.ts'
import { judgeBans } from './hearing.ts'
import { isBareWord, missingBranches, missingPaths } from './missing.ts'
import { banWord, kindOf, noMore, type Rule } from './rule.ts'
import { FORMS, limitsOf, normalised, rulesIn, storedPath } from './words.ts'

// /reins forbid, /reins only and /reins allow.

const typedRules = (context: Context, args: string): Rule[] | Refusal =>
  rulesIn(args, (word) => (/^only\b/i.test(args) ? storedPath : normalised)(context, word))

export async function forbid(args: string, person: Person): Promise<Verdict> {
  const isDescribed = /^run /i.test(args) && describesCommands(args.slice(4).trim())
  const rules = isDescribed ? await described(person, args) : typedRules(person, args)
  if (isRefusal(rules)) return rules
  const missing = await missingPaths(person, rules)
  const word = missing.find(isBareWord)
  if (word)
    return refuseUsage(`Nothing is set, since no file or folder is named ${quoted(word)}. ${formsFor(args, word)}`)

  const added = addBans(person, rules)
  if (isRefusal(added)) return added
  endOtherScopes(person, rules)
  const isList = rules.every(({ what }) => !what.includes(' ') || kindOf({ what }) === 'path')
  const [first = { what: '' }, other] = rules
  const way = isList || !other ? `${rules.map(banWord).join(' ')} lifts that` : `${banWord(first)} lifts the first`
  const unknown = [...missing, ...(await missingBranches(person, rules))]
  const note = unknown.length ? ` There is no ${listed(unknown)} yet.` : ''
  person.outcome.say(`${noMore(rules)} until you say so.${note} /reins allow ${way}. ${limitsOf(person, rules)}`)
}

function formsFor(args: string, word: string): string {
  const path = `For one that is not there yet, write ./${oneLine(word)}`
  if (/^only\b/i.test(args)) return path
  if (/^(?:push|commit) /i.test(args)) return FORMS
  return `For a command: /reins forbid run ${oneLine(args)}\n${path}`
}

/** `/reins forbid run the migrations` names no program, so the judge reads it as it would a message. */
async function described(context: Context, args: string): Promise<Rule[] | Refusal> {
  const rules = (await judgeBans(context, `Do not ${args}`))?.filter((rule) => kindOf(rule) === 'run')
  return rules?.length
    ? rules
    : refuse(
        `Nothing is set: ${quoted(args.slice(4))} names no program, and the judge could not read it. Name the command: /reins forbid run npm run migrate`,
      )
}

/** Those of some rules that the person means by their words, as /reins allow takes them. */
export function rulesMeant<T extends Rule>(context: Context, args: string, rules: T[]): T[] | Refusal {
  if (/^all$/i.test(args)) return rules
  const isMeant = ({ what }: Rule): boolean =>
    [args, `run ${args}`].some((words) => words.toLowerCase() === what.toLowerCase()) ||
    (/^only$/i.test(args) && kindOf({ what }) === 'only')
  if (rules.some(isMeant)) return rules.filter(isMeant)
  const typed = typedRules(context, args)
  const unknown = isRefusal(typed)
    ? args
    : typed.find((each) => !rules.some(({ what }) => isSameBan(what, each.what)))?.what
  if (isRefusal(typed) || unknown !== undefined) return refuse(`${quoted(unknown ?? args)} is not forbidden.`)
  return rules.filter(({ what }) => typed.some((each) => isSameBan(what, each.what)))
}

export function allow(args: string, person: Person): Verdict {
  const bans = bansIn(person)
  const now = `Forbidden now: ${banList(bans) || 'nothing'}.`
  if (!args) return refuseUsage(`Say what: /reins allow all, or one ban. ${now}`)
  const meant = rulesMeant(person, args, bans)
  const scope = bans.find((ban) => kindOf(ban) === 'only')
  if (isRefusal(meant) && scope && /^\S*[./]\S*$/.test(args))
    return refuse(`To let that change too: /reins ${banWord(scope)} ${oneLine(args)}`)
  if (isRefusal(meant)) return refuse(`${meant.text} ${now}`)
  if (!bans.length) person.outcome.say(now)
  lift(person, ({ what }) => meant.some((ban) => ban.what === what))
}
