import * as v from 'valibot'
import { type Context, projectPath } from '../../kernel/context.ts'
import type { Change, Shell } from '../../kernel/events.ts'
import { askJudge, oneOf, sideQuestion } from '../../kernel/judge.ts'
import { offer, openOffer } from '../../kernel/offer.ts'
import { refuse, type Verdict } from '../../kernel/verdict.ts'
import { mayConcern } from '../../language/go-ahead.ts'
import { subjectOf } from '../../language/rule-words.ts'
import { effectsNow } from '../../session/effects.ts'
import { bothEnds, lines, listed } from '../../text/plain.ts'
import { applyReading, type Ban, type Breach, bansIn, lastHeardIn, messagesSince, READINGS } from './bans.ts'
import { breachesBy } from './breaches.ts'
import { waitForNewBans } from './hearing.ts'
import { PATIENCE, PREFACE } from './judging.ts'
import { banName, banReason, banWord, isOnFiles, keyOf, kindOf, namesOf } from './rule.ts'
import { describedBreaches, namedBreaches } from './runs.ts'

// What happens to a call while a ban stands.

/**
 * Refuses a change that breaks a ban, unless the person has since asked for it. The agent is told why, and the person
 * sees one line and is offered to allow it. Returning nothing lets the change through.
 */
export const guardByBans = (change: Change, context: Context): Promise<Verdict> => guardBy(context, change, () => true)

/** For a command that is no change, such as `git log` or the check. It may still be one that the agent is not to run. */
export const guardCommand = (shell: Shell, context: Context): Promise<Verdict> =>
  guardBy(context, shell, (ban) => kindOf(ban) === 'run')

const isNamed = (ban: Ban): boolean => kindOf(ban) === 'run' && !ban.programs

async function guardBy(context: Context, change: Change, applies: (ban: Ban) => boolean): Promise<Verdict> {
  // The judge, a small model, may still be reading the person's last message for bans.
  await waitForNewBans(context)
  const bans = bansIn(context).filter(applies)
  if (!bans.length) return
  const call = await effectsNow(context, change)
  const firstOf = async (breaches: Breach[]): Promise<Breach | undefined> =>
    (await unlessAllowed(context, breaches, (breach) => attemptOf(context, change, breach)))[0]

  const plain = await Promise.all([
    breachesBy(context, bans, change, call),
    namedBreaches(context, bans.filter(isNamed), call),
  ])
  const broken = await firstOf(plain.flat())
  if (broken) return refuseBreach(context, broken.ban)
  const described = bans.filter(({ programs }) => programs)
  const { breaches, unjudged } = await describedBreaches(context, described, change, call)
  const judged = await firstOf(breaches)
  if (judged) return refuseBreach(context, judged.ban)

  // The person may have forbidden more while this call was being looked at.
  const isNew = (ban: Ban): boolean => !bans.some((known) => keyOf(known) === keyOf(ban) && known.quote === ban.quote)
  if (bansIn(context).filter(applies).some(isNew)) return guardBy(context, change, applies)
  if (unjudged.length)
    return {
      kind: 'ask',
      text: `You have forbidden ${listed(namesOf(unjudged))}, and Reins cannot tell if this is that.`,
    }
}

/** What the agent may do in its place. */
function wayOut(ban: Ban): string {
  const { kind, names } = subjectOf(ban.what)
  if (ban.leaves) return 'Use the tool that writes it, or tell them what you would do.'
  if (names && (kind === 'commit' || kind === 'push')) return 'Other branches are free.'
  const other = kind === 'run' ? 'If they have named another way, take that. Otherwise do' : 'Do'
  return `${other} the rest, and tell them what you would do.`
}

function refuseBreach(context: Context, ban: Ban): Verdict {
  const [name, args] = [banName(ban), banWord(ban)]
  // The agent's attempt must not turn a `/reins yes` that is meant for another offer into permission for itself.
  if (!openOffer(context))
    offer(context, { question: `Allow ${name}?`, command: 'reins allow', args, wake: `I have allowed ${name}. Go on.` })
  return refuse(
    `Refused: the person has forbidden ${name} (${banReason(ban)}). Do not work around it. ${wayOut(ban)} They can lift it in words, or with /reins allow ${args}.`,
    `no ${name}, as ${ban.source ? `${ban.source.file} says` : 'you asked'}`,
  )
}

