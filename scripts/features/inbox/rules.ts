import { setting } from '../../core/axes.ts'
import type { Hold } from '../../core/control.ts'
import { afterMessage, holdBehind } from '../../core/control.ts'
import type { Draft } from '../../core/draft.ts'
import { addNews, emit, isRunning, refuse, refuseUsage, say, setLive } from '../../core/draft.ts'
import type { PersonEvents } from '../../core/events.ts'
import type { Handler, Rules } from '../../core/rules.ts'
import { reopened } from '../../core/run/execution.ts'
import type { Run } from '../../core/run/run.ts'
import { revised } from '../../core/run/run.ts'
import { failedStep, openStep } from '../../core/run/tree.ts'
import type { StoredSession } from '../../core/session.ts'
import { firstWord, lines } from '../../text/plain.ts'
import { choose } from '../modes/choose.ts'
import { valueOn } from '../modes/modes.ts'
import { planListing } from '../pace/banners.ts'
import { heldNotice, heldText } from '../pace/hold-texts.ts'
import { beginHold, isGuided, stayHeld } from '../pace/holds.ts'
import { beginRun } from '../pace/plan.ts'
import { RUN_UNDER_WAY } from '../skill-run/start.ts'
import type { LogEntry } from '../unattended/entry.ts'
import { handoff, LISTED } from './texts.ts'

declare module '../../core/events.ts' {
  interface PersonEvents {
    /** An item has been closed with the person's answer, in this session or from their terminal. */
    answered: { briefs: string[]; words?: string }
    /** The run that the person asked to take up, with the session that last had it. */
    'run-found': { run: Run; from?: StoredSession; entries: LogEntry[] }
  }
}

declare module '../../core/session.ts' {
  interface Live {
    /** The answers that were left for the project's next session have been collected. */
    hasAnswers?: boolean
  }
}

function inboxCommand(draft: Draft, args: string): void {
  const limit = /--limit[ =]([1-9]\d*)/.exec(args)
  const rest = args.replace(limit?.[0] ?? '', '').trim()
  if (!/^(?:(?:--)?all)?$/i.test(rest)) refuseUsage('/reins inbox takes --all, for every project, and --limit <n>.')
  emit(draft, { kind: 'show-inbox', isAll: rest !== '', limit: Number(limit?.[1] ?? LISTED) })
}

function answerCommand(draft: Draft, args: string): void {
  const [id, words] = firstWord(args)
  if (!words) refuseUsage('Give an id and your answer: /reins answer <id> <words>. /reins inbox has the ids.')
  emit(draft, { kind: 'answer-item', id, words })
}

function resumeRunCommand(draft: Draft, id: string): void {
  if (isRunning(draft)) refuse(RUN_UNDER_WAY)
  emit(draft, { kind: 'find-run', id })
}

export const INBOX_SUBCOMMANDS: Record<string, Handler> = {
  inbox: inboxCommand,
  answer: answerCommand,
  dismiss: (draft, id) =>
    emit(draft, { kind: 'dismiss', id: id || refuseUsage('Give an id, or all: /reins dismiss <id|all>.') }),
  resume: resumeRunCommand,
}

/** The run comes over held, and as closely watched as it was. */
function takeUp(draft: Draft, { run: stored, from, entries }: PersonEvents['run-found']): void {
  if (isRunning(draft)) refuse(RUN_UNDER_WAY)
  const before = from?.run?.id === stored.id ? from : undefined
  const run = revised(stored.ended ? reopened(stored) : stored, {})
  if (before && !run.skill && valueOn(before.modes, 'pace') === 'guided' && !isGuided(draft))
    choose(draft, [setting('pace', 'guided')])
  const running = beginRun(draft, run)
  draft.check ??= before?.check
  draft.looseStops ??= before?.looseStops
  const hold: Hold = (before && holdBehind(before)) ?? {
    kind: failedStep(run) ? 'failure' : openStep(run) ? 'slowed' : 'boundary',
  }
  beginHold(draft, hold)
  say(
    draft,
    lines(planListing(run), hold.gate ? heldText(running.run, hold) : heldNotice(running.run, hold, 'boundary')),
  )
  addNews(draft, handoff(run, entries))
}

export const inboxRules: Rules = {
  'run-found': takeUp,
  answered(draft, { briefs, words }) {
    setLive(draft, { hasAnswers: true })
    for (const brief of briefs) addNews(draft, brief)
    if (words === undefined) return
    // The prompt that wakes the agent is our own, so this is the person's message for it.
    draft.control = afterMessage(draft.control)
    stayHeld(draft, 'request')
    emit(draft, { kind: 'wake', text: `My answer: ${words}` })
  },
}
