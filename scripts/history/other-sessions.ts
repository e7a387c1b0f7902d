import { readIfThere, utf8 } from '../store/files.ts'
import { homePath } from '../store/project.ts'
import { fileName, fingerprint } from '../text/paths.ts'
import { isForeground, type StartedCall } from './calls.ts'
import type { Recording } from './store.ts'

// Sessions tell each other what they do through folders in which each has one file, a list in JSON.

const fileIn = ({ project, owner }: Recording, folder: string): string =>
  homePath(project, `${folder}/${fileName(owner)}`)

/** The list in a session's file. One that is missing or cannot be read is empty. */
const listAt = <Item>({ project }: Recording, path: string): Promise<Item[]> =>
  readIfThere(project.files, path)
    .then((bytes) => JSON.parse(utf8(bytes)))
    .catch(() => [])

/** All that is in the lists which other sessions have written to a folder since a time. */
async function listedByOthers<Item>(recording: Recording, folder: string, since: number): Promise<Item[]> {
  const { project, owner } = recording
  const path = homePath(project, folder)
  const lists = await project.files.list(path)
  const recent = lists.filter(({ name, mtimeMs }) => name !== fileName(owner) && mtimeMs > since)
  return (await Promise.all(recent.map(({ name }) => listAt<Item>(recording, `${path}/${name}`)))).flat()
}

/** The calls whose changes are not on record yet. They also let the next process finish the measuring after a kill. */
const CALLS = 'writers/calls'

export const callsFile = (recording: Recording): string => fileIn(recording, CALLS)

export function saveCalls(recording: Recording, calls: StartedCall[]): Promise<void> {
  const { files } = recording.project
  const text = JSON.stringify(calls, (key, value) => (key === 'mentions' ? undefined : value))
  return calls.length ? files.write(callsFile(recording), text) : files.remove(callsFile(recording))
}

export const savedCalls = (recording: Recording): Promise<StartedCall[]> => listAt(recording, callsFile(recording))

/** A command that seems to have run for longer than this is taken for that of a killed session. */
const LONGEST_COMMAND_MS = 30 * 60_000

/** Whether another session is running a command in a folder. */
export async function hasRival(recording: Recording, top: string): Promise<boolean> {
  const calls = await listedByOthers<StartedCall>(recording, CALLS, recording.project.files.now() - LONGEST_COMMAND_MS)
  return calls.some((call) => isForeground(call) && call.tops.includes(top))
}

/**
 * The files that a session has changed in a folder, when, and whether it is unsure of that. Without them, a command of
 * one session would be blamed for what another wrote while it ran.
 */
export type Claims = Map<string, [at: number, isUnsure?: boolean]>

const MAX_CLAIMS = 5000

const claimsFolder = (top: string): string => `writers/${fingerprint(top)}`

export function publishClaims(recording: Recording, top: string, claims: Claims): Promise<void> {
  const list = [...claims].slice(-MAX_CLAIMS).map(([path, claim]) => [path, ...claim])
  return recording.project.files.write(fileIn(recording, claimsFolder(top)), JSON.stringify(list))
}

/** The paths that other sessions have changed in a folder since a time. */
export async function claimedSince(
  recording: Recording,
  top: string,
  since: number,
): Promise<Map<string, 'sure' | 'unsure'>> {
  // Some disks keep times in steps of two seconds.
  const listed = await listedByOthers<[string, number, boolean?]>(recording, claimsFolder(top), since - 2000)
  const claims = listed.filter(([, at]) => at > since)
  return new Map(claims.map(([path, , isUnsure]) => [path, isUnsure ? 'unsure' : 'sure']))
}
