import { expect, it, vi } from 'vitest'
import { bash, done, phase, write } from '../kit/moves.ts'
import { hasTmux } from '../kit/terminal.ts'
import { heldWorld, treeOf, world } from '../kit/world.ts'

function twoFiles(box) {
  for (const name of ['a', 'b']) box.put(`${name}.txt`, `${name}\n`)
  box.commitAll()
}

async function plainWorld() {
  const made = await world()
  twoFiles(made.box)
  return made
}

it('plain turns are diffed and reverted one by one, the agent is told, and nothing is held', async () => {
  const { box, start, heard } = await plainWorld()
  const before = treeOf(box.project)
  const client = start()
  await client.send('add a file', write('new.txt'))
  await client.send('tidy up', bash('rm a.txt'))
  await client.send('thanks')
  expect((await client.send('/reins diff')).shown).toMatch(/a\.txt[\s\S]*\n-a\b/)
  expect((await client.send('/reins revert')).shown).toContain('Reverted: 1 file put back: a.txt')
  expect((await client.send('/reins diff')).shown).toContain('new.txt')
  expect((await client.send('/reins revert')).shown).toContain('Reverted: 1 file put back: new.txt')
  expect(treeOf(box.project)).toEqual(before)
  await client.send('try another way', write('other.txt'))
  expect(heard()).toMatch(/reverted.*a\.txt/)
  expect(box.has('other.txt')).toBe(true)
})

it('an aside has a receipt and a check, and a revert takes back just the aside', async () => {
  const { box, client } = await heldWorld(twoFiles)
  await client.send('go', write('phase.txt'), done())
  await client.send('/reins check true')
  const { shown } = await client.send(
    'delete the two old files',
    phase({ aside: 'Tidy' }),
    bash('rm a.txt b.txt'),
    done(),
  )
  expect(shown).toMatch(/a\.txt {2}deleted.*\n {2}b\.txt {2}deleted.*\n {2}Check passed/)
  await client.send('/reins revert')
  expect(['a.txt', 'b.txt', 'phase.txt'].map(box.has)).toEqual([true, true, true])
  expect((await client.send('/reins')).shown).toContain('held before phase 3/3')
})

it("what a second session writes while this one's shell waits is not reverted with it", async () => {
  const { box, start } = await plainWorld()
  const [one, two] = [start(), start()]
  const waiting = one.send(
    'run the slow job',
    bash(`touch ${box.base}/started; until [ -f ${box.base}/go ]; do sleep 0.1; done; echo one > a.txt`),
  )
  await vi.waitUntil(() => box.has('../started'), { timeout: 60_000 })
  await two.send('add a file', write('two.txt'))
  box.put('../go', '')
  await waiting
  expect((await one.send('/reins revert')).shown).toContain('Reverted: 1 file put back: a.txt')
  expect([box.read('a.txt'), box.has('two.txt')]).toEqual(['a\n', true])
  await two.send('/reins revert')
  expect(box.has('two.txt')).toBe(false)
})

it('claude -p prints only the answer, and its turn can be reverted later', async () => {
  const { box, model, print } = await plainWorld()
  model.script(bash('rm a.txt'), 'Removed.')
  expect(await print('tidy up')).toEqual({ code: 0, out: 'Removed.\n', err: '' })
  await print('/reins revert', '--continue')
  expect(box.read('a.txt')).toBe('a\n')
})

it('"undo that" is put to the person with the names of the files, and only a yes reverts', async () => {
  const { box, start, heard } = await plainWorld()
  const asked: string[] = []
  let choice = 1
  const client = start({
    person({ input }) {
      const [{ question, options }] = input.questions
      asked.push(question)
      return { behavior: 'allow', updatedInput: { ...input, answers: { [question]: options[choice].label } } }
    },
  })
  await client.send('tidy up', bash('rm a.txt b.txt'))
  expect(heard()).not.toContain('{"revert": true}')
  await client.send('undo that', phase({ revert: true }))
  expect(heard()).toMatch(/mcp__reins__phase.*\{"revert": true\}/)
  expect([asked, box.has('a.txt')]).toEqual([[expect.stringMatching(/a\.txt[\s\S]*b\.txt/)], false])
  choice = 0
  await client.send('put it back', phase({ revert: true }))
  expect(['a.txt', 'b.txt'].map(box.read)).toEqual(['a\n', 'b\n'])
})

it('"undo that" reverts nothing when nobody can be asked', async () => {
  const { box, start } = await plainWorld()
  const client = start()
  await client.send('tidy up', bash('rm a.txt'))
  await client.send('undo that', phase({ revert: true }))
  expect(box.has('a.txt')).toBe(false)
  await client.send('/reins revert')
  expect(box.has('a.txt')).toBe(true)
})

it.skipIf(!hasTmux)(
  'at 80×24 a file that the shell wrecked is named, and "undo that" and one key bring it back',
  async () => {
    const { box, model, terminal } = await world()
    const orders = 'id,total\n1,12.50\n2,30.00\n'
    box.put('orders.csv', orders)
    const ui = await terminal({ rows: 24, columns: 80 })
    const show = (screen) => process.env.SHOW && console.log(screen)
    model.script(bash('sort orders.csv > orders.csv'), 'Sorted.')
    await ui.type('sort the orders')
    show(await ui.sees(/Changed by the shell:.*orders\.csv/))
    expect(box.read('orders.csv')).toBe('')
    model.script(phase({ revert: true }), 'It is back.')
    await ui.type('undo that')
    show(await ui.sees(/1\. Yes/))
    await ui.press('1')
    show(await ui.sees('Reverted'))
    expect(box.read('orders.csv')).toBe(orders)
  },
)

it('a write in an added folder, after a cd, and by a subagent after its turn all go back', async () => {
  const { box, model, start } = await plainWorld()
  box.put('../lib/x.txt', 'x\n')
  box.put('sub/.env', 'KEY=1\n')
  box.put('.git/info/exclude', '.env\n')
  const before = [treeOf(box.project), treeOf(box.path('../lib'))]
  const client = start({ args: ['--add-dir', box.path('../lib')] })
  await client.send(
    'work',
    bash('cd sub'),
    bash('rm .env && cd ../../lib'),
    bash('for f in *; do echo agent > $f; done'),
  )
  expect((await client.send('/reins diff')).shown).toContain('+++ b/../lib/x.txt')
  expect((await client.send('/reins revert')).shown).toMatch(/^Reverted: 2 files/)
  expect([treeOf(box.project), treeOf(box.path('../lib'))]).toEqual(before)
  expect(model.requests.length).toBeGreaterThan(0)
})
