import * as v from 'valibot'
import type { Context, Person } from '../../kernel/context.ts'
import type { AgentsQuestion, OtherEvents, ToolUse } from '../../kernel/events.ts'
import { storedPart } from '../../kernel/part.ts'
import { Line, parseInput } from '../../kernel/tool-input.ts'
import { isRefusal, type Refusal, refuse, type Verdict } from '../../kernel/verdict.ts'
import { isSignOff, RECOMMENDED, separateQuestions } from '../../language/questions.ts'
import { inForce, mayAsk } from '../../modes/modes.ts'
import { mayAskIn, modesIn } from '../../session/modes.ts'
import { isAgentWorking } from '../../session/turn.ts'
import { OWN_FOLDER } from '../../store/project.ts'
import { lines, oneLine, quoted } from '../../text/plain.ts'
import { markdown } from '../../text/rows.ts'
import {
  appendEntry,
  type Decision,
  decisionEntry,
  decisionLog,
  LogEntrySchema,
  type Parked,
  type ParkedEntry,
  readEntries,
  recentLog,
} from './decision-log.ts'

// What the agent decides for the person, and the questions and permissions that wait for them.

export const LOGGED = storedPart(
  {
    /** The session's parked questions, as long as they may still be open. */
    parked: v.optional(v.array(LogEntrySchema as v.GenericSchema<unknown, ParkedEntry>)),
    /** The entries that no report has covered yet. */
    unreported: v.optional(v.array(LogEntrySchema)),
  },
  { isWorthStoring: ({ parked }) => parked !== undefined },
)

/** While the agent may not ask: the calls that lacked permission, and whether any change went through. */
export const DENIALS = storedPart({
  denied: v.optional(v.array(v.object({ call: v.string(), rule: v.string() }))),
  hasChanged: v.optional(v.boolean()),
  /** A change was tried before any plan had marked the person's stop point. */
  hasTriedUnplanned: v.optional(v.boolean()),
})

function logEntry(context: Context, what: Decision | Parked): Promise<void> {
  const { project, outcome } = context
  const entry = { ...what, at: project.files.now(), session: context.id }
  context.update(LOGGED, ({ unreported = [], parked }) => ({
    unreported: [...unreported, entry],
    parked: entry.kind === 'parked' ? [...(parked ?? []), entry].slice(-20) : parked,
  }))
  return outcome.attempt(
    async () => outcome.noteBackup("Today's decision log", await appendEntry(project, entry)),
    (cause) => `Couldn't write to ${OWN_FOLDER}/decisions (${cause}), so here is the entry:\n${decisionLog([entry])}`,
  )
}

/** Several questions in one text are parked one by one, so that an answer to one leaves the others open. */
export async function parkQuestion(
  context: Context,
  text: string,
  options: string[] = [],
  advised?: string,
): Promise<void> {
  for (const question of options.length ? [text] : separateQuestions(text))
    await logEntry(context, { kind: 'parked', question, options, advised })
}

const SHAPE =
  'Send {"chose": "…", "over": "…", "because": "…", "risk": "…", "fix": "…"}, each one line of text, or {"park": "a question for the person"}.'

const Input = v.object({ chose: Line, over: Line, because: Line, risk: Line, fix: Line })

const Parking = v.object({ park: Line, options: v.optional(v.array(Line)) })

/** A call has either all the fields of a decision or `park`. The spec cannot say so, so every field is optional there. */
export const DecideInput = v.partial(v.object({ ...Input.entries, ...Parking.entries }))

export async function useDecideTool({ input }: ToolUse, context: Context): Promise<Verdict> {
  const { outcome } = context
  const given = Object(input).park == null ? parseInput(Input, input, SHAPE) : parseInput(Parking, input, SHAPE)
  if (isRefusal(given)) return given
  if ('park' in given) {
    await parkQuestion(context, given.park, given.options)
    return outcome.tell('Parked for the person. Do what you can without the answer, and say what is left.')
  }

  const decision = { kind: 'decision', ...given } as const
  const modes = modesIn(context)
  const isShown = inForce(modes, 'pace') !== 'autopilot'
  await logEntry(context, { ...decision, isSeen: (isShown && mayAsk(modes) && isAgentWorking(context)) || undefined })
  if (isShown) outcome.say(`Decision logged: ${decision.chose} over ${decision.over}.`)
  outcome.tell(`Logged. If you write a design doc or a PR, put this in it:\n\n${decisionEntry(decision)}`)
}

/** The agent may not ask, so its questions go to the log instead of the person. */
export async function parkQuestions(context: Context, questions: AgentsQuestion[]): Promise<Refusal> {
  const advice: string[] = []
  for (const { text, options } of questions) {
    const recommended = isSignOff(text) ? undefined : options.find((option) => RECOMMENDED.test(option))
    const advised = recommended && oneLine(recommended.replace(RECOMMENDED, ''))
    await parkQuestion(context, oneLine(text), options.map(oneLine), advised)
    advice.push(
      advised
        ? `For ${quoted(text)}, take the recommended option: ${advised}.`
        : `For ${quoted(text)}: if it is a sign-off or cannot be undone, leave that part undone and say so. Otherwise take the smallest reversible option.`,
    )
  }
  const text = lines(
    'Reins: the person is not available, so the question is parked for their return.',
    ...advice,
    `Log any choice with ${context.host.toolName('decide')}, and go on.`,
  )
  return refuse(text, 'the question is parked for your return')
}

export async function parkPermission({ call, rule, flag }: OtherEvents['denied'], context: Context): Promise<Verdict> {
  if (mayAskIn(context)) return
  if (!context.read(DENIALS).denied?.some((each) => each.call === call)) {
    context.update(DENIALS, ({ denied = [] }) => ({ denied: [...denied, { call, rule }] }))
    const question = `May I run ${call}? It was denied permission, which ${flag} would give.`
    await logEntry(context, { kind: 'parked', question, options: [] })
  }
  return refuse(
    'Reins: this needs a permission, and the person is not there to give it, so it is parked for them. Do what you can without it, and do not work around it.',
    'this needs your permission, so it is parked for you',
  )
}

export function decisionsCommand(args: string, { project, outcome }: Person): Promise<void> {
  return outcome.attempt(
    async () => {
      const { entries, warnings } = await readEntries(project)
      outcome.warnings.push(...warnings)
      return markdown(recentLog(entries, /^all$/i.test(args)))
    },
    (cause) => `Couldn't read ${OWN_FOLDER}/decisions (${cause}).`,
  )
}
