import { done, phase, text, write } from '../kit/moves.ts'
import type { Beat } from './scene.ts'

export const SAMPLE: Record<string, string> = {
  'README.md': '# Shop\n\nA small sample project.\n',
  'orders.csv': 'id,total\n1,12.50\n2,30.00\n3,7.25\n',
}

const PLAN = [
  { title: 'Load the orders', why: 'the report needs the raw rows' },
  { title: 'Add up the totals' },
  { title: 'Write the report' },
]

export const TOUR: Beat[] = [
  { heading: 'Pace: the agent is held between phases', say: 'slow down', agent: ['Will do. What shall we build?'] },
  { say: 'build a sales report from orders.csv', agent: [phase({ plan: PLAN })] },
  {
    say: 'continue',
    agent: [write('load.js', 'export const load = () => []\n'), [done('3 rows'), write('report.js', '// too early\n')]],
  },
  { say: 'continue', agent: [write('total.js', 'export const total = 49.75\n'), done('49.75 in all')] },
  {
    say: 'continue',
    agent: [write('report.md', '# Sales: 49.75\n'), done('report.md'), [text('The report is ready.')]],
  },
]
