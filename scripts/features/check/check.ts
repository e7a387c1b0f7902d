import type { Briefs, Context, Feature, Person } from '../../kernel/context.ts'
import type { Change } from '../../kernel/events.ts'
import type { Reader } from '../../kernel/part.ts'
import { refuseUsage, type Verdict } from '../../kernel/verdict.ts'
import { isOwnReport } from '../../language/shell/own-command.ts'
import { CHECK_KINDS, type Checks } from '../../modes/modes.ts'
import { CHECK_NAMES } from '../../modes/texts.ts'
import { addReceipt } from '../../run/phase-moves.ts'
import { CHECKS_PART, checkOf, eachCheck, hasChecks, setChecks } from '../../session/checks.ts'
import { isMeasuring, labelOf } from '../../session/history.ts'
import { moveRun, storedRunIn } from '../../session/run.ts'
import { isAgentWorking } from '../../session/turn.ts'
import { dropOutdated, dropVerdicts } from '../../session/verdicts.ts'
import { capitalised, firstWord, lines, oneLine } from '../../text/plain.ts'
import { acceptFailure, ageFailures, FAILURES, forgetFailure, showOutput } from './failures.ts'
import { measureStep, receiptOf, STEP_CHANGE, STEP_COMMANDS } from './measuring.ts'
import { offerChecks } from './offers.ts'
import { commandName } from './receipt.ts'
import { isTheCheck, noteChain, readsIndex, takeAgentsRun } from './running.ts'
import { beginTurn, checkTurn, noteOfTurn, noteRun } from './turn-end.ts'

/** Measures each step as it closes, and holds steps and turns to the person's check. `commits.ts` has the other check. */
export const check: Feature = {
  parts: [CHECKS_PART, FAILURES, STEP_CHANGE],
  hear: offerChecks,
  commands: { 'reins check': checkCommand, 'offered checks': (checks, person) => choose(person, JSON.parse(checks)) },
  briefs,
  on: {
    prompt({ isMidTurn }, person) {
      // They may have mended what kept a check from finishing, or changed files of which there is no snapshot.
      dropVerdicts(person, ({ tree, result }) => !tree || !['passed', 'failed'].includes(result.kind))
      ageFailures(person)
      if (!isMidTurn) noteOfTurn(person, { isAnswered: true })
    },
    command: (_, person) => (isAgentWorking(person) ? undefined : noteOfTurn(person, { isAnswered: true })),
    recorded: ({ entries }, context) => dropOutdated(context, entries),
    'change-start': (event, context) => noteChain(context, event),
    'turn-start': (_, context) => beginTurn(context),
    answer: ({ text }, context) => checkTurn(context, text),
    'step-opened'(_, context) {
      dropVerdicts(context, ({ result }) => result.kind === 'could not run' || result.kind === 'timed out')
      context.update(STEP_CHANGE, { stepChange: undefined })
      context.update(STEP_COMMANDS, STEP_COMMANDS.initial)
      context.update(FAILURES, ({ failedCheck }) => ({
        checkFailures: undefined,
        failedCheck: failedCheck?.isAccepted && !failedCheck.at ? undefined : failedCheck,
      }))
    },
    changed({ change }, context) {
      if (isAlwaysAllowed(context, change)) return
      if (change.kind === 'edit') noteOfTurn(context, { hasEdited: true })
      if (!labelOf(context).run) return
      const isMeasured = isMeasuring(context)
      context.update(STEP_CHANGE, ({ stepChange = 'measured' }) => ({ stepChange: isMeasured ? stepChange : 'missed' }))
    },
    async ran(ran, context) {
      const name = commandName(ran.command)
      const others = context.read(STEP_COMMANDS).failed.filter((each) => each !== name)
      context.update(STEP_COMMANDS, { hasRun: true, failed: ran.hasFailed ? [...others.slice(-4), name] : others })
      noteRun(context, ran)
      await takeAgentsRun(context, ran)
    },
    // An aside that the agent leaves open ends with the turn, and gets its receipt then.
    async 'turn-end'(_, context) {
      if (storedRunIn(context).control.kind !== 'aside') return
      const measured = await measureStep(context, checkOf(context))
      if (storedRunIn(context).control.kind === 'aside')
        await moveRun(context, addReceipt, receiptOf(context, measured))
    },
    reset: (_, person) => (hasChecks(person) ? setChecks(person, NO_CHECKS) : undefined),
  },
}

