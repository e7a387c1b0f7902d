import * as v from 'valibot'
import type { WorkContext } from '../core/work.ts'
import { HistorySchema, type NewEntry } from '../history/entries.ts'
import type { Recorder } from '../history/recorder.ts'
import type { Machine } from '../history/store.ts'
import { type Context, storedPart } from '../kernel/context.ts'

// The session's history of changes, and the recorder that adds to it.

declare module '../kernel/events.ts' {
  interface Notices {
    /** Files have changed. The entries include other people's changes, which the history does not keep. */
    recorded: { entries: NewEntry[] }
  }
}

export const HISTORY = storedPart({ history: v.optional(HistorySchema) })

export const recorderOf = (context: Context): Recorder => (context as WorkContext).recorder

export const machineOf = ({ project, ports, host }: Context): Machine => ({ project, run: ports.run, bin: host.bin })
