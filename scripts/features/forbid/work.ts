import type { Event } from '../../core/events.ts'
import type { Context, Learned, Work } from '../../core/work.ts'
import { type Change, isChange } from '../../kernel/action.ts'
import { projectPath } from '../../session/project-paths.ts'
import { bothEnds, listed } from '../../text/plain.ts'
import { checkAfterwards } from './afterwards.ts'
import { isGitBan } from './bans.ts'
import { type Breach, breachesBy, effectsNow } from './breaches.ts'
import { judgeBans, judgeBreaches } from './judge.ts'

const callText = (change: Change): string =>
  change.kind === 'shell' ? bothEnds(change.command, 400) : change.kind === 'edit' ? 'an edit' : change.tool

function attemptOf({ session }: Context, change: Change, { ban, deeds }: Breach): string {
  const files = deeds.map((path) => projectPath(session.live, path) || path)
  return isGitBan(ban) ? callText(change) : `${callText(change)}, which changes ${listed(files, 20)}`
}

/** Finds the bans that a call breaks, and asks whether later messages allow it. `guardByBans` then refuses it. */
async function beforeChange(event: Event & { kind: 'action' }, change: Change, given: Context): Learned {
  await given.background()
  const context = { ...given, session: given.current() }
  if (!context.session.bans) return undefined
  const breaches = await breachesBy(context, change)
  const { verdicts, broken } = await judgeBreaches(context, breaches, (each) => attemptOf(context, change, each))
  if (verdicts.length) await context.background(Promise.resolve({ kind: 'bans-judged', verdicts }))
  return { ...event, breaks: broken.map(({ ban }) => ban.what) }
}

/** A push leaves nothing in the history, so the call itself says that it was made. */
async function afterChange({ change, hasFailed }: Event & { kind: 'changed' }, context: Context): Learned {
  if (hasFailed || !context.session.bans?.some(({ what, allowed }) => what === 'push' && allowed)) return undefined
  const { deeds } = await effectsNow(context, change)
  return deeds.some(({ kind }) => kind === 'push')
    ? { kind: 'leave-used', what: 'push', how: callText(change) }
    : undefined
}

export const forbidWork: Work = {
  facts(event, context) {
    if (event.kind === 'action' && isChange(event.action)) return beforeChange(event, event.action, context)
    if (!context.session.bans) return undefined
    // Wait for the command's changes to be recorded, so that a broken ban is found before the agent gets the result.
    if (event.kind === 'change-end') return context.recorder.settle()
    return event.kind === 'changed' ? afterChange(event, context) : undefined
  },
  chores: {
    async 'judge-bans'({ text }, context) {
      context.background(judgeBans(context, text).then((bans) => ({ kind: 'bans-heard', text, bans })))
    },
    'check-bans': ({ entries }, context) => checkAfterwards(context, entries),
  },
}
