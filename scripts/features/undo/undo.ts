import { changesFiles } from '../../history/entries.ts'
import type { Context, Feature, Person } from '../../kernel/context.ts'
import type { OtherEvents, PersonEvents } from '../../kernel/events.ts'
import { readChange } from '../../language/shell/read.ts'
import { isAxis } from '../../modes/axes.ts'
import { noteMeasured } from '../../run/phase-moves.ts'
import { catchUpHistory, currentCall, historyIn, isMeasuring, recorderOf, totalOf } from '../../session/history.ts'
import { activeRunIn, moveRun, storedRunIn } from '../../session/run.ts'
import { turnId } from '../../session/turn.ts'
import { tidySnapshots } from './files.ts'
import { offerAfterRewind, pointToRevert, restoreCommand, revertCommand } from './requests.ts'
import { lastRevert, REVERTS } from './reverts.ts'
import { diffCommand, historyCommand, sendReview, showShellChanges } from './review.ts'

/** Records what the agent changes, shows it, and takes it back. */
export const undo: Feature = {
  parts: [REVERTS],
  hear: pointToRevert,
  commands: {
    'reins diff': diffCommand,
    'reins history': historyCommand,
    'reins revert': revertCommand,
    'reins restore': restoreCommand,
  },
  on: {
    prompt: (_, person) => (isMeasuring(person) ? recorderOf(person).recover() : undefined),
    command: beforeCommand,
    phase: (_, context) => (isMeasuring(context) ? catchUpHistory(context) : undefined),
    rewind: offerAfterRewind,
    reviewed: sendReview,

    'turn-start': (_, context) => (isMeasuring(context) ? recorderOf(context).beginTurn() : undefined),
    'change-start': startRecording,
    'change-end': ({ call, isBackground }, context) => recorderOf(context).end(call, isBackground),
    interrupt: (_, person) => recorderOf(person).settle(),
    'cut-short': (_, context) => recorderOf(context).settle(),
    stop: ({ isBusy }, context) => (isBusy ? undefined : recorderOf(context).endBackground(turnId(context))),
    async 'turn-end'(_, context) {
      await recorderOf(context).endTurn()
      if (context.host.isTerminal) await showShellChanges(context)
    },
    'snapshots-grown': (_, context) => tidySnapshots(context),
    // A history in which nothing was ever seen to change is not worth keeping, and neither are its snapshots.
    closing: (_, context) =>
      recorderOf(context).close(() => Boolean(lastRevert(context) ?? historyIn(context).history?.some(changesFiles))),
  },
}

async function startRecording(
  { call, change, mainCall = call }: OtherEvents['change-start'],
  context: Context,
): Promise<void> {
  if (!isMeasuring(context)) return
  const { folder, project, host, ports } = context
  const doing = currentCall(context)
  const [workplace] = await Promise.all([ports.workplace?.(), recorderOf(context).recover()])
  const { cwd = folder, added } = workplace ?? {}
  const shell = { cwd, home: project.home, root: project.root, bin: host.bin }
  const { effects: _effects, authoring: _authoring, ...reach } = readChange(change, shell)
  const started = { ...doing, ...reach, isEdit: change.kind === 'edit', mainCall }
  await recorderOf(context).start(call, started, { folder, added })
}

const MAY_END_RUN = /^(?:reins )?(?:abort|skip)\b/
const READS_HISTORY = /^(?:diff|revert|restore|history|undo|yes)\b/i

/** Completes the history for the commands that look at it, and the total for those that may end the run. */
async function beforeCommand({ name, args }: PersonEvents['command'], person: Person): Promise<void> {
  const mayEndRun = storedRunIn(person).run && MAY_END_RUN.test(`${name} ${args.trim()}`)
  const looks = activeRunIn(person) ? !isAxis(name) : !person.host.takesAgentsWord && READS_HISTORY.test(args.trim())
  if (!isMeasuring(person) || !(mayEndRun || looks)) return
  await catchUpHistory(person)
  if (mayEndRun) await moveRun(person, noteMeasured, { total: await totalOf(person) })
}
