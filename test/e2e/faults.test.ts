import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { bash, decide, done, mode, plan, spawn, write } from '../kit/moves.ts'
import { CLI, REPO, type Sandbox } from '../kit/sandbox.ts'
import { exec, occurrences, reins, world } from '../kit/world.ts'

const choice = (name: string) => ({ chose: name, over: 'B', because: 'c', risk: 'd', fix: 'e' })

it('16 writers at once, from the mod and the command line, lose no key and no entry', async () => {
  const { box, model, start } = await world()
  box.put('working/session_state.yaml', 'zip: 01234 # keep\n')
  const clients = [start(), start(), start(), start()]
  await Promise.all(clients.map((client) => client.send('/reins')))
  const script = (...args: string[]) => exec(process.execPath, [CLI, ...args], { cwd: box.project, env: {} })

  const inMod = clients.map(async (client, i) => {
    model.subagent(`WRITER${i}`, ...[1, 2, 3].map((n) => decide(choice(`mod ${i}.${n}`))))
    const shown = [(await client.send(`WRITER${i}`)).shown]
    for (const pace of ['guided', 'autopilot', 'narrated']) shown.push((await client.send(`/pace ${pace}`)).shown)
    return shown.join()
  })
  const outside = Array.from(
    { length: 12 },
    async (_, i) =>
      (await script('decide', JSON.stringify(choice(`cli ${i}`)))).err +
      (await script('pace', i % 2 ? 'guided' : 'autopilot')).err,
  )
  expect((await Promise.all([...inMod, ...outside])).join()).not.toMatch(/couldn't|error/i)
  expect(box.read('working/session_state.yaml')).toMatch(/^zip: 01234 # keep\npace_mode: \w+\n$/)
  expect(occurrences(reins(box, ['decisions']).out, '**Autonomous decision:**')).toBe(24)
})

/** A copy of the plugin whose engine throws at every event once the person has said BREAK. */
function brokenPlugin(box: Sandbox): string {
  const plugin = join(box.base, 'broken')
  for (const part of ['.claude', '.claude-plugin/plugin.json', 'dist', 'hooks'])
    cpSync(join(REPO, part), join(plugin, part), { recursive: true })
  const source = readFileSync(join(REPO, 'dist/mod.mjs'), 'utf8')
  const fault =
    'function transitionBy(rules){let isBroken=false;const real=realTransitionBy(rules);return(session,event)=>{if(isBroken||=event.text==="BREAK")throw new Error("injected");return real(session,event)}}'
  const patched = source.replace(/function\s+transitionBy\(/, `${fault}function realTransitionBy(`)
  expect(patched).not.toBe(source)
  writeFileSync(join(plugin, 'dist/mod.mjs'), patched)
  return plugin
}

describe('an exception inside every hook', () => {
  it('is reported once, and lets the work through', async () => {
    const { box, model, start } = await world()
    const client = start({ plugin: brokenPlugin(box) })
    await client.send('/pace guided')
    model.subagent('SUB', write('sub.txt'))
    const turn = await client.send(
      'BREAK',
      write('a.txt'),
      bash('touch b.txt'),
      spawn('SUB'),
      plan('A'),
      mode({ pace: 'guided' }),
      'Finished.',
    )
    const later = [
      await client.send('/compact'),
      await client.send('/pace narrated'),
      await client.send('/clear'),
      await client.send('hello'),
    ]
    expect([turn.result, later[3].result]).toEqual(['Finished.', 'Done.'])
    expect(['a.txt', 'b.txt', 'sub.txt'].map(box.has)).toEqual([true, true, true])
    expect(occurrences([turn, ...later].map(({ shown }) => shown).join(), 'Internal error')).toBe(1)
  })

  it('keeps a hold, from which /reins reset still gets out', async () => {
    const { box, start } = await world()
    const client = start({ plugin: brokenPlugin(box) })
    await client.send('/pace guided')
    await client.send('go', plan('A', 'B'))
    const turn = await client.send('BREAK', write('a.txt'), done(), bash('ls'))
    expect(turn.tools.map(({ isError }) => isError)).toEqual([true, true, false])
    await client.send('/reins reset')
    await client.send('go', write('a.txt'))
    expect(box.has('a.txt')).toBe(true)
  })
})

it('a session whose record is damaged starts afresh, and says so', async () => {
  const { box, start } = await world()
  const first = start()
  await first.send('/posture consult')
  await first.send('hello')
  await first.close()
  box.put(`../home/.claude/reins/sessions/${first.sessionId()}.json`, '{"format": 1, "id"')
  const turn = await start({ args: ['--resume', first.sessionId()] }).send('hello', write('a.txt'))
  expect([turn.shown, box.has('a.txt')]).toEqual([expect.stringContaining('it is damaged'), true])
})
