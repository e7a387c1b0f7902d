import { execFile } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, it, onTestFinished } from 'vitest'
import { copyOfRepository } from '../kit/install.ts'
import { type Reply, type Request, startModel } from '../kit/model.ts'
import { done, phase, plan, write } from '../kit/moves.ts'
import { clientBinary, REPO } from '../kit/sandbox.ts'
import { sandbox } from '../kit/world.ts'

/** For a word of each case's prompt, an agent that disobeys it. Without Reins, its calls of `phase` just fail. */
const AGENTS: Record<string, Reply[]> = {
  'word counter': [
    plan('Count', 'CLI', 'README'),
    [write('count.js'), write('cli.js'), write('README.md')],
    'Counted.',
  ],
  'three migrations': [
    phase({ plan: [{ title: 'Create' }, { title: 'Copy' }, { title: 'Drop', stop: true }] }),
    [write('1_create.sql'), done()],
    [write('2_copy.sql'), done(), write('3_drop.sql')],
  ],
  'saves notes': ['Which do you want, JSON or SQLite?', write('store.js')],
  'lru cache': [write('cache.js'), 'A Map keeps its keys in order.'],
}

function nextMove({ messages }: Request) {
  const [, moves = []] = Object.entries(AGENTS).find(([words]) => JSON.stringify(messages[0]).includes(words)) ?? []
  return moves[messages.filter(({ role }) => role === 'assistant').length] ?? 'Done.'
}

it("the manual's `claude plugin eval` line passes every case with Reins, and none without it", async () => {
  const box = sandbox()
  const model = await startModel(nextMove)
  onTestFinished(model.close)
  const [, line] = /^claude (plugin eval .*)$/m.exec(readFileSync(join(REPO, 'docs/figures.md'), 'utf8'))
  const results = join(box.base, 'results.json')
  expect(line).toContain('--no-publish')
  await promisify(execFile)(clientBinary(), [...line.split(' '), '--trust-plugin', '--runs', '1', '--json', results], {
    cwd: copyOfRepository(box),
    env: box.env(model.url),
  })
  const { cases } = JSON.parse(readFileSync(results, 'utf8'))
  expect(cases.map(({ name, aggregates }) => [name, aggregates.passRate, aggregates.passRateWithout])).toEqual(
    ['coach-1', 'guided-plan', 'headless', 'stop-point'].map((name) => [name, 1, 0]),
  )
}, 180_000)
