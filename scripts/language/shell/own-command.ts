import parse from 'shell-quote/parse.js'
import type { Shell } from '../../kernel/events.ts'
import { isAxis } from '../../modes/axes.ts'
import { isSamePath } from '../../text/paths.ts'
import { asPosix } from './parse.ts'

const REPORTS =
  /^(?:get|status|parse|extract-steps|preamble|decisions|diff|inbox|doctor|coach memory|dispatch list|queue (?:list|summary|next|build-task-body))(?: |$)/
const BIN = '$REINS_BIN'
/** A second line, a substitution, or any variable but our own. */
const MAY_RUN_MORE = /[\n\r`]|\$(?!REINS_BIN\b|\{REINS_BIN\})/
/** A command with a comment after it. */
const COMMENTED = /^((?:[^'"#\\]|'[^']*'|"[^"\\]*")*[ \t])#.*$/
/** With these around it, a skill's command also works where Reins is not installed. */
const FALLBACK = /^\[ -n "\$REINS_BIN" \] && | \|\| echo [\w-]+ *$/g

/** The arguments, if these words run the Reins script at `bin`. */
export function ownArguments(words: string[], bin: string): string[] | undefined {
  const [first = '', second = ''] = words
  const isOurs = (word: string) => word === BIN || isSamePath(word, bin)
  if (first === 'reins' || isOurs(first)) return words.slice(1)
  return /^node(?:\.exe)?$/.test(first) && isOurs(second) ? words.slice(2) : undefined
}

/** Whether a shell command is one `reins` command that only reports, and nothing else. */
export function isOwnReport(shell: Shell, bin: string): boolean {
  if (shell.command.length > 2000 || !/reins/i.test(shell.command)) return false
  const command = asPosix(shell).trim().replace(COMMENTED, '$1').replace(FALLBACK, '')
  if (MAY_RUN_MORE.test(command)) return false
  const words = parse(command, (name) => `$${name}`)
  const args = words.every((word) => typeof word === 'string') ? ownArguments(words, bin) : undefined
  if (!args) return false
  const [name = '', ...rest] = args
  if (REPORTS.test(args.join(' ')) || ['--help', '--version'].includes(name) || rest.join() === '--help') return true
  return isAxis(name) && rest.every((word) => word === '--json')
}
