import * as v from 'valibot'
import { keepBroken, replaceFile } from './atomic.ts'
import { causeOf } from './causes.ts'
import { type Files, readIfThere, utf8 } from './files.ts'

type Schema<T> = v.GenericSchema<unknown, T>

/** A record's schema, or a list with one for each format from 1 on. Every schema outputs the current shape. */
export type Formats<T> = Schema<T> | Schema<T>[]

const listOf = <T>(formats: Formats<T>): Schema<T>[] => (Array.isArray(formats) ? formats : [formats])

type Stored<T> =
  { kind: 'missing' } | { kind: 'found'; value: T } | { kind: 'broken'; bytes: Uint8Array } | { kind: 'newer' }

const NEWER = 'it was written by a newer Reins, and is left alone'

/** The record that a writer last wrote. While the file still has that text, it need not be parsed and checked again. */
export interface Written<T> {
  last?: { text: string; value: T }
}

export async function readRecord<T>(
  files: Files,
  path: string,
  formats: Formats<T>,
  { last }: Written<T> = {},
): Promise<Stored<T>> {
  const bytes = await readIfThere(files, path)
  if (!bytes) return { kind: 'missing' }
  const text = utf8(bytes)
  if (text === last?.text) return { kind: 'found', value: last.value }
  try {
    const { format, ...rest } = JSON.parse(text)
    if (format > listOf(formats).length) return { kind: 'newer' }
    const schema = listOf(formats)[format - 1]
    if (schema) return { kind: 'found', value: v.parse(schema, rest) }
  } catch {}
  return { kind: 'broken', bytes }
}

/** The records in a folder, each by its name without the extension. */
export const listRecords = async (files: Files, folder: string): Promise<{ id: string; mtimeMs: number }[]> =>
  (await files.list(folder)).flatMap(({ name, mtimeMs }) =>
    name.endsWith('.json') ? { id: name.slice(0, -'.json'.length), mtimeMs } : [],
  )

/** Why a record that exists gave no value. */
export const faultOf = (stored: Stored<unknown>): string | undefined =>
  stored.kind === 'newer' ? NEWER : stored.kind === 'broken' ? 'it is damaged' : undefined

/** A record's value, or why there is none. It never throws, so one bad file cannot hide the rest of a folder. */
export const tryRecord = <T>(...args: Parameters<typeof readRecord<T>>): Promise<{ value?: T; fault?: string }> =>
  readRecord(...args).then(
    (stored) => (stored.kind === 'found' ? { value: stored.value } : { fault: faultOf(stored) }),
    (error) => ({ fault: causeOf(error) }),
  )

/**
 * Reads, changes and writes a record under its lock. A broken one is backed up first, and the
 * backup's path is returned; a newer one is refused. `change` returns nothing to write nothing.
 */
export async function updateRecord<T extends object>(
  files: Files,
  path: string,
  formats: Formats<T>,
  change: (current: T | undefined) => T | undefined | Promise<T | undefined>,
  written: Written<T> = {},
): Promise<string | undefined> {
  let backup: string | undefined
  await replaceFile(files, path, async () => {
    const stored = await readRecord(files, path, formats, written)
    if (stored.kind === 'newer') throw new Error(NEWER)
    const next = await change(stored.kind === 'found' ? stored.value : undefined)
    if (!next) return undefined
    if (stored.kind === 'broken') backup = path + (await keepBroken(files, path, stored.bytes))
    written.last = { text: `${JSON.stringify({ format: listOf(formats).length, ...next }, null, 1)}\n`, value: next }
    return written.last.text
  })
  return backup
}
