import * as v from 'valibot'
import { setLive } from '../../core/draft.ts'
import type { Handler, Rules } from '../../core/rules.ts'
import { checkOf } from '../modes/defaults.ts'
import { checkCommand } from './check.ts'
import { followWork, noteCommand, takeSnapshots } from './measuring.ts'
import { beginPutBack, diffCommand, endPutBack, restoreCommand, revertCommand } from './reverting.ts'
import { setStop, stopCommand, tieToPlan } from './stop-points.ts'
export const receiptRules: Rules = {
  'step-opened': (draft) => setLive(draft, { hasJustOpened: true }),
  settled: followWork,
  snapshots: takeSnapshots,
  ran: noteCommand,
  moved: (draft, { folder }) => setLive(draft, { folder }),
  planned: tieToPlan,
  'stop-asked': (draft, { words }) => setStop(draft, words),
  'put-back-planned': beginPutBack,
  'put-back-done': endPutBack,
  reset(draft) {
    draft.looseStops = undefined
    if (checkOf(draft)) draft.check = ''
  },
}

export const RECEIPT_SUBCOMMANDS: Record<string, Handler> = {
  diff: diffCommand,
  revert: revertCommand,
  restore: restoreCommand,
  check: checkCommand,
  'stop-before': stopCommand,
}

export const RECEIPT_FIELDS = { check: v.optional(v.string()), looseStops: v.optional(v.array(v.string())) }
