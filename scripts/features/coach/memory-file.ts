import { dirname } from 'pathe'
import { homePath } from '../../store/places.ts'
import type { Project } from '../../store/project.ts'
import { faultOf, readRecord, updateRecord } from '../../store/record.ts'
import { type Memory, MemorySchema, NO_MEMORY, type Note, withNote } from './memory.ts'

export const memoryPath = (project: Project): string => homePath(project, 'coach.json')

export async function readMemory(project: Project): Promise<{ memory: Memory; warning?: string }> {
  const stored = await readRecord(project.files, memoryPath(project), MemorySchema)
  const fault = faultOf(stored)
  return {
    memory: stored.kind === 'found' ? stored.value : NO_MEMORY,
    warning: fault && `The coach's memory, ${memoryPath(project)}, is not used: ${fault}.`,
  }
}

/** Returns the path of the backup, if the file was broken. */
export const addNote = (project: Project, note: Note): Promise<string | undefined> =>
  updateRecord(project.files, memoryPath(project), MemorySchema, (memory) =>
    withNote(memory ?? NO_MEMORY, note, project.files.now()),
  )

/** Forgetting takes the backups too, since they hold the same things. */
export async function forget(project: Project): Promise<void> {
  const { files } = project
  const stored = await readRecord(files, memoryPath(project), MemorySchema).catch(() => undefined)
  if (stored?.kind === 'newer') throw new Error(faultOf(stored))
  const folder = dirname(memoryPath(project))
  for (const { name } of await files.list(folder))
    if (/^coach\.json(?:$|\.broken-)/.test(name)) await files.remove(`${folder}/${name}`)
}
