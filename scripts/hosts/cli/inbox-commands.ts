import {
  answerable,
  closeItems,
  dismiss,
  findItem,
  readEveryInbox,
  readInbox,
} from '../../features/inbox/inbox-file.ts'
import { answerBrief, inboxText } from '../../features/inbox/texts.ts'
import { codeOf } from '../../store/causes.ts'
import { projectAt } from '../../store/project.ts'
import type { Command } from './command.ts'
import { argumentText, badUsage, Exit, FAILED, flag, print, report, STRING, SWITCH, warn } from './command.ts'
import { isAlive } from './node-programs.ts'
import { projectOf } from './place.ts'

/** The agent's shell has one of these. An answer from there would be put into the person's mouth. */
function requirePerson(name: string): void {
  const { REINS_GUARDED, CLAUDECODE, CLAUDE_CODE_SESSION_ID } = process.env
  if (REINS_GUARDED || CLAUDECODE || CLAUDE_CODE_SESSION_ID)
    throw new Exit(FAILED, `Only the person can, with /reins ${name} in the session, or from a terminal of their own.`)
}

const orFail = <T>(work: Promise<T>): Promise<T> =>
  work.catch((error) => {
    throw codeOf(error) ? error : new Exit(FAILED, error.message)
  })

export const INBOX_COMMANDS: Record<string, Command> = {
  inbox: {
    usage: '[--all] [--limit N]',
    about: 'Lists what waits for the person in this project, newest first. --all looks in every project.',
    flags: { all: SWITCH, limit: STRING },
    async run(call) {
      if (call.args.length) badUsage('inbox takes no arguments.')
      const given = flag(call, 'limit')
      const limit =
        given === undefined ? undefined : Number(given) > 0 ? Number(given) : badUsage('--limit takes a number.')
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
      const project = await projectOf(call)
      const item = await orFail(findItem(project, id, isAlive).then(answerable))
      await closeItems(await projectAt(project.files, project, item.root), [item.id], answerBrief(item, words))
      return report(call, { ...item, answer: words }, `Answered: ${item.text}\nThe project's next session gets it.`)
    },
  },
  dismiss: {
    usage: '<id|all>',
    about: 'Closes an item of the inbox, or all of them. Only the person can.',
    async run(call) {
      requirePerson('dismiss')
      const id = call.args[0] ?? badUsage('dismiss needs an id, or all.')
      return print(await orFail(dismiss(await projectOf(call), id, isAlive)))
    },
  },
}
