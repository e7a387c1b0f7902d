import { mkdirSync, readdirSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, it, vi } from 'vitest'
import { bash, phase, spawn, tool, write } from '../kit/moves.ts'
import { storeOwners } from '../kit/stores.ts'
import { hasTmux, rewindLastPrompt, show } from '../kit/terminal.ts'
import { treeOf, world } from '../kit/world.ts'

function twoFiles(box) {
  for (const name of ['a', 'b']) box.put(`${name}.txt`, `${name}\n`)
  box.commitAll()
}

async function plainWorld() {
  const made = await world()
  twoFiles(made.box)
  return made
}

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

it('writes after a cd, to an ignored file and in an added folder, go back', async () => {
  const { box, start } = await plainWorld()
  box.put('../lib/x.txt', 'x\n')
  box.put('sub/.env', 'KEY=1\n')
  box.put('.git/info/exclude', '.env\n')
  const before = [treeOf(box.project), treeOf(box.path('../lib'))]
  const client = start({ args: ['--add-dir', box.path('../lib')] })
  await client.send('work', bash('cd sub'), bash('rm .env'), bash('cd ../../lib'), bash('ls | xargs truncate -s 0'))
  expect((await client.send('/reins diff')).shown).toContain('+++ b/../lib/x.txt')
  expect((await client.send('/reins revert')).shown).toContain('Reverted: 2 files')
  expect([treeOf(box.project), treeOf(box.path('../lib'))]).toEqual(before)
})

it('a worktree that the client made for the agent is named, and the work in it goes back', async () => {
  const { box, start } = await plainWorld()
  const client = start()
  await client.send('work apart', tool('EnterWorktree', { name: 'apart' }), bash('echo agent > a.txt'))
  expect((await client.send('/reins revert')).shown).toMatch(
    /Reverted partly: 1 file[\s\S]*worktrees\/apart\/ \(a repository/,
  )
  expect(box.read('.claude/worktrees/apart/a.txt')).toBe('a\n')
})

it('the shell still works after a revert of the scaffold that it was in', async () => {
  const { box, start } = await plainWorld()
  mkdirSync(box.path('app'))
  const client = start({ cwd: box.path('app') })
  await client.send('scaffold', bash('mkdir src && cd src && echo x > main.js'))
  await client.send('/reins revert')
  await client.send('again', bash('echo x > again.js'))
  expect(readdirSync(box.path('app'))).toEqual(['again.js'])
})

it('what a subagent and a background command write after their turn goes back, the latter after a question', async () => {
  const { box, model, start } = await plainWorld()
  const client = start()
  const gate = `until [ -f ${box.base}/go ]; do sleep 0.1; done`
  model.subagent('LATE', () => vi.waitUntil(() => box.has('../go'), { timeout: 60_000 }).then(() => write('late.txt')))
  let isOver = false
  const turn = client.send(
    'start both',
    [
      spawn('LATE', { run_in_background: true }),
      tool('Bash', { command: `${gate}; ls b.txt | xargs rm`, run_in_background: true }),
    ],
    () => {
      isOver = true
      return 'Started.'
    },
  )
  await vi.waitUntil(() => isOver, { timeout: 60_000 })
  await sleep(1000)
  box.put('../go', '')
  await turn
  await vi.waitUntil(() => box.has('late.txt') && !box.has('b.txt'), { timeout: 60_000 })
  await client.send('thanks')
  expect((await client.send('/reins revert turn 1')).shown).toContain('b.txt may be your work')
  await client.send('/reins revert turn 1 --force')
  expect(box.git('status', '--short')).toBe('')
})

it('a turn that was killed is not passed over, and a chat that was killed leaves no copy', async () => {
  const { box, start } = await plainWorld()
  box.put('notes.txt', 'untracked\n')
  const chat = start()
  await chat.send('hello', () => sleep(500, 'Hello.'))
  await chat.close('SIGKILL')
  expect(storeOwners(box)).toEqual([])

  const client = start()
  await client.send('write it', write('good.js'))
  client.send('break it', bash(`rm a.txt; until [ -f ${box.base}/go ]; do sleep 0.1; done`)).catch(() => {})
  await vi.waitUntil(() => !box.has('a.txt'), { timeout: 60_000 })
  const closed = client.close('SIGKILL')
  box.put('../go', '')
  await closed
  const resumed = start({ args: ['--resume', client.sessionId()] })
  expect((await resumed.send('/reins revert')).shown).toContain('a.txt may be your work')
  await resumed.send('/reins revert --force')
  expect(['a.txt', 'good.js'].map(box.has)).toEqual([true, true])
})

describe.skipIf(!hasTmux)('at 80×24', () => {
  const LINES = Array.from({ length: 20 }, (_, i) => `line ${i + 1}\n`).join('')

  async function threeTurns() {
    const { box, model, terminal } = await world()
    for (const [name, text] of Object.entries({ '.gitignore': '.env\n', '.env': 'KEY=1\n', 'app.js': LINES }))
      box.put(name, text)
    box.commitAll()
    const ui = await terminal({ rows: 24, columns: 80 })
    const commit = (words: string) =>
      `git add -A && git -c user.name=t -c user.email=t@example.invalid commit -qm "${words}"`
    for (const [prompt, command] of [
      ['add the docs', `echo docs > docs.md && ${commit('Add docs')}`],
      ['extend the app and commit', `echo agent >> app.js && ${commit('Extend the app')}`],
      ['clear the settings', ': > .env'],
    ]) {
      model.script(bash(command), `Finished: ${prompt}.`)
      await ui.type(prompt)
      await ui.sees(`Finished: ${prompt}.`)
    }
    await ui.sees('Changed by the shell: .env')
    return { box, model, ui }
  }

  it('"undo that" twice takes back an emptied .env and a commit, and leaves the person\'s line', async () => {
    const { box, model, ui } = await threeTurns()
    box.put('app.js', box.read('app.js').replace('line 1\n', 'mine\n'))
    for (const question of [
      /Turn 3 \("clear the settings"\): put back \.env/,
      /goes back to \w+: 1 commit \("Extend the app"\)/,
    ]) {
      model.script(phase({ revert: true }), `Undone ${question.source.length}.`)
      await ui.type('undo that')
      show(await ui.sees(question))
      await ui.press('1')
      show(await ui.sees(`Undone ${question.source.length}.`))
    }
    expect([box.git('status', '--short'), box.git('diff', '-U0').match(/^[-+]\w.*/gm), box.read('.env')]).toEqual([
      ' M app.js\n',
      ['-line 1', '+mine'],
      'KEY=1\n',
    ])
  })

  it('the history is a pane: pick a turn, see its diff, and go back to before it', async () => {
    const { box, ui } = await threeTurns()
    await ui.type('/reins history')
    show(await ui.sees(/2 {2}"extend the app and commit" +Committed app\.js/))
    await ui.press('Down', 'Enter')
    show(await ui.sees('Commits: "Extend the app"'))
    await ui.press('Enter')
    show(await ui.sees(/\+ ?agent/))
    await ui.press('b')
    show(await ui.sees('Reverted: 2 files'))
    expect([box.git('log', '-1', '--format=%s'), box.read('.env')]).toEqual(['Add docs\n', 'KEY=1\n'])
  })

  it("after the client's rewind, what the shell changed is offered", async () => {
    const { box, ui } = await threeTurns()
    await rewindLastPrompt(ui)
    show(await ui.sees('Put back what the shell changed too?'))
    await ui.press('C-u')
    await ui.type('/reins yes')
    show(await ui.sees('Reverted: 1 file'))
    expect(box.read('.env')).toBe('KEY=1\n')
  })
})
