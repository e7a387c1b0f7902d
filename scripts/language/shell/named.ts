import { basename } from 'pathe'
import { resolvedPath } from '../../text/paths.ts'
import { isHarmless } from './authoring.ts'
import { gitCall } from './git.ts'
import { commandWords, type Invocation, invocationOf, programName } from './parse.ts'

// Whether a program that a command line runs is the one that a rule names, such as `npm install` or `git push --force`.

const INTERPRETERS = /^(?:(?:ba|z|da|k)?sh|source|\.|pwsh|node|tsx|ts-node|python[\d.]*|ruby|perl|php)$/
/** With one of these, an interpreter runs no script. */
const RUNS_NO_SCRIPT = /^(?:-[cenlp]|--(?:check|eval))$/
const PACKAGE_MANAGERS = /^(?:npm|pnpm|yarn|bun)$/
/** A package manager's own commands that are also the names of programs. */
const BUILT_IN = /^(?:rm|install|test|link|unlink|ls|patch|env|info|npm)$/
const IN_CONTAINER = /^(?:docker|podman|docker-compose|kubectl)$/
const CONTAINER_VALUE = /^(?:-[evwupnc]|--(?:env|env-file|volume|workdir|user|name|network|entrypoint|platform))$/

/** The words of the command that a program is told to run, if its arguments hold one. */
function innerCommand({ program, args }: Invocation): string[] {
  const isOperand = (arg: string, i: number): boolean =>
    !arg.startsWith('-') && !CONTAINER_VALUE.test(args[i - 1] ?? '')
  const from = (at: number): string[] => (at < 0 ? [] : args.slice(at))
  if (program === 'find') return from(args.findIndex((arg) => /^-exec(?:dir)?$/.test(arg)))
  if (INTERPRETERS.test(program)) {
    const script = args.findIndex((arg) => !arg.startsWith('-'))
    return args.slice(0, script).some((arg) => RUNS_NO_SCRIPT.test(arg)) ? [] : from(script)
  }
  if (PACKAGE_MANAGERS.test(program)) {
    const rest = afterManagersOptions(args)
    if (/^(?:exec|dlx|x)$/.test(rest[0] ?? '')) return rest.slice(1)
    return program === 'npm' || BUILT_IN.test(rest[0] ?? '') ? [] : rest
  }
  const verb = IN_CONTAINER.test(program) ? args.slice(0, 8).findIndex((arg) => /^(?:exec|run)$/.test(arg)) : -1
  const container = verb < 0 ? -1 : args.findIndex((arg, i) => i > verb && isOperand(arg, i))
  return container < 0 ? [] : args.slice(container + 1)
}

/** A package manager's arguments from its command on, less a `run`: `pnpm -C web run dev` is `pnpm dev`. */
function afterManagersOptions(args: string[]): string[] {
  const takesValue = /^(?:-[CF]|--(?:prefix|filter|workspace|cwd|dir)|workspace)$/
  const at = args.findIndex(
    (arg, i) => !/^-|^(?:run|run-script|workspace)$/.test(arg) && !takesValue.test(args[i - 1] ?? ''),
  )
  return at < 0 ? [] : args.slice(at)
}

const MAX_WRAPPERS = 20

/** An invocation from each of its wrappers on: `sudo npx jest` runs `sudo`, `npx` and `jest`. */
function layersOf(invocation: Invocation, depth = 0): string[][] {
  const { typed, words } = invocation
  const wrappers = typed.slice(0, Math.min(MAX_WRAPPERS, typed.length - words.length))
  const outer = wrappers.flatMap((word, i) =>
    /^-|=/.test(word) || /^--./.test(typed[i - 1] ?? '') ? [] : [typed.slice(i)],
  )
  const inner = depth < 3 ? innerCommand(invocation) : []
  return [...outer, words, ...(inner.length ? layersOf(invocationOf(inner), depth + 1) : [])]
}

/** Other spellings of one command, by its program. */
const SAME_AS: Record<string, Record<string, string>> = {
  npm: { i: 'install', add: 'install', t: 'test', rm: 'uninstall', remove: 'uninstall', '--global': '-g' },
  pnpm: { i: 'install', t: 'test', rm: 'remove', '--global': '-g' },
  bun: { i: 'install', a: 'add', rm: 'remove', '--global': '-g' },
  rm: { '--recursive': '-r', '--force': '-f' },
  docker: { '--volumes': '-v' },
  'git add': { '--all': '-A', '--force': '-f' },
  'git clean': { '--force': '-f' },
  'git commit': { '--all': '-a', '--no-verify': '-n' },
  'git push': { '--force': '-f', '--delete': '-d' },
  'git rebase': { '--interactive': '-i' },
}

/** A command in one spelling, so that two can be compared. */
function canonical([first = '', ...given]: string[]): { program: string; args: string[] } {
  const program = programName(first)
  if (program === 'docker-compose') return canonical(['docker', 'compose', ...given])
  const git = program === 'git' ? gitCall(given) : undefined
  let args = git?.name ? [git.name, ...git.rest] : given
  if (PACKAGE_MANAGERS.test(program)) {
    const rest = afterManagersOptions(args)
    const before = args.slice(0, args.length - rest.length)
    // `bun test` and `bun build` are not the scripts of those names.
    const keepsRun = program === 'bun' && before.includes('run') && /^(?:test|build)$/.test(rest[0] ?? '')
    if (rest.length) args = [...(keepsRun ? ['run'] : []), ...rest, ...before.filter((arg) => arg.startsWith('-'))]
    else if (program === 'yarn' && args.length && !args.some((arg) => /^-v$/.test(arg))) args = ['install', ...args]
  }
  if (program === 'rm') args = args.map((arg) => (/^-\w+$/.test(arg) ? arg.replace('R', 'r') : arg))
  if (git?.name === 'push') args = args.flatMap((arg) => (arg.startsWith('+') ? ['-f', arg.slice(1)] : arg))
  const same = new Map(Object.entries(SAME_AS[git ? `git ${git.name}` : program] ?? {}))
  const spelled = args.flatMap((arg) => /^(--[\w-]+)=(.*)/s.exec(arg)?.slice(1) ?? arg)
  return { program, args: spelled.map((arg, i) => ((i === 0 || arg.startsWith('-')) && same.get(arg)) || arg) }
}

