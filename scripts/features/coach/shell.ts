import type { ParseEntry } from 'shell-quote'
import parse from 'shell-quote/parse.js'
import type { Shell } from '../../core/action.ts'
import { asPosix, ownArguments } from '../../core/own-command.ts'
import type { Live } from '../../core/session.ts'
import { baseName } from '../../text/names.ts'
import { extensionOf, isOwnSource, isSource } from './source-files.ts'

export type WriteVerdict = 'free' | 'unknown' | 'writes-source'

const words = (list: string): Set<string> => new Set(list.split(/\s+/))
const HARMLESS = words(
  'cd pwd ls cat head tail wc grep rg echo printf true false test [ which diff stat file tree cut tr jq date sleep mkdir export set du df basename dirname uniq nl less xxd od realpath',
)
const CHECKERS = words(
  'pytest tox nox jest vitest mocha playwright tsc eslint biome prettier ruff black isort flake8 pylint mypy pyright gofmt goimports golangci-lint rustfmt rspec rubocop phpunit javac gcc g++ clang clang-format cmake ctest ninja shellcheck unittest stylelint',
)
/** Tools whose first word says what they are asked to do. */
const RUNNERS = words(
  'npm pnpm yarn bun deno cargo go make just task mvn mvnw gradle gradlew dotnet swift mix rake flutter dart zig sbt composer',
)
const TAKES_VALUE = /^(?:--prefix|--filter|--workspace|--cwd|--dir|--manifest-path|-[CFwfp]|-pl)$/
const SAFE_TASK =
  /^(?::(?:[\w-]+:)*)?(?:t|test|tests|lint|format|fmt|build|check|typecheck|vet|clippy|compile|verify|package|bench|coverage|ci|install|i|all|analyze|mod|doc|clean)(?:[:_-].*)?$/i
const SAFE_GIT = words(
  'status diff log show add commit push fetch branch tag blame remote rev-parse ls-files grep describe shortlog',
)
const WRAPPERS = /^(?:\w+=.*|time|timeout|\d+[smh]?|env|command|npx|bunx|-y|--yes|--no-install)$/s
const EDITS_IN_PLACE = /^(?:g?sed|perl|ruby)$/
const WRITES_ITS_ARGUMENTS = words('tee touch rm truncate')
const COPIES = words('cp mv install ln rsync')
const BUILD_OUTPUT = /^(?:\.\/)?(?:dist|build|out|target|coverage)\/(?!.*\.\.)/
const MAX_COMMAND = 64 * 1024

const HERE_DOCUMENT = /<<-?[ \t]*(['"]?)(\w+)\1([^\n]*)\n[\s\S]*?(?:\n[ \t]*\2(?=\n|$)|$)/g
const QUOTED_OR_NEWLINE = /'[^']*'?|"(?:\\[\s\S]|[^"\\])*"?|\\[\s\S]|(?<=^|\s)#[^\n]*|\n/g
const LITERAL = /<<-?'(\w+)'[\s\S]*?(?:\n\1|$)|"(?:\\[\s\S]|[^"\\])*"?|'[^']*'/g
/** The usual way to write a commit message of several lines. */
const QUOTED_TEXT = /\$\(cat <<-?'(\w+)'\n[\s\S]*?\n[ \t]*\1\s{0,20}\)/g

