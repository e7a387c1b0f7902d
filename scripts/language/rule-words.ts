// A rule is known by the words that `/reins allow` takes for it, such as `run npm install` or `push to main`.

export type Subject =
  /** `names` is the command, or the paths. For `edits` and `tests` it is empty. */
  | { kind: 'run' | 'only' | 'path' | 'edits' | 'tests'; names: string }
  /** `names` is the branch, or empty for every branch. */
  | { kind: 'commit' | 'push'; names: string }

export function subjectOf(what: string): Subject {
  const [, start = '', names = ''] =
    /^(run |only |commit on |push to |(?:edits|tests|commit|push)$)(.*)/s.exec(what) ?? []
  const [kind] = start.split(' ')
  return kind ? ({ kind, names } as Subject) : { kind: 'path', names: what }
}

export const onBranch = (kind: 'commit' | 'push', branch: string): string =>
  `${kind === 'push' ? 'push to' : 'commit on'} ${branch.replace(/^(?:origin|upstream|refs\/heads)\//, '')}`

export const inQuotesIfSpaced = (word: string): string => (/\s/.test(word) ? `"${word}"` : word)

export const onlyIn = (paths: string[]): string => `only ${[...new Set(paths)].map(inQuotesIfSpaced).join(' ')}`

/** The paths of an `only` rule. */
export const pathsOfScope = (names: string): string[] =>
  [...names.matchAll(/"([^"]*)"|\S+/g)].map(([word, inQuotes]) => inQuotes ?? word)

/** A path such as `run logs/` would read as another kind of rule. This spelling means the same, and does not. */
export const asPath = (path: string): string =>
  /^(?:run|only|commit on|push to) /.test(path) ? `${/\/./.test(path) ? '' : '**'}/${path}` : path