/** Whether a word is the one wanted, in which `*` stands for anything. */
export function isWord(wanted: string, word: string): boolean {
  const bare = (text: string): string => text.replace(/^\.\/(?=.)|(?<=.)\/$/g, '')
  const [first = '', ...parts] = bare(wanted).split('*')
  const last = parts.pop()
  const text = bare(word)
  if (last === undefined || wanted === '*') return first === text || wanted === word
  let at = text.startsWith(first) ? first.length : -1
  for (const part of parts) at = at < 0 || !text.includes(part, at) ? -1 : text.indexOf(part, at) + part.length
  return at >= 0 && !/\s/.test(text) && text.slice(at).endsWith(last)
}

/** `-rf` is also in `-fr`, `-rfv` and `-r -f`. */
function hasOption(wanted: string, args: string[]): boolean {
  const letters = args.filter((arg) => /^-[a-z]{1,4}$/i.test(arg)).join('')
  const isShort = /^-[a-z]{1,3}$/i.test(wanted)
  return args.some((arg) => isWord(wanted, arg)) || (isShort && [...wanted].every((each) => letters.includes(each)))
}

/** What follows these is a list, in which a word may stand anywhere. */
const TAKES_LIST = /^(?:g?make|gradlew?|mvnw?|rake|rm|install|add|uninstall|remove|push|up|restart|stop)$/

/** The rule's options may stand anywhere. Its other words come in order, with only options and their values between. */
function hasArguments(program: string, wanted: string[], args: string[]): boolean {
  let [at, previous] = [0, program]
  return wanted.every((word, i) => {
    if (word.startsWith('-')) return hasOption(word, args)
    const isAnywhere = wanted[i - 1]?.startsWith('-') || TAKES_LIST.test(previous) || /[/.]/.test(word)
    if (isAnywhere) return args.slice(at).some((arg) => isWord(word, arg))
    const mayBePassed = (arg: string, n: number): boolean =>
      /^[-+]|^\w+=/.test(arg) || (program !== 'git' && /^-(?!-$)/.test(args[n - 1] ?? ''))
    const found = args.findIndex((arg, n) => n >= at && (isWord(word, arg) || !mayBePassed(arg, n)))
    ;[at, previous] = [found + 1, word]
    return found >= 0 && isWord(word, args[found] ?? '')
  })
}

const isScript = (word: string): boolean => /\/|\.[a-z]+$/i.test(word)

/** A script may do its work whatever it is given, so only other programs are taken at their word. */
function onlyExplains([first = '', ...args]: string[], wanted: string[]): boolean {
  const own = args.includes('--') ? args.slice(0, args.indexOf('--')) : args
  const isTrial = (arg: string): boolean => /^--dry-run/.test(arg) && !own.includes('run')
  const isAsked = own.some((arg) => (/^--(?:help|version)$/.test(arg) || isTrial(arg)) && !wanted.includes(arg))
  return isAsked && !/\.[a-z]+$/i.test(first) && !INTERPRETERS.test(first)
}

/** `name` is the rule's words. The invocation's folder is a full path. */
export function isNamedCommand(name: string[], invocation: Invocation): boolean {
  const start = name.findIndex((word) => !/^\w+=/.test(word))
  const given = name.slice(start)
  // `python manage.py migrate` and `npx prisma` name what they run, however it is started.
  const [runner = '', next = '-'] = given
  const isStarter =
    !next.startsWith('-') && (runner === 'npx' || (INTERPRETERS.test(runner) && /\.\w+$|^artisan$/.test(next)))
  const words = isStarter ? given.slice(1) : given
  const wanted = canonical(words)
  const path = (words[0] ?? '').replace(/^(?:\.{1,2}\/|~)+|^\//, '')

  function isIt(layer: string[]): boolean {
    const [first = ''] = layer
    const { program, args } = wanted.program === '*' ? { program: '', args: layer.slice(1) } : canonical(layer)
    // `python` is also `python3.12`, and `prisma` also `prisma@latest`.
    const names = [program, program.replace(/(?<=^python|^pip)[\d.]+$|(?<=^python3)\.\d+$|(?<=.)@.*/, '')]
    const isProgram =
      wanted.program === '*' ? !isHarmless(invocation) : names.some((each) => isWord(wanted.program, each))
    const isThere =
      basename(path) === path ||
      path.includes('*') ||
      (isScript(first) && resolvedPath(invocation.folder, first).endsWith(`/${path.replace(/^\//, '')}`))
    return (
      first !== '' && isProgram && isThere && hasArguments(program, wanted.args, args) && !onlyExplains(layer, words)
    )
  }
  return name.slice(0, start).every((each) => invocation.typed.includes(each)) && layersOf(invocation).some(isIt)
}

/** Whether any word of an invocation fits a pattern such as `*migrat*`, in any letter case. */
export const mentions = (pattern: string, { typed }: Invocation): boolean =>
  typed.some((word) => isWord(pattern.toLowerCase(), word.toLowerCase()))

/** Whether some words name a command, as against an option, a chain or nothing. */
export function isCommandName(text: string): boolean {
  const words = commandWords(text)
  return words.length > 0 && text.length <= 500 && isNamedCommand(words, invocationOf(words, [], '/'))
}
