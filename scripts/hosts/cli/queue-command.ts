import { lines } from '../../text/plain.ts'
import { type Command, STRING, SWITCH } from './command.ts'
import { runQueue } from './queue.ts'

export const queue: Command = {
  usage: '<subcommand> [options]',
  about: lines(
    'Drives skill runs from scripts and other agents.',
    '  build-task-body --mode parent|auto|assisted|guided [--title T] [--text-file F] [--prompt P]',
    '  bulk-plan --skill S [--queue Q] [--mode M] [--prompt P] [--depth N]',
    '  bulk-plan --queue Q [--mode M] [--file F]    tasks as JSON, by default on stdin:',
    '      [{"slug", "title", "body"?, "parent"?, "dependsOn"?, "mandatory"?}, …]',
    '      A slug that exists is left alone. A heavy parent body exits 12.',
    '  next --queue Q                               the id and body of the next task, or nothing',
    '  executing --task ID --agent NAME             claims it; of two claimers, one exits 1',
    '  report --task ID --title T --text-file F',
    '  finished --task ID [--rejected]              a parent with unsettled children exits 14',
    '  summary --queue Q',
    '  list [--queue Q]',
  ),
  flags: {
    ...Object.fromEntries(
      ['queue', 'task', 'agent', 'title', 'text-file', 'file', 'mode', 'skill', 'prompt', 'depth'].map((name) => [
        name,
        STRING,
      ]),
    ),
    rejected: SWITCH,
  },
  run: runQueue,
}
