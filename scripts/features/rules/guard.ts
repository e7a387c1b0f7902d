import * as v from 'valibot'
import { type Context, projectPath } from '../../kernel/context.ts'
import type { Change } from '../../kernel/events.ts'
import { askJudge, oneOf, sideQuestion } from '../../kernel/judge.ts'
import { offer, openOffer } from '../../kernel/offer.ts'
import { refuse, type Verdict } from '../../kernel/verdict.ts'
import { bothEnds, listed } from '../../text/plain.ts'
import {
  applyReading,
  type Ban,
  type Breach,
  banName,
  banReason,
  bansIn,
  banWord,
  isGitBan,
  PATIENCE,
  PREFACE,
  READINGS,
} from './bans.ts'
import { breachesBy } from './breaches.ts'
import { waitForNewBans } from './hearing.ts'

// What happens to a change while a ban stands.

/**
 * Refuses a change whose paths or git commands break a ban, unless the person has since asked for it. The agent is told
 * why, and the person sees one line and is offered to allow it. Returning nothing lets the change through.
 */
export async function guardByBans(change: Change, context: Context): Promise<Verdict> {
  // The judge, a small model, may still be reading the person's last message for bans.
  await waitForNewBans(context)
  const bans = bansIn(context)
  if (!bans.length) return

  const breaches = await breachesBy(context, change)
  const [broken] = await unlessAllowed(context, breaches, (breach) => attemptOf(context, change, breach))
  if (!broken) {
    // The person may have forbidden more while this call was being looked at.
    const isNew = (ban: Ban): boolean => !bans.some(({ what, quote }) => what === ban.what && quote === ban.quote)
    return bansIn(context).some(isNew) ? guardByBans(change, context) : undefined
  }

  const [name, args] = [banName(broken.ban), banWord(broken.ban)]
  // The agent's attempt must not turn a `/reins yes` that is meant for another offer into permission for itself.
  if (!openOffer(context))
    offer(context, { question: `Allow ${name}?`, command: 'reins allow', args, wake: `I have allowed ${name}. Go on.` })
  return refuse(
    `Refused: the person has forbidden ${name} (${banReason(broken.ban)}). Do not work around it. Do the rest, and tell them what you would do. They can lift it in words, or with /reins allow ${args}.`,
    `no ${name}, as you asked`,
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
    const [first, ...rest] = ban.later ?? []
    if (first === undefined || acts.every((act) => ban.upheld?.includes(act))) return false
    const data = { ban: `no ${banName(ban)} (${banReason(ban)})`, messages: ban.later, attempt: describe(breach) }
    const answer = await askJudge(context, IS_IT_LIFTED, data)
    // The judge has read the person's own words, so its answer may lift the ban, or allow these acts under it.
    return answer !== undefined && applyReading(context.speakerOf([first, ...rest]), breach, answer.verdict)
  }

  const allowed = await Promise.all(breaches.map(isAllowed))
  // A ban that was lifted meanwhile is not broken.
  return breaches.filter(({ ban }, i) => !allowed[i] && bansIn(context).some(({ what }) => what === ban.what))
}

export const callText = (change: Change): string =>
  change.kind === 'shell' ? bothEnds(change.command, 400) : change.kind === 'edit' ? 'an edit' : change.tool

function attemptOf(context: Context, change: Change, { ban, acts }: Breach): string {
  const files = acts.map((path) => projectPath(context, path) || path)
  return isGitBan(ban) ? callText(change) : `${callText(change)}, which changes ${listed(files, 20)}`
}
