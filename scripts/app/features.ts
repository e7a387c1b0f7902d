import { away } from '../features/away/away.ts'
import { check } from '../features/check/check.ts'
import { commitCheck } from '../features/check/commits.ts'
import { coach } from '../features/coach/coach.ts'
import { modes } from '../features/modes/modes.ts'
import { pace } from '../features/pace/pace.ts'
import { rules } from '../features/rules/rules.ts'
import { skills } from '../features/skills/skills.ts'
import { undo } from '../features/undo/undo.ts'
import { BRIEFS, deliverBriefs, forgetBriefs } from '../kernel/briefs.ts'
import type { Feature } from '../kernel/context.ts'
import { OFFERS } from '../kernel/offer.ts'
import { runBriefs } from '../run/guidance.ts'
import { HISTORY } from '../session/history.ts'
import { MODES_PART } from '../session/modes.ts'
import { RUN_PART, runIn } from '../session/run.ts'
import { runCommand } from './commands.ts'
import { usePhaseTool } from './phase.ts'
import { useModeTool } from './tools.ts'

/**
 * The features, in the order in which they see an event and judge a change. The last entry has what spans several of
 * them. Every host needs these, and the command line no more.
 */
export const FEATURES: Feature[] = [
  modes,
  undo,
  rules,
  check,
  away,
  pace,
  skills,
  coach,
  commitCheck,
  {
    parts: [BRIEFS, OFFERS, MODES_PART, RUN_PART, HISTORY],
    briefs: (context) => runBriefs(runIn(context)),
    on: {
      command: runCommand,
      phase: usePhaseTool,
      mode: useModeTool,
      'can-brief': (_, context) => void deliverBriefs(context),
      'context-lost': (_, context) => forgetBriefs(context),
    },
  },
]
