import { parseArgs } from 'node:util'
import manifest from '../../../plugin.json' with { type: 'json' }
import { causeOf } from '../../store/causes.ts'
import { lines, messageOf, quoted } from '../../text/plain.ts'
import { badUsage, type Call, type Command, Exit, FAILED, print, STRING, SWITCH, warn } from './command.ts'

// From the arguments of the process to a command, and from its result to an exit code.

type Commands = Record<string, Command>

const COMMON_FLAGS = { dir: STRING, session: STRING, json: SWITCH, help: { ...SWITCH, short: 'h' } }
const COMMON_HELP = lines(
  'Options for every command:',
  '  --dir <path>    the project root',
  '  --session <id>  the session (default: CLAUDE_CODE_SESSION_ID)',
  '  --json          report as JSON',
  '  --help          show the help of the command',
)

const overview = (commands: Commands): string =>
  lines(
    'Usage: reins <command> [options]',
    '',
    ...Object.entries(commands).map(([name, { about }]) => `  ${name.padEnd(15)}${about.split(/(?<=\.)\s/)[0]}`),
    '',
    COMMON_HELP,
  )

/** No argument can hold a NUL, so one in front hides a leading dash from the parser. */
const MASK = '\0'

function parse(argv: string[], command: Command): Call {
  const options = { ...COMMON_FLAGS, ...command.flags }
  const end = argv.includes('--') ? argv.indexOf('--') : argv.length
  const isText = (word: string) =>
    /^-./s.test(word) && word !== '-h' && !Object.hasOwn(options, /^--([a-z-]+)(?:=|$)/.exec(word)?.[1] ?? '')
  const args = argv.map((word, i) =>
    i < end && isText(word) && (command.takesText || /\s/.test(word)) ? MASK + word : word,
  )
  const unmask = <T>(value: T) => (typeof value === 'string' ? value.replace(MASK, '') : value)
  try {
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true })
    const flags = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, unmask(value)]))
    return { args: positionals.map(unmask), flags, passed: argv.slice(end + 1) }
  } catch (error) {
    return badUsage(messageOf(error).replace(/\. To specify a positional.*/, '. See --help.'))
  }
}

async function runNamed(commands: Commands, argv: string[]): Promise<number | undefined> {
  const at = argv.findIndex((word, i) => !word.startsWith('-') && !['--dir', '--session'].includes(argv[i - 1] ?? ''))
  const name = argv[at]
  if (name === undefined && argv.includes('--version')) return print(manifest.version)
  if (name === 'help' || (name === undefined && argv.some((word) => word === '--help' || word === '-h')))
    return print(overview(commands))
  if (name === undefined) badUsage(overview(commands))
  const command = Object.hasOwn(commands, name) ? commands[name] : undefined
  if (!command) badUsage(`There is no command ${quoted(name)}. The commands are: ${Object.keys(commands).join(', ')}.`)
  const call = parse(argv.toSpliced(at, 1), command)
  if (call.flags.help)
    return print(lines(`Usage: reins ${name} ${command.usage}`.trimEnd(), '', command.about, '', COMMON_HELP))
  if (!command.usage && call.args.length) badUsage(`${name} takes no arguments.`)
  return command.run(call)
}

export const invoke = (commands: Commands): Promise<number | undefined> =>
  runNamed(commands, process.argv.slice(2)).catch((error) => {
    warn(error instanceof Exit ? error.message : `reins failed: ${causeOf(error)}`)
    return error instanceof Exit ? error.code : FAILED
  })
