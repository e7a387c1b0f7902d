import { tellAgentLater } from '../kernel/briefs.ts'
import { type Context, isPerson, type Person } from '../kernel/context.ts'
import { livePart, type Reader, type SealedPart, storedPart } from '../kernel/part.ts'
import { isRefusal, type Refusal, type Verdict } from '../kernel/verdict.ts'
import { type Hold, holdOf, IDLE } from '../run/control.ts'
import {
  type Draft,
  type InTurn,
  move,
  type Output,
  type PersonsDraft,
  type RunNotices,
  type RunState,
  STORED_FIELDS,
  type Stored,
} from '../run/machine.ts'
import { followBoxes } from '../run/plan-file.ts'
import { activeRun, type Run } from '../run/run.ts'
import { modesIn } from './modes.ts'
import { isAgentWorking } from './turn.ts'

// The session's run, and the one way to move it.

declare module '../kernel/events.ts' {
  interface Notices extends RunNotices {}
}

const RUN = storedPart(STORED_FIELDS, {
  initial: { control: IDLE },
  isWorthStoring: ({ run, control, unplacedStops }) => Boolean(run || unplacedStops) || control.kind !== 'idle',
  afterClear: ({ unplacedStops }) => ({ unplacedStops }),
})
export const RUN_PART: SealedPart = RUN

const IN_TURN = livePart<{ turn: InTurn }>({ turn: {} })

export const storedRunIn = (session: Reader): Stored => session.read(RUN)

export const activeRunIn = (session: Reader): Run | undefined => activeRun(storedRunIn(session))

export const holdIn = (session: Reader): Hold | undefined => holdOf(storedRunIn(session))

export const runIn = (context: Context, { turn } = context.read(IN_TURN)): RunState => ({
  ...storedRunIn(context),
  turn,
  session: context.id,
  at: context.project.files.now(),
  modes: modesIn(context),
  isWorking: isAgentWorking(context),
  isByPerson: isPerson(context),
  takesAgentsWord: context.host.takesAgentsWord === true,
  changesPerPhase: context.host.options.changesPerPhase,
  readsPrompts: context.host.options.readPrompts,
  phaseTool: context.host.toolName('phase'),
})

/** Only a `Person` can make a move that takes a `PersonsDraft`. */
type Move<C, Args extends unknown[]> = (draft: C extends Person ? PersonsDraft : Draft, ...args: Args) => Verdict

/** What a move would lead to. Nothing is changed. */
export const tryMove = <C extends Context, Args extends unknown[]>(
  context: C,
  make: Move<C, Args>,
  ...args: Args
): Draft | Refusal => move(runIn(context), (draft) => make(draft as never, ...args))

/** Makes a move, shows what came of it, and lets the features hear of it. */
export async function moveRun<C extends Context, Args extends unknown[]>(
  context: C,
  make: Move<C, Args>,
  ...args: Args
): Promise<Refusal | undefined> {
  const { run, turn, at, isWorking } = runIn(context)
  let moved!: Draft | Refusal
  context.update(RUN, () => {
    const state = { ...runIn(context, { turn }), at, isWorking }
    moved = move(state, (draft) => make(draft as never, ...args) ?? followBoxes(draft))
    return isRefusal(moved) ? {} : storedOf(moved, state)
  })
  if (isRefusal(moved)) return moved
  context.update(IN_TURN, { turn: moved.turn })
  // If another process has saved first, the move is made again on its record, and that is what the person is shown.
  if (moved.run !== run) await context.save()
  return isRefusal(moved) ? moved : passOn(context, moved.out)
}

/** The stored fields that a move has changed. */
function storedOf(after: Stored, before: Stored): Partial<Stored> {
  const isSame = (key: keyof Stored): boolean =>
    key === 'control' ? JSON.stringify(after[key]) === JSON.stringify(before[key]) : after[key] === before[key]
  const keys = Object.keys(STORED_FIELDS) as (keyof Stored)[]
  return Object.fromEntries(keys.flatMap((key) => (isSame(key) ? [] : [[key, after[key]]])))
}

async function passOn(context: Context, { shown, toAgent, wake, notices }: Output): Promise<undefined> {
  context.outcome.say(shown)
  for (const text of toAgent) tellAgentLater(context, text)
  if (wake) context.outcome.add({ kind: 'wake', text: wake })
  for (const notice of notices) await context.announce(notice)
}
