import { distance } from 'fastest-levenshtein'
import { bansIn } from '../features/rules/bans.ts'
import { lastRevert } from '../features/undo/reverts.ts'
import { COMMANDS } from '../kernel/events.ts'
import { openOffer } from '../kernel/offer.ts'
import type { Reader } from '../kernel/part.ts'
import { AXES, VALUES } from '../modes/axes.ts'
import { hasChanges, historyIn } from '../session/history.ts'
import { mayAskIn, modesIn } from '../session/modes.ts'
import { activeRunIn, holdIn } from '../session/run.ts'
import { lines } from '../text/plain.ts'

/** What each subcommand of /reins is for, as it is offered while one types. */
export const SUBCOMMAND_HELP: Record<string, string> = {
  help: 'What Reins can do',
  forbid: 'Forbid edits, a path, a command, commits or pushes',
  only: 'Allow changes only to these paths',
  rules: 'List the rules, and adopt those of CLAUDE.md',
  allow: 'Lift a ban',
  careful: 'Hold after each phase, and ask me',
  away: 'Work silently, and ask me nothing',
  back: 'The modes from before I left',
  diff: 'Review what the agent changed',
  history: 'List the turns, and go back to before one',
  revert: 'Put back what the agent changed',
  restore: 'Undo the last revert',
  check: 'Name a command that the work must pass',
  'stop-before': 'Hold once, before a phase',
  'stop-after': 'Hold at a cost or a time: $5, 2h',
  report: 'The latest run: its phases, receipts and decisions',
  inbox: 'What waits for me',
  answer: 'Answer a parked question',
  dismiss: 'Close an item of the inbox',
  resume: 'Take up an unfinished run',
  decisions: 'What the agent decided for me',
  continue: 'Go on with the held run',
  skip: 'Skip a phase',
  explain: 'Ask about the last phase',
  abort: 'End the run',
  save: 'Keep these choices and rules as defaults',
  approve: "Let the project's check run",
  yes: 'Accept what Reins has just offered',
  undo: 'Take back the last switch of mode',
  reset: 'Clear every mode, ban and hold',
  off: 'Turn Reins off for me in this project',
  on: 'Turn it on again',
}

/** It has to fit 80 by 24, with the prompt under it. */
export const HELP = `Just say it     "no code yet" · "don't commit" · "stop after each step"
                "undo that" · "I'm away, don't ask me anything"
Review          /reins history · diff · revert · restore · report
Forbid          /reins forbid <edits|path|push|run …> · only · allow · rules
Watch closely   /pace guided            hold after each phase
                /reins check <command>  it must pass; also check before-commit
                /reins stop-before <phase> · stop-after <$5|2h>
Let it run      /pace autopilot         no banners; it may still ask you
                /posture headless       never asks; parks its questions
                /intent autonomous      never asks, and fixes all it finds
                /reins away             autopilot and headless, until back
Come back       /reins back · inbox · answer · resume · decisions
Follow a file   /run-skill <skill> · /run-plan <file>
More            /coach 1 to 4 · /posture consult · /intent budget
Keep or leave   /reins save · undo · reset · off`

export const suggestions = (start: string): [name: string, about: string][] =>
  Object.entries(SUBCOMMAND_HELP).filter(([name]) => name.startsWith(start.toLowerCase()))

/** What someone who typed an unknown word after /reins may have meant. */
export function nearMiss(word: string): string | undefined {
  const elsewhere = [
    ...Object.keys(SUBCOMMAND_HELP).map((name) => [name, `/reins ${name}`]),
    ...COMMANDS.map((name) => [name, `/${name}`]),
    ...AXES.flatMap((axis) => VALUES[axis].map((value) => [value, `/${axis} ${value}`])),
    ['status', '/reins'],
  ]
  const gap = (name = '') => (word.length > 2 && name.startsWith(word) ? 1 : distance(word.slice(0, 40), name))
  const [[name, command] = []] = elsewhere.toSorted(([a], [b]) => gap(a) - gap(b))
  return gap(name) <= Math.min(2, word.length / 2) ? command : undefined
}

function commandRow(label: string, names: unknown[]): string | false {
  return names.some(Boolean) && `${label.padEnd(9)}/reins ${names.filter(Boolean).join(' · ')}`
}

/** The commands that make sense right now. */
export function nowLines(session: Reader): string {
  const run = activeRunIn(session)
  const now = [
    holdIn(session) && 'continue · explain · skip',
    run && 'abort',
    bansIn(session).length > 0 ? 'allow · rules' : !run && 'rules',
    !mayAskIn(session) || modesIn(session).beforeAway ? 'back' : !run && 'careful · away',
    openOffer(session, 'approve') && 'approve',
    'help',
  ]
  const files = [
    hasChanges(historyIn(session)) && 'diff · revert',
    lastRevert(session) && 'restore',
    historyIn(session).history && 'history',
  ]
  const modes = !run && 'Modes:   /pace · /posture · /intent · /coach, or say "slow down"'
  return lines(commandRow('Files:', files), modes, commandRow('Now:', now))
}

/** How the slash commands appear in the menu. The Markdown commands say the same, which a test checks. */
export const COMMAND_HELP = {
  pace: { description: 'Set how visible the work is', argumentHint: '[guided|narrated|autopilot]' },
  posture: { description: 'Set how readily the agent asks you', argumentHint: '[headless|watch|consult]' },
  intent: { description: 'Set how much the agent spends', argumentHint: '[fast|autonomous|budget|clear]' },
  coach: {
    description: 'Set how much of the code is yours',
    argumentHint: '[1-4|off|pass|override <reason>|memory|forget]',
  },
  'run-skill': {
    description: 'Run a skill step by step',
    argumentHint: '<skill> [--mode auto|assisted|guided] [--prompt <text>] [--depth N] | --resume <queue>',
  },
  'run-plan': {
    description: 'Work through a plan file, ticking its boxes',
    argumentHint: '<file> [--mode auto|assisted|guided] [--prompt <text>]',
  },
  reins: { description: 'Show what Reins holds the agent to', argumentHint: '[help|diff|revert|inbox|away|back|…]' },
  continue: { description: 'Go on with a held run', argumentHint: '[all|to <phase>]' },
  skip: { description: 'Skip the next phase of the run, or a named one', argumentHint: '[phase]' },
  explain: { description: 'Ask for detail on the last phase, and stay held' },
  abort: { description: 'End the run, deleting nothing' },
}
