import { basename } from 'pathe'
import { type ParseEntry, parse, quote } from 'shell-quote'
import type { Shell } from '../../kernel/events.ts'
import { orNothing } from '../../store/causes.ts'
import { noteVariables, spelledOut, type Variables } from './variables.ts'

// Splits a command line into the programs that it runs.

export type CommandLine = Pick<Shell, 'command' | 'isPowerShell'>

/**
 * Rewrites PowerShell for the POSIX parser: there a backslash separates folders, and a leading `&` only calls a
 * command.
 */
export const asPosix = ({ command, isPowerShell }: CommandLine): string =>
  isPowerShell
    ? command
        .replaceAll('\\', '/')
        .replace(/^\s*& /, '')
        .replace(/\$env:/gi, '$')
    : command

/** One program that a command line runs. */
export interface Invocation {
  /** Its words, less variables and wrappers such as `env` and `sudo`. */
  words: string[]
  /** All its words, with those too. */
  typed: string[]
  /** The first of its `words`, with no folder and in lower case. */
  program: string
  args: string[]
  /** The files that its output is sent to. */
  outputs: string[]
  /** Where an earlier `cd` has led, as it was written. */
  folder: string
}

const WRAPPERS =
  /^(?:\w+=.*|time|timeout|\d+[smh]?|(?:.*\/)?env|command|exec|nohup|setsid|stdbuf|nice|sudo|doas|watch|caffeinate|xvfb-run|cross-env|corepack|p?npx|bunx|uvx|-.*|[{}!]|if|then|else|elif|do|while|until)$/s
/** A wrapper's options that take a value, as in `env -u NAME` and `sudo -u name`. */
const WRAPPER_OPTION =
  /^(?:-[ugsCkI]|--(?:unset|chdir|user|group|signal|kill-after|with|from|extra|package|python|project|directory|env-file|name|prefix))$/
/** These run the program that follows them. */
const RUNS_ANOTHER =
  /^(?:(?:uv|poetry|pipenv|pdm|pipx|pixi|rye|hatch|conda|(?:micro)?mamba) run|(?:npm|pnpm|yarn|bundle) (?:exec|dlx)|bun x|python[\d.]* -m)$/
/** These set up an environment for the program that follows `--`. */
const SETS_UP = /^(?:dotenvx?|doppler|infisical|op|mise|aws-vault)$/
const SHELLS = /^(?:(?:ba|z|da|k)?sh|pwsh|powershell|cmd)$/
export const INTERPRETERS = /^(?:(?:ba|z|da|k)?sh|source|\.|pwsh|node|tsx|ts-node|python[\d.]*|coverage|ruby|perl|php)$/
const MAX_COMMAND = 64 * 1024
const MAX_NESTING = 4
const MAX_WORDS = 2000

