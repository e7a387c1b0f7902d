import * as v from 'valibot'
import type { WorkContext } from '../core/work.ts'
import { type Person, type Reader, storedPart } from '../kernel/context.ts'
import type { Verdict } from '../kernel/verdict.ts'
import type { Axis } from '../modes/axes.ts'
import type { Modes } from '../modes/modes.ts'

declare module '../kernel/events.ts' {
  interface Notices {
    'modes-switched': { before: Modes }
  }
}

const MODES = storedPart({ modes: v.custom<Modes>(Boolean) })

export const modesIn = (session: Reader): Modes => session.read(MODES).modes

export const showOrChoose = (person: Person, axis: Axis, args: string): Promise<Verdict> =>
  (person as unknown as WorkContext).legacy({ kind: 'axis', axis, args })
