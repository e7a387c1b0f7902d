import { expect, it } from 'vitest'
import { bash, spawn, write } from '../kit/moves.ts'
import { hasTmux, show } from '../kit/terminal.ts'
import { reins, world } from '../kit/world.ts'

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

it.skipIf(!hasTmux)('a refusal is one calm line, and one key lifts the ban', async () => {
  const { box, terminal, model } = await world()
  const ui = await terminal()
  model.script(write('a.ts'), 'I would add a cache.', write('a.ts'), 'Added.')
  await ui.type('why is it slow? no code yet')
  await ui.sees('I would add a cache.')
  await ui.sees('Allow changes to the code?', 'no changes to the code, as you asked')
  await ui.idle()
  await ui.press('1')
  await ui.sees('Added.')
  expect(box.has('a.ts')).toBe(true)
  show(ui.screen())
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
