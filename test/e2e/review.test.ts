import { existsSync } from 'node:fs'
import { expect, it } from 'vitest'
import { bash, done, plan, write } from '../kit/moves.ts'
import { hasTmux, show } from '../kit/terminal.ts'
import { heldWorld, reins, treeOf, world } from '../kit/world.ts'

it.skipIf(!hasTmux).each(['1', '0'])(
  'a review of 40 files at 80×24, with CLAUDE_CODE_NO_FLICKER=%s',
  async (layout) => {
    const { box, terminal, model, heard } = await world()
    box.put('../home/.claude/settings.json', JSON.stringify({ env: { CLAUDE_CODE_NO_FLICKER: layout } }))
    const ui = await terminal({ rows: 24, columns: 80 })
    const files = 'mkdir src; for i in $(seq 10 49); do seq -f "export const row$i%02g = true" 50 > src/part$i.ts; done'
    model.script(plan(`Load ${'the orders and '.repeat(6)}ENDING`, 'Ship'), bash(files), done('loaded'))
    await ui.type('/pace guided')
    await ui.type('build it')
    await ui.sees('Held before phase 1')
    await ui.type('go')
    await ui.sees('Held before phase 2', /✓ Load .*… complete/)
    show(ui.screen())
    await ui.type('/reins diff')
    await ui.sees('file 1 of 40 · +2000 -0', /row1001[\s\S]*put back/)
    await ui.press(...Array(7).fill('n'))
    await ui.sees('row1701')
    show(ui.screen())
    await ui.press('NPage')
    await expect.poll(() => ui.screen()).not.toContain('row1701')
    await ui.press('n')
    await ui.sees('row1801')
    await ui.press('r')
    await ui.sees('src/part18.ts  put back')
    expect(box.has('src/part18.ts')).toBe(false)
    show(ui.screen())
    await ui.press('p', 'c')
    await ui.sees('Comment')
    await ui.type('3: not true')
    await ui.sees('send 1')
    await ui.press('s')
    await ui.sees('Done.')
    show(ui.screen())
    for (const part of ['src/part17.ts:3: not true', 'put back src/part18.ts', '{"redo": "1"}'])
      expect(heard()).toContain(part)
  },
)

it("off lasts, whatever the team's file says, stores nothing, and on brings the run back", async () => {
  const { box, client, start } = await heldWorld((box) => box.put('.claude/reins.json', '{"pace": "guided"}'))
  await client.send('/reins off')
  const stored = () => [box.has('working'), treeOf(`${box.home}/.claude/reins`)]
  const before = stored()
  const later = start()
  expect((await later.send('/reins')).shown).toContain('Reins is off')
  await later.send('no code yet', write('a.ts'))
  await later.close()
  await client.send('write it', write('b.ts'))
  expect([box.has('a.ts'), box.has('b.ts'), stored()]).toEqual([true, true, before])
  await client.send('/reins on')
  expect((await client.send('/reins')).shown).toContain('held before phase 2')
})

it.skipIf(!hasTmux)("after /cd, that project's defaults hold, and so does its being off", async () => {
  const { box, model, terminal } = await world()
  const [other, quiet] = ['other', 'quiet'].map((name) => `${box.base}/${name}`)
  const settings = JSON.parse(box.read('../home/.claude.json'))
  for (const folder of [other, quiet]) settings.projects[folder] = { hasTrustDialogAccepted: true }
  box.put('../home/.claude.json', JSON.stringify(settings))
  box.put('.claude/reins.json', '{"check": "touch checked"}')
  box.put('../other/.claude/reins.json', '{"posture": "consult", "forbid": ["./banned.txt"]}')
  box.put('working/session_state.yaml', 'pace_mode: autopilot\n')
  box.put('../quiet/a.txt', '')
  reins(box, ['slash', 'reins', 'off'], { cwd: quiet })
  const ui = await terminal()
  async function turnIn(folder, answer) {
    await ui.type(`/cd ${folder}`)
    model.script(write(`${folder}/banned.txt`), write(`${folder}/free.txt`), answer)
    await ui.type('write both')
    await ui.sees(answer)
    await ui.idle()
    return ['banned.txt', 'free.txt', 'checked'].filter((name) => existsSync(`${folder}/${name}`))
  }
  await ui.type('/reins approve')
  expect(await turnIn(other, 'First done.')).toEqual(['free.txt'])
  await ui.sees('Posture is consult', /reins: consult/)
  expect(await turnIn(quiet, 'Second done.')).toEqual(['banned.txt', 'free.txt'])
  await ui.sees('Reins is off')
  expect(await turnIn(other, 'Third done.')).toEqual(['free.txt'])
})
