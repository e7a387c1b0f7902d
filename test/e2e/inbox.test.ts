import { describe, expect, it } from 'vitest'
import { API_ERROR } from '../kit/model.ts'
import { bash, decide, done, plan, write } from '../kit/moves.ts'
import { hasTmux, show } from '../kit/terminal.ts'
import { heldWorld, reins, world } from '../kit/world.ts'

const inbox = (box, ...args) => JSON.parse(reins(box, ['inbox', '--json', ...args]).out)

async function afterANight() {
  const made = await world()
  const job = made.start({ env: { REINS_POSTURE: 'headless' } })
  await job.send('migrate', decide({ park: 'May I drop the old table?' }))
  await job.close()
  return { ...made, id: inbox(made.box)[0].id }
}

describe('a parked question', () => {
  it('is announced in one line that the agent never sees, and is answered from a new session, never by the agent', async () => {
    const { box, start, heard, id } = await afterANight()
    const client = start()
    expect((await client.send('hello')).shown).toContain('Waiting: 1 question. See /reins inbox')
    expect(heard()).not.toContain('old table')
    expect((await client.send('go', bash(`node "$REINS_BIN" answer ${id} yes`))).tools[0].text).toContain(
      'Only the person can',
    )
    expect((await client.send('/reins answer nosuch yes')).shown).toContain(id)
    await client.send(`/reins answer ${id} yes, after a backup`)
    expect(heard()).toMatch(/May I drop the old table\?[\s\S]*yes, after a backup/)
    expect(inbox(box)).toEqual([])
  })
})

it('a held run is taken up in a new session, still held, and the agent gets a handoff', async () => {
  const { box, client, start, heard } = await heldWorld()
  await client.close()
  const next = start()
  expect((await next.send('/reins resume')).shown).toMatch(/Waiting: 1 run[\s\S]*held before phase 2\/3/)
  expect((await next.send('why?', write('a.txt'))).tools[0].isError).toBe(true)
  expect(heard()).toContain('1. Load (done): loaded\n   Measured: No files changed')
  expect((await next.send('go', done())).shown).toContain('Reply to proceed')
  expect((await next.send('/reins dismiss all')).shown).toContain('Dismissed')
  expect(inbox(box, '--all')).toEqual([])
})

it('an error of the API still leaves a report of what is done and left', async () => {
  const client = (await world()).start()
  await client.send('/reins away')
  const { shown } = await client.send('go', plan('A', 'B', 'C'), done(), ...Array(9).fill(API_ERROR))
  expect(shown).toMatch(/### Done\n- Phase 1: A[\s\S]*### Not done\n- Phase 2: B/)
})

it.skipIf(!hasTmux)(
  'in the terminal, a permission prompt is parked, and the inbox is dealt with by keys alone',
  async () => {
    const { box, model, terminal, heard } = await afterANight()
    const ui = await terminal({ rows: 24, columns: 80, permissions: ['--permission-mode', 'default'] })
    show(await ui.sees('Waiting: 1 question'))
    await ui.type('/reins away')
    model.script(write('a.txt'), 'Stuck.')
    await ui.type('write it')
    show(await ui.sees('Parked question'))
    await ui.type('/reins inbox')
    show(await ui.sees(/question +0m +May I run Write/))
    await ui.press('Enter')
    show(await ui.sees('Your answer'))
    await ui.press('Tab', 'Enter')
    show(await ui.sees('Dismissed'))
    await ui.press('Enter')
    await ui.sees('Your answer')
    await ui.type('keep it')
    show(await ui.sees('Done.'))
    expect([heard().includes('Their answer: keep it'), inbox(box), box.has('a.txt')]).toEqual([true, [], false])
  },
)
