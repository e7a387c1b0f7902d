import type { Feature, Person } from '../../kernel/context.ts'
import { openOffer } from '../../kernel/offer.ts'
import { refuse, refuseUsage, type Verdict } from '../../kernel/verdict.ts'
import { AXES, type Axis, DEFAULTS, setting } from '../../modes/axes.ts'
import { approveChecks, isAllowed } from '../../modes/defaults-file.ts'
import {
  CHECK_KINDS,
  type Choice,
  choiceOn,
  type Defaults,
  isAway,
  type Modes,
  sourceOf,
  valueOn,
  without,
} from '../../modes/modes.ts'
import { keepDefaults, keepIntent, keepPace, type RulesToSave } from '../../modes/saving.ts'
import { CHECK_NAMES, named } from '../../modes/texts.ts'
import { chosenCheck } from '../../session/checks.ts'
import {
  choose,
  comeBack,
  confirmChanges,
  countPrompt,
  hasRecentSwitch,
  modesIn,
  showOrChoose,
  switchModes,
  takeConfigured,
} from '../../session/modes.ts'
import { holdIn } from '../../session/run.ts'
import { capitalised, lines } from '../../text/plain.ts'
import { modeBriefs } from './briefs.ts'
import { turnOff } from './off.ts'
import { guardSpawn } from './spawn.ts'

/** The commands that switch modes, and what the modes ask of the agent and its subagents. */
export const modes: Feature = {
  hear: (_, person) => countPrompt(person),
  commands: {
    pace: (args, person) => showOrChoose(person, 'pace', args),
    posture: (args, person) => showOrChoose(person, 'posture', args),
    intent: (args, person) => (/^clear$/i.test(args) ? clearIntent(person) : showOrChoose(person, 'intent', args)),
    'reins careful': (_, person) => choose(person, [setting('pace', 'guided'), setting('posture', 'consult')]),
    'reins away': goAway,
    'reins back': (_, person) => comeBack(person),
    'reins undo': undoSwitch,
    'reins reset': reset,
    'reins approve': approve,
    'reins off': (_, person) => turnOff(person, true),
    'reins on': (_, person) => turnOff(person, false),
    'reins yes': () => refuse('No mode is on offer. /reins shows them all.'),
    'offered modes': (choices, person) => choose(person, JSON.parse(choices)),
  },
  briefs: modeBriefs,
  on: { spawn: guardSpawn },
}

async function goAway(_: string, person: Person): Promise<void> {
  await choose(person, [setting('pace', 'autopilot'), setting('posture', 'headless')])
  if (holdIn(person)) person.outcome.say('No work is done while the run is held, so reply before you go.')
}

/** Ends any run or hold, and puts every mode at its default for this session. It touches no shared file. */
async function reset(_: string, person: Person): Promise<void> {
  await person.announce({ kind: 'reset' })
  const pinned = AXES.map((axis): Choice => ({ ...setting(axis, DEFAULTS[axis]), pinned: true }))
  const { project, user } = modesIn(person).configured
  await switchModes(person, {
    to: ({ chosen, configured }) => ({ chosen: pinned, configured, undo: { chosen, saved: [] } }),
    confirm: () =>
      person.outcome.say(
        'Reins reset: no run, no hold, and every mode at its default for this session. No shared file was changed.',
        (project || user) &&
          'That lasts for this one session: the saved defaults apply again in the next. /reins off turns Reins off in this project.',
      ),
  })
}

