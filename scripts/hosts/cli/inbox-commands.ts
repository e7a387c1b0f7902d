import { answerItem, dismiss, readEveryInbox, readInbox } from '../../features/away/inbox-file.ts'
import { inboxText } from '../../features/away/inbox-items.ts'
import { codeOf } from '../../store/causes.ts'
import {
  argumentText,
  badUsage,
  type Command,
  fail,
  numberFlag,
  print,
  report,
  STRING,
  SWITCH,
  warn,
} from './command.ts'
import { isAlive } from './node.ts'
import { projectOf } from './session.ts'

/** These variables are set in the agent's shell, and the agent must not answer in the person's name. */
function requirePerson(name: string): void {
  const { REINS_GUARDED, CLAUDECODE, CLAUDE_CODE_SESSION_ID } = process.env
  if (REINS_GUARDED || CLAUDECODE || CLAUDE_CODE_SESSION_ID)
    fail(`Only the person can, with /reins ${name} in the session, or from a terminal of their own.`)
}

const exitOnRefusal = <T>(work: Promise<T>): Promise<T> =>
  work.catch((error) => (codeOf(error) ? Promise.reject(error) : fail(error.message)))

export const INBOX_COMMANDS: Record<string, Command> = {
  inbox: {
    usage: '[--all] [--limit N]',
    about: 'Lists what waits for the person in this project, newest first. --all looks in every project.',
    flags: { all: SWITCH, limit: STRING },
    async run(call) {
      if (call.args.length) badUsage('inbox takes no arguments.')
      const limit = numberFlag(call, 'limit')
      if (limit === 0) badUsage('--limit takes a number from 1.')
      const withRoots = call.flags.all === true
      const { items, warnings } = await (withRoots ? readEveryInbox : readInbox)(await projectOf(call), isAlive)
      warnings.forEach(warn)
      return report(call, items.slice(0, limit), inboxText(items, Date.now(), { command: 'reins', limit, withRoots }))
    },
  },
  answer: {
    usage: '<id> <words | ->',
    about: "Answers a parked question or overrules a decision, for the project's next session. Only the person can.",
    takesText: true,
    async run(call) {
      requirePerson('answer')
      const [id = '', ...rest] = call.args
      const words = argumentText(rest) || badUsage('answer needs an id and your words. `reins inbox` has the ids.')
      const { item } = await exitOnRefusal(answerItem(await projectOf(call), id, words, { isAlive }))
      return report(call, { ...item, answer: words }, `Answered: ${item.text}\nThe project's next session gets it.`)
    },
  },
  dismiss: {
    usage: '<id|all>',
    about: 'Closes an item of the inbox, or all of them. Only the person can.',
    async run(call) {
      requirePerson('dismiss')
      const [id, extra] = call.args
      if (id === undefined || extra !== undefined) badUsage('dismiss needs one id, or all.')
      return print(await exitOnRefusal(dismiss(await projectOf(call), id, isAlive)))
    },
  },
}
