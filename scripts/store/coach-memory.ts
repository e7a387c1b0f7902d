import * as v from 'valibot'
import { type Memory, NO_MEMORY, type Note, withNote } from '../coach/memory.ts'
import { WORKING_LEVELS } from '../modes/axes.ts'
import { oneLine } from '../text/plain.ts'
import type { Files } from './files.ts'
import { faultOf, readRecord, updateRecord } from './record.ts'

const level = v.picklist(WORKING_LEVELS)
const text = v.pipe(v.string(), v.transform(oneLine))

const MemorySchema: v.GenericSchema<unknown, Memory> = v.object({
  name: v.optional(text),
  levels: v.record(level, v.number()),
  struggles: v.array(text),
  warnings: v.array(v.object({ date: text, sign: text })),
  next: v.array(v.object({ work: text, level })),
})

export const memoryPath = (configDir: string): string => `${configDir}/reins/coach.json`

export async function readMemory(files: Files, configDir: string): Promise<{ memory: Memory; warning?: string }> {
  const stored = await readRecord(files, memoryPath(configDir), MemorySchema)
  const fault = faultOf(stored)
  return {
    memory: stored.kind === 'found' ? stored.value : NO_MEMORY,
    warning: fault && `The coach's memory, ${memoryPath(configDir)}, is not used: ${fault}.`,
  }
}

/** Returns the path of the backup, if the file was broken. */
export const addNote = (files: Files, configDir: string, note: Note): Promise<string | undefined> =>
  updateRecord(files, memoryPath(configDir), MemorySchema, (memory) => withNote(memory ?? NO_MEMORY, note, files.now()))

/** Forgetting takes the backups too, since they hold the same things. */
export async function forget(files: Files, configDir: string): Promise<void> {
  const stored = await readRecord(files, memoryPath(configDir), MemorySchema).catch(() => undefined)
  if (stored?.kind === 'newer') throw new Error(faultOf(stored))
  const folder = `${configDir}/reins`
  for (const { name } of await files.list(folder))
    if (/^coach\.json(?:$|\.broken-)/.test(name)) await files.remove(`${folder}/${name}`)
}
