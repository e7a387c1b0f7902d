import type { Bare, Event } from '../../core/events.ts'
import type { Session } from '../../core/session.ts'
import type { Context, Learned, Work } from '../../core/work.ts'
import { causeOf } from '../../store/causes.ts'
import { firstWord } from '../../text/plain.ts'
import { inForce } from '../modes/in-force.ts'
import type { Note } from './memory.ts'
import { NO_MEMORY } from './memory.ts'
import { addNote, forget, memoryPath, readMemory } from './memory-file.ts'
import { COACH_AGENT } from './rules.ts'

declare module '../../core/effects.ts' {
  interface Chores {
    remember: { note: Note }
    forget: Bare
  }
}

/** An idle session never reads the memory. */
function needsMemory({ modes, told }: Session, event: Event): boolean {
  if (event.kind === 'command')
    return event.name === 'coach' && ['', 'memory'].includes(firstWord(event.args.trim())[0])
  if (event.kind === 'spawn') return event.agent === COACH_AGENT
  return event.kind === 'can-brief' && !told.memory && inForce(modes, 'coach') !== 'off'
}

async function fetchMemory({ project, outcome }: Context): Learned {
  const { memory, warning } = await readMemory(project).catch((error) => ({
    memory: NO_MEMORY,
    warning: `Couldn't read the coach's memory (${causeOf(error)}).`,
  }))
  if (warning) outcome.warnings.push(warning)
  return { kind: 'memory', memory }
}

export const coachWork: Work = {
  facts: (event, context) => (needsMemory(context.session, event) ? fetchMemory(context) : undefined),
  chores: {
    remember: ({ note }, { project, outcome }) =>
      outcome.attempt(
        async () => outcome.noteBackup("The coach's memory", await addNote(project, note)),
        (cause) => `Couldn't write ${memoryPath(project)} (${cause}).`,
      ),
    forget: (_, { project, outcome }) =>
      outcome.attempt(
        () => forget(project).then(() => "The coach's memory is deleted."),
        (cause) => `Couldn't delete ${memoryPath(project)} (${cause}).`,
      ),
  },
}
