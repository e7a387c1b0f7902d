import * as v from 'valibot'
import type { Context, Person } from '../../kernel/context.ts'
import { judgeOf } from '../../kernel/judge.ts'
import { offer } from '../../kernel/offer.ts'
import { isRefusal, type Refusal, refuse, refuseUsage, type Verdict } from '../../kernel/verdict.ts'
import { CHECK_KINDS } from '../../modes/modes.ts'
import { checkOf, chosenCheck, setChecks } from '../../session/checks.ts'
import { modesIn } from '../../session/modes.ts'
import { causeOf } from '../../store/causes.ts'
import { fingerprint } from '../../text/paths.ts'
import { clip, count, firstWord, listed, oneLine } from '../../text/plain.ts'
import { detail, type Shown } from '../../text/rows.ts'
import {
  allNewIn,
  changeStore,
  mayOfferRules,
  type Proposal,
  ProposalSchema,
  placeOf,
  readStore,
  type Store,
} from './adopted.ts'
import { bansIn, forgetLifting, liftedIn } from './bans.ts'
import { withTilde } from './entries.ts'
import { type InstructionFile, instructionFiles } from './instruction-files.ts'
import { type Lasting, lapsedLine, loadLasting } from './lasting.ts'
import { plainLine, readRules } from './reading.ts'
import { banName, banWord, noMore, type Rule, smallPrint } from './rule.ts'
import { dropLasting } from './saving.ts'
import { rulesMeant } from './typed.ts'

// /reins rules: what is in force, what the instruction files ask for, and adopting that.

export async function rulesCommand(args: string, person: Person): Promise<Verdict> {
  const [word, rest] = firstWord(args)
  if (word === 'drop') return dropLasting(person, rest, (rules) => rulesMeant(person, rest, rules))
  if (args) return refuseUsage('/reins rules lists the rules, and /reins rules drop <rule> drops a lasting one.')
  const lasting = await loadLasting(person)
  person.outcome.warnings.push(...lasting.faults)
  person.outcome.say(inForce(person, lasting))
  await propose(person, lasting.adopted)
}

const WHEN = { check: 'when work that changed files ends', 'before-commit': 'before commits and pushes' }

function originOf({ source, quote }: Rule): string {
  if (source) return oneLine(source.file)
  return quote ? `you said "${clip(quote, 50)}"` : 'you typed it'
}

function inForce(context: Context, { rules, adopted, lapsed }: Lasting): Shown {
  const bans = bansIn(context)
  const { project, user } = modesIn(context).configured
  const checks = CHECK_KINDS.flatMap((kind) => {
    const command = checkOf(context, kind)
    const files = new Set(adopted.flatMap(({ check, file }) => (check?.kind === kind ? withTilde(context, file) : [])))
    const saved = project?.[kind] ? "the project's defaults" : listed([...files]) || (user?.[kind] && 'your defaults')
    return command
      ? `\`${oneLine(command)}\` runs ${WHEN[kind]} (${chosenCheck(context, kind) ? 'you set it' : saved})`
      : []
  })
  const lifted = rules.filter(({ what }) => liftedIn(context).includes(what))
  const rows = [...bans.map((ban) => `no ${banName(ban)} (${originOf(ban)})`), ...checks]
  return [
    rows.length ? ['In force:', rows.map(detail)] : 'No rule is in force.',
    lifted.length > 0 && `Allowed for this session: ${listed([...new Set(lifted.map(banWord))])}.`,
    adopted.some(({ check }) => check && !checkOf(context, check.kind)) && 'The adopted check is off for this session.',
    lapsed.length > 0 && `${lapsedLine(lapsed)} It holds again if the line comes back, unless you drop it.`,
  ]
}

function fileNames(context: Context, files: InstructionFile[]): string {
  const names = files.map(({ path }) => withTilde(context, path))
  return listed(names, 3)
}

/** The model is asked only if the files have changed since it last read them. */
async function readingOf(context: Context, files: InstructionFile[]): Promise<Store['reading']> {
  const id = fingerprint(JSON.stringify(files))
  const known = (await readStore(context)).value?.reading
  if (known?.id === id) return known
  if (!judgeOf(context)) return undefined
  context.ports.progress?.(`Reading ${fileNames(context, files)} for rules…`)
  const found = await readRules(context, files)
  const reading = found && { id, ...found }
  if (reading)
    await changeStore(context, () => ({ reading })).catch((error) =>
      context.warnOnce(`The reading could not be kept (${causeOf(error)}), so the files will be read again next time.`),
    )
  return reading
}

function proposalRows(context: Context, { rules, check, file, at, lines }: Proposal, i: number): Shown {
  const now = check && (chosenCheck(context, check.kind) ?? modesIn(context).configured.user?.[check.kind])
  const replaces = now && now !== check?.command ? `, in place of \`${oneLine(now)}\`` : ''
  const what = check ? `Run \`${check.command}\` ${WHEN[check.kind]}${replaces}` : noMore(rules)
  const quote = lines.map((line) => clip(plainLine(line), lines.length > 1 ? 100 : 200)).join(' … ')
  return [`${i + 1}. ${what}`, detail(` ${oneLine(withTilde(context, file))}:${at} "${quote}"`)]
}

