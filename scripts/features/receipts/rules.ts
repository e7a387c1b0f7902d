import { emit, isRunning, setLive } from '../../core/draft.ts'
import type { Handler, Rules } from '../../core/rules.ts'
import { canGoBack, changesFiles, withoutContent } from '../../history/entries.ts'
import { checkOf } from '../../modes/in-force.ts'
import { showTotal } from '../../run/advance.ts'
import { setStop, stopCommand, tieToPlan } from '../../run/stop-points.ts'
import { checkCommand } from './check.ts'
import { addEntries, addReceipt, bringEntries, noteCommand, notePrompt, noteStepChange } from './measuring.ts'
import { offerAfterRewind, restoreCommand, revertCommand } from './revert-requests.ts'
import { beginRevert, endRevert } from './reverting.ts'
import { diffCommand, historyCommand, sendComments } from './review.ts'
import { entriesOf } from './selection.ts'

const STARTS_WORK = /^(?:reins )?(?:run-\w+|continue|skip|resume|answer)\b/

export const receiptRules: Rules = {
  recorded: addEntries,
  pruned(draft, { firstKept }) {
    const why = 'it was pruned to make room for newer ones'
    draft.history = draft.history?.map((entry) =>
      entry.id < firstKept && canGoBack(entry) ? withoutContent(entry, why) : entry,
    )
    draft.reverts = draft.reverts?.filter(({ entries }) => entries.every((id) => id >= firstKept))
  },
  rewind: offerAfterRewind,
  prompt: (draft, { text }) => notePrompt(draft, text),
  command(draft, { name, args }) {
    if (STARTS_WORK.test(`${name} ${args.trim()}`)) notePrompt(draft, `/${name} ${args}`)
  },
  'run-beginning': bringEntries,
  opened(draft) {
    draft.stepChange = undefined
    draft.checkFailures = undefined
    if (draft.failedCheck?.isAccepted) draft.failedCheck = undefined
    setLive(draft, { failedCommands: undefined, hasRunCommand: false })
  },
  changed: noteStepChange,
  ran: noteCommand,
  'turn-end'(draft, { measured }) {
    if (measured && isRunning(draft)) addReceipt(draft, measured)
    // Show what commands changed outside any phase. Edits are in the transcript, and a phase has its receipt.
    const entries = entriesOf(draft, { turn: draft.live.turn ?? 0 }).filter(
      (each) => each.by === 'shell' && !each.isUnsure && changesFiles(each),
    )
    if (draft.live.isTerminal && entries.length) emit(draft, { kind: 'show-shell-changes', entries })
  },
  moved: (draft, { folder }) => setLive(draft, { folder }),
  planned: tieToPlan,
  reviewed: sendComments,
  totalled(draft, { total }) {
    if (draft.run && draft.run.total !== total) draft.run = { ...draft.run, total }
  },
  'run-ended': showTotal,
  'stop-asked': (draft, { words }) => setStop(draft, words),
  'revert-confirmed': (draft, { request }) => emit(draft, { kind: 'plan-revert', request }),
  'revert-planned': beginRevert,
  'revert-done': endRevert,
  reset(draft) {
    draft.unplacedStops = undefined
    if (checkOf(draft)) draft.check = ''
  },
}

export const RECEIPT_SUBCOMMANDS: Record<string, Handler> = {
  diff: diffCommand,
  history: historyCommand,
  revert: revertCommand,
  restore: restoreCommand,
  check: checkCommand,
  'stop-before': stopCommand,
}
