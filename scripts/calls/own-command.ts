import parse from 'shell-quote/parse.js'
import { isAxis } from '../modes/axes.ts'

const REPORTS =
  /^(?:get|status|parse|extract-steps|preamble|decisions|doctor|coach memory|dispatch list|queue (?:list|summary|next|build-task-body))(?: |$)/
const BIN = '$REINS_BIN'

/** The arguments, if these words run the Reins script at `bin`. */
export function ownArguments(words: string[], bin: string): string[] | undefined {
  const [first, second] = words
  if (first === 'reins' || first === bin || first === BIN) return words.slice(1)
  return first === 'node' && (second === bin || second === BIN) ? words.slice(2) : undefined
}

/** Whether a shell command is one `reins` command that only reports, and nothing else. */
export function isOwnReport(command: string, bin: string): boolean {
  if (
    command.length > 2000 ||
    !/reins/i.test(command) ||
    /[\n\r`]|\$(?!REINS_BIN\b|\{REINS_BIN\})/.test(command.trim())
  )
    return false
  const words = parse(command, (name) => `$${name}`)
  const args = words.every((word) => typeof word === 'string') ? ownArguments(words, bin) : undefined
  if (!args) return false
  const [name = '', ...rest] = args
  if (REPORTS.test(args.join(' ')) || ['--help', '--version'].includes(name) || rest.join() === '--help') return true
  return isAxis(name) && rest.every((word) => word === '--json')
}
