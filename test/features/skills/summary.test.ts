import { expect, it } from 'vitest'
import { extract } from '../../../scripts/extract/extract.ts'
import { engine } from '../../kit/engine.ts'

async function running(firstStep, mode, host = {}) {
  const reins = engine(host)
  const text = `## Step 1: Finish\n${firstStep}\n## Step 2: Report\nSay so.\n`
  await reins.runSkill(
    { ...extract(new TextEncoder().encode(text), 's'), path: '/s', folder: '/' },
    `--mode ${mode} --prompt finish the merge`,
  )
  await reins.type('go')
  return reins
}

async function summaryOf(reins) {
  await reins.done()
  await reins.done()
  return (await reins.send({ kind: 'answer', text: 'Done.' })).texts('append')
}

it('a conditional gate that did not come up is not reached, and nobody is blamed', async () => {
  expect(await summaryOf(await running('If the tests fail, ask the user what to do.', 'auto'))).toMatch(
    /\| not reached +\|/,
  )
})

const MENU = 'Ask the user which they want: merge or discard.'

it.each([
  `${MENU}\n\nWait for their answer; the decision is theirs.`,
  ...[
    "Wait for the user's choice.",
    'STOP and wait for a reply.',
    'Do not proceed until they answer.',
    'Let the user decide.',
  ].map((more) => `${MENU} ${more}`),
  `${MENU} Default: merge. Never choose for them.`,
  `This is the user's call.\n${MENU}`,
])('%j is never picked for the person', async (step) => {
  const pick = { done: 'ok', gates: [{ gate: 1, pick: 'merge' }] }
  const auto = await running(step, 'auto')
  expect((await auto.phase({ gate: 1, unreached: 'obvious' })).refused).toContain('always requires')
  await auto.phase(pick)
  expect(auto.statuses()).toEqual(['1 rejected', '2 pending'])
  const assisted = await running(step, 'assisted')
  await assisted.phase(pick)
  expect(assisted.hold()).toMatchObject({ kind: 'gate', gate: 1 })
})

it.each([MENU, `${MENU} Default: merge. Wait for their answer.`])('%j stays routine', async (step) => {
  const auto = await running(step, 'auto')
  await auto.phase({ done: 'ok', gates: [{ gate: 1, pick: 'merge' }] })
  expect(auto.statuses()).toEqual(['1 done', '2 open'])
})

it.each([true, false])(
  'on screen (terminal: %s), a plain summary has nothing empty, and no queue id',
  async (isTerminal) => {
    const summary = await summaryOf(await running('Do it.', 'auto', { isTerminal }))
    expect(summary).toMatch(/\| Step +\| Section +\| Outcome +\|\n/)
    expect(summary).not.toMatch(/None|Rejected|not run|Deviations|skill-exec/i)
  },
)