/** Takes back the last switch. A file that the switch wrote gets back its own earlier value, which may differ. */
async function undoSwitch(_: string, person: Person): Promise<Verdict> {
  const before = modesIn(person)
  if (!before.undo) return refuse('There is no switch to undo.')
  if (!hasRecentSwitch(person))
    return refuse(
      'Nothing changed: /reins undo takes back a switch of mode that was just made. /reins revert takes back a phase, and /pace sets the pace.',
    )
  const { chosen, saved, configured = {} } = before.undo
  const files = {
    ...(saved.includes('pace') && { savedPace: configured.savedPace }),
    ...(saved.includes('intent') && { intent: configured.intent, budgetUntil: configured.budgetUntil }),
  }
  await switchModes(person, {
    to: (now) => ({
      ...now,
      chosen,
      configured: { ...now.configured, ...files },
      undo: { chosen: now.chosen, saved, configured: now.configured },
    }),
    async confirm() {
      if (saved.includes('pace'))
        await keepPace(person, configured.savedPace ?? valueOn({ chosen: [], configured }, 'pace'))
      if (saved.includes('intent')) await keepIntent(person, configured.intent)
      confirmChanges(person, before)
    },
    goesBack: 'undo',
  })
}

const clearIntent = (person: Person): Promise<void> =>
  switchModes(person, {
    to: ({ chosen, configured, beforeAway }) => ({
      chosen: without(chosen, 'intent'),
      configured: { ...configured, intent: undefined, budgetUntil: undefined },
      undo: { chosen, saved: ['intent'], configured },
      beforeAway,
    }),
    confirm: () => keepIntent(person, undefined, 'Intent cleared. It is fast until you choose another.'),
  })

/** What a reset or leaving has set is for this session, and nothing passes from one file of defaults into the other. */
function isOwnChoice(modes: Modes, axis: Axis): boolean {
  const choice = choiceOn(modes, axis)
  if (choice) return !choice.pinned && !(axis === 'pace' && isAway(modes))
  return sourceOf(modes, axis) === 'file' && valueOn(modes, axis) !== DEFAULTS[axis]
}

export async function save(args: string, person: Person, rules: RulesToSave): Promise<Verdict> {
  if (!/^(?:project|user)?$/i.test(args))
    return refuseUsage('/reins save writes your own defaults, and /reins save project those of the project.')
  const scope = /project/i.test(args) ? 'project' : 'user'
  const modes = modesIn(person)
  const own = (['pace', 'posture', 'coach'] as const)
    .filter((axis) => isOwnChoice(modes, axis))
    .map((axis) => setting(axis, valueOn(modes, axis)))
  const left = own.filter(({ axis, value }) => value !== DEFAULTS[axis] && !isAllowed(scope, axis, value))
  // A default or a check that was turned off takes its key out of the file. A reset turns the checks off too, and does not.
  const values: Defaults = {}
  for (const { axis, value } of own.filter((each) => !left.includes(each)))
    Object.assign(values, { [axis]: value === DEFAULTS[axis] ? undefined : value })
  const wasReset = modes.chosen.some(({ pinned }) => pinned)
  for (const kind of CHECK_KINDS) {
    const command = chosenCheck(person, kind)
    if (command || (command === '' && !wasReset)) values[kind] = command || undefined
  }
  await keepDefaults(person, scope, values, rules)
  if (left.length)
    person.outcome.say(
      `Not saved: ${named(left)}. ${scope === 'project' ? 'A project can only ask for more oversight.' : 'No file can make a session headless.'}`,
    )
}

async function approve(_: string, person: Person): Promise<Verdict> {
  const offered = openOffer(person, 'approve')?.args?.split('\n')
  if (!offered) return refuse('No check is waiting for your approval.')
  const checks = CHECK_KINDS.flatMap((kind, i) => (offered[i] ? [[kind, offered[i]] as const] : []))
  takeConfigured(person, { project: { ...modesIn(person).configured.project, ...Object.fromEntries(checks) } })
  const inForce = checks.map(([kind, command]) => `${capitalised(CHECK_NAMES[kind])} in this project is: ${command}`)
  await person.outcome.attempt(
    () => approveChecks(person.project, offered.filter(Boolean)).then(() => `Approved. ${lines(...inForce)}`),
    (cause) => `The check is approved for this session only, since that could not be saved (${cause}).`,
  )
}
