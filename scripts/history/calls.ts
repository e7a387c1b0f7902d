import type { Target } from '../language/shell/effects.ts'
import { homePath, type Project } from '../store/project.ts'
import { fileName } from '../text/paths.ts'
import type { Label } from './entries.ts'
import { listAt, listedByOthers } from './other-sessions.ts'
import type { Copies } from './script.ts'

/** A call that may change files. */
export interface Call {
  label: Label
  prompt?: string
  /** The host's id for this call, or for the main agent's call that it is part of. */
  mainCall?: string
  /** An edit changes only its target. Any other call is a command, which could change anything. */
  isEdit?: boolean
  targets?: Target[]
  /** The folders that it runs in, and whatever else in it could be a path. */
  folders?: string[]
  mentions?: string[]
  entersSubmodules?: boolean
  /** It starts something that goes on by itself, of which the host knows nothing. */
  detaches?: boolean
}

/** A call that has begun. */
export interface StartedCall extends Call {
  id: string
  /** Its targets as real paths. */
  writes: Target[]
  /** The tops of the folders that are measured for it. The session's own comes first. */
  tops: string[]
  /** It has returned, and its command goes on. Or the client was killed, and nobody knows how far it went. */
  isBackground?: boolean
  /** The ignored and outside files that it names, as they were last copied, or why they could not be. */
  copies?: Copies
  copyFault?: string
}

export const isForeground = ({ isEdit, isBackground }: StartedCall): boolean => !isEdit && !isBackground

// The calls whose changes are not on record yet are kept in a file. It lets the next process finish the measuring
// after a kill, and tells other sessions that a command is at work in their folder.

const callsFolder = (project: Project): string => homePath(project, 'writers/calls')

export const callsFile = (project: Project, owner: string): string => `${callsFolder(project)}/${fileName(owner)}`

export const saveCalls = (project: Project, owner: string, calls: StartedCall[]): Promise<void> =>
  calls.length
    ? project.files.write(
        callsFile(project, owner),
        JSON.stringify(calls, (key, value) => (key === 'mentions' ? undefined : value)),
      )
    : project.files.remove(callsFile(project, owner))

export const savedCalls = (project: Project, owner: string): Promise<StartedCall[]> =>
  listAt(project, callsFile(project, owner))

/** A command that seems to have run for longer than this is taken for that of a killed session. */
const LONGEST_COMMAND_MS = 30 * 60_000

/** Whether another session is running a command in a folder. */
export async function hasRival(project: Project, owner: string, top: string): Promise<boolean> {
  const since = project.files.now() - LONGEST_COMMAND_MS
  const calls = await listedByOthers<StartedCall>(project, callsFolder(project), owner, since)
  return calls.some((call) => isForeground(call) && call.tops.includes(top))
}
