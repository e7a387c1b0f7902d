import { truncateSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { addEntries, recorderOf } from '../../scripts/session/history.ts'
import { afterShell, inPhase, leftAlone, repository } from '../kit/history.ts'
import { hostIn, runtimeIn } from '../kit/runtime.ts'
import { storeOwners } from '../kit/stores.ts'
import { reins as command, treeOf } from '../kit/world.ts'

const LINES = Array.from({ length: 40 }, (_, i) => `line ${i + 1}\n`).join('')

/** The agent asks for a revert, and the person picks the option that starts so, or none. */
async function askedToRevert(reins, pick = undefined) {
  reins.dialog.pick = pick
  return { ...(await reins.phase({ revert: true })), question: reins.dialog.question }
}

describe('a revert does not pass unasked over a turn that', () => {
  async function afterGoodTurn(options?) {
    const box = repository()
    const reins = await runtimeIn(box, options?.(box))
    await reins.turn(() => reins.edit('good.js', 'good\n'), 'write good.js')
    return { box, reins }
  }
  async function expectAsked(box, reins, why: string) {
    const { refused } = await reins.type('/reins revert')
    expect(refused).toMatch(new RegExp(`^Turn 2 \\("now break it"\\) ${why}.*\n.*Turn 1 \\("write good.js"\\)`))
    expect([(await reins.type('/reins revert --force')).refused !== '', box.has('good.js')]).toEqual([true, true])
    expect((await askedToRevert(reins)).question).toMatch(/^Turn 2 .*\nTurn 1 \("write good.js"\): put back good\.js\?/)
    const { shown } = await reins.type('/reins yes')
    expect(box.has('good.js')).toBe(false)
    return shown
  }

  it('changed nothing that Reins can see', async () => {
    const { box, reins } = await afterGoodTurn()
    await reins.turn(() => reins.shell(() => box.put('../database', 'dropped')), 'now break it')
    await expectAsked(box, reins, 'changed no file that Reins can see')
  })

  it('changed only what is too large', async () => {
    const { box, reins } = await afterGoodTurn()
    const fill = () => [box.put('big.bin', ''), truncateSync(box.path('big.bin'), 11 * 2 ** 20)]
    await reins.turn(() => reins.shell(fill), 'now break it')
    expect(await expectAsked(box, reins, 'changed only what Reins cannot put back: big.bin')).toMatch(
      /^Reverted partly/,
    )
  })

  it('met a full disk', async () => {
    let isFull = false
    const full = { exitCode: 128, stdout: '', stderr: 'fatal: No space left on device' }
    const { box, reins } = await afterGoodTurn((box) => ({
      ports: {
        run: async (launch) => (isFull && launch.argv.includes('update-index') ? full : hostIn(box).run(launch)),
      },
    }))
    isFull = true
    await reins.turn(() => reins.shell('echo broken > a.txt'), 'now break it')
    isFull = false
    expect(await expectAsked(box, reins, 'has no snapshot .*No space left')).toMatch(/^Reverted partly/)
  })

  it('was killed, whose changes are found afterwards and asked about', async () => {
    const { box, reins } = await afterGoodTurn()
    for (const event of [{ kind: 'prompt', text: 'now break it' }, { kind: 'turn-start' }]) await reins.send(event)
    await reins.send({ kind: 'change-start', call: 'x', change: { kind: 'shell', command: './break.sh' } })
    box.put('a.txt', 'broken\n')
    const next = await runtimeIn(box)
    expect((await next.type('/reins revert')).refused).toContain('a.txt may be your work')
    expect((await next.type('/reins revert --force')).shown).toContain('Turn 2 ("now break it")')
    expect(['a.txt', 'good.js'].map(box.read)).toEqual(['a\n', 'good\n'])
  })
})

describe("the person's edit of a file that the agent changed", () => {
  const edit = (box, from: string, to: string) => box.put('a.txt', box.read('a.txt').replace(`${from}\n`, `${to}\n`))
  async function edited() {
    const box = repository({ 'a.txt': LINES, 'b.txt': 'b\n' })
    const reins = await afterShell(box, () => [edit(box, 'line 36', 'agent'), box.put('b.txt', 'agent\n')])
    edit(box, 'line 1', 'mine')
    return { box, reins }
  }

  it('stays through a revert and a restore', async () => {
    const { box, reins } = await edited()
    expect((await reins.type('/reins revert')).shown).toMatch(/^Reverted: 2 files/)
    expect(box.read('a.txt')).toBe(LINES.replace('line 1\n', 'mine\n'))
    edit(box, 'line 20', 'mine too')
    await reins.type('/reins restore')
    expect(
      box
        .read('a.txt')
        .split('\n')
        .filter((line) => /^[am]/.test(line)),
    ).toEqual(['mine', 'mine too', 'agent'])
  })

  it('stays if it came between two turns', async () => {
    const { box, reins } = await edited()
    await reins.turn(() => reins.shell(() => edit(box, 'line 20', 'agent again')))
    await reins.type('/reins revert turn 1')
    expect(box.read('a.txt')).toBe(LINES.replace('line 1\n', 'mine\n'))
  })

  it('is a conflict where it overlaps: --keep leaves the file, and --force takes only the overlap', async () => {
    const { box, reins } = await edited()
    edit(box, 'agent', 'agent, improved')
    const mine = box.read('a.txt')
    expect((await reins.type('/reins revert')).refused).toContain('a.txt changed since')
    expect(leftAlone((await reins.type('/reins revert --keep')).shown)).toContain('a.txt')
    expect(['a.txt', 'b.txt'].map(box.read)).toEqual([mine, 'b\n'])
    await reins.type('/reins restore')
    await reins.type('/reins revert --force')
    expect(box.read('a.txt')).toBe(LINES.replace('line 1\n', 'mine\n'))
  })
})

describe('a change that may be the person’s is named and asked about', () => {
  it('if only a background command was running, in its turn or after it', async () => {
    const box = repository()
    const reins = await runtimeIn(box)
    await reins.turn(async () => {
      await reins.background()
      box.put('during.txt', 'mine\n')
      await reins.shell('echo agent > a.txt')
    })
    box.put('after.txt', 'the server, or mine\n')
    expect((await reins.type('/reins revert')).refused).toContain('during.txt, after.txt may be your work')
    expect((await askedToRevert(reins, 'Revert the rest')).shown).toMatch(/^Reverted partly: 1 file/)
    expect([box.read('a.txt'), box.has('during.txt'), box.has('after.txt')]).toEqual(['a\n', true, true])
    await reins.type('/reins restore')
    await askedToRevert(reins, 'Yes')
    expect(['during.txt', 'after.txt'].map(box.has)).toEqual([false, false])
  })

  it('but not in a later turn, nor once that command has ended', async () => {
    const box = repository()
    const reins = await runtimeIn(box)
    await reins.turn(() => reins.background())
    await reins.turn(async () => {
      await reins.edit('a.txt', 'agent\n')
      box.put('b.txt', 'mine\n')
      await reins.send({ kind: 'stop', isBusy: false })
    })
    box.put('later.txt', 'mine\n')
    expect((await reins.type('/reins revert')).shown).toMatch(/^Reverted: 1 file put back: a\.txt/)
    expect((await reins.type('/reins revert')).refused).toMatch(/: b\.txt may be your work/)
  })

  it('if a command put itself in the background', async () => {
    const box = repository()
    const reins = await afterShell(box, 'echo agent > a.txt; true >/dev/null 2>&1 &')
    box.put('late.txt', 'x\n')
    expect((await reins.type('/reins revert')).refused).toContain('late.txt may be your work')
  })

  it.each(['ends first', 'is still running'])("if another session's command %s", async (order) => {
    const box = repository()
    const [reins, other] = [await runtimeIn(box), await runtimeIn(box, { id: 'other' })]
    const script = { call: 'x', change: { kind: 'shell', command: './theirs.sh' } }
    await other.send({ kind: 'change-start', ...script })
    await reins.turn(() =>
      reins.shell(async () => {
        box.put('b.txt', 'theirs\n')
        if (order === 'ends first') await other.send({ kind: 'change-end', ...script })
      }),
    )
    expect([(await reins.type('/reins revert')).refused, box.read('b.txt')]).toEqual([
      expect.stringContaining('b.txt may be'),
      'theirs\n',
    ])
  })
})

it('a revert of all, after more changes than a session keeps, says that it is only partly done', async () => {
  const box = repository()
  const reins = await afterShell(box, 'echo first > a.txt')
  const [first] = reins.runtime.session.state.history
  const entries = Array.from({ length: 1020 }, (_, i) => ({
    ...first,
    turn: first.turn + i + 1,
    from: undefined,
    to: undefined,
  }))
  addEntries(reins.runtime.context(), entries)
  await reins.turn(() => reins.edit('b.txt', 'last\n'))
  expect((await reins.type('/reins revert all')).shown).toMatch(/^Reverted partly: 1 file.*\n.*last 1000 changes/)
  expect((await reins.type('/reins history')).outcome.text('pick')).toMatch(/^1022 {2}\(reverted\)/m)
})

describe('the list of turns', () => {
  async function threeTurns() {
    const box = repository()
    const reins = await runtimeIn(box)
    await reins.turn(() => reins.edit('a.txt', 'one\n'), 'change a\u001b[31m,\nplease')
    await reins.turn(() => {}, 'just a question')
    await reins.turn(() => reins.shell('echo two > b.txt && git commit -qam "Change both"'), 'commit it')
    await reins.turn(() => reins.edit('c.txt', 'three\n'), 'add c')
    return { box, reins }
  }

  it("has each turn's words, files and commits", async () => {
    const { reins } = await threeTurns()
    await reins.type('/reins revert')
    expect((await reins.type('/reins history')).outcome.text('pick').split('\n').slice(0, -1)).toEqual([
      '1  "change a, please"',
      '   a.txt  +1 -1',
      '2  "commit it"',
      '   b.txt  +1 -1',
      '   Commits: "Change both"',
      '3  (reverted) "add c"',
      '   c.txt  +1 -0',
    ])
  })

  it('names the turn to diff, and to go back to before', async () => {
    const { box, reins } = await threeTurns()
    const patch = (await reins.type('/reins diff turn 2')).shown
    expect([patch.match(/^[-+]\w+/gm), command(box, ['diff', 'turn', '2']).out]).toEqual([['-b', '+two'], patch])
    expect((await reins.type('/reins revert turn 4')).refused).toContain('no such turn')
    await reins.type('/reins revert turn 2')
    expect([box.git('status', '--short'), box.git('log', '--format=%s')]).toEqual([' M a.txt\n', 'start\n'])
  })

  it('is not needed to put back a file that changed two turns ago', async () => {
    const { box, reins } = await threeTurns()
    expect((await reins.type('/reins revert --file a.txt')).shown).toMatch(/^Reverted: 1 file/)
    expect(['a.txt', 'b.txt', 'c.txt'].map(box.read)).toEqual(['a\n', 'two\n', 'three\n'])
  })

  it('takes a run back with it', async () => {
    const box = repository()
    const reins = await inPhase(box)
    for (const name of ['a.txt', 'b.txt']) await reins.turn(() => reins.edit(name, 'agent\n').then(reins.done), 'go')
    expect((await reins.type('/reins revert turn 2')).shown).toContain('held before phase 2/3')
  })
})

it('a later session restores a revert, once, and both sessions can revert that work again', async () => {
  const box = repository()
  const first = await afterShell(box, 'echo agent > a.txt && git commit -qam agent')
  await first.type('/reins revert')
  await first.runtime.close()
  const later = await runtimeIn(box, { id: 'later' })
  for (const session of [later, await runtimeIn(box)]) {
    expect((await later.type('/reins restore')).shown).toMatch(/^Restored: 1 file/)
    expect([box.git('log', '-1', '--format=%s'), box.git('status', '--short')]).toEqual(['agent\n', ''])
    expect((await later.type('/reins restore')).refused).toBe('There is no revert to undo.')
    expect((await session.type('/reins revert')).shown).toMatch(/^Reverted: 1 file/)
  }
})

it('/reins undo with no switch to take back offers the revert', async () => {
  const box = repository()
  const reins = await afterShell(box, 'rm a.txt')
  expect([(await reins.type('/reins undo')).refused, box.has('a.txt')]).toEqual([
    expect.stringContaining('/reins revert'),
    false,
  ])
  await reins.type('/reins yes')
  expect(box.has('a.txt')).toBe(true)
})

it('a session that only chats copies nothing, so a kill leaves nothing', async () => {
  const box = repository()
  box.put('notes.txt', 'untracked\n')
  const reins = await runtimeIn(box, { files: { sleep: async () => {} } })
  await reins.turn(
    () => reins.send({ kind: 'before-request' }).then(() => recorderOf(reins.runtime.context()).settle()),
    'hello',
  )
  expect(storeOwners(box)).toEqual([])
})

it('plain turns are diffed and reverted one by one, the agent is told, and nothing is held', async () => {
  const box = repository()
  const before = treeOf(box.project)
  const reins = await runtimeIn(box)
  await reins.turn(() => reins.tryEdit('new.txt'), 'add a file')
  await reins.turn(() => reins.tryCommand('rm a.txt'), 'tidy up')
  await reins.turn(() => {}, 'thanks')
  expect((await reins.type('/reins diff')).shown).toMatch(/a\.txt[\s\S]*\n-a\b/)
  expect((await reins.type('/reins revert')).shown).toContain('Reverted: 1 file put back: a.txt')
  expect((await reins.type('/reins diff')).shown).toContain('new.txt')
  expect((await reins.type('/reins revert')).shown).toContain('Reverted: 1 file put back: new.txt')
  expect(treeOf(box.project)).toEqual(before)
  await reins.begin('try another way')
  expect(await reins.briefs()).toMatch(/reverted.*a\.txt/)
  await reins.tryEdit('other.txt')
  expect(box.has('other.txt')).toBe(true)
})
