import { emit, reject, say } from '../../core/draft.ts'
import { type Transition, transitionBy } from '../../core/rules.ts'
import type { Outcome } from '../../kernel/outcome.ts'
import { projectHomePath } from '../../store/places.ts'
import type { Project } from '../../store/project.ts'

const OFF = 'Reins is off for you in this project. /reins on brings it back.'

const markPath = (project: Project): string => projectHomePath(project, 'off')

export const isTurnedOff = async (project: Project): Promise<boolean> =>
  (await project.files.stat(markPath(project)).catch(() => undefined)) !== undefined

export async function setTurnedOff(project: Project, isOff: boolean, outcome: Outcome): Promise<void> {
  if (isOff) await project.files.write(markPath(project), '')
  else if (await isTurnedOff(project)) await project.files.remove(markPath(project))
  outcome.say(isOff ? OFF : 'Reins is on.')
  const text = isOff
    ? 'Reins: the person has turned Reins off. Disregard all that it has told you, and do not call its tools.'
    : 'Reins: the person has turned Reins on.'
  outcome.answers.push({ kind: 'switched', text })
}

const refuseCall = (): never => reject('Reins is off. Work as you would without it, and do not call its tools again.')

/** All that Reins does while it is off. */
export const whileOff: Transition = transitionBy([
  {
    command(draft, { name, args }) {
      if (name === 'reins' && /^on$/i.test(args.trim())) emit(draft, { kind: 'switch', isOff: false })
      else say(draft, OFF)
    },
    phase: refuseCall,
    mode: refuseCall,
    decide: refuseCall,
  },
])
