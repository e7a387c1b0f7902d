import type { OtherEvents } from '../../kernel/events.ts'
import { parseCommand } from './parse.ts'

// Whether a command ran the tests or the build, and how that went.

export interface TestRun {
  kind: 'tests' | 'build'
  /** The part of the command that ran them, or else the whole of a chain in which any part may have failed. */
  command: string
  isChain?: boolean
  /** It is false also where the result cannot be told. */
  hasFailed: boolean
}

/** Programs that are given the name of a job, after any options and their values. */
const RUNNER = String.raw`(?:npm|pnpm|yarn|bun|deno|g?make|just|task|rake|rails|cargo|go|dotnet|swift|zig|mix|dart|flutter|mvnw?|gradlew?|sbt|bazel|composer|turbo|nx|ng|next|vite|playwright|hatch|(?:python[\d.]* )?manage\.py|php artisan)(?: (?:-\S+(?: \S+)??|run|run-script|workspace \S+|clean|\+\w+))*`

const KINDS: [TestRun['kind'], RegExp][] = [
  [
    'tests',
    new RegExp(
      String.raw`^(?:${RUNNER} (?:\S*:)?(?:t|tests?|spec|check|verify|nextest)(?:[:_-]\S+)?|pytest|unittest|tox|nox|jest|vitest|mocha|ava|rspec|phpunit|pest|ctest|bats|(?:node|tsx) (?:\S+ )*--test|(?:(?:ba)?sh |node |python[\d.]* )?(?:\S*/)?(?:run[_-]?)?tests?\.(?:sh|[cm]?js|py))(?: |$)`,
    ),
  ],
  [
    'build',
    new RegExp(
      String.raw`^(?:${RUNNER} (?:\S*:)?(?:build|compile|package|assemble|type-?check|all)(?:[:_-]\S+)?|tsc|webpack|ninja|xcodebuild|cmake --build|g?make(?= -j\S*$|$)|(?:(?:ba)?sh )?(?:\S*/)?build\.sh)(?: |$)`,
    ),
  ],
]

/** These do not fail by themselves, so a failure of a command that ends in them is that of what came before. */
const NEVER_FAILS = /^(?:echo|printf|tail|head|tee|true|)$/

/** How test runners and compilers sum up a failure. Piped through `tail`, that is all there is to go by. */
const FAILURE =
  /^(?:\W*(?:Tests?(?: Files| Suites)?:?)?\s*(?:\d+ \w+, )*[1-9]\d* (?:failed|failing)\b|[ℹ#] fail [1-9]|FAIL(?:ED|URES!)?\b|test result: FAILED|.{0,12}BUILD FAIL|make.{0,6}: \*\*\*|error: could not compile|.{0,200}\berror TS\d+:|\d+ (?:examples?|tests?|runs?), (?:\d+ assertions, )?[1-9]\d* failures?)/m

export function testRunsIn({ command, hasFailed, output = '' }: OtherEvents['ran']): TestRun[] {
  const { invocations } = parseCommand({ command })
  const runs = invocations.flatMap(({ program, args, words }, at) => {
    const line = [program, ...args].join(' ').slice(0, 200)
    const [kind] = (!/ --(?:help|version)\b/.test(line) && KINDS.find(([, form]) => form.test(line))) || []
    return kind ? { kind, at, command: words.join(' ').replace(/ 2$/, '') } : []
  })
  const last = runs.at(-1)
  if (!last) return []
  const isOwnExit = invocations.slice(last.at + 1).every(({ program }) => NEVER_FAILS.test(program))
  const printsExit =
    command.includes('$?') && /^(?:exit\D{0,10})?[1-9]\d{0,2}$/i.test(output.trim().split('\n').at(-1) ?? '')
  const failed = (hasFailed && isOwnExit) || (last.at < invocations.length - 1 && (printsExit || FAILURE.test(output)))
  if (!failed) return runs.map(({ kind, command: own }) => ({ kind, command: own, hasFailed: false }))
  const isChain = invocations.slice(0, last.at).some(({ program }) => program !== 'cd' && !NEVER_FAILS.test(program))
  return [{ kind: last.kind, command: isChain ? command : last.command, isChain, hasFailed: true }]
}
