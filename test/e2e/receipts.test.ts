import { execFileSync } from 'node:child_process'
import { expect, it } from 'vitest'
import { bash, done, plan, write } from '../kit/moves.ts'
import { hasTmux, show } from '../kit/terminal.ts'
import { heldWorld, reins, treeOf, world } from '../kit/world.ts'

function busyRepository(box) {
  for (const name of ['edit', 'rename', 'delete', 'mode', 'dirty', 'staged'])
    box.put(`${name}.txt`, `${name} one\n${name} two\n`)
  box.put('.gitignore', 'ignored.txt\n')
  box.commitAll()
  for (const name of ['dirty', 'staged', 'untracked', 'ignored']) box.put(`${name}.txt`, 'mine\n')
  box.git('add', 'staged.txt')
}

it('a phase has the right receipt and diff, and can be reverted and restored', async () => {
  const { box, client, heard } = await heldWorld(busyRepository)
  const [before, git] = [treeOf(box.project), treeOf(box.path('.git'))]
  const { shown } = await client.send(
    'go',
    write('new.txt'),
    bash('sed -i 2d edit.txt && mv rename.txt moved.txt && rm delete.txt && chmod +x mode.txt'),
    bash('exit 3'),
    done('all good'),
  )
  expect(shown).toContain(
    [
      '✓ Add the index complete — all good',
      'delete.txt  deleted, +0 -2',
      'edit.txt  +0 -1',
      'mode.txt  now executable',
      'moved.txt  renamed from rename.txt',
      'new.txt  new, +1 -0',
      'Failed: exit 3',
      'Next: phase 3/3 (Ship)',
      'Reply',
    ].join('\n  '),
  )
  const after = treeOf(box.project)
  expect((await client.send('/reins diff')).shown).toContain('\n-edit two\n')
  const patch = reins(box, ['diff', '2']).out

  expect((await client.send('/reins revert')).shown).toContain('held before phase 2/3')
  expect(treeOf(box.project)).toEqual(before)
  await client.send('why?')
  expect(heard()).toContain('the person reverted your work')
  await client.send('/reins restore')
  expect([treeOf(box.project), treeOf(box.path('.git'))]).toEqual([after, git])
  execFileSync('git', ['apply', '-R'], { cwd: box.project, input: patch })
  expect(treeOf(box.project)).toEqual(before)
})

it.skipIf(!hasTmux)('at 80×24 the receipt, the diff pane and the Revert button work', async () => {
  const { box, model, terminal } = await world()
  box.put('orders.csv', 'id,total\n1,12.50\n2,30.00\n')
  box.put('working/session_state.yaml', 'pace_mode: guided\n')
  box.commitAll()
  const ui = await terminal({ rows: 24, columns: 80 })
  model.script(plan('Backfill', 'Report'), bash('sed -i 3d orders.csv'), done('all rows backfilled'))
  await ui.type('backfill the totals')
  show(await ui.sees('Held before phase 1/2'))
  await ui.type('go')
  await ui.sees('orders.csv  +0 -1')
  show(await ui.sees('Revert'))
  await ui.type('/reins diff')
  show(await ui.sees('2,30.00'))
  await ui.press('Escape', 'C-x', 'Tab', 'r')
  show(await ui.sees('Reverted'))
  expect(box.read('orders.csv')).toContain('2,30.00')
  // The keys are the prompt's again, so the "a" of a reply is not Abort.
  await ui.press('a', 'h')
  await ui.sees(/❯\sah/, 'Held before phase 1/2')
})
