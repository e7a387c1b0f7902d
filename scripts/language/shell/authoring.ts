import { basename } from 'pathe'
import { extensionOf, isSource } from '../source-files.ts'
import { gitCall } from './git.ts'
import { ownArguments } from './own-command.ts'
import { INTERPRETERS, type Invocation, invocationOf, valuesOf } from './parse.ts'
import { COPIES, filesWritten, wordSet } from './programs.ts'

// Whether a program could put somebody's text into a file. Tests, builds, formatters and commits do not.

export interface Authoring {
  /** The files that its words name for writing. */
  named: string[]
  /** Those that it names, and may only read. */
  mayWrite?: string[]
  /** It may write more than that. */
  isUnsure?: boolean
}

const HARMLESS = wordSet(
  'cd pwd ls cat head tail wc grep rg echo printf true false test [ which diff stat file tree cut tr jq date sleep mkdir export set du df basename dirname sort uniq nl less xxd od realpath ' +
    'get-childitem get-content get-item get-location set-location test-path select-string select-object sort-object measure-object format-table out-string out-null write-output write-host dir type gci gc',
)

export const isHarmless = ({ program }: Invocation): boolean => HARMLESS.has(program)

const CHECKERS = wordSet(
  'pytest tox nox jest vitest mocha playwright tsc eslint biome prettier ruff black isort flake8 pylint mypy pyright gofmt goimports golangci-lint rustfmt rspec rubocop phpunit javac gcc g++ clang clang-format cmake ctest ninja shellcheck unittest stylelint pre-commit ava bats pest phpstan oxlint standardrb ktlint swiftlint shfmt clang-tidy webpack xcodebuild',
)

/** Tools whose first word says what they are asked to do. */
const RUNNERS = wordSet(
  'npm pnpm yarn bun deno cargo go make just task mvn mvnw gradle gradlew dotnet swift mix rake flutter dart zig sbt composer rails bazel bazelisk turbo nx ng next vite hatch poetry uv docker',
)

const TAKES_VALUE = /^(?:--prefix|--filter|--workspace|--cwd|--dir|--manifest-path|-[CFwfp]|-pl)$/

const SAFE_TASK =
  /^(?::(?:[\w-]+:)*)?(?:t|test|tests|lint|format|fmt|build|check|typecheck|vet|clippy|compile|verify|package|bench|coverage|ci|install|i|all|analyze|mod|doc|clean)(?:[:_-].*)?$/i

const SAFE_SCRIPT = /^(?:run[_-]?)?(?:tests?|lint|format|fmt|build|check)(?:\.\w+)?$/

/** Other settings, given with `git -c`, can name a program to run. */
const SAFE_SETTING = /^(?:user\.|color\.|\w+\.gpgsign|core\.(?:quotepath|autocrlf|pager=cat$|hookspath=\/dev\/null$))/i

const SAFE_GIT = wordSet(
  'status diff log show add commit push fetch branch tag blame remote rev-parse ls-files grep describe shortlog',
)

const BUILD_OUTPUT = /^(?:\.\/)?(?:dist|build|out|target|coverage)\/(?!.*\.\.)/

const unsureUnless = (isSafe: boolean): Authoring => ({ named: [], isUnsure: !isSafe })

/** A file whose extension is missing, or has a variable or a glob in it, could be anything. */
export const writing = (named: string[]): Authoring => ({
  named,
  isUnsure: !named.length || named.some((path) => !extensionOf(path) || /[$*?{]/.test(extensionOf(path))),
})

/** `bin` is the path of the Reins script. */
export function authoringOf(invocation: Invocation, bin: string): Authoring {
  const { words, program, args } = invocation
  const own = ownArguments(words, bin)
  if (own) return unsureUnless(own[0] !== 'dispatch' || own[1] === 'list')
  const written = filesWritten(invocation)
  if (!words.length || (HARMLESS.has(program) && !written)) return { named: [] }

  const output = args.includes('-o') && program !== 'git' ? (args[args.indexOf('-o') + 1] ?? '') : ''
  const isProduct = BUILD_OUTPUT.test(output) || (CHECKERS.has(program) && extensionOf(output) === 'html')
  if (isSource(output) && !isProduct) return { named: [output] }
  if (onlyChecks(invocation, bin)) return { named: [] }

  // A target may be a folder, so copying source is suspect wherever it goes.
  const paths = args.filter((arg) => !/^[-+]|^\d$/.test(arg))
  const target = paths.pop() ?? ''
  if (COPIES.has(program) && paths.some(isSource) && !isSource(target))
    return {
      named: program === 'mv' ? paths.flatMap((path) => [path, `${target}/${basename(path)}`]) : [],
      isUnsure: true,
    }
  return { ...writing(written ?? []), ...(/^(?:perl|ruby)$/.test(program) && { isUnsure: true }) }
}

/** Whether a program that could write anything is plainly asked only to look, test, build or commit. */
function onlyChecks({ program, args }: Invocation, bin: string): boolean {
  const [first = '', second = ''] = args
  if (program === 'find') return !args.some((arg) => /^-(?:delete|exec|ok|fprint|fls)/.test(arg))
  if (program === 'sed') return first === '-n' && /^[\d,$]+p$/.test(second) && !args.some((arg) => arg.startsWith('-i'))
  if (program === 'git') {
    const { options, name, rest } = gitCall(args)
    const isPlain = valuesOf(options, /^-c$/).every((setting) => SAFE_SETTING.test(setting))
    return isPlain && SAFE_GIT.has(name) && !rest.some((arg) => arg.startsWith('--output'))
  }
  if (SAFE_SCRIPT.test(INTERPRETERS.test(program) ? basename(first) : program)) return true
  if (/^python[\d.]*$/.test(program)) return first === 'manage.py' && /^(?:test|check)$/.test(second)
  if (program === 'node') return /^--(?:test|check)$/.test(first)
  if (!RUNNERS.has(program)) return CHECKERS.has(program)

  const inner = /^(?:pnpm|yarn|npm)$/.test(program) && first === 'run' && authoringOf(invocationOf(args.slice(1)), bin)
  if (inner && !inner.isUnsure && !inner.named.some(isSource)) return true
  const tasks = args.filter((arg, i) => !/^[-+]|^\d$/.test(arg) && !TAKES_VALUE.test(args[i - 1] ?? ''))
  const task = tasks[0] === 'run' && !/^(?:go|cargo|dotnet|deno|docker)$/.test(program) ? tasks[1] : tasks[0]
  return SAFE_TASK.test(task ?? 'all')
}
