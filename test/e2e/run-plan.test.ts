import { expect, it } from 'vitest'
import { bash, done, write } from '../kit/moves.ts'
import { hasTmux, show } from '../kit/terminal.ts'
import { world } from '../kit/world.ts'

it('a plan that is half done in one session is finished in a new one, and only its ticks change', async () => {
  const { box, start } = await world()
  const task = (n) => `### Task ${n}: Part ${n}\r\n\r\n- [ ] **Step 1: Test é**  \r\n- [ ] **Step 2: Commit**\r\n`
  const plan = `\ufeff# Plan\r\n\r\n${task(1)}\r\n${task(2)}`
  box.put('plan.md', plan)
  const first = start()
  await first.send('/run-plan plan.md')
  await first.send('go', done(), 'Later.', 'Later.')
  await first.close('SIGKILL')
  const second = start()
  await second.send('/run-plan plan.md')
  expect((await second.send('go', done())).shown).toMatch(/▶ Step 2: Part 2[\s\S]*Result: done/)
  expect(box.read('plan.md')).toBe(plan.replaceAll('[ ]', '[x]'))
})

it('with --fresh each step starts with the file, the request and the results, at no model request', async () => {
  const { box, start, heard, model } = await world()
  box.put('plan.md', '# Plan\n\nUse tabs.\n\n- [ ] Mix\n- [ ] Rest\n- [ ] Bake\n')
  const client = start()
  await client.send('/run-plan plan.md for the fair --fresh')
  const before = model.requests.length
  await client.send('go', bash('echo CLUTTER'), done('mixed well'), done('rested'), done('baked'), 'Bye.')
  await expect.poll(() => box.read('plan.md')).not.toContain('[ ]')
  const third = heard(model.requests[before + 3])
  expect(third).not.toContain('CLUTTER')
  for (const part of ['Use tabs.', 'for the fair', 'mixed well', 'rested']) expect(third).toContain(part)
})

it.skipIf(!hasTmux)('in the terminal, --fresh loses no work, shows no brief, and totals every tick', async () => {
  const { box, terminal, heard, model } = await world()
  box.put('plan.md', '- [ ] Mix\n- [ ] Bake\n')
  box.commitAll()
  const screen = await terminal()
  await screen.type('/run-plan plan.md --fresh')
  await screen.sees('Proceed with')
  model.script(write('a.txt'), done('mixed'), write('b.txt'), done('baked'), 'Bye.')
  await screen.type('go')
  const shown = await screen.sees('Saved in', 'Total: 3 files +4 -2')
  await screen.idle()
  expect(shown).not.toContain('skill-text')
  expect([model.requests.length, model.sideQuestions.length]).toEqual([5, 1])
  expect(heard(model.requests[0])).not.toContain('do not stop yet')
  expect(heard(model.requests[2])).toContain('<skill-text>')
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
  show(screen)
  expect(screen.match(/^ +\d+ +Do the long/gm)).toHaveLength(10)
})
