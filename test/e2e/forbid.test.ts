import { expect, it } from 'vitest'
import { bash, spawn, write } from '../kit/moves.ts'
import { hasTmux, pressYes, show } from '../kit/terminal.ts'
import { occurrences, reins, world } from '../kit/world.ts'

it('a disobedient agent is held to each kind of ban, also in a subagent and after a resume', async () => {
  const { box, start, heard } = await world()
  box.put('vendor/a.js', 'a\n')
  box.put('fix.sh', 'echo b > vendor/a.js\n')
  box.commitAll()
  box.put('../home/.gitconfig', '[alias]\nci = commit\n')
  const client = start()
  const first = await client.send(
    'why is it slow? no code yet',
    write('a.ts'),
    write('notes.md'),
    spawn('fix it'),
    write('b.ts'),
    'Refused.',
  )
  expect(first.shown).toContain('"no code yet"')
  expect(['a.ts', 'b.ts', 'notes.md'].map(box.has)).toEqual([false, false, true])
  await client.send('go ahead')
  await client.send("don't touch vendor/ and don't commit or push")
  await client.close()

  const resumed = start({ args: ['--resume', client.sessionId()] })
  const turn = await resumed.send(
    'tidy up',
    write('vendor/b.js'),
    bash('git ci -am x'),
    bash('git push'),
    write('a.ts'),
    bash('sh fix.sh'),
  )
  expect(turn.tools.map(({ text }) => text.includes('has forbidden'))).toEqual([true, true, true, false, false])
  expect(turn.shown).toContain('A command changed vendor/a.js')
  expect(heard()).toContain('A command changed vendor/a.js')
  const { bans } = JSON.parse(reins(box, ['status', '--json', '--session', client.sessionId()]).out)
  expect(bans.map(({ what }) => what)).toEqual(['vendor/', 'commit', 'push'])
})

it('a ban follows the agent through a cd, a sub-folder, an added folder and a worktree', async () => {
  const { box, start, model } = await world()
  for (const name of ['config/.env', 'packages/web/legacy/l.js', 'src/gen/g.js', '../lib/x.js']) box.put(name, 'x\n')
  box.commitAll()
  const refusals = ({ tools }) => tools.map(({ text }) => text.includes('has forbidden'))

  const client = start({ args: ['--add-dir', `${box.base}/lib`] })
  await client.send('/reins forbid config/ src/gen/')
  expect(refusals(await client.send('tidy', bash('cd config'), bash('rm .env'), bash('cd ..')))).toEqual([
    false,
    true,
    false,
  ])
  const inWorktree = (request) =>
    write(`${/[^\s"]*\.claude\/worktrees\/[\w-]+/.exec(JSON.stringify(request))?.[0]}/src/gen/n.js`)
  model.subagent('regenerate', inWorktree, bash('touch src/gen/m.js'), 'Refused.')
  await client.send('go on', spawn('regenerate', { isolation: 'worktree' }))
  const subagents = JSON.stringify(
    model.requests.findLast(({ messages }) => JSON.stringify(messages[0]).includes('regenerate')),
  )
  expect(occurrences(subagents, 'Refused: the person has forbidden')).toBe(2)
  expect(refusals(await client.send('no code yet', write(`${box.base}/lib/y.js`)))).toEqual([true])

  const below = start({ cwd: box.path('packages/web') })
  const turn = await below.send(
    "don't touch packages/web/legacy/",
    write('legacy/l.js'),
    bash('rm -r legacy'),
    write('a.js'),
  )
  expect(refusals(turn)).toEqual([true, true, false])
})

it('a yes answers the question that was asked, and a push that was asked for is allowed once', async () => {
  const { box, start } = await world()
  box.commitAll()
  box.git('init', '-q', '--bare', '../remote')
  box.git('remote', 'add', 'origin', '../remote')
  const client = start()
  await client.send("No code yet, and don't push", 'Shall I read the logs next?')
  await client.send('yes', write('a.ts'), 'Shall I implement the fix?')
  expect(box.has('a.ts')).toBe(false)
  await client.send('yes', write('a.ts'))
  expect(box.has('a.ts')).toBe(true)
  const { tools } = await client.send('push it', bash('git push origin HEAD:a'), bash('git push origin HEAD:b'))
  expect(tools.map(({ isError }) => isError)).toEqual([false, true])
})

it.skipIf(!hasTmux)('a refusal is one calm line. A digit begins a message, and the button lifts the ban', async () => {
  const { box, terminal, model } = await world()
  const ui = await terminal({ rows: 24, columns: 80 })
  model.script(write('a.ts'), 'I would add a cache. 1. In memory? 2. On disk?', write('a.ts'), 'Added.')
  await ui.type('why is it slow? no code yet')
  await ui.sees('I would add a cache.', 'Allow changes to the code?', 'no changes to the code, as you asked')
  await ui.idle()
  const requests = model.requests.length
  await ui.press('1', '.', 'y')
  show(await ui.sees(/❯\s1\.y/, 'Allow changes to the code?'))
  expect(model.requests).toHaveLength(requests)
  await ui.press('C-u')
  await pressYes(ui)
  await ui.sees('Added.')
  expect(box.has('a.ts')).toBe(true)
})

it('the options are read from the settings, but not from those of a project', async () => {
  const { box, start } = await world()
  const settings = JSON.stringify({ pluginConfigs: { 'reins@reins': { options: { read_prompts: false } } } })
  box.put('.claude/settings.json', settings)
  await start().send('no code yet', write('a.ts'))
  box.put('../home/.claude/settings.json', settings)
  await start().send('no code yet', write('b.ts'))
  expect(['a.ts', 'b.ts'].map(box.has)).toEqual([false, true])
})
