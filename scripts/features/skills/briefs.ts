import * as v from 'valibot'
import { type Gate, isRequiredSignOff, unticked } from '../../extract/skill.ts'
import { hasBrief } from '../../kernel/briefs.ts'
import type { Briefs, Context } from '../../kernel/context.ts'
import { storedPart } from '../../kernel/part.ts'
import { comesFirst } from '../../run/guard.ts'
import { pausesBetweenSteps } from '../../run/holds.ts'
import { isSettled, isSkillRun, type SkillRun, type Step } from '../../run/run.ts'
import { childrenOf, gatesOf, openStep, recordOf, stepById, unaccountedGates } from '../../run/steps.ts'
import { gateKind } from '../../run/table.ts'
import { activeRunIn, runIn } from '../../session/run.ts'
import { lines } from '../../text/plain.ts'
import { withArguments } from './placeholders.ts'

/** The id of the run whose file a compaction has taken from the agent. */
export const COMPACTED = storedPart({ compactedRun: v.optional(v.string()) })

const inlineCommands = (text: string): string | false =>
  /(?:^|\s)!`|^\s*```!/m.test(text) &&
  'Reins has not run the commands that are marked with "!" there. Run them yourself, and use their output.'

/** Whether the person settles a gate. In assisted mode the agent may also put a routine one to them. */
const isForPerson = ({ skill }: SkillRun, gate: Gate): boolean => gate.kind === 'critical' || skill.mode === 'guided'

function executionBrief(context: Context, run: SkillRun): string {
  const { id, skill, steps } = run
  const hasGates = steps.some(({ gates }) => gates?.length)
  const runsOn = !pausesBetweenSteps(runIn(context)) && !skill.isFresh
  return lines(
    `Reins: you are running the ${skill.isPlan ? 'plan' : 'skill'} "${skill.name}" step by step, in ${skill.mode} mode (queue ${id}).`,
    `Work in ${skill.workdir}, unless a step takes you elsewhere.${skill.prompt && ` The person's prompt, which is $ARGUMENTS: ${skill.prompt}`}`,
    skill.corrections.length > 0 && `Their corrections to the plan: ${skill.corrections.join('; ')}`,
    'Reins has its steps already, so send no plan of your own, whatever the pace.',
    'Follow it as written, in order. If it fits the job badly, report that as a deviation; do not rewrite it.',
    skill.isPlan &&
      "Reins ticks each step's boxes in the plan file, when the step commits or closes, so leave the boxes alone.",
    `Report to ${context.host.toolName('phase')}. Calls in one reply run in order, so ${runsOn ? "put a step's report before the next step's first calls, in the same reply" : "put the report after the step's last work, in the same reply, unless you need that work's result first"}. A reply with nothing but a report is seldom needed.`,
    '- {"done": "one-line outcome"} closes the open step, and the next opens. Add "deviation": "…" for anything that you did differently.',
    '- Where the text branches or loops, add "next": the number of the step to do next, or "end". Steps that are passed over count as a branch not taken.',
    hasGates &&
      '- A gate is a question that a step has for the person. One that is not marked ASK rides on that same done: "gates": [{"gate": 1, "pick": "…"}]. Leave out "pick" to take its default, and add "because": "the precondition" for any other pick that something decides. A conditional gate that did not come up needs no mention.',
    hasGates &&
      `- At a gate that is marked ASK${skill.mode === 'assisted' ? ', or wherever the text tells you to ask and wait for the answer' : ''}, send {"gate": 1, "ask": "your wording, with any menu"} when you come to it, instead of asking the person. It ends your turn.`,
    '- {"gate": "new", "ask": "…"} is for a question that is not listed and that the step cannot be done without. It ends your turn. Keep other remarks for your final answer.',
    '- {"failed": "what is missing"} if the step cannot be done, and {"skip": "why"} if it does not apply.',
  )
}

/** The whole file, unless it was too long to hand over, or a compaction has taken it since. */
const wholeFile = (context: Context, run: SkillRun, path = ''): string | undefined =>
  context.read(COMPACTED).compactedRun === run.id ? undefined : run.skill.sources[path]?.whole

export function sourceBrief(context: Context, run: SkillRun, path: string): string | undefined {
  const source = run.skill.sources[path]
  if (!source) return undefined
  const whole = wholeFile(context, run, path)
  const isLinked = run.steps.some((step) => step.source === path && step.file)
  const shared = (!whole || isLinked) && source.shared
  const quote = (text: string): string => `<skill-text>\n${withArguments(text, run, path)}\n</skill-text>`
  return lines(
    run.skill.isPlan
      ? `Reins: the plan is ${path} (queue ${run.id}).`
      : `Reins: the files of the skill "${source.skill}" are in ${source.folder}, which is its CLAUDE_SKILL_DIR (queue ${run.id}).`,
    whole && `Its whole text:\n${quote(whole)}`,
    shared ? `Its text outside the steps, which holds for all of them:\n${quote(shared)}` : undefined,
    inlineCommands(whole ?? source.shared),
  )
}

