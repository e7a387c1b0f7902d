import type { Memory } from '../coach/memory.ts'
import type { CoachState } from '../coach/state.ts'
import type { Entry } from '../log/entry.ts'
import { AXES, DEFAULTS } from '../modes/axes.ts'
import { choiceOn, type Modes, NO_MODES, valueOn } from '../modes/modes.ts'
import type { Hold } from '../run/hold.ts'
import type { Run, Step } from '../run/run.ts'
import type { RunMode } from '../run/skill.ts'

export interface Options {
  /** Guided holds a phase in place after this many changes. */
  changesPerPhase: number
  readPrompts: boolean
}

export const DEFAULT_OPTIONS: Options = { changesPerPhase: 20, readPrompts: true }

/** What does not outlast the process. It may change on every tool call without a write. */
export interface Live {
  options: Options
  /** The path of the Reins script. */
  bin: string
  isWorking?: boolean
  /** Changes made since the open step opened or resumed. */
  changes: number
  /** A hold began in this turn, so the turn ends before the next model request. */
  mustEndTurn?: boolean
  /** The person typed something during the turn that the model has not read yet. */
  hasUnreadPrompt?: boolean
  permissionMode?: string
  /** The coach's memory. It is the user's, so it never goes into the project's files. */
  memory?: Memory
  /** A turn has run under the override, which ends with that turn. */
  hasUsedOverride?: boolean
  /** Why the stop that is about to come should be refused. */
  sendBack?: string
  /** The run's revision when a stop was last refused in this turn. */
  sentBackAt?: number
}

export interface RunModeMark {
  run: string
  mode: RunMode
}

export interface Session {
  id: string
  modes: Modes
  /** The run under way, or the last one if it has ended. */
  run?: Run
  coach?: CoachState
  hold?: Hold
  /** A small job done at a hold, and the hold to go back to. */
  aside?: { title: string; hold: Hold }
  /** A step was opened again at a hold, so the run is held again when it closes. */
  isRedoing?: boolean
  /** The person waived pauses: to the end of the run, or until the step with this id is done. */
  pass?: string
  /** A message from the person has not yet been spent on opening something. */
  hasCredit?: boolean
  /** A skill's step was rejected, or the run was ended under the agent's hands, so nothing may change until the person has spoken. */
  isBlocked?: boolean
  /** No plan has been made since the person's last message. */
  mayReplan?: boolean
  /** The run's revision when the agent was last told that steps are left. */
  nudgedAt?: number
  /** The run and revision that the last report covered, and the log entries since. */
  reported?: string
  unreported?: Entry[]
  /** The steps of runs that began and ended since the last report. */
  earlierSteps?: Step[]
  /** A skill run's mode before the last switch of modes, and before the person left. */
  runModeForUndo?: RunModeMark
  runModeForBack?: RunModeMark
  /** For each topic, the fingerprint of the brief that the agent has. */
  told: Record<string, string>
  live: Live
}

export const PASS_ALL = 'all'

export const newSession = (id: string, live: Partial<Live> = {}): Session => ({
  id,
  modes: NO_MODES,
  told: {},
  live: { options: DEFAULT_OPTIONS, bin: '', changes: 0, ...live },
})

export const activeRun = (session: Session): Run | undefined => (session.run?.ended ? undefined : session.run)

/** Whether there is nothing to remember. A chosen pace or intent counts even at its default: it outranks a file. */
export function isIdle({ modes, run }: Pick<Session, 'modes' | 'run'>): boolean {
  if (run || choiceOn(modes, 'pace') || choiceOn(modes, 'intent')) return false
  return AXES.every((axis) => valueOn(modes, axis) === DEFAULTS[axis])
}
