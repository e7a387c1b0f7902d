import type { Shell, UnknownCall } from '../../core/action.ts'
import { ownArguments } from '../../core/own-command.ts'
import type { Live } from '../../core/session.ts'
import { COPIES, filesWritten, gitCall, type Invocation, invocationOf, readShell, wordSet } from '../../core/shell.ts'
import { extensionOf, isCode, isOwnSource, isSource } from '../../core/source-files.ts'
import { readCall } from '../../core/unknown-call.ts'

type WriteVerdict = 'free' | 'unknown' | 'writes-source'

const HARMLESS = wordSet(
  'cd pwd ls cat head tail wc grep rg echo printf true false test [ which diff stat file tree cut tr jq date sleep mkdir export set du df basename dirname sort uniq nl less xxd od realpath ' +
    'get-childitem get-content get-item get-location set-location test-path select-string select-object sort-object measure-object format-table out-string out-null write-output write-host dir type gci gc',
)
const CHECKERS = wordSet(
  'pytest tox nox jest vitest mocha playwright tsc eslint biome prettier ruff black isort flake8 pylint mypy pyright gofmt goimports golangci-lint rustfmt rspec rubocop phpunit javac gcc g++ clang clang-format cmake ctest ninja shellcheck unittest stylelint',
)
/** Tools whose first word says what they are asked to do. */
const RUNNERS = wordSet(
  'npm pnpm yarn bun deno cargo go make just task mvn mvnw gradle gradlew dotnet swift mix rake flutter dart zig sbt composer',
)
const TAKES_VALUE = /^(?:--prefix|--filter|--workspace|--cwd|--dir|--manifest-path|-[CFwfp]|-pl)$/
const SAFE_TASK =
  /^(?::(?:[\w-]+:)*)?(?:t|test|tests|lint|format|fmt|build|check|typecheck|vet|clippy|compile|verify|package|bench|coverage|ci|install|i|all|analyze|mod|doc|clean)(?:[:_-].*)?$/i
const SAFE_GIT = wordSet(
  'status diff log show add commit push fetch branch tag blame remote rev-parse ls-files grep describe shortlog',
)
const BUILD_OUTPUT = /^(?:\.\/)?(?:dist|build|out|target|coverage)\/(?!.*\.\.)/

const freeIf = (isSafe: boolean): WriteVerdict => (isSafe ? 'free' : 'unknown')

/** Whether a shell command may write source. It judges by programs and their arguments, and says so when it cannot. */
export function judgeShell(shell: Pick<Shell, 'command' | 'isPowerShell'>, live: Live): WriteVerdict {
  const { invocations, isPartial } = readShell(shell)
  const verdicts = invocations.flatMap((each) => [
    judgeProgram(each, live),
    ...each.outputs.map((path) => judgeTargets([path], live)),
  ])
  if (verdicts.includes('writes-source')) return 'writes-source'
  return freeIf(!isPartial && !verdicts.includes('unknown'))
}

/** Judges the files that a command writes. One whose extension is missing, or has a variable or a glob, is unknown. */
function judgeTargets(paths: string[], live: Live): WriteVerdict {
  if (paths.some((path) => isOwnSource(live, path))) return 'writes-source'
  return freeIf(paths.length > 0 && paths.every((path) => extensionOf(path) && !/[$*?{]/.test(extensionOf(path))))
}

function judgeProgram(invocation: Invocation, live: Live): WriteVerdict {
  const { words, program, args } = invocation
  if (!words.length) return 'free'
  const own = ownArguments(words, live.bin)
  if (own) return freeIf(own[0] !== 'dispatch' || own[1] === 'list')
  const plain = args.filter(
    (arg, i) => !/^[-+]|^\d$/.test(arg) && !(RUNNERS.has(program) && TAKES_VALUE.test(args[i - 1] ?? '')),
  )

  const written = filesWritten(invocation)
  if (HARMLESS.has(program) && !written) return 'free'
  const output = args.includes('-o') && program !== 'git' ? (args[args.indexOf('-o') + 1] ?? '') : ''
  const isProduct = BUILD_OUTPUT.test(output) || (CHECKERS.has(program) && extensionOf(output) === 'html')
  if (isSource(output) && !isProduct) return 'writes-source'
  if (program === 'find') return freeIf(!args.some((arg) => /^-(?:delete|exec|ok|fprint|fls)/.test(arg)))
  if (CHECKERS.has(program)) return 'free'
  const [first = '', second = ''] = args
  const printsLines = program === 'sed' && first === '-n' && /^[\d,$]+p$/.test(second)
  if (printsLines && !args.some((arg) => arg.startsWith('-i'))) return 'free'
  if (program === 'git')
    return freeIf(SAFE_GIT.has(gitCall(args).name) && !args.some((arg) => arg === '-c' || arg.startsWith('--output')))
  const runsAnother = /^(?:pnpm|yarn|npm)$/.test(program) && first === 'run'
  if (runsAnother && judgeProgram(invocationOf(args.slice(1)), live) === 'free') return 'free'
  if (RUNNERS.has(program)) {
    const task = plain[0] === 'run' && !/^(?:go|cargo|dotnet|deno)$/.test(program) ? plain[1] : plain[0]
    return freeIf(SAFE_TASK.test(task ?? 'all'))
  }
  const isPython = /^python[\d.]*$/.test(program)
  if (isPython && first === 'manage.py' && /^(?:test|check)$/.test(second)) return 'free'
  if (program === 'node' && /^--(?:test|check)$/.test(first)) return 'free'
  // A target may be a folder, so copying source is suspect wherever it goes.
  if (COPIES.has(program) && plain.slice(0, -1).some(isSource) && !isSource(plain.at(-1) ?? ''))
    return program === 'mv' ? 'writes-source' : 'unknown'
  const verdict = judgeTargets(written ?? [], live)
  return verdict === 'free' && /^(?:perl|ruby)$/.test(program) ? 'unknown' : verdict
}

/** Judges a tool that Reins does not know by all of its arguments, whatever their fields are called. */
export function judgeUnknownTool(call: UnknownCall, live: Live): WriteVerdict {
  const { writes, onlyReads, commands, patched, paths, content } = readCall(call)
  const verdicts = commands.map((command) => judgeShell({ command }, live))
  const namesSource = !onlyReads && paths.some(([, path]) => isOwnSource(live, path))
  if (
    patched.some((path) => isOwnSource(live, path)) ||
    verdicts.includes('writes-source') ||
    (namesSource && content.length)
  )
    return 'writes-source'
  const mayBringCode =
    writes && !call.texts.some(([field]) => /path|file/i.test(field)) && content.some((text) => isCode(text))
  return verdicts.includes('unknown') || namesSource || mayBringCode ? 'unknown' : 'free'
}
