import { expect, it } from 'vitest'
import { done, phase } from '../kit/moves.ts'
import { hasTmux } from '../kit/terminal.ts'
import { world } from '../kit/world.ts'

it('a plan that is half done in one session is finished in a new one, and only its ticks change', async () => {
  const { box, start } = await world()
  const task = (n) => `### Task ${n}: Part ${n}\r\n\r\n- [ ] **Step 1: Test é**  \r\n- [ ] **Step 2: Commit**\r\n`
  const plan = `\ufeff# Plan\r\n\r\n${task(1)}\r\n${task(2)}`
  box.put('plan.md', plan)
  const first = start()
  await first.send('/run-plan plan.md')
  await first.send('go', done(), done(), done(), 'Later.', 'Later.')
  await first.close('SIGKILL')
  const second = start()
  await second.send('/run-plan plan.md')
  expect((await second.send('go', done())).shown).toMatch(/▶ Step 2\.2: Commit[\s\S]*Result: done/)
  expect(box.read('plan.md')).toBe(plan.replaceAll('[ ]', '[x]'))
})

it('the agent is told of the next box only if that line is all of it, and no pause comes first', async () => {
  const { box, start, heard } = await world()
  box.put(
    'plan.md',
    '### Task 1: A\n\n- [ ] One\n- [ ] Two\n- [ ] Three\n  in detail\n\n### Task 2: B\n\n- [ ] Four\n- [ ] Five\n',
  )
  const previews = () => [...heard().matchAll(/the work of step (\S+) can follow/g)].map(([, n]) => n)
  for (const [mode, told] of [
    ['guided', []],
    ['assisted', ['1.2', '2.1', '2.2']],
  ]) {
    const client = start()
    await client.send(`/run-plan plan.md --mode ${mode}`)
    await client.send('go', ...(mode === 'guided' ? ['Later.', 'Later.'] : Array(5).fill(done())))
    expect(previews()).toEqual(told)
  }
})

it('a redo of step 1.10 is not taken for 1.1', async () => {
  const { box, start } = await world()
  box.put('plan.md', `### Task 1: A\n\n${Array.from({ length: 11 }, (_, i) => `- [ ] Box ${i + 1}\n`).join('')}`)
  const client = start()
  await client.send('/run-plan plan.md')
  const turn = await client.send('go', Array(10).fill(done()), phase({ redo: '1.10', reason: 'again' }))
  expect(turn.tools.at(-1).text).toContain('step 1.10 (Box 10) is open')
})

it('a name finds the skill that the client would run', async () => {
  const { box, start } = await world()
  const put = (folder, name) => box.put(`${folder}/skills/${name}/SKILL.md`, '## Step 1: A\n## Step 2: B\n')
  const places = {
    both: '../home/.claude',
    near: 'pkg/.claude',
    top: '.claude',
    added: '../added/.claude',
    loose: '../loose',
  }
  put('.claude', 'both')
  for (const [name, folder] of Object.entries(places)) put(folder, name)
  box.put('../loose/.claude-plugin/plugin.json', '{"name": "other"}')
  box.commitAll()
  const client = start({
    cwd: box.path('pkg'),
    args: ['--add-dir', box.path('../added'), '--plugin-dir', box.path('../loose')],
  })
  for (const [name, folder] of Object.entries(places))
    expect((await client.send(`/run-skill ${name}`)).shown).toContain(box.path(`${folder}/skills/${name}/SKILL.md`))
})

it.skipIf(!hasTmux)('the steps and the question of a ten-step skill fit 80×24', async () => {
  const { box, terminal } = await world()
  box.put(
    'ten.md',
    Array.from(
      { length: 10 },
      (_, i) => `## Step ${i + 1}: Do the long and careful part ${i + 1}\n\n${i % 3 ? 'Go.' : 'Get approval first.'}\n`,
    ).join('\n'),
  )
  const ui = await terminal({ rows: 24, columns: 80 })
  await ui.type('/run-skill ten.md')
  const screen = await ui.sees('Proceed with assisted')
  if (process.env.SHOW) console.log(screen)
  expect(screen.match(/^ +\d+ +Do the long/gm)).toHaveLength(10)
})