const NO_CHECKS = eachCheck(() => '')

/** The checks and Reins' own reports are no change of the agent's. */
const isAlwaysAllowed = (context: Context, change: Change): boolean =>
  isTheCheck(context, change) || (change.kind === 'shell' && isOwnReport(change, context.host.bin))

function checkCommand(args: string, person: Person): Verdict | Promise<Verdict> {
  const { outcome } = person
  const [word, rest] = firstWord(args)
  if (/^(?:accept|skip)$/i.test(args)) return acceptFailure(person)
  if (/^output$/i.test(args)) return showOutput(person)
  if (/^off$/i.test(args)) {
    const hasBoth = CHECK_KINDS.every((kind) => checkOf(person, kind))
    setChecks(person, NO_CHECKS)
    for (const kind of CHECK_KINDS) forgetFailure(person, kind)
    return outcome.say(hasBoth ? 'Both checks are off.' : 'The check is off.')
  }
  if (word !== 'before-commit') return args ? choose(person, { check: args }) : showChecks(person)
  if (!rest)
    return checkOf(person, word)
      ? showChecks(person)
      : refuseUsage('Name the command: /reins check before-commit npm run lint')
  choose(person, { [word]: /^off$/i.test(rest) ? '' : rest })
}

function showChecks(person: Person): void {
  if (!hasChecks(person)) return person.outcome.say('No check is set. Name one: /reins check npm test')
  const set = CHECK_KINDS.flatMap((kind) => {
    const command = checkOf(person, kind)
    return command ? `${capitalised(CHECK_NAMES[kind])} is: ${oneLine(command)}.` : []
  })
  person.outcome.say(`${lines(...set)} /reins check off clears ${set.length > 1 ? 'both' : 'it'}.`)
}

const RUNS_WHEN = {
  check: 'Reins runs it when a turn or a phase that changed files ends.',
  'before-commit':
    "Reins runs it on the files as they are when the agent commits or pushes. A script's commit is checked only afterwards, and its push is not seen.",
}

function choose(person: Person, checks: Checks): void {
  setChecks(person, checks)
  dropVerdicts(person, ({ result }) => Object.values(checks).includes(result.command))
  for (const kind of CHECK_KINDS) {
    const command = checks[kind]
    if (command !== undefined) forgetFailure(person, kind)
    if (command) person.outcome.say(`Check set: ${oneLine(command)}. ${RUNS_WHEN[kind]}`)
    else if (command === '') person.outcome.say(`${capitalised(CHECK_NAMES[kind])} is off.`)
  }
}

const OWN_RUN =
  'You need not run it yourself. If you do, run exactly that command, with no pipe, and Reins takes its result.'

function briefs(session: Reader): Briefs {
  const [check, beforeCommit] = CHECK_KINDS.map((kind) => checkOf(session, kind))
  return {
    check: {
      isDefault: !check,
      text: check
        ? `Reins: the person set a check, \`${check}\`. Reins runs it when you end a turn or close a phase that changed files, shows them the result, and sends you back if it fails. ${OWN_RUN} Where it is meant to fail for now, as with a test written first or a failure that they know of and have not asked you to fix, send "expectFail": "why" to the phase tool, with the phase's done, or by itself in each such turn.`
        : 'Reins: there is no check at the end of your work any more.',
    },
    'before-commit': {
      isDefault: !beforeCommit,
      text: beforeCommit
        ? `Reins: the person set a check before commits, \`${beforeCommit}\`. Reins runs it when you commit or push, and refuses that call if it fails. It has to see the files first, so make ${readsIndex(beforeCommit) ? '`git add`' : 'an edit'} and the commit two calls, which can share a reply. ${OWN_RUN}`
        : 'Reins: there is no check before commits any more.',
    },
  }
}
