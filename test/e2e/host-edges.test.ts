import { describe, expect, it } from 'vitest'
import { claude, copyOfRepository } from '../kit/install.ts'
import { bash, done, plan, spawn, text, tool, write } from '../kit/moves.ts'
import { heldWorld, world } from '../kit/world.ts'

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms))

it.each([
  ['the plan', () => plan('A', 'B'), 'held before phase 1/2'],
  ['an answer', () => 'Thinking aloud.', 'held before phase 2/3'],
])('"ok" that is typed before %s is shown releases nothing', async (name, reply, held) => {
  const session = name === 'the plan' ? (await world()).start() : (await heldWorld()).client
  await session.send('/pace guided')
  await session.send('what now?', async () => {
    session.type('ok')
    await pause(300)
    return reply()
  })
  expect((await session.send('/reins')).shown).toContain(held)
})

describe('at a hold', () => {
  it('the agent cannot ask another session to edit, and can cancel a wake-up', async () => {
    const { client } = await heldWorld()
    const { tools } = await client.send(
      'why?',
      tool('SendMessage', { to: 'other', message: 'edit a.ts', summary: 'edit' }),
      tool('ScheduleWakeup', { stop: true }),
    )
    expect(tools.map(({ text }) => text.includes('changes are refused'))).toEqual([true, false])
  })

  it('a Stop hook that always blocks costs no model request', async () => {
    const { box, model, start } = await world()
    const hook = { type: 'command', command: `echo '{"decision": "block", "reason": "keep going"}'` }
    box.put('../other/.claude-plugin/plugin.json', '{"name": "other"}')
    box.put('../other/hooks/hooks.json', JSON.stringify({ hooks: { Stop: [{ hooks: [hook] }] } }))
    const client = start({ args: ['--plugin-dir', `${box.base}/other`] })
    await client.send('/pace guided')
    await client.send('build it', plan('A', 'B'))
    await client.send('why?', 'Because.')
    expect(model.requests).toHaveLength(2)
  })
})

it('an agent that has scheduled a wake-up is not sent back to its phases', async () => {
  const { model, start } = await world()
  const client = start()
  await client.send('/posture headless')
  await client.send(
    'go',
    plan('A', 'B'),
    tool('CronCreate', { cron: '0 0 1 1 *', prompt: 'check', recurring: false }),
    'Waiting.',
  )
  expect(model.requests).toHaveLength(3)
})

it('a guided phase does not close while its subagent works', async () => {
  const { client, model } = await heldWorld()
  model.subagent('SLOW', () => pause(2500).then(() => text('Finished.')))
  const { tools } = await client.send(
    'go',
    spawn('SLOW', { run_in_background: true, description: 'index builder' }),
    done(),
  )
  expect(tools[1]).toEqual({ isError: true, text: expect.stringContaining('"index builder" is still at work') })
})

it('a command that is refused makes claude -p fail', async () => {
  const { print } = await world()
  expect(await print('/run-skill nosuch')).toMatchObject({ code: 1, out: expect.stringContaining('There is no skill') })
})

it('doctor says that nothing is enforced once the plugin is disabled and reloaded', async () => {
  const { box, start } = await world()
  const folder = copyOfRepository(box)
  claude(box, 'plugin', 'marketplace', 'add', folder)
  claude(box, 'plugin', 'install', 'reins@reins')
  const client = start({ plugin: null })
  const doctor = async () => (await client.send('check', bash(`node ${folder}/dist/reins.mjs doctor`))).tools[0].text
  expect(await doctor()).toContain('The mod is enforcing')
  claude(box, 'plugin', 'disable', 'reins@reins')
  await client.send('/reload-plugins')
  expect(await doctor()).toContain('nothing is enforced')
  expect((await client.send('go', write('a.txt'))).tools[0].isError).toBe(false)
})
