import { changesFiles } from '../../history/entries.ts'
import type { Briefs, Context, Feature } from '../../kernel/context.ts'
import { withdrawOffer } from '../../kernel/offer.ts'
import { nobodyIsThere } from '../../modes/modes.ts'
import { effectsNow } from '../../session/effects.ts'
import { recorderOf } from '../../session/history.ts'
import { modesIn } from '../../session/modes.ts'
import { lines, listed } from '../../text/plain.ts'
import { adopt, offerRules, rulesCommand } from './adopting.ts'
import { checkAfterwards } from './afterwards.ts'
import { BAN_PARTS, type Ban, bansIn, endBans, lift, liftedIn, MAX_BANS, spendAllowance } from './bans.ts'
import { deedsUnder } from './branches.ts'
import { callText, guardByBans } from './guard.ts'
import { hearBans, hearIfBanned } from './hearing.ts'
import { announceLasting, loadLasting } from './lasting.ts'
import { banName, banReason, isOnFiles, kindOf } from './rule.ts'
import { VERDICTS_PART } from './runs.ts'
import { saveOffered } from './saving.ts'
import { allow, forbid } from './typed.ts'

/** Whether what a script does against a ban shows in the history. */
const isMeasured = (ban: Ban): boolean => kindOf(ban) === 'commit' || (isOnFiles(ban) && !ban.leaves)

/** Holds the agent to what the person forbids. */
export const rules: Feature = {
  parts: [...BAN_PARTS, VERDICTS_PART],
  guard: guardByBans,
  hear: hearBans,
  commands: {
    'reins forbid': forbid,
    'reins only': (args, person) => forbid(`only ${args}`, person),
    'reins allow': allow,
    'reins rules': rulesCommand,
    'offered rules': adopt,
    'offered save': saveOffered,
  },
  briefs,
  needsHistory: (session) => bansIn(session).some(isMeasured),
  on: {
    async opened({ rules: saved, warnings, hasMoved }, context) {
      if (hasMoved) withdrawOffer(context, 'offered rules')
      const lasting = await loadLasting(context, saved)
      await announceLasting(context, lasting, warnings)
      const mayOffer = context.host.isTerminal && lasting.mayOffer && !nobodyIsThere(modesIn(context))
      if (mayOffer) context.background(offerRules).catch(() => {})
    },
    reviewed: hearBans,
    dialog({ answers }, person) {
      for (const { question, answer } of answers) hearIfBanned(person, { text: answer, question, isMidTurn: true })
    },
    'go-ahead': ({ question }, person) => hearIfBanned(person, { text: 'continue', question }),
    'plan-approved': (_, person) => lift(person, ({ what }) => what === 'edits'),
    reset(_, person) {
      if (endBans(person, () => true).some(({ source }) => source))
        person.outcome.say('The lasting rules are lifted for this session, and hold again in the next.')
    },

    // What a script did is found before the agent gets its result.
    'change-end': (_, context) => (bansIn(context).some(isMeasured) ? recorderOf(context).settle() : undefined),
    async recorded({ entries }, context) {
      const commands = entries.filter((each) => each.by === 'shell' && changesFiles(each))
      if (bansIn(context).some(isMeasured) && commands.length) await checkAfterwards(context, commands)
    },
    // A push leaves nothing in the history, so the call itself says that it was made.
    async changed({ change, hasFailed }, context) {
      const waiting = bansIn(context).filter((ban) => kindOf(ban) === 'push' && ban.allowed)
      if (hasFailed || !waiting.length) return
      const call = await effectsNow(context, change)
      for (const ban of waiting)
        if ((await deedsUnder(context, ban, call)).length) spendAllowance(context, [ban], callText(change))
    },
  },
}

function briefs(context: Context): Briefs {
  const [bans, lifted] = [bansIn(context), liftedIn(context)]
  // The agent has the instruction files, so only a described rule needs its words.
  const reasonOf = (ban: Ban): string => (ban.source && !ban.programs ? ban.source.file : banReason(ban))
  const text = lines(
    bans.length
      ? `Reins: the person has forbidden, for you and your subagents: ${bans.map((ban) => `${banName(ban)} (${reasonOf(ban)})`).join('; ')}.`
      : 'Reins: the person has lifted their bans.',
    bans.some(({ what }) => what === 'edits') &&
      'That does not forbid reading, running tests, or writing notes or plans.',
    lifted.length > 0 && `For this session they have lifted these lasting rules: ${listed(lifted, MAX_BANS)}.`,
    bans.length > 0 &&
      'Once a later message of theirs asks for such a thing or goes ahead with it, just do that much: Reins reads that too. Choosing between approaches is not yet a go-ahead.',
  )
  return { bans: { text, isDefault: !bans.length && !lifted.length } }
}
