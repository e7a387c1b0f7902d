import { lines } from '../../text/plain.ts'
import { type Command, STRING, SWITCH } from './command.ts'
import { runDispatch } from './dispatch.ts'

/** Apart from dispatch.ts, which is loaded only when the command runs. */
export const dispatch: Command = {
  usage: 'interactive [--posture watch|consult] <task> | headless [--wait] [--stop-after <amount>] <task> | list',
  about: lines(
    'Starts Claude Code on a task, with Reins loaded. It grants no permission of its own.',
    '  interactive     in this terminal',
    '  headless        detached, with a log; --wait stays attached, and fails if the client or its run did',
    '  list            the state of each headless job',
    "  --stop-after    hold a headless job at a cost or a time: '$5', 2h",
    '  --print-prompt  print the prompt and start nothing',
    'Quote the task, or its words may be taken for options. A task of "-" is read from stdin. Arguments after -- go to the client.',
  ),
  flags: { posture: STRING, wait: SWITCH, 'print-prompt': SWITCH, 'stop-after': STRING, job: STRING },
  takesText: true,
  run: runDispatch,
}
