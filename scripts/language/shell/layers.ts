import { INTERPRETERS, type Invocation, invocationOf } from './parse.ts'
import { PACKAGE_MANAGERS, splitAtCommand } from './spellings.ts'

// The programs that one invocation runs, one inside the other.

/** With one of these, an interpreter runs no script. */
const RUNS_NO_SCRIPT = /^(?:-[celp]|-[a-z]?n[a-z]?|--(?:check|eval))$/
const INTERPRETERS_VALUE = /^(?:-[a-z]*o|-[WXr]|--(?:import|require|loader))$/
/** A package manager's own commands that are also the names of programs. */
const BUILT_IN = /^(?:rm|install|test|link|unlink|ls|patch|env|info|npm)$/
const IN_CONTAINER = /^(?:(?:docker|podman|kubectl|nvm) (?:.* )?exec|docker[ -]compose (?:.* )?run)$/
const CONTAINERS_VALUE = /^(?:-[evwupnc]|--(?:env|env-file|volume|workdir|user|name|entrypoint))$/

/** The words of the command that a program is told to run, if its arguments hold one. */
function innerCommand({ program, args }: Invocation): string[] {
  const from = (at: number): string[] => (at < 0 ? [] : args.slice(at))
  const firstOperand = (takesValue: RegExp, after = -1): number =>
    args.findIndex((arg, i) => i > after && !arg.startsWith('-') && !takesValue.test(args[i - 1] ?? ''))
  if (program === 'find') return from(args.findIndex((arg) => /^-exec(?:dir)?$/.test(arg)))
  if (INTERPRETERS.test(program)) {
    const script = firstOperand(INTERPRETERS_VALUE, args.indexOf('run') === 0 ? 0 : -1)
    return args.slice(0, script).some((arg) => RUNS_NO_SCRIPT.test(arg)) ? [] : from(script)
  }
  if (PACKAGE_MANAGERS.test(program)) {
    const [, rest] = splitAtCommand(program, args)
    if (/^(?:exec|dlx|x)$/.test(rest[0] ?? '')) return rest.slice(1)
    return program === 'npm' || BUILT_IN.test(rest[0] ?? '') ? [] : rest
  }
  const verb = args.slice(0, 8).findIndex((arg) => arg === 'exec' || arg === 'run')
  if (!IN_CONTAINER.test([program, ...args.slice(0, verb + 1)].join(' '))) return []
  const container = firstOperand(CONTAINERS_VALUE, verb)
  return container < 0 ? [] : args.slice(container + 1)
}

const MAX_WRAPPERS = 20
const MAX_DEPTH = 3

/** An invocation's words from each of its wrappers on: `sudo npx jest` runs `sudo`, `npx` and `jest`. */
export function layersOf(invocation: Invocation, depth = 0): string[][] {
  const { typed, words } = invocation
  const wrappers = typed.slice(0, Math.min(MAX_WRAPPERS, typed.length - words.length))
  const isProgram = (word: string, i: number): boolean => !/^-|=/.test(word) && !/^--./.test(typed[i - 1] ?? '')
  const outer = wrappers.flatMap((word, i) => (isProgram(word, i) ? [typed.slice(i)] : []))
  const inner = depth < MAX_DEPTH ? innerCommand(invocation) : []
  return [...outer, words, ...(inner.length ? layersOf(invocationOf(inner), depth + 1) : [])]
}
