import { distance } from 'fastest-levenshtein'
import { AXES, VALUES } from '../core/axes.ts'
import { holdOf } from '../core/control.ts'
import { COMMANDS } from '../core/events.ts'
import type { Session } from '../core/session.ts'
import { activeRun } from '../core/session.ts'
import { mayAsk } from '../features/modes/in-force.ts'
import { mayHaveChanges } from '../features/receipts/trail.ts'
import { lines } from '../text/plain.ts'

/** What each subcommand of /reins is for, as it is offered while one types. */
export const SUBCOMMAND_HELP: Record<string, string> = {
  help: 'What Reins can do',
  careful: 'Pause after each phase, and ask me',
  away: 'Work silently, and ask me nothing',
  back: 'The modes from before I left',
  diff: 'Show what a phase changed',
  revert: 'Put back the files that a phase changed',
  restore: 'Undo the last revert',
  check: 'Name a command that each phase must pass',
  'stop-before': 'Pause once, before a phase',
  inbox: 'What waits for me',
  answer: 'Answer a parked question',
  dismiss: 'Close an item of the inbox',
  resume: 'Take up an unfinished run',
  decisions: 'What the agent decided for me',
  continue: 'Go on with the held run',
  skip: 'Skip a phase',
  explain: 'Ask about the last phase',
  abort: 'End the run',
  save: 'Keep these choices as defaults',
  approve: "Let the project's check run",
  yes: 'Switch to the mode that was offered',
  undo: 'Take back the last switch of mode',
  reset: 'Clear every mode and hold',
}

/** It has to fit 80 by 24, with the prompt under it. */
export const HELP = `Watch closely   /pace guided            pause after each phase
                /reins stop-before <x>  pause once, where it matters
                /reins check <command>  a phase closes only if this passes
At a pause      reply in any words · /explain · /skip · /abort
                /reins diff · revert · restore    see it, take it back
Let it run      /pace autopilot         no banners; it may still ask you
                /posture headless       never asks; parks its questions
                /intent autonomous      never asks, and fixes all it finds
                /reins away             autopilot and headless together
Come back       /reins back · inbox · answer · resume · decisions
Be asked more   /posture consult · /reins careful (with guided)
Spend less      /intent budget          no subagents
Write it myself /coach 1 to 4
Follow steps    /run-skill <skill> · /run-plan <file>
Keep or clear   /reins save · undo · reset`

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
export function nowLines(session: Session): string {
  const { run, modes } = session
  const now = [
    holdOf(session) && 'continue · explain · skip',
    activeRun(session) && 'abort',
    !mayAsk(modes) || modes.beforeAway ? 'back' : !activeRun(session) && 'careful · away',
    modes.given.unapprovedCheck && 'approve',
    'help',
  ]
  const files = [mayHaveChanges(run) && 'diff · revert', run?.trail?.reverts?.length && 'restore']
  return lines(commandRow('Files:', files), commandRow('Now:', now))
}
