/** Holds in the middle of a step. Going on resumes that step. */
const IN_PLACE = ['interrupt', 'rewind', 'limit', 'slowed', 'gate'] as const
export const HOLD_KINDS = ['plan', 'confirm', 'boundary', 'stop', 'failure', ...IN_PLACE] as const

/** Why a run waits for the person. */
export interface Hold {
  kind: (typeof HOLD_KINDS)[number]
  /** The id of the step whose closing banner goes with this hold. */
  after?: string
  /** The number of the open step's gate, and the question as the agent words it. */
  gate?: number
  question?: string
  /** One reply to the table of steps was neither a go nor a correction. */
  hasMissed?: boolean
}

export const isInPlace = (hold: Hold): boolean => IN_PLACE.some((kind) => kind === hold.kind)

/** The person waived pauses: until the step with this id is done, or `WHOLE_RUN`. */
export type Waiver = string
export const WHOLE_RUN = 'all'

/**
 * What the person said at a hold without releasing it. After a `question` the agent only answers. A `request` pays
 * for one aside or redo, and so does a `fix`, after which the run goes on.
 */
export const REPLY_KINDS = ['question', 'request', 'fix'] as const
export type ReplyKind = (typeof REPLY_KINDS)[number]

/** Who may act. `isAsked` means that a message from the person has not yet been spent on opening something. */
export type Control =
  /** No run is under way. */
  | { kind: 'idle'; isAsked: boolean; isPlanApproved?: boolean }
  /** The agent has the run. Its next plan `replaces` the steps that remain, or `nests` under the open one. */
  | { kind: 'working'; isAsked: boolean; nextPlan: 'replaces' | 'nests'; waiver?: Waiver; isPlanApproved?: boolean }
  /** Changes are refused until the person answers. A waiver outlasts a gate. With `isUnsure`, the reply is a guess. */
  | { kind: 'held'; hold: Hold; reply?: ReplyKind; isUnsure?: boolean; waiver?: Waiver }
  /** A small job done at a hold, and the hold to go back to. */
  | { kind: 'aside'; title: string; hold: Hold; thenGoesOn?: boolean }
  /** A step was opened again at a hold, so the run is held again when it closes. */
  | { kind: 'redoing'; isAsked: boolean; thenGoesOn?: boolean }
  /** The run was ended or taken from under the agent, so nothing may change until the person has spoken. */
  | { kind: 'blocked' }

export const IDLE: Control = { kind: 'idle', isAsked: false }
export const BLOCKED: Control = { kind: 'blocked' }

interface Controlled {
  control: Control
}

export const holdOf = ({ control }: Controlled): Hold | undefined =>
  control.kind === 'held' ? control.hold : undefined

/** The hold in force, or the one that an aside goes back to. */
export const holdBehind = ({ control }: Controlled): Hold | undefined => ('hold' in control ? control.hold : undefined)

export const waiverOf = ({ control }: Controlled): Waiver | undefined =>
  'waiver' in control ? control.waiver : undefined

/** Whether a message from the person is there to pay for opening something. */
export const isAsked = ({ control }: Controlled): boolean =>
  control.kind === 'held'
    ? control.reply === 'request' || control.reply === 'fix'
    : 'isAsked' in control && control.isAsked

/** Whether the person has said to go on once something is put right. */
export const goesOnAfterFix = ({ control }: Controlled): boolean =>
  control.kind === 'held' ? control.reply === 'fix' : 'thenGoesOn' in control && control.thenGoesOn === true

/** The agent takes the run up afresh. */
export const working = (nextPlan: 'replaces' | 'nests', waiver?: Waiver): Control => ({
  kind: 'working',
  isAsked: false,
  nextPlan,
  waiver,
})

export const withWaiver = (control: Control, waiver: Waiver | undefined): Control =>
  control.kind === 'working' || control.kind === 'held' ? { ...control, waiver } : control

/** The person has spoken. What that means for a hold is for the reader of replies to say. */
export function afterMessage(control: Control): Control {
  if (control.kind === 'idle' || control.kind === 'blocked') return { kind: 'idle', isAsked: true }
  if (control.kind === 'working') return { ...control, isAsked: true, nextPlan: 'replaces', isPlanApproved: false }
  return control.kind === 'redoing' ? { kind: 'redoing', isAsked: true } : spent(control)
}

/** The person's message has been used up. */
export const spent = (control: Control): Control =>
  control.kind === 'held'
    ? { ...control, reply: undefined, isUnsure: undefined }
    : 'isAsked' in control
      ? { ...control, isAsked: false }
      : control
