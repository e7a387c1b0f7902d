import { inRepository, type Store } from '../../history/store.ts'
import { git } from './git.ts'
import type { Staging } from './staging.ts'
import type { Version } from './undo.ts'

/** What the log of `HEAD` says of a commit that it only moved to, and did not make. */
const ONLY_MOVED = /^(?:checkout|reset|clone|initial pull)\b|: fast-forward$|^[^:]*\((?:start|finish|abort)\):/i

/** The user's repository. */
export class Repository {
  readonly #store: Store
  readonly #trees = new Map<string, Map<string, Version>>()

  constructor(store: Store) {
    this.#store = store
  }

  run(args: string[], input?: string): string {
    return git(inRepository(this.#store, args), input)
  }

  #lines(args: string[], input?: string): string[] {
    return this.run(args, input).split('\n').filter(Boolean)
  }

  has(commit: string): boolean {
    return !commit || / (?:commit|tag) /.test(this.run(['cat-file', '--batch-check'], `${commit}\n`))
  }

  subjectOf(commit: string): string {
    return this.#lines(['rev-list', '-1', '--format=%s', commit, '--'])[1] ?? ''
  }

  /** The commits that `tip` has and `others` lack, the newest first. */
  commitsOf(tip: string, others: string[]): string[] {
    return this.#lines(['rev-list', '--stdin'], [tip, ...others.map((each) => `^${each}`), ''].join('\n'))
  }

  /** The refs under these prefixes that contain a commit. */
  refsWith(commit: string, ...prefixes: string[]): string[] {
    return this.#lines(['for-each-ref', '--format=%(refname)', `--contains=${commit}`, ...prefixes])
  }

  /** The tags on those of these commits that no remote has. */
  localTagsOn(commits: string[]): string[] {
    const format = '--format=%(objectname) %(*objectname) %(refname:lstrip=2)'
    const wanted = new Set(commits)
    return (commits.length ? this.#lines(['for-each-ref', format, 'refs/tags']) : []).flatMap((line) => {
      const [own = '', peeled, name = ''] = line.split(' ')
      const commit = peeled || own
      return wanted.has(commit) && !this.refsWith(commit, 'refs/remotes').length ? name : []
    })
  }

  #log(ref: string): [commit: string, what: string][] {
    const lines = this.#lines(['log', '-g', '--no-show-signature', '--ignore-missing', '--format=%H %gs', ref, '--'])
    return lines.map((line) => [line.slice(0, line.indexOf(' ')), line.slice(line.indexOf(' ') + 1)])
  }

  /**
   * Whether taking commits off a branch would take back a push. Commits that came from a remote, or from a branch in
   * `untouched`, are no work of the agent's, unless this branch was pushed with them.
   */
  hasPushed(branch: string, leaving: string[], untouched: string[]): boolean {
    const [tip] = leaving
    const remotes = tip ? this.#lines(['for-each-ref', '--format=%(refname)', 'refs/remotes']) : []
    if (!tip || !remotes.length) return false
    const local = new Set(this.commitsOf(tip, remotes))
    const published = new Set(leaving.filter((commit) => !local.has(commit)))
    if (!published.size) return false
    const twins = remotes.filter((remote) => remote.endsWith(branch.replace('refs/heads', '')))
    const pushes = twins.flatMap((remote) => this.#log(remote)).filter(([, what]) => what === 'update by push')
    const log = this.#log('HEAD')
    const alone = new Set(this.commitsOf(tip, untouched))
    // With no log to go by, any of them may be the agent's.
    const made = log.length ? log.flatMap(([commit, what]) => (ONLY_MOVED.test(what) ? [] : commit)) : leaving
    return (
      pushes.some(([commit]) => published.has(commit)) || made.some((each) => published.has(each) && alone.has(each))
    )
  }

  /** Whether two commits differ in any of these files. One that is gone is taken to. */
  differ(earlier: string, later: string, paths: string[]): boolean {
    if (!this.has(earlier)) return paths.length > 0
    const [a, b] = [this.indexAt(earlier), this.indexAt(later)]
    return paths.some((path) => a.get(path) !== b.get(path))
  }

  /** Every entry of the index, were this staged on top of that commit. */
  indexAt(commit: string, staging?: Staging): Map<string, Version> {
    if (!this.#trees.has(commit)) {
      const listed = commit && this.run(['ls-tree', '-r', '-z', '--full-tree', commit])
      const entries = [...listed.matchAll(/(\d+) \w+ (\w+)\t([^\0]*)\0/g)]
      this.#trees.set(commit, new Map(entries.map(([, mode, id, path = '']) => [path, `${mode} ${id}`])))
    }
    const staged = (staging?.index ?? []).map(([path, entry]): [string, Version] => [path, entry || undefined])
    return new Map([...(this.#trees.get(commit) ?? []), ...staged])
  }
}
