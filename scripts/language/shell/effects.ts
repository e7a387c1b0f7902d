// What a command can be seen to do.

/** A file or a folder that a call plainly writes, moves or deletes. Its full path may be a glob. */
export interface Target {
  path: string
  isRemoved?: boolean
  /** What is copied or moved to it. If the target is a folder, they land inside it. */
  sources?: string[]
  /** Patterns, as in `.gitignore`, for what is left alone inside it. */
  except?: string[]
}

export type Effect =
  | ({ kind: 'write' } & Target)
  /** It changes whichever files git prints for `listing`, when run in the folder `path`. */
  | { kind: 'sweep'; path: string; listing: string[] }
  /** `name` tells a merge from a plain commit, so that asking for one does not allow the other. `folder` is where it runs. */
  | { kind: 'commit' | 'push'; name: string; folder?: string }

export const write = (path: string, isRemoved?: boolean): Effect => ({ kind: 'write', path, isRemoved })

/** A command that names no path works on its whole folder. */
export const orAll = (paths: string[]): Effect[] => (paths.length ? paths : ['.']).map((path) => write(path))

export const commit = (name = 'commit'): Effect => ({ kind: 'commit', name })

export const push = (name = 'push'): Effect => ({ kind: 'push', name })

export const ON_THE_REMOTE = [commit('remote'), push('remote')]

const PATCHED_FILE = /^(?:\+\+\+ (?:b\/)?|\*\*\* (?:Update|Add|Delete) File: )(.+)/gm

export const patchedFiles = (patch: string): string[] =>
  [...patch.matchAll(PATCHED_FILE)].map(([, path = '']) => path.replace(/\t.*/, '').trim())
