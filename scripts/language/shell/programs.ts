import { commit, type Effect, onTheRemote, orAll, patchedFiles, push, type Target, write } from './effects.ts'
import { type Invocation, inFolder, operands, valuesOf } from './parse.ts'

// What the programs other than git do to files.

export const wordSet = (list: string): Set<string> => new Set(list.split(/\s+/))

const WRITES_ITS_ARGUMENTS = wordSet(
  'tee touch rm unlink truncate set-content add-content clear-content out-file new-item remove-item tee-object del',
)

export const COPIES = wordSet('cp mv install ln rsync copy-item move-item rename-item')

/** Whether a program writes text of the agent's own, as against what a generator makes. `before` is the one before it. */
export function writesByHand(invocation: Invocation, before: Invocation | undefined, command: string): boolean {
  const { program } = invocation
  const prints = (name = ''): boolean => /^(?:echo|printf)$/.test(name)
  if (program === 'cat' || program === 'tee') return command.includes('<<') || prints(before?.program)
  const editsInPlace = /^(?:g?sed|perl|ruby)$/.test(program) && filesWritten(invocation) !== undefined
  return editsInPlace || prints(program) || /^(?:patch|set-content|add-content)$/.test(program)
}

const MOVES = /^(?:mv|move-item|rename-item)$/

/** The files that a program writes, if it is one whose arguments say so. */
export function filesWritten({ program, args }: Invocation): string[] | undefined {
  const plain = operands(args)
  if (/^(?:g?sed|perl|ruby)$/.test(program) && args.some((arg) => /^-[a-zE]*i|^--in-place/.test(arg))) {
    const scripts = valuesOf(args, /^-[a-z]*[ef]$/)
    return scripts.length ? plain.filter((word) => !scripts.includes(word)) : plain.slice(1)
  }
  if (program === 'sort' || program === 'tree') {
    const outputs = args.flatMap((arg, i) =>
      /^(?:-o|--output)$/.test(args[i - 1] ?? '') ? arg : (/^(?:-o|--output=)(.+)/.exec(arg)?.[1] ?? []),
    )
    return outputs.length ? outputs : undefined
  }
  // These two write to their second file, if they are given one. A number is an option's value.
  const [, second] = program === 'uniq' || program === 'xxd' ? plain.filter((arg) => !/^(?:\d+|0x\w+)$/.test(arg)) : []
  if (second) return [second]
  if (WRITES_ITS_ARGUMENTS.has(program)) return plain
  if (COPIES.has(program)) return MOVES.test(program) ? plain : plain.slice(-1)
  return undefined
}

const REMOVES = /^(?:rm|unlink|remove-item|del|shred|trash|rimraf)$/

/** Each of these replaces its file with a packed one, unless an option says otherwise. */
const PACKERS: Record<string, string> = { gzip: '.gz', bzip2: '.bz2', xz: '.xz' }

/** What a program plainly overwrites, moves or deletes, with its paths as they were written. */
export function targetsOf(invocation: Invocation): Target[] {
  const { program, args, outputs, folder } = invocation
  const at = (path: string): string => inFolder(folder, path)
  const plain = operands(args).map(at)
  const written = (paths: string[]): Target[] => [...outputs, ...paths].map((path) => ({ path: at(path) }))
  const removed = (paths: string[]): Target[] => paths.map((path) => ({ path, isRemoved: true }))
  if (program === 'git') return written([])
  if (REMOVES.test(program)) return [...written([]), ...removed(plain)]
  if (Object.hasOwn(PACKERS, program) && !args.some((arg) => /^-\w*[cdklt]|^--/.test(arg)))
    return removed(plain.flatMap((path) => [path, path + PACKERS[program]]))
  if (COPIES.has(program)) {
    const [into] = valuesOf(args, /^(?:-t|--target-directory)$/).map(at)
    const path = into ?? plain.at(-1)
    const sources = into ? plain.filter((each) => each !== into) : plain.slice(0, -1)
    // `cp -r a/. b` and `rsync a/ b` fill the folder itself.
    const fills = sources.some((each) => each.endsWith('/.') || (program === 'rsync' && each.endsWith('/')))
    const landing = sources.map((each) => (fills ? `${each}/{*,.*}` : each))
    return [
      ...written([]),
      ...(path ? [{ path, sources: landing }] : []),
      ...removed(MOVES.test(program) ? sources : []),
    ]
  }
  if (program === 'dd') return written(args.flatMap((arg) => /^of=(.+)/.exec(arg)?.[1] ?? []))
  if (program === 'curl') return written(valuesOf(args, /^(?:-\w*o|--output)$/))
  if (program === 'wget') return written(valuesOf(args, /^-\w*O$/))
  return written(program === 'touch' ? [] : (filesWritten(invocation) ?? []))
}