const IS_IT_LIFTED = sideQuestion({
  name: 'lifted',
  system: `${PREFACE}
They forbade the agent something ("ban"), and have since written "messages", the latest last. A message may come with the question that it answers, and a yes allows only what that question asked. The agent now tries the forbidden thing ("attempt"). Set "verdict" to:
- lifted: in any of the messages they have taken the whole ban back, and not renewed it. Where all changes are forbidden, telling the agent to go ahead with the work, or to build or fix what was discussed, does that too.
- asked: the ban goes on, but this very attempt is part of what they have asked for or said yes to, in the latest message or in a request that it carries on. A request is used up once the agent has carried it out, unless it was for several or for every time.
- stands: anything else, such as a question, a remark, a choice between options, more requirements, a request for a plan or a document, or an attempt that goes beyond what they asked for.`,
  answer: v.object({ verdict: oneOf(READINGS) }),
  maxTokens: 50,
  patience: PATIENCE,
})

/** "Add lodash" does not undo "never use npm", and "push it" does not undo "never push to main". */
const ONLY_IF_NAMED =
  'This ban is on one way of doing things. A request for a job does not ask for that way, if the job can be done in another. It is "asked" only if they call for the forbidden thing itself, such as that command, that file or that branch, or for a job that is nothing else.'

/**
 * The breaches that the person's messages since the ban do not allow. The judge reads those, unless there are none or
 * it has upheld the ban against these very acts. With no answer from it, the ban stands.
 */
export async function unlessAllowed(
  context: Context,
  breaches: Breach[],
  describe: (breach: Breach) => string,
): Promise<Breach[]> {
  async function isAllowed(breach: Breach): Promise<boolean> {
    const { ban, acts } = breach
    const [first, ...rest] = messagesSince(context, ban)
    if (first === undefined || acts.every((act) => ban.upheld?.includes(act))) return false
    const data = {
      ban: `no ${banName(ban)} (${banReason(ban)})`,
      messages: [first, ...rest],
      attempt: describe(breach),
    }
    // A lasting rule has heard every message of the session, and most have nothing to do with it.
    const about = `${ban.what} ${ban.programs ?? ''} ${data.attempt.replace(/^an edit|, which changes/g, '')}`
    if (ban.source && !data.messages.some((message) => mayConcern(message, about))) return false
    const isOnMeans = ban.source || /^(?:run|push to|commit on) /.test(ban.what)
    const system = lines(IS_IT_LIFTED.system, isOnMeans ? ONLY_IF_NAMED : undefined)
    const lastHeard = lastHeardIn(context)
    const answer = await askJudge(context, { ...IS_IT_LIFTED, system }, data)
    // If the person has written again meanwhile, the reading does not count.
    if (!answer || lastHeard !== lastHeardIn(context)) return false
    // The judge has read the person's own words, so its answer may lift the ban, or allow these acts under it.
    return applyReading(context.speakerOf([first, ...rest]), breach, answer.verdict)
  }

  const allowed = await Promise.all(breaches.map(isAllowed))
  // A ban that was lifted meanwhile is not broken.
  return breaches.filter(({ ban }, i) => !allowed[i] && bansIn(context).some((each) => keyOf(each) === keyOf(ban)))
}

export const callText = (change: Change): string =>
  change.kind === 'shell' ? bothEnds(change.command, 400) : change.kind === 'edit' ? 'an edit' : change.tool

function attemptOf(context: Context, change: Change, { ban, acts }: Breach): string {
  const files = [...new Set(acts)].map((path) =>
    path === context.project.root ? 'the project' : projectPath(context, path) || path,
  )
  return isOnFiles(ban) ? `${callText(change)}, which changes ${listed(files, 20)}` : callText(change)
}
