import * as v from 'valibot'
import type { Box } from '../extract/skill.ts'
import type { Bare, Tagged } from '../kernel/events.ts'
import { isRefusal, type Refusal, type Verdict } from '../kernel/verdict.ts'
import { RUN_MODES } from '../modes/axes.ts'
import type { Modes } from '../modes/modes.ts'
import type { Shown } from '../text/rows.ts'
import { type ByPerson, ControlSchema } from './control.ts'
import { activeRun, isSkillRun, type Run, RunSchema, type SkillRun } from './run.ts'

// The run is one pure machine. A move is a function that changes a draft of its state, or returns a refusal. It does no
// I/O and reads no clock.

const EarlierModeSchema = v.object({ run: v.string(), mode: v.picklist(RUN_MODES) })

export type EarlierMode = v.InferOutput<typeof EarlierModeSchema>

export const STORED_FIELDS = {
  /** The run under way, or the last one if it has ended. */
  run: v.optional(RunSchema),
  control: ControlSchema,
  /** The ids of the phase tool's calls so far. If a resumed conversation lacks some, it has been rewound. */
  calls: v.optional(v.array(v.string())),
  /** The id of the step that the person has cut short, until the agent takes it up again. */
  interruptedStep: v.optional(v.string()),
  /** Stop points that are not yet tied to a step: a number, or the person's words. */
  unplacedStops: v.optional(v.array(v.string())),
  /** A skill run's mode before the last switch of modes, and before the person left. */
  runModeForUndo: v.optional(EarlierModeSchema),
  runModeForBack: v.optional(EarlierModeSchema),
}
export type Stored = v.InferOutput<v.ObjectSchema<typeof STORED_FIELDS, undefined>>

/** What the machine remembers of the turn under way. It does not outlast the process. */
export interface InTurn {
  /** Changes made since the open step opened or resumed. */
  changes?: number
  /** A hold began in this turn, so the turn ends before the next model request. */
  mustEndTurn?: boolean
  /** A reply has left the run held. The person is told so once, after the agent's answer. */
  notice?: string
  /** Their latest message asks to drop steps or change the plan, so the next plan needs no approval. */
  dictated?: 'drop' | 'change'
  /** Their last word was to stop. Those it stops may change nothing, and Reins does not set the agent going. */
  toldToStop?: 'all' | 'subagents'
  /** The open step of a plan has its boxes ticked already. */
  tickedAhead?: string
  /** A step has opened that is to start with an empty context. */
  isFreshDue?: boolean
}

/** What the machine reads and never changes. */
interface Circumstances {
  session: string
  at: number
  modes: Modes
  isWorking: boolean
  /** The move comes from the person's words. */
  isByPerson: boolean
  /** The host cannot see the person's messages. */
  takesAgentsWord: boolean
  changesPerPhase: number
  readsPrompts: boolean
  /** How the agent calls the phase tool. */
  phaseTool: string
}

export type RunState = Stored & Readonly<Circumstances> & { turn: InTurn }

/** What features may want to know of a move. */
export interface RunNotices {
  /** `before` is the run whose place it takes. */
  'run-began': { before?: Run }
  'run-ended': { run: Run }
  /** A step or an aside has opened. */
  'step-opened': Bare
  /** With `alert`, the person may be looking elsewhere. */
  'run-held': { alert?: string }
  /** The person has replied, and the hold stays. */
  'still-held': Bare
  /** The person has interrupted or rewound the work, and no hold came of it. */
  'work-dropped': Bare
  'stop-agents': Bare
  /** These boxes of a plan file are to be set. That is the work of `step`. */
  'boxes-changed': { path: string; boxes: Box[]; step?: string }
}

export interface Output {
  shown: Shown[]
  /** Messages for the agent, and a prompt that sets it going. */
  toAgent: string[]
  wake?: string
  notices: Tagged<RunNotices>[]
}

/** A shallow copy of the state. A move assigns its fields and never changes what one holds, apart from `turn` and `out`. */
export type Draft = RunState & { out: Output }

/** A move that loosens anything takes this, so that it cannot be made for the agent. */
export type PersonsDraft = Draft & ByPerson
export type Running = Draft & { run: Run }
export type Executing = Draft & { run: SkillRun }

/** The state after a move and what is to be said of it, or a refusal. A refused move has changed nothing. */
export function move(state: RunState, make: (draft: Draft) => Verdict): Draft | Refusal {
  const draft: Draft = { ...state, turn: { ...state.turn }, out: { shown: [], toAgent: [], notices: [] } }
  const verdict = make(draft)
  return isRefusal(verdict) ? verdict : draft
}

export const isByPerson = <D extends Draft>(draft: D): draft is D & ByPerson => draft.isByPerson
export const isRunning = <S extends Stored>(state: S): state is S & { run: Run } => activeRun(state) !== undefined
export const isExecuting = <S extends Stored>(state: S): state is S & { run: SkillRun } => isSkillRun(activeRun(state))

export const say = (draft: Draft, ...shown: Shown[]): void => void draft.out.shown.push(shown)
export const tell = (draft: Draft, text: string): void => void draft.out.toAgent.push(text)
export const note = (draft: Draft, notice: Tagged<RunNotices>): void => void draft.out.notices.push(notice)