/** Whether a shell command may write source. It judges by programs and their arguments, and says so when it cannot. */
export function judgeShell(shell: Pick<Shell, 'command' | 'isPowerShell'>, live: Live): WriteVerdict {
  const command = asPosix(shell)
  if (command.length > MAX_COMMAND) return 'unknown'
  const bare = command.replace(QUOTED_TEXT, 'text')
  const flat = bare
    .replace(HERE_DOCUMENT, ' $3')
    .replace(QUOTED_OR_NEWLINE, (part) =>
      part === '\n' ? ' ; ' : part === '\\\n' || part.startsWith('#') ? ' ' : part,
    )
  const verdicts: WriteVerdict[] = /`|\$\(/.test(bare.replace(LITERAL, (part) => (part.startsWith('"') ? part : '')))
    ? ['unknown']
    : []
  let simple: string[] = []
  let redirect: string | undefined
  for (const entry of safeParse(`${flat} ;`)) {
    const { word, op = '' } = pieceOf(entry)
    if (word !== undefined && redirect) {
      if (redirect.includes('>') && !/^(?:\d|-|\/dev\/(?:null|std\w+))$/.test(word))
        verdicts.push(judgeTargets([word], live))
      redirect = undefined
    } else if (word !== undefined) simple.push(word)
    else if (/^&?[<>]/.test(op) && op !== '<(') redirect = op
    else if (!(redirect && op === '|')) {
      verdicts.push(judgeSimple(simple, live))
      simple = []
    }
  }
  // Words are left over only if the parser took the end of the line for a comment or a quotation.
  if (simple.length) verdicts.push('unknown')
  return verdicts.includes('writes-source') ? 'writes-source' : verdicts.includes('unknown') ? 'unknown' : 'free'
}

function safeParse(command: string): ParseEntry[] {
  try {
    return parse(command, (name) => `$${name}`)
  } catch {
    return ['?', { op: ';' }]
  }
}

function pieceOf(entry: ParseEntry): { word?: string; op?: string } {
  if (typeof entry === 'string') return { word: entry }
  if ('comment' in entry) return { word: '?' }
  return entry.op === 'glob' ? { word: entry.pattern } : { op: entry.op }
}

/** A name with a variable in it, or with no extension, could be anything. */
function judgeTargets(paths: string[], live: Live): WriteVerdict {
  if (paths.some((path) => isOwnSource(live, path))) return 'writes-source'
  return paths.length && paths.every((path) => extensionOf(path) && !/[$*?{]/.test(extensionOf(path)))
    ? 'free'
    : 'unknown'
}

function judgeSimple(all: string[], live: Live): WriteVerdict {
  const start = all.findIndex((word) => !WRAPPERS.test(word))
  if (start < 0) return 'free'
  const [path = '', ...args] = all.slice(start)
  const own = ownArguments([path, ...args], live.bin)
  if (own) return own[0] === 'dispatch' && own[1] !== 'list' ? 'unknown' : 'free'
  const program = baseName(path).replace(/\.(?:exe|cmd|bat)$/, '')
  const plain = args.filter(
    (arg, i) => !/^[-+]|^\d$/.test(arg) && !(RUNNERS.has(program) && TAKES_VALUE.test(args[i - 1] ?? '')),
  )

  const output = args.includes('-o') && !/^(?:grep|rg)$/.test(program) ? (args[args.indexOf('-o') + 1] ?? '') : ''
  const isProduct = BUILD_OUTPUT.test(output) || (CHECKERS.has(program) && extensionOf(output) === 'html')
  if (isSource(output) && !isProduct) return 'writes-source'
  if (program === 'find' || program === 'sort')
    return args.some((arg) => /^-(?:delete|exec|ok|fprint|fls)/.test(arg)) ? 'unknown' : 'free'
  if (
    program === 'sed' &&
    args[0] === '-n' &&
    /^[\d,$]+p$/.test(args[1] ?? '') &&
    !args.some((arg) => arg.startsWith('-i'))
  )
    return 'free'
  if (/^python[\d.]*$/.test(program) && args[0] === 'manage.py' && /^(?:test|check)$/.test(args[1] ?? '')) return 'free'
  if (HARMLESS.has(program) || CHECKERS.has(program)) return 'free'
  if (program === 'git')
    return SAFE_GIT.has(args[0] === '-C' ? (args[2] ?? '') : (plain[0] ?? '')) &&
      !args.some((arg) => arg.startsWith('--output'))
      ? 'free'
      : 'unknown'
  if (
    /^(?:uv|poetry|pipenv|bundle|pnpm|yarn|npm)$/.test(program) &&
    /^(?:run|exec)$/.test(args[0] ?? '') &&
    judgeSimple(args.slice(1), live) === 'free'
  )
    return 'free'
  if (RUNNERS.has(program))
    return SAFE_TASK.test(
      (plain[0] === 'run' && !/^(?:go|cargo|dotnet|deno)$/.test(program) ? plain[1] : plain[0]) ?? 'all',
    )
      ? 'free'
      : 'unknown'
  if (/^python[\d.]*$/.test(program) && args[0] === '-m') return judgeSimple(args.slice(1), live)
  if (program === 'node' && /^--(?:test|check)$/.test(args[0] ?? '')) return 'free'
  if (EDITS_IN_PLACE.test(program) && args.some((arg) => /^-[a-z]*i|^--in-place/.test(arg)))
    return plain.some((word) => isOwnSource(live, word))
      ? 'writes-source'
      : program.endsWith('sed')
        ? judgeTargets(plain.slice(1), live)
        : 'unknown'
  if (WRITES_ITS_ARGUMENTS.has(program)) return judgeTargets(plain, live)
  // A target may be a folder, so copying source is suspect wherever it goes.
  if (COPIES.has(program) && plain.slice(0, -1).some(isSource) && !isSource(plain.at(-1) ?? ''))
    return program === 'mv' ? 'writes-source' : 'unknown'
  if (COPIES.has(program)) return judgeTargets(plain.slice(-1), live)
  return 'unknown'
}
