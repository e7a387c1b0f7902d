import { parse } from 'shell-quote'
import { changesFiles } from '../../history/entries.ts'
import type { Briefs, Context, Feature, Person } from '../../kernel/context.ts'
import { isRefusal, type Refusal, refuse, refuseUsage, type Verdict } from '../../kernel/verdict.ts'
import { isSameBan } from '../../language/go-ahead.ts'
import { effectsNow } from '../../session/effects.ts'
import { recorderOf } from '../../session/history.ts'
import { lines, quoted } from '../../text/plain.ts'
import { checkAfterwards } from './afterwards.ts'
import {
  addBans,
  BAN_PARTS,
  banList,
  banName,
  banReason,
  bansIn,
  banWord,
  clearBans,
  hearLater,
  lift,
  MAX_BANS,
  spendAllowance,
} from './bans.ts'
import { callText, guardByBans } from './guard.ts'
import { hearBans, noMore, normalised, smallPrint } from './hearing.ts'

/** Holds the agent to what the person forbids. */
export const rules: Feature = {
  parts: BAN_PARTS,
  guard: guardByBans,
  hear: hearBans,
  commands: { 'reins forbid': forbid, 'reins allow': allow },
  briefs,
  needsHistory: (session) => bansIn(session).length > 0,
  on: {
    reviewed: hearBans,
    dialog({ answers }, person) {
      for (const { question, answer } of answers) hearLater(person, { text: answer, question, isMidTurn: true })
    },
    'go-ahead': ({ question }, person) => hearLater(person, { text: 'continue', question }),
    'plan-approved': (_, person) => lift(person, ({ what }) => what === 'edits'),
    reset: (_, person) => clearBans(person),

    // What a script did is found before the agent gets its result.
    'change-end': (_, context) => (bansIn(context).length ? recorderOf(context).settle() : undefined),
    async recorded({ entries }, context) {
      const commands = entries.filter((each) => each.by === 'shell' && changesFiles(each))
      if (bansIn(context).length && commands.length) await checkAfterwards(context, commands)
    },
    // A push leaves nothing in the history, so the call itself says that it was made.
    async changed({ change, hasFailed }, context) {
      if (hasFailed || !bansIn(context).some(({ what, allowed }) => what === 'push' && allowed)) return
      const { effects } = await effectsNow(context, change)
      if (effects.some(({ kind }) => kind === 'push')) spendAllowance(context, 'push', callText(change))
    },
  },
}

function forbid(args: string, person: Person): Verdict {
  const words = wordsIn(person, args, 'Say what: /reins forbid edits, commit, push, or a path such as vendor/.')
  if (isRefusal(words)) return words
  const bans = words.map((what) => ({ what }))
  const added = addBans(person, bans)
  if (isRefusal(added)) return added
  const way = `/reins allow ${bans.map(banWord).join(' ')} lifts that.`
  person.outcome.say(`${noMore(bans)} until you say so. ${way} ${smallPrint(bans)}`)
}

function allow(args: string, person: Person): Verdict {
  const bans = bansIn(person)
  const now = `Forbidden now: ${banList(person) || 'nothing'}.`
  const words = wordsIn(person, args, `Say what: /reins allow all, or one ban. ${now}`)
  if (isRefusal(words)) return words
  const unknown = words.find((word) => word !== 'all' && !bans.some(({ what }) => isSameBan(what, word)))
  if (unknown) return refuse(`${quoted(unknown)} is not forbidden. ${now}`)
  if (!bans.length) person.outcome.say(now)
  lift(person, ({ what }) => words.some((word) => word === 'all' || isSameBan(what, word)))
}

function wordsIn(context: Context, args: string, usage: string): string[] | Refusal {
  const entries = parse(
    args.replaceAll('\\', '/').replace(/[()#&;|<>](?=(?:[^"]*"[^"]*")*[^"]*$)/g, '\\$&'),
    (name) => `$${name}`,
  )
  const words = entries.flatMap((entry) =>
    typeof entry === 'string' ? entry : 'pattern' in entry ? entry.pattern : [],
  )
  if (!words.some(Boolean)) return refuseUsage(usage)
  if (words.length > MAX_BANS || args.length > 4000)
    return refuseUsage(`That is over the limit of ${MAX_BANS} bans and 4,000 characters. Use a folder or a glob.`)
  return words.filter(Boolean).map((word) => normalised(context, word.replace(/^@(?!.*\/)|,$/g, '')))
}

function briefs(context: Context): Briefs {
  const bans = bansIn(context)
  const text = bans.length
    ? lines(
        `Reins: the person has forbidden, for you and your subagents: ${bans.map((ban) => `${banName(ban)} (${banReason(ban)})`).join('; ')}.`,
        bans.some(({ what }) => what === 'edits') &&
          'That does not forbid reading, running tests, or writing notes or plans.',
        'Once a later message of theirs asks for such a thing or goes ahead with it, just do that much: Reins reads that too. Choosing between approaches is not yet a go-ahead.',
      )
    : 'Reins: the person has lifted their bans.'
  return { bans: { text, isDefault: !bans.length } }
}
