import { basename } from 'pathe'
import { resolvedPath } from '../../text/paths.ts'
import { isHarmless } from './authoring.ts'
import { layersOf } from './layers.ts'
import { commandWords, INTERPRETERS, type Invocation, invocationOf, operands } from './parse.ts'
import { canonical } from './spellings.ts'

// Whether a program that a command line runs is the one that a rule names, such as `npm install` or `git push --force`.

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

const ASKS_ONLY =
  / (?:--?help|--version)(?: |$)| -h$|^(?!.* run ).* --dry-run(?:=(?:true|client|server))?(?: |$)|^(?:git (?:clean|push|add)|make)(?: .*)? -[a-z]{0,3}n[a-z]{0,3}(?: |$)|^git stash (?:list|show)\b/

/** Whether a command only explains, lists or rehearses. A script may do its work whatever it is given. */
function onlyAsks([first = '', ...args]: string[]): boolean {
  const own = args.slice(0, [...args, '--'].indexOf('--')).filter((arg) => !/\s/.test(arg))
  const line = [basename(first), ...own].join(' ').slice(0, 500)
  return !/\.[a-z]+$/i.test(first) && !INTERPRETERS.test(first) && ASKS_ONLY.test(line)
}

/** `name` is the rule's words. With `isWhole`, the invocation may add only options to them. Its folder is a full path. */
export function isNamedCommand(name: string[], invocation: Invocation, isWhole = false): boolean {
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
    if (!first || !isProgram || !isThere || (onlyAsks(layer) && !onlyAsks(words))) return false
    return (
      hasArguments(program, wanted.args, args) && (!isWhole || operands(args).length <= operands(wanted.args).length)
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
