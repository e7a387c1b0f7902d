import { addNews, type Draft, emit, isRunning, reject, rejectUsage, say, setLive } from '../../core/draft.ts'
import type { LegacyPersonEvents } from '../../core/events.ts'
import type { Handler, Rules } from '../../core/rules.ts'
import { setting } from '../../modes/axes.ts'
import { isAway } from '../../modes/in-force.ts'
import { valueOn } from '../../modes/modes.ts'
import { heldBanner, heldNotice, planListing } from '../../run/banners.ts'
import { holdBehind } from '../../run/control.ts'
import { beginHold, holdFor, isGuided, wakeWithRequest } from '../../run/holds.ts'
import { beginRun } from '../../run/plan.ts'
import { readyToResume } from '../../run/reopen.ts'
import { revised } from '../../run/run.ts'
import { firstWord } from '../../text/plain.ts'
import { back, choose } from '../modes/choose.ts'
import { RUN_UNDER_WAY } from '../skill-run/start.ts'
import { handoff, LISTED } from './texts.ts'

function inboxCommand(draft: Draft, args: string): void {
  const limit = /--limit[ =]([1-9]\d*)/.exec(args)
  const rest = args.replace(limit?.[0] ?? '', '').trim()
  if (!/^(?:(?:--)?all)?$/i.test(rest)) rejectUsage('/reins inbox takes --all, for every project, and --limit <n>.')
  emit(draft, { kind: 'show-inbox', isAll: rest !== '', limit: Number(limit?.[1] ?? LISTED) })
}

function answerCommand(draft: Draft, args: string): void {
  const [id, words] = firstWord(args)
  if (!words) rejectUsage('Give an id and your answer: /reins answer <id> <words>. /reins inbox has the ids.')
  emit(draft, { kind: 'answer-item', id, words })
}

function resumeRunCommand(draft: Draft, id: string): void {
  if (isRunning(draft)) reject(RUN_UNDER_WAY)
  emit(draft, { kind: 'find-run', id })
}

export const INBOX_SUBCOMMANDS: Record<string, Handler> = {
  inbox: inboxCommand,
  report: (draft, id) => emit(draft, { kind: 'show-report', id }),
  answer: answerCommand,
  dismiss: (draft, id) =>
    emit(draft, { kind: 'dismiss', id: id || rejectUsage('Give an id, or all: /reins dismiss <id|all>.') }),
  resume: resumeRunCommand,
}

/** Resumes another session's run. It starts held, with that session's guided pace, check and stop points. */
function takeUp(draft: Draft, { run: stored, from, entries }: LegacyPersonEvents['run-found']): void {
  if (isRunning(draft)) reject(RUN_UNDER_WAY)
  const before = from?.run?.id === stored.id ? from : undefined
  const run = revised(stored.ended ? readyToResume(stored) : stored, {})
  if (before && !run.skill && valueOn(before.modes, 'pace') === 'guided' && !isGuided(draft))
    choose(draft, [setting('pace', 'guided')])
  draft.check ??= before?.check
  draft.unplacedStops ??= before?.unplacedStops
  const running = beginRun(draft, run, from)
  const hold = (before && holdBehind(before)) ?? holdFor(run)
  beginHold(draft, hold)
  say(
    draft,
    planListing(running.run),
    hold.gate ? heldBanner(running.run, hold) : heldNotice(running.run, hold, 'boundary'),
  )
  addNews(draft, handoff(run, entries))
}

export const inboxRules: Rules = {
  'run-found': takeUp,
  'answered-in-words'(draft, { left, hasAnswered }) {
    draft.parked = left.length ? left : undefined
    setLive(draft, { hasAnswered })
    // A person who answers a parked question is no longer away.
    if (hasAnswered && isAway(draft.modes)) back(draft)
  },
  answered(draft, { briefs, words }) {
    setLive(draft, { hasReadInbox: true })
    for (const brief of briefs) addNews(draft, brief)
    if (words === undefined) return
    wakeWithRequest(draft, `My answer: ${words}`)
  },
}