const HERE_DOCUMENT = /(?<!<)<<-?[ \t]*\\?(['"]?)([a-zA-Z_][\w-]*)\1([^\n]*)\n([\s\S]*?)(?:\n[ \t]*\2(?=\n|$)|$)/g
const QUOTED_OR_NEWLINE = /'[^']*'?|"(?:\\[\s\S]|[^"\\])*"?|\\[\s\S]|(?<=^|\s)#[^\n]*|\n/g
/** Text in which the shell runs nothing. Double quotes are matched too, so that they are left as they are. */
const LITERAL =
  /<<-?[ \t]*['"\\]([\w-]+)[\s\S]*?(?:\n[ \t]*\1(?=\n|\)|$)|$)|"(?:\\[\s\S]|[^"\\])*"?|'[^']*'|(?<=^|\s)#[^\n]*/g
/** The usual way to write a commit message of several lines. */
export const QUOTED_TEXT = /\$\(cat <<-? ?['"](\w+)['"]\n[\s\S]*?\n[ \t]*\1\s{0,20}\)/g
/** In arithmetic and in a test, `>` compares. Quotations are matched too, so that they are left as they are. */
const COMPARISON = /'[^']*'|"(?:\\[\s\S]|[^"\\])*"|\(\((?:[^()\n]|\([^()\n]*\)){0,200}\)\)|\[\[ [^\n]{0,400}? \]\]/g
const SUBSTITUTION = /(?<!\\)(?:\$\(([^()]{0,2000})\)|`([^`]{0,2000})`)/g

/**
 * The programs of a command line, with those of `sh -c` and `$(…)`. With `isPartial`, it may run others too. `start` is
 * the folder that an outer command has led to.
 */
export function parseCommand(
  shell: CommandLine,
  depth = 0,
  start = '.',
): { invocations: Invocation[]; isPartial: boolean } {
  const command = asPosix(shell)
  if (command.length > MAX_COMMAND || depth > MAX_NESTING) return { invocations: [], isPartial: true }
  const bare = command.replace(QUOTED_TEXT, 'text')
  const flat = bare
    .replace(HERE_DOCUMENT, ' $3')
    .replace(QUOTED_OR_NEWLINE, (part) =>
      part === '\n' ? ' ; ' : part === '\\\n' || part.startsWith('#') ? ' ' : part,
    )
    .replace(COMPARISON, (part) => (/^['"]/.test(part) ? part : 'true'))
  const expanded = bare.replace(LITERAL, (part) => (part.startsWith('"') ? part : ''))
  const substituted = [...expanded.matchAll(SUBSTITUTION)].map((match) => match[1] ?? match[2] ?? '')
  const nested = (text: string, at: string): Invocation[] => parseCommand({ command: text }, depth + 1, at).invocations
  const invocations: Invocation[] = []
  let [words, outputs, folder]: [string[], string[], string] = [[], [], start]
  let redirect: string | undefined
  /** The files that the next program reads as its input, from `<` or from `cat` and a pipe. */
  let inputs: string[] = []
  /** Where `cd -` leads, where `popd` does, and where the shell is again after each open parenthesis. */
  let previous = folder
  const [pushed, outer]: [string[], string[]] = [[], []]
  const variables: Variables = new Map()
  for (const entry of safeParse(`${flat} ;`)) {
    const { word, op = '' } = pieceOf(entry)
    if (word !== undefined && redirect) {
      if (redirect.includes('>') && !/^(?:\d|-|\$null|\/dev\/(?:null|std\w+))$/.test(word)) outputs.push(word)
      if (redirect === '<') inputs = [word]
      redirect = undefined
    } else if (word !== undefined) words.push(word)
    else if (/^&?[<>]/.test(op) && op !== '<(') redirect = op
    else if (!(redirect && op === '|')) {
      const rounds = spelledOut(variables, words, outputs).map((each) => invocationOf(...each, folder))
      const { program = '', args = [] } = rounds[0] ?? {}
      invocations.push(...rounds)
      noteVariables(variables, rounds[0]?.typed ?? [], bare)
      if (program === 'pushd') pushed.push(folder)
      if (program === 'cd' || program === 'pushd')
        [previous, folder] = [
          folder,
          args[0] === '-' ? previous : inFolder(folder, args.find((arg) => !arg.startsWith('-')) ?? '~'),
        ]
      if (program === 'popd') folder = pushed.pop() ?? folder
      if (op.endsWith('(')) outer.push(folder)
      if (op === ')') folder = outer.pop() ?? folder
      if (program === 'eval') invocations.push(...nested(args.join(' '), folder))
      const source = invocations.at(-1 - rounds.length)
      if (program === 'xargs') invocations.push(...nested(quote(args), folder))
      // `find … | xargs rm` does what `find … -exec rm` does.
      if (program === 'xargs' && source?.program === 'find')
        invocations.push(invocationOf([...source.words, '-exec', ...invocationOf(args).words], [], folder))
      if (SHELLS.test(program)) {
        const at = args.findIndex((arg) => /^(?:-\w*c|-command|\/c)$/i.test(arg))
        const fed = args.length ? [] : [...bare.matchAll(HERE_DOCUMENT)].map((match) => match[4] ?? '')
        for (const text of at < 0 ? fed : [args.slice(at + 1).join(' ')]) invocations.push(...nested(text, folder))
      }
      // With no script named, an interpreter runs its input.
      if (INTERPRETERS.test(program) && !operands(args).length)
        invocations.push(...inputs.map((script) => invocationOf([program, ...args, script], [], folder)))
      inputs = program === 'cat' && op === '|' ? [...inputs, ...operands(args)] : []
      words = []
      outputs = []
    }
  }
  return {
    invocations: [...invocations, ...substituted.flatMap((text) => nested(text, folder))],
    // Words are left over only if the parser took the end of the line for a comment or a quotation.
    isPartial: words.length > 0 || /`|\$\(/.test(expanded),
  }
}

export const inFolder = (folder: string, path: string): string =>
  /^(?:[\\/~$]|[a-z]:)/i.test(path) ? path : `${folder}/${path}`

export function invocationOf(all: string[], outputs: string[] = [], folder = '.'): Invocation {
  // `command -v jq` only looks the program up.
  const isWrapper = (word: string, i: number): boolean =>
    word === 'command' ? !/^-v$/i.test(all[i + 1] ?? '') : WRAPPERS.test(word) || WRAPPER_OPTION.test(all[i - 1] ?? '')
  const start = all.findIndex((word, i) => !isWrapper(word, i))
  const words = start < 0 ? [] : all.slice(start)
  const first = basename(words[0] ?? '')
  const environment = words.findIndex(
    (word, i) => i < 4 && /^(?:conda|(?:micro)?mamba) -[np]$/.test(`${first} ${word}`),
  )
  const inner = RUNS_ANOTHER.test(`${first} ${words[1]}`)
    ? Math.max(2, environment + 2)
    : SETS_UP.test(first)
      ? words.indexOf('--') + 1
      : 0
  if (inner && words.length > inner)
    return { ...invocationOf(words.slice(inner, MAX_WORDS), outputs, folder), typed: all }
  const moved = all.slice(0, start).findIndex((word) => /^(?:-C|--chdir)$/.test(word))
  return {
    words,
    typed: all,
    program: programName(first),
    args: words.slice(1),
    outputs,
    folder: moved < 0 ? folder : inFolder(folder, all[moved + 1] ?? '.'),
  }
}

export const programName = (word: string): string =>
  basename(word)
    .toLowerCase()
    .replace(/\.(?:exe|cmd|bat)$/, '')

const safeParse = (command: string): ParseEntry[] =>
  orNothing(() => parse(command, (name) => (/^\w*$/.test(name) ? `$${name}` : `\${${name}}`))) ?? ['?', { op: ';' }]

function pieceOf(entry: ParseEntry): { word?: string; op?: string } {
  if (typeof entry === 'string') return { word: entry }
  if ('comment' in entry) return { word: '?' }
  return entry.op === 'glob' ? { word: entry.pattern } : { op: entry.op }
}

/** The arguments that are no option. */
export const operands = (args: string[]): string[] =>
  args.filter((arg, i) => !/^[-+]|^\d?$/.test(arg) && !/^-(?:value|itemtype|encoding)$/i.test(args[i - 1] ?? ''))

export const valuesOf = (args: string[], option: RegExp): string[] =>
  args.filter((_, i) => option.test(args[i - 1] ?? ''))

/** The folder that a program runs in, which for git, make and the like an option can change. */
export const workingFolder = ({ args, folder }: Invocation): string =>
  valuesOf(args, /^(?:-C|--prefix|--cwd|--directory)$/).reduce(inFolder, folder)

/** The words of one plain command. A chain, a pipe or a redirection has none. */
export function commandWords(command: string): string[] {
  const pieces = safeParse(command).map(pieceOf)
  return pieces.some(({ op }) => op) ? [] : pieces.flatMap(({ word }) => word || [])
}