const GH_PUSHES = /^(?:pr (?:create|new|update-branch)|repo (?:sync|create .*--push)|release create)\b/

const GH_COMMITS =
  /^pr merge|^api (?=.*(?:PUT|POST|PATCH|DELETE| -[fF] | --(?:raw-)?field| --input)).*(?:\/(?:contents|git\/(?:refs|commits)|merges?)\b|createCommitOnBranch)/s

/** Formatters that rewrite their files unless told only to check, and those that do so when told. */
const FORMATS =
  /^(?:black|isort|rustfmt|ruff format|(?:cargo|go|terraform|deno) fmt|(?:dotnet|dart|mix) format)(?= |$)|^(?:prettier|eslint|biome|ruff|stylelint|gofmt|goimports|clang-format|autopep8|yapf|rubocop|shfmt)(?= (?:.* )?(?:--(?:write|fix|in-place|autocorrect\S*)|-[wiaA])(?: |$))/

const ONLY_CHECKS = / (?:--?(?:check\S*|diff|help|version|verify-no-changes|dry-run)|-h)(?: |$)|^isort -c /

function findEffects(args: string[], line: string): Effect[] {
  const [deed] = / -(?:delete|exec(?:dir)? (?:rm|sed -\w*i))\b/.exec(line) ?? []
  if (!deed) return []
  const [start = '.'] = /^-/.test(args[0] ?? '') ? [] : args
  const [name] = valuesOf(args, /^-i?name$/)
  // Reins cannot tell which files these tests pick, only where they are.
  const isPicky = / (?:-(?:i?path|regex|empty|[acm](?:time|min)|newer|size|prune|not|o|maxdepth)|!)(?: |$)/.test(line)
  if (isPicky) return start === '.' ? [] : [write(start)]
  if (!name) return [write(start, true)]
  const listing = ['ls-files', '--cached', '--others', '--exclude-standard', '--full-name', '-z', `:(glob)**/${name}`]
  return [write(`${start}/${name}`, true), { kind: 'sweep', path: start, listing }]
}

/** What a program other than git does, beyond overwriting its targets. */
export function programEffects({ program, args }: Invocation, command: string): Effect[] {
  const line = [program, ...args].join(' ').slice(0, 2000)
  if (program === 'gh') {
    const call = args.join(' ').replace(/(?:-R|--repo) \S+ /, '')
    if (ONLY_CHECKS.test(line)) return []
    return GH_COMMITS.test(call) ? onTheRemote() : GH_PUSHES.test(call) ? [push('gh', [])] : []
  }
  if (/^(?:npm|pnpm|yarn) version (?:.* )?(?:(?:--|pre)?(?:major|minor|patch)|prerelease|v?\d+\.\d)/.test(line))
    return [write('package.json'), ...(/--no-git-tag-version|version[= ]false/.test(line) ? [] : [commit('version')])]
  if (program === 'touch') return operands(args).map((path) => write(path))
  if (program === 'patch' && !ONLY_CHECKS.test(line)) return ['.', ...patchedFiles(command)].map((path) => write(path))
  if (program === 'find') return findEffects(args, line)
  const formatter = !ONLY_CHECKS.test(line) && FORMATS.exec(line)?.[0]
  if (!formatter) return []
  const settings = valuesOf(args, /^(?:-c|--(?:config|ignore|exclude|ext|line-length|target|profile)\S*)$/)
  const paths = operands(args.slice(formatter.split(' ').length - 1)).filter(
    (word) => !settings.includes(word) && !/^(?:check|format|lint)$/.test(word),
  )
  return orAll(paths)
}