async function propose(context: Context, adopted: Proposal[]): Promise<void> {
  const { outcome } = context
  const { files, unread } = await instructionFiles(context)
  if (unread.length) outcome.say(`Not read: ${listed(unread, 4)}.`)
  if (!files.length && unread.length) return
  if (!files.length)
    return outcome.say('There is no CLAUDE.md or AGENTS.md to take rules from. /reins forbid sets one.')
  const names = fileNames(context, files)
  const reading = await readingOf(context, files)
  if (!reading) {
    const why = judgeOf(context)
      ? 'the model gave no usable answer. /reins rules tries again'
      : 'that takes a model, and the judge is off'
    return outcome.fail(`Reins has not read ${names} for rules: ${why}.`)
  }

  // A check in the project's defaults stays.
  const { project } = modesIn(context).configured
  const isFree = ({ check }: Proposal): boolean => !check || !project?.[check.kind]
  const proposals = allNewIn(reading.proposals.filter(isFree), adopted)
  const others = reading.others + reading.proposals.filter((each) => !isFree(each)).length
  const left = `It leaves ${others ? count(others, 'other instruction') : 'nothing else'} to the agent.`
  if (!proposals.length)
    return outcome.say(`In ${names} there is nothing ${adopted.length ? 'more ' : ''}that Reins can hold. ${left}`)
  const question = proposals.length > 1 ? `Adopt these ${proposals.length} rules?` : 'Adopt this rule?'
  const options = proposals.map((_, i) => `${i + 1}`)
  offer(context, { question, command: 'offered rules', args: JSON.stringify(proposals), options })
  outcome.say(
    `From ${names}, Reins can hold:`,
    proposals.map((each, i) => proposalRows(context, each, i)),
    left,
    proposals.length > 1
      ? '/reins yes adopts them all, and /reins yes except 2 leaves one out.'
      : '/reins yes adopts it.',
  )
}

/** "except 2 5" or "1, 3-4". With no words, all. */
function picked<T>(words: string, all: T[]): T[] | Refusal {
  const [, except, list = ''] = /^(?:all )?(except|but(?: not)?|without|not|skip)?(?:only)?(.*)$/is.exec(words) ?? []
  const ranges = list
    .split(/(?:[\s,]|and)+/)
    .filter(Boolean)
    .map((each) => /^(\d+)(?:-(\d+))?$/.exec(each) ?? [])
  const isValid = ([, from = '0', to = from]: string[]): boolean =>
    Number(from) >= 1 && Number(from) <= Number(to) && Number(to) <= all.length
  if (!words || /^all$/i.test(words)) return all
  if (!ranges.length || !ranges.every(isValid))
    return refuseUsage(
      `Nothing is adopted. Give numbers from 1 to ${all.length}: /reins yes 1, or /reins yes except 1.`,
    )
  const isListed = (n: number): boolean => ranges.some(([, from, to = from]) => n >= Number(from) && n <= Number(to))
  return all.filter((_, i) => isListed(i + 1) !== Boolean(except))
}

export async function adopt(args: string, person: Person): Promise<Verdict> {
  const [offered = '', ...words] = args.split('\n')
  const all = v.parse(v.array(ProposalSchema), JSON.parse(offered))
  const chosen = picked(words.join(' '), all)
  if (isRefusal(chosen)) return chosen
  try {
    await changeStore(person, ({ adopted = [] }) => ({ adopted: [...adopted, ...chosen] }))
  } catch (error) {
    return refuse(`Nothing is adopted, since that could not be saved (${causeOf(error)}).`)
  }
  forgetLifting(
    person,
    chosen.flatMap(({ rules }) => rules),
  )
  const now = await loadLasting(person)
  const stale = now.lapsed.filter((each) => chosen.map(placeOf).includes(placeOf(each)))
  if (stale.length) person.outcome.say(lapsedLine(stale))

  const held = chosen.filter((each) => now.adopted.map(placeOf).includes(placeOf(each)))
  const kinds = CHECK_KINDS.filter((kind) => held.some(({ check }) => check?.kind === kind))
  for (const kind of kinds) setChecks(person, { [kind]: undefined })
  const rules = held.flatMap((each) => each.rules)
  person.outcome.say(
    held.length
      ? `Adopted ${held.length} of ${all.length} for you in this project, each until its line changes.${rules.length ? ` ${smallPrint(rules)}` : ''}`
      : 'Nothing is adopted.',
    kinds.map((kind) => `Reins runs \`${checkOf(person, kind)}\` ${WHEN[kind]}.`),
  )
}

/** A line that forbids or demands something, next to a command, a path or a git word. It only decides whether to make the offer. */
const FIRM =
  /\b(?:never|do not|don['’]?t|must|always|forbidden|not allowed|before (?:you )?(?:commit|push|finish)\w*|nunca|niemals|jamais)\b|禁止|不要|никогда|❌|🚫/i
const HOLDABLE =
  /`[^`]*[ /.][^`]*`|\w\/(?:\s|$)|\b(?:run|commit|push|edit|modify|touch|install|deploy|npm|yarn|pip)\w*\b/i

const WEEK_MS = 7 * 24 * 3600_000

/** In the terminal, offers /reins rules once for each project. It reads the files, and sends nothing. */
export async function offerRules(context: Context): Promise<void> {
  const { files } = await instructionFiles(context)
  const file = files.find(({ lines }) => lines.some((line) => FIRM.test(line) && HOLDABLE.test(line)))
  // The person may have typed the command meanwhile.
  if (!files.length || !mayOfferRules(context, (await readStore(context)).value)) return
  await changeStore(context, () => ({ lookAgainAt: file ? undefined : context.project.files.now() + WEEK_MS }))
  if (!file) return
  const path = oneLine(withTilde(context, file.path))
  context.outcome.say(`${path} seems to hold rules. /reins rules shows those that Reins can enforce.`)
}
