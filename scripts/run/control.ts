import * as v from 'valibot'

/**
 * Holds in the middle of a step. Going on resumes that step. `limit` is too many changes in one phase, `slowed` any
 * other wish to stop where the run is, and `gate` a skill's question.
 */
const IN_PLACE = ['interrupt', 'rewind', 'limit', 'slowed', 'gate'] as const
const HOLD_KINDS = ['plan', 'confirm', 'boundary', 'stop', 'failure', ...IN_PLACE] as const

/** Why a run waits for the person. */
export interface Hold {
  kind: (typeof HOLD_KINDS)[number]
  /** The id of the step whose closing banner goes with this hold. */
  after?: string
  /** The id of the step that the person is asked to start. A go-ahead passes no other step's stop point. */
  before?: string
  /** The number of the open step's gate, and the question as the agent words it. */
  gate?: number
  question?: string
  /** A reply to a skill's table of steps was neither a go nor a correction. A second one aborts the run. */
  hasMissed?: boolean
}

export const isInPlace = (hold: Hold): boolean => IN_PLACE.some((kind) => kind === hold.kind)

/** The person waived pauses: until the step with this id is done, or `WHOLE_RUN`. */
type Waiver = string
export const WHOLE_RUN = 'all'

/**
 * What the person said at a hold without releasing it. After a `question` the agent only answers. A `request` allows
 * one aside or redo. So does a `fix`, and the run then goes on by itself.
 */
const REPLY_KINDS = ['question', 'request', 'fix'] as const
export type ReplyKind = (typeof REPLY_KINDS)[number]

export const HoldSchema = v.looseObject({ kind: v.picklist(HOLD_KINDS) }) as v.GenericSchema<unknown, Hold>
const flag = v.optional(v.boolean())
const waiver = v.optional(v.string())

/**
 * Who may act. Each message from the person lets the agent start one piece of work, such as a plan, an aside or a redo.
 * `isAsked` means that the latest message has not been used for that yet.
 */
export const ControlSchema = v.variant('kind', [
  /** No run is under way. */
  v.object({ kind: v.literal('idle'), isAsked: v.boolean(), isPlanApproved: flag }),
  /** The agent has the run. Its next plan `replaces` the steps that remain, or `nests` under the open one. */
  v.object({
    kind: v.literal('working'),
    isAsked: v.boolean(),
    nextPlan: v.picklist(['replaces', 'nests']),
    waiver,
    isPlanApproved: flag,
  }),
  /** Changes are refused until the person answers. Only a gate keeps the waiver. With `isUnsure`, the kind of reply is a guess. */
  v.object({
    kind: v.literal('held'),
    hold: HoldSchema,
    reply: v.optional(v.picklist(REPLY_KINDS)),
    isUnsure: flag,
    waiver,
  }),
  /** A small job done at a hold, and the hold to go back to. */
  v.object({ kind: v.literal('aside'), title: v.string(), hold: HoldSchema, thenGoesOn: flag }),
  /**
   * A step was opened again at a hold, so the run is held again when it closes. If it goes on, `passesStop` says that
   * this hold was between steps.
   */
  v.object({ kind: v.literal('redoing'), isAsked: v.boolean(), thenGoesOn: flag, passesStop: flag }),
  /** The run was ended or taken from under the agent, so nothing may change until the person has spoken. */
  v.object({ kind: v.literal('blocked') }),
])
export type Control = v.InferOutput<typeof ControlSchema>

export const IDLE: Control = { kind: 'idle', isAsked: false }
export const BLOCKED: Control = { kind: 'blocked' }

interface Controlled {
  control: Control
}

/** Marks a state that the person is moving. It exists only as a type. */
export interface ByPerson {
  readonly speaksForPerson: true
}

export const holdOf = ({ control }: Controlled): Hold | undefined =>
  control.kind === 'held' ? control.hold : undefined

/** The hold in force, or the one that an aside goes back to. */
export const holdBehind = ({ control }: Controlled): Hold | undefined => ('hold' in control ? control.hold : undefined)

export const waiverOf = ({ control }: Controlled): Waiver | undefined =>
  'waiver' in control ? control.waiver : undefined

