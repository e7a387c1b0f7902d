import * as v from 'valibot'
import type { Context } from '../../kernel/context.ts'
import type { Change } from '../../kernel/events.ts'
import { askJudge, sideQuestion } from '../../kernel/judge.ts'
import { type SealedPart, storedPart } from '../../kernel/part.ts'
import { subjectOf } from '../../language/rule-words.ts'
import { isHarmless } from '../../language/shell/authoring.ts'
import { isNamedCommand, mentions } from '../../language/shell/named.ts'
import { commandWords, type Invocation, invocationOf, operands, workingFolder } from '../../language/shell/parse.ts'
import type { CallNow } from '../../session/effects.ts'
import { fingerprint, resolvedPath } from '../../text/paths.ts'
import { bothEnds } from '../../text/plain.ts'
import type { Ban, Breach } from './bans.ts'
import { PATIENCE, PREFACE } from './judging.ts'
import { isInFolder } from './places.ts'

// Holds a call against the rules on commands. A named command is matched here, and a described one is read by the judge.

/** A program's words, as a person would type them to ask for it. The `2` is what is left of `2>&1`. */
const textOf = ({ typed }: Invocation): string => typed.join(' ').replace(/ 2$/, '')

/** Whether a program is run in a folder of the project, or on something in it. */
async function worksIn(context: Context, folder: string, run: Invocation): Promise<boolean> {
  const here = resolvedPath(run.folder, workingFolder(run))
  const named = operands(run.args).filter((arg) => !/\s/.test(arg) && arg.includes(`${folder.split('/').at(-1)}/`))
  return isInFolder(context, folder, [here, ...named.slice(0, 5).map((arg) => resolvedPath(here, arg))])
}

/** The programs of a call that a rule names, or that could break a described one. */
async function caughtBy(context: Context, ban: Ban, runs: Invocation[]): Promise<Invocation[]> {
  const { programs = [subjectOf(ban.what).names], except = [], folder, allowed = [] } = ban
  const isOne = (names: string[], run: Invocation): boolean =>
    names.some((name) =>
      ban.programs && /^\*\S+\*$/.test(name)
        ? !isHarmless(run) && !/^(?:git|sed|touch)$/.test(run.program) && mentions(name, run)
        : isNamedCommand(commandWords(name), run),
    )
  const isAskedFor = (run: Invocation): boolean =>
    allowed.some((text) => text === textOf(run) || isNamedCommand(commandWords(text), run, true))
  const freeFolders = except.filter((each) => /^\S+\/$/.test(each))
  const caught = runs.filter((run) => isOne(programs, run) && !isOne(except, run) && !isAskedFor(run))
  const held = caught.map(async (run) => {
    const isFree = await Promise.all(freeFolders.map((each) => worksIn(context, each.slice(0, -1), run)))
    return isFree.includes(true) || (folder && !(await worksIn(context, folder, run))) ? [] : [run]
  })
  return (await Promise.all(held)).flat()
}

export async function namedBreaches(context: Context, bans: Ban[], { runs }: CallNow): Promise<Breach[]> {
  const caught = await Promise.all(bans.map((ban) => caughtBy(context, ban, runs)))
  return bans.flatMap((ban, i) => (caught[i]?.length ? { ban, acts: caught[i].map(textOf) } : []))
}

const IS_IT_BROKEN = sideQuestion({
  name: 'broken',
  system: `${PREFACE}
They have told the agent not to run certain things ("rules", each with their "words" and a summary). The agent is about to run "command". Set "broken" to the numbers of the rules that running it would break, or to [].
Go by what the person meant. A command breaks a rule if any part of it does the forbidden thing. It does not if it only reads, lists, checks, prepares or makes a dry run, if it does something near by that they did not forbid, if it is the way that they prescribe, or if the forbidden words are only in a string or a file that it writes.`,
  answer: v.object({ broken: v.array(v.number()) }),
  maxTokens: 100,
  patience: PATIENCE,
})

/** Whether a command breaks a rule, by the fingerprint of both. */
const VERDICTS = storedPart({ commandVerdicts: v.optional(v.record(v.string(), v.boolean())) })
export const VERDICTS_PART: SealedPart = VERDICTS
const MAX_VERDICTS = 300

/** A tool with no command in it is taken for one: `mcp__vercel__deploy` is `vercel deploy`. */
function asCommand(change: Change, { runs, cwd }: CallNow): { command: string; runs: Invocation[] } {
  if (change.kind !== 'other-change') return { command: change.kind === 'shell' ? change.command : '', runs }
  const words = change.tool.startsWith('mcp__') ? change.tool.toLowerCase().split(/_+/).slice(1) : []
  const input = change.texts.map(([field, text]) => `${field}: ${bothEnds(text, 400)}`)
  return { command: `the tool ${change.tool}, with ${input.join(', ')}`, runs: [...runs, invocationOf(words, [], cwd)] }
}

/** The described rules that a call breaks, and those that it may break, on which the judge gave no verdict. */
export async function describedBreaches(
  context: Context,
  bans: Ban[],
  change: Change,
  call: CallNow,
): Promise<{ breaches: Breach[]; unjudged: Ban[] }> {
  const { command, runs } = asCommand(change, call)
  const caught = await Promise.all(bans.map((ban) => caughtBy(context, ban, runs)))
  const act = bothEnds(command.trim(), 3000)
  const suspects = bans.filter(({ allowed }, i) => caught[i]?.length && !allowed?.includes(act))
  const keyFor = ({ what, quote }: Ban): string => `v${fingerprint(`${what}\n${quote}\n${command.trim()}`)}`
  const verdictOn = (ban: Ban): boolean | undefined => context.read(VERDICTS).commandVerdicts?.[keyFor(ban)]

  const open = suspects.filter((ban) => verdictOn(ban) === undefined)
  const rules = open.map(({ what, quote }, i) => ({ number: i + 1, words: quote, summary: `Do not ${what}` }))
  const answer = open.length ? await askJudge(context, IS_IT_BROKEN, { rules, command: act }) : undefined
  if (answer?.broken.every((number) => open[number - 1])) {
    const given = open.map((ban, i) => [keyFor(ban), answer.broken.includes(i + 1)])
    context.update(VERDICTS, ({ commandVerdicts = {} }) => ({
      commandVerdicts: Object.fromEntries([...Object.entries(commandVerdicts).slice(-MAX_VERDICTS), ...given]),
    }))
  }
  return {
    breaches: suspects.filter(verdictOn).map((ban) => ({ ban, acts: [act] })),
    unjudged: suspects.filter((ban) => verdictOn(ban) === undefined),
  }
}
