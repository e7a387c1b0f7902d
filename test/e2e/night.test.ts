import { dirname } from 'node:path'
import { expect, it } from 'vitest'
import { apiError } from '../kit/model.ts'
import { done, plan, spawn, tool, write } from '../kit/moves.ts'
import { CLI, clientBinary } from '../kit/sandbox.ts'
import { hasTmux, show } from '../kit/terminal.ts'
import { exec, reins, sideBySide, world } from '../kit/world.ts'

const OVERLOADED = apiError(529, 'overloaded_error')

/** A world whose client makes no tries of its own. */
async function night() {
  const made = await world()
  made.box.put('../home/.claude/settings.json', JSON.stringify({ env: { CLAUDE_CODE_MAX_RETRIES: '0' } }))
  return made
}

async function awayGoesOnAfterAnOverloadAndEndsOnABadKey() {
  const { box, start, model } = await night()
  const client = start()
  await client.send('/reins away')
  const turn = await client.send(
    'build it',
    plan('Load', 'Ship'),
    OVERLOADED,
    write('a.ts'),
    done(),
    apiError(401, 'authentication_error'),
  )
  expect(turn.shown).toMatch(/tries again at \d\d:\d\d/)
  await expect.poll(() => model.requests.length).toBe(5)
  expect(box.has('a.ts')).toBe(true)
  await expect
    .poll(async () => (await client.send('/reins report')).shown)
    .toMatch(/Waited 10 s.*Ended: authentication failed/)
}

async function aJobWaitsOutALimitAndReportsToTheInbox() {
  const { box, model, print } = await night()
  model.script(apiError(429, 'rate_limit_error'), write('a.ts'), 'Built.')
  const env = { ...box.env(model.url), PATH: `${dirname(clientBinary())}:${process.env.PATH}` }
  const args = [
    CLI,
    'dispatch',
    'headless',
    '--wait',
    '--stop-after',
    '$5',
    'build it',
    '--',
    '--permission-mode',
    'acceptEdits',
  ]
  expect(await exec(process.execPath, args, { cwd: box.project, env })).toMatchObject({ code: 0 })
  expect(reins(box, ['inbox', '--json']).out).toMatch(/Total: 1 file.*Cost: .*Waited 10 s/)
  model.script(OVERLOADED, write('b.ts'))
  expect([(await print("build it, don't ask me anything")).code, box.has('b.ts')]).toEqual([1, false])
}

it('unattended work waits out an overload or a limit, and reports, while a bad key or a plain -p ends at once', () =>
  sideBySide(awayGoesOnAfterAnOverloadAndEndsOnABadKey, aJobWaitsOutALimitAndReportsToTheInbox))

it("a limit on cost counts a subagent's requests, holds with no request more, and a go allows as much again", async () => {
  const { box, start, model } = await world()
  const client = start()
  expect((await client.send('/reins stop-after lots')).shown).toContain('such as $5')
  await client.send('/reins stop-after $0.0001')
  model.subagent('LOOK', ...Array(30).fill(tool('Glob', { pattern: '*' })))
  const turn = await client.send('build it', plan('Load', 'Ship'), spawn('LOOK'), write('a.ts'))
  expect(turn.shown).toMatch(/Stopped at your limit.*client's estimate.*Left: Load, Ship/)
  expect([model.requests.length < 10, box.has('a.ts')]).toEqual([true, false])
  expect((await client.send('go', write('a.ts'))).shown).toContain('is allowed')
  expect(box.has('a.ts')).toBe(true)
})

it.skipIf(!hasTmux)('in the terminal, a limit stops a loop of reads, and a wait ends in a retry', async () => {
  const { terminal, model } = await night()
  const ui = await terminal({ rows: 24, columns: 80 })
  model.script(...Array(30).fill(tool('Glob', { pattern: '*' })))
  await ui.type('/reins stop-after $0.0001')
  await ui.type('look around')
  await ui.sees('Stopped at your limit')
  expect(model.requests.length).toBeLessThan(10)
  await ui.type('/reins stop-after off')
  await ui.type('/reins away')
  model.script(OVERLOADED, 'Recovered.')
  await ui.type('build it')
  await ui.sees('tries again at')
  await ui.sees('Recovered.')
  show(ui.screen())
})
