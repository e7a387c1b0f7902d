import { readFileSync } from 'node:fs'
import type { Reply } from '../kit/model.ts'
import { bash, decide, done, phase, question, spawn, write } from '../kit/moves.ts'
import { REPO } from '../kit/sandbox.ts'

/** One line from the person, and what the scripted agent does about it. */
export interface Beat {
  /** Starts a new part of the tour. */
  heading?: string
  say: string
  agent?: Reply[]
}

export const SAMPLE: Record<string, string> = {
  'README.md': '# Shop\n\nA small sample project.\n',
  'orders.csv': 'id,total\n1,12.50\n2,30.00\n3,7.25\n',
  '.claude/skills/release/SKILL.md': readFileSync(`${REPO}/test/fixtures/skills/release/SKILL.md`, 'utf8'),
}

const PLAN = [
  { title: 'Load the orders', why: 'the report needs the raw rows' },
  { title: 'Add up the totals' },
  { title: 'Write the report' },
]

const CHOICE = {
  chose: 'SQLite',
  over: 'Postgres',
  because: 'it needs no server',
  risk: 'one writer at a time',
  fix: 'swap the driver',
}

/** It has the order of the table in the README. */
export const TOUR: Beat[] = [
  { heading: 'Pace: the agent is held between phases', say: 'slow down', agent: ['Will do. What shall we build?'] },
  { say: 'build a sales report from orders.csv', agent: [phase({ plan: PLAN })] },
  {
    say: 'continue',
    agent: [write('load.js', 'export const load = () => []\n'), [done('3 rows'), write('report.js', '// too early\n')]],
  },
  {
    heading: 'Receipts: a bad phase is caught, and taken back',
    say: 'continue',
    agent: [bash('head -3 orders.csv > kept.csv && mv kept.csv orders.csv'), done('all rows added up')],
  },
  { say: '/reins diff' },
  { say: '/reins revert' },
  { say: 'continue', agent: [write('total.js', 'export const total = 49.75\n'), done('49.75 in all')] },
  { say: 'continue', agent: [write('report.md', '# Sales: 49.75\n'), done('report.md'), 'The report is ready.'] },

  { heading: 'Posture: questions are parked', say: '/posture headless' },
  {
    say: 'store the orders in a database',
    agent: [
      question('Which database?', 'SQLite (Recommended)', 'Postgres'),
      decide(CHOICE),
      'The orders are in SQLite.',
    ],
  },
  { say: '/reins reset' },

  {
    heading: 'Skills: every step runs, and no sign-off is invented',
    say: '/run-skill release --mode auto --queue demo',
  },
  {
    say: 'go',
    agent: [
      phase({ gate: 1 }),
      done('1.0.1'),
      done('all pass'),
      done('notes written'),
      write('published.txt'),
      'Publishing needs your sign-off.',
    ],
  },

  { heading: 'Intent: a budget keeps the work in the chat', say: '/intent budget' },
  { say: 'survey the project', agent: [spawn('Survey the project.'), 'I will look myself.'] },

  { heading: 'Coach: the logic stays yours', say: '/coach 2' },
  {
    say: 'write a discount function',
    agent: [
      write('discount.js', 'export function discount(total) {\n  if (total > 20) return 2\n  return 0\n}\n'),
      write('discount.js', 'export function discount(total) {\n  // TODO: 2 off above 20\n}\n'),
      'At level 2 the branch is yours. The scaffold is in discount.js.',
    ],
  },
  { say: '/coach off' },

  {
    heading: 'A rule: say it once',
    say: 'why are the totals slow? no code yet',
    agent: [write('cache.js'), 'They are added up twice. I would cache them.'],
  },
  { say: 'go ahead', agent: [bash('echo "export const cache = {}" > cache.js && rm README.md'), 'Cached.'] },
  { heading: 'Undo: even what the shell did', say: '/reins revert' },
]