/** Whether the person has sent a message that the agent has not yet used to start a piece of work. */
export const isAsked = ({ control }: Controlled): boolean =>
  control.kind === 'held'
    ? control.reply === 'request' || control.reply === 'fix'
    : 'isAsked' in control && control.isAsked

/** Whether the person has said to go on once something is put right. The agent's move then carries out their wish. */
export const goesOnAfterFix = <S extends Controlled>(state: S): state is S & ByPerson =>
  state.control.kind === 'held'
    ? state.control.reply === 'fix'
    : 'thenGoesOn' in state.control && state.control.thenGoesOn === true

/** Whether the person's word to go on after a redo was given at the stop point that follows it. */
export const passesStopAfterRedo = ({ control }: Controlled): boolean =>
  control.kind === 'redoing' && control.passesStop === true

// Every move from one state to another. Nothing else assigns `control`.

/** The agent takes the run up afresh. */
export function toWorking(state: Controlled, nextPlan: 'replaces' | 'nests', waiver?: Waiver): void {
  state.control = { kind: 'working', isAsked: false, nextPlan, waiver }
}

/** Whatever the person said before a hold began does not answer it. */
export function toHeld(state: Controlled, hold: Hold, waiver?: Waiver): void {
  state.control = { kind: 'held', hold, waiver }
}

export function toAside(state: Controlled, title: string, hold: Hold): void {
  state.control = { kind: 'aside', title, hold, thenGoesOn: goesOnAfterFix(state) }
}

export function toRedoing(state: Controlled): void {
  const [hold, thenGoesOn] = [holdOf(state), goesOnAfterFix(state)]
  state.control = { kind: 'redoing', isAsked: false, thenGoesOn, passesStop: thenGoesOn && Boolean(hold?.before) }
}

export function toIdle(state: Controlled, isAsked = false): void {
  state.control = { kind: 'idle', isAsked }
}

export function toBlocked(state: Controlled): void {
  state.control = BLOCKED
}

/** Restores a saved state. A message that was unused then counts as used now. */
export function toEarlier(state: Controlled & ByPerson, control: Control): void {
  state.control = control
  spendMessage(state)
}

/** The person has sent a message. At a hold this only clears the last reply, and `noteReply` records the new one. */
export function noteMessage(state: Controlled & ByPerson): void {
  const { control } = state
  if (control.kind === 'idle' || control.kind === 'blocked') toIdle(state, true)
  else if (control.kind === 'working')
    state.control = { ...control, isAsked: true, nextPlan: 'replaces', isPlanApproved: false }
  else if (control.kind === 'redoing') state.control = { kind: 'redoing', isAsked: true }
  else spendMessage(state)
}

/** An answer in a dialog lets the agent start a piece of work, as a message does. */
export function noteDialogAnswer(state: Controlled & ByPerson): void {
  if ('isAsked' in state.control) state.control = { ...state.control, isAsked: true }
}

export function noteReply(state: Controlled & ByPerson, reply: ReplyKind, isUnsure?: boolean): void {
  if (state.control.kind === 'held') state.control = { ...state.control, reply, isUnsure }
}

export function spendMessage(state: Controlled): void {
  if ('isAsked' in state.control) state.control = { ...state.control, isAsked: false }
  else if (state.control.kind === 'held') state.control = { ...state.control, reply: undefined, isUnsure: undefined }
}

export function notePlanApproved(state: Controlled & ByPerson): void {
  const { control } = state
  if (control.kind === 'idle' || control.kind === 'working') state.control = { ...control, isPlanApproved: true }
}

export function setNextPlan(state: Controlled, nextPlan: 'replaces' | 'nests'): void {
  if (state.control.kind === 'working') state.control = { ...state.control, nextPlan }
}

export function setWaiver(state: Controlled & ByPerson, waiver: Waiver): void {
  const { control } = state
  if (control.kind === 'working' || control.kind === 'held') state.control = { ...control, waiver }
}

export function endWaiver(state: Controlled): void {
  if ('waiver' in state.control) state.control = { ...state.control, waiver: undefined }
}
