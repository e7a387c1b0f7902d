import type { Feature, Person } from '../../kernel/context.ts'
import type { Outcome } from '../../kernel/outcome.ts'
import { type Refusal, refuse, type Verdict } from '../../kernel/verdict.ts'
import { causeOf } from '../../store/causes.ts'
import { tryStat } from '../../store/files.ts'
import { type Project, projectHomePath } from '../../store/project.ts'

export const OFF = 'Reins is off for you in this project. /reins on brings it back.'

const markPath = (project: Project): string => projectHomePath(project, 'off')

export const isTurnedOff = async (project: Project): Promise<boolean> =>
  (await tryStat(project.files, markPath(project))) !== undefined

export async function turnOff({ project, outcome }: Person, isOff: boolean): Promise<Verdict> {
  try {
    if (isOff) await project.files.write(markPath(project), '')
    else if (await isTurnedOff(project)) await project.files.remove(markPath(project))
  } catch (error) {
    return refuse(`That could not be saved (${causeOf(error)}), so nothing has changed.`)
  }
  saySwitched(outcome, isOff)
}

export function saySwitched(outcome: Outcome, isOff: boolean): void {
  outcome.say(isOff ? OFF : 'Reins is on.')
  const text = isOff
    ? 'Reins: the person has turned Reins off. Disregard all that it has told you, and do not call its tools.'
    : 'Reins: the person has turned Reins on.'
  outcome.add({ kind: 'switched', text })
}

const refuseCall = (): Refusal => refuse('Reins is off. Work as you would without it, and do not call its tools again.')

/** All that Reins does while it is off. */
export const whileOff: Feature = {
  on: {
    command: ({ name, args }, person) =>
      name === 'reins' && /^on$/i.test(args.trim()) ? turnOff(person, false) : person.outcome.say(OFF),
    phase: refuseCall,
    mode: refuseCall,
    decide: refuseCall,
  },
}