/** The steps as Reins numbers them, so that the agent can go from one into the next without being told. */
function stepsBrief(run: SkillRun): string {
  const rows = run.steps.flatMap((step) => {
    const marks = [
      step.mandatory && 'mandatory',
      step.isAlternative && 'only on its branch',
      step.stop && 'the run stops before it',
      step.file && 'its text comes when it opens',
      !step.attempts && isSettled(step) && step.status,
    ].filter(Boolean)
    return [
      `${step.n}. ${step.title}${marks.length ? ` (${marks.join('; ')})` : ''}`,
      ...gateList(step, (gate) => isForPerson(run, gate)).map((line) => `   ${line}`),
    ]
  })
  return lines('Reins: the steps, in order:', ...rows)
}

export function gateList(step: Pick<Step, 'gates'>, isAsked?: (gate: Gate) => boolean): string[] {
  return gatesOf(step).map((gate) => {
    const facts = [
      isAsked?.(gate) && 'ASK',
      gate.isTheirs && !gate.isSignOff ? "the person's own decision" : gateKind(gate),
      gate.isConditional && 'only if its condition holds',
      gate.default !== undefined && `default: ${gate.default}`,
      gate.options.length > 0 && `options: ${gate.options.join(', ')}`,
    ]
    return `Gate ${gate.number} (${facts.filter(Boolean).join('; ')}): ${gate.text}`
  })
}

/** What the done of a step has to carry, spelled out, so that no call is refused for want of it. */
function gatesDue(run: SkillRun, step: Step): string | false {
  const due = unaccountedGates(step)
    .filter((gate) => !gate.isConditional && !isForPerson(run, gate))
    .map((gate) => `{"gate": ${gate.number}${gate.default === undefined ? ', "pick": "…"' : ''}}`)
  return (
    due.length > 0 &&
    `Its done must carry "gates": [${due.join(', ')}]${run.skill.mode === 'assisted' ? ', unless you have put that to the person' : ''}.`
  )
}

function stepBrief(context: Context, run: SkillRun, step: Step): string | undefined {
  if (step.text === undefined) return undefined
  const whole = wholeFile(context, run, step.source)
  // A step's text can have a linked file's joined to it.
  const isSeen = !step.file && whole !== undefined && unticked(whole).includes(unticked(step.text).trim())
  const siblings = step.parent ? childrenOf(run, step.parent) : []
  const parent = stepById(run, step.parent)
  const rollUp = siblings.at(-1)
  const isRollUp = rollUp?.id === step.id && step.isRollUp
  const remarks = `${step.mandatory ? ', which is mandatory' : ''}${(step.attempts ?? 0) > 1 ? ` (attempt ${step.attempts})` : ''}`
  const body = lines(
    !isSeen &&
      parent?.text &&
      !siblings.some((other) => other.id !== step.id && other.attempts) &&
      `It is part of:\n<task-text>\n${withArguments(parent.text, run, step.source)}\n</task-text>`,
    !isSeen && `<step-text>\n${withArguments(step.text, run, step.source)}\n</step-text>`,
    !isSeen && inlineCommands(step.text),
    isRollUp && 'The skills that it invokes have just been run. Do only what is left of it.',
    siblings[0]?.id === step.id &&
      rollUp?.isRollUp &&
      `This skill was invoked by the following, whose rest comes later:\n${withArguments(rollUp.text ?? '', run)}`,
    ...gateList(step, (gate) => isForPerson(run, gate)),
    gatesDue(run, step),
    step.gates?.some(isRequiredSignOff) &&
      `This step needs a sign-off. Send its gate before the act that it guards${step.gates.some(comesFirst) ? ': changes are refused until it is given' : ''}.`,
  )
  // The brief on the run already says which step is open.
  if (!body && !remarks) return undefined
  return lines(isSeen ? `Reins: now step ${step.n}${remarks}.` : `Reins: the text of step ${step.n}${remarks}:`, body)
}

/** The person's answers in the open step, each told once. */
const answersBrief = (step: Step): string[] =>
  gatesOf(step).flatMap(({ number, isSignOff }) => {
    const record = recordOf(step, number)
    if (record?.kind !== 'answered') return []
    const gate = `gate ${number} of step ${step.n}`
    if (record.isCommand && isSignOff) return `Reins: the person has signed off at ${gate}.`
    if (record.isCommand)
      return `Reins: at ${gate} the person only said to go on. Take that as a yes, or take the default. If the step needs a value from them, invent none: send {"failed": "what is missing"}.`
    return `Reins: the person answered ${gate}: "${record.words}". Go by that. ${isSignOff ? 'Unless it is a yes, do not do what the gate guards. ' : ''}If that leaves the step no way to go on, send {"failed": "why"}.`
  })

/** The agent gets the whole file once. A step brings its own text only where the agent has not seen it. */
export function skillBriefs(context: Context): Briefs {
  const run = activeRunIn(context)
  const step = run && openStep(run)
  if (!step || !isSkillRun(run)) return {}
  const brief = (text: string | undefined) => (text ? { text } : undefined)
  return {
    execution: brief(executionBrief(context, run)),
    [`skill ${step.source}`]: brief(step.source && sourceBrief(context, run, step.source)),
    steps: brief(wholeFile(context, run, run.skill.path) && !hasBrief(context, 'steps') ? stepsBrief(run) : undefined),
    step: brief(stepBrief(context, run, step)),
    answers: brief(answersBrief(step).join('\n')),
  }
}
