import { spawnSync } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, it, vi } from 'vitest'
import { bash, done, plan, spawn, write } from '../kit/moves.ts'
import { heldWorld, occurrences, reins, world } from '../kit/world.ts'

const settings = (value) => ['--settings', JSON.stringify(value)]
const options = (given) => settings({ pluginConfigs: { reins: { options: given } } })
const until = (test) => vi.waitUntil(test, { timeout: 30_000 })
const isRunning = (pattern) => spawnSync('pgrep', ['-f', pattern]).status === 0
const canSandbox = spawnSync('sh', ['-c', 'command -v socat && bwrap --ro-bind / / --unshare-pid true']).status === 0

describe('the check', () => {
  it("runs in the agent's shell and environment, in the project, and asks no permission", async () => {
    const { box, start } = await world()
    const hook = { type: 'command', command: `echo 'export FROM_HOOK=yes' >> "$CLAUDE_ENV_FILE"` }
    const client = start({
      args: settings({ hooks: { SessionStart: [{ hooks: [hook] }] } }),
      permissions: ['--permission-mode', 'acceptEdits', '--allowedTools', 'Bash(cd *)'],
    })
    box.put('sub/x', '')
    await client.send(`/reins check [[ $FROM_HOOK == "yes" && -f 'a.txt' ]]`)
    const { shown } = await client.send('go', plan('A'), write(box.path('a.txt')), bash('cd sub'), done())
    expect(shown).toContain('Check passed')
  })

  it.skipIf(!canSandbox)("stays inside the user's sandbox", async () => {
    const { box, start } = await world()
    const client = start({ args: settings({ sandbox: { enabled: true, enableWeakerNestedSandbox: true } }) })
    await client.send('/reins check sh run.sh')
    const script = `touch inside; touch ${box.home}/outside; true\n`
    const { shown } = await client.send('go', plan('A'), write('run.sh', script), done())
    expect([shown, box.has('inside'), box.has('../home/outside')]).toEqual([
      expect.stringContaining('Check passed: sh run.sh (its script changed: run.sh)'),
      true,
      false,
    ])
  })

  it('leaves no child, gives the real end of long output, and what there is at a time-out', async () => {
    const client = (await world()).start({ args: options({ check_seconds: 2 }) })
    const closing = async (check) => {
      await client.send(`/reins check ${check}`)
      return client.send('go', plan('A'), bash('touch a'), done())
    }
    expect((await closing('sleep 98.765 & exit 0')).shown).toContain('Check passed')
    expect(isRunning('^sleep 98.765')).toBe(false)
    expect((await closing('seq 800000; echo the end; exit 3')).tools[2].text).toMatch(/exit 3[\s\S]*800000\nthe end$/)
    expect((await closing('echo so far; sleep 98.764')).tools[2].text).toMatch(/timed out[\s\S]*so far$/)
    expect(isRunning('^sleep 98.764')).toBe(false)
  })

  it('closes nothing when it is interrupted, and the phase can be reverted', async () => {
    const { box, client } = await heldWorld()
    await client.send(`/reins check touch ../began; sleep 98.763; false`)
    const turn = client.send('go', write('a.txt'), done())
    await until(() => box.has('../began'))
    client.interrupt()
    expect((await turn).shown).not.toMatch(/complete|Couldn't|Internal/)
    expect((await client.send('/reins')).shown).toContain('held in phase 2/3')
    expect((await client.send('/reins revert')).shown).toContain('1 file put back: a.txt')
    await until(() => !isRunning('^sleep 98.763'))
  })
})

it('the judge is asked at low effort with one schema, may answer "Go", and is reported once when it keeps failing', async () => {
  const { box, client, model } = await heldWorld()
  const shown = []
  for (const text of ['vale pues', 'a ver', 'dime algo', 'otra cosa']) shown.push((await client.send(text)).shown)
  expect(occurrences(shown.join(), 'The judge keeps failing')).toBe(1)
  expect(reins(box, ['doctor']).out).toMatch(/problem +judge +The judge keeps failing \(the API answered 400/)
  model.judge(() => ({ reply: 'Go' }))
  expect((await client.send('venga, tira')).shown).toContain('▶ Phase 2/3')
  expect(reins(box, ['doctor']).out).not.toContain('judge')
  await client.send('i wanna be able to see each step before the next one')
  const configs = new Set(model.sideQuestions.map(({ output_config }) => JSON.stringify(output_config)))
  expect([...configs]).toEqual([expect.stringContaining('"effort":"low"')])
})

it.each([
  ['plans', [plan('A', 'B')]],
  ['gives up', [write('a.txt'), 'I could not.']],
])(
  "under a team's guided pace, a script whose agent %s is told first that the work is not done",
  async (_, replies) => {
    const { box, model, print } = await world()
    box.put('.claude/reins.json', '{"pace": "guided"}')
    model.script(...replies)
    expect((await print('fix it')).out.split('\n')[0]).toMatch(/^The work is not done.*REINS_POSTURE=headless/)
  },
)

it.each(['/abort', 'stop!'])('after %s a background subagent changes nothing more', async (word) => {
  const { box, model, start } = await world()
  const client = start()
  const late = {}
  late.promise = new Promise((resolve) => Object.assign(late, { resolve }))
  model.subagent('WORKER', write('first.txt'), () => late.promise, write('third.txt'))
  model.script(plan('A', 'B'), spawn('WORKER', { run_in_background: true }))
  client.type('build it')
  await until(() => box.has('first.txt') && model.requests.length >= 5)
  await sleep(300)
  expect((await client.send(word)).shown).toContain('Stopped "helper"')
  late.resolve(write('second.txt'))
  await sleep(500)
  expect(['second.txt', 'third.txt'].map(box.has)).toEqual([false, false])
})
