import { describe, expect, it } from 'vitest'
import { afterShell, inPhase, repository } from '../kit/history.ts'
import { runtimeIn } from '../kit/runtime.ts'
import { storeOwners } from '../kit/stores.ts'
import { reins as command, treeOf } from '../kit/world.ts'

describe('a turn with no run', () => {
  it('is reverted and restored one turn at a time, and nothing is held', async () => {
    const box = repository()
    const reins = await afterShell(box, 'echo one > a.txt')
    await reins.turn(() => reins.edit('a.txt', 'two\n'))
    await reins.turn(() => reins.shell('true'))
    expect((await reins.type('/reins diff')).shown).toContain('\n-one\n+two')
    expect((await reins.type('/reins revert')).refused).toContain('Go back to before turn 2?')
    const seen: string[] = []
    for (const move of ['yes', 'revert', 'restore', 'restore']) {
      expect((await reins.type(`/reins ${move}`)).shown).toMatch(/^Re(verted|stored): 1 file put back: a\.txt/)
      expect(reins.runtime.session.state.control.kind).toBe('idle')
      seen.push(box.read('a.txt'))
    }
    expect(seen).toEqual(['one\n', 'a\n', 'one\n', 'two\n'])
  })

  it("names only the shell's files in the terminal, and says nothing elsewhere", async () => {
    const box = repository()
    const reins = await runtimeIn(box, { live: { isTerminal: true } })
    const said = ({ outcome }) => [...outcome.warnings, ...outcome.answers.flatMap(({ text }) => text ?? [])]
    expect(said(await reins.turn(() => reins.edit('a.txt', 'one\n')))).toEqual([])
    const both = await reins.turn(async () => {
      await reins.edit('a.txt', 'two\n')
      await reins.shell('rm b.txt')
    })
    expect(said(both)).toEqual([expect.stringMatching(/^ {2}Changed by the shell:[^\n]*b\.txt[^\n]*$/)])
    expect(said(both)[0]).not.toContain('a.txt')
    const piped = await runtimeIn(box, { id: 'piped' })
    expect(said(await piped.turn(() => piped.shell('rm a.txt')))).toEqual([])
  })

  it('leaves no record and no store if it changed nothing', async () => {
    const box = repository()
    const before = treeOf(box.project)
    const reins = await afterShell(box, 'true', { id: 'quiet-session' })
    await reins.runtime.close()
    expect([storeOwners(box), treeOf(box.project)]).toEqual([[], before])
    expect(Object.keys(treeOf(box.home)).filter((path) => path.includes('quiet-session'))).toEqual([])
  })

  it('is not measured with always_snapshot off', async () => {
    const box = repository()
    const reins = await afterShell(box, 'rm a.txt', { live: { options: { alwaysSnapshot: false } } })
    expect((await reins.type('/reins revert')).refused).not.toBe('')
    expect([storeOwners(box), box.has('a.txt')]).toEqual([[], false])
  })

  it('draws no warning in a folder that cannot be snapshotted, until a diff is asked for', async () => {
    const box = repository()
    const reins = await runtimeIn(box, { live: { folder: box.home, isTerminal: true } })
    const results = [await reins.type('hello'), await reins.send({ kind: 'turn-start' })]
    results.push(await reins.shell('rm a.txt'), await reins.send({ kind: 'turn-end' }))
    expect(results.map(({ shown, refused }) => shown + refused).join('')).toBe('')
    const { shown, refused } = await reins.type('/reins diff')
    expect(shown + refused).toContain('this is your home folder')
  })
})

describe('an aside', () => {
  it('has a receipt and a check, and is reverted by itself', async () => {
    const box = repository()
    const reins = await inPhase(box)
    await reins.edit('phase.txt', 'phase\n')
    await reins.done()
    await reins.type('/reins check true')
    await reins.type('delete the two text files')
    await reins.phase({ aside: 'Tidy' })
    await reins.shell('rm a.txt b.txt')
    expect((await reins.done()).shown).toMatch(
      /Tidy.*\n {2}a\.txt {2}deleted.*\n {2}b\.txt {2}deleted.*\n {2}Check passed/,
    )
    expect((await reins.type('/reins revert')).shown).toMatch(/^Reverted: 2 files/)
    expect(['a.txt', 'b.txt', 'phase.txt'].map(box.read)).toEqual(['a\n', 'b\n', 'phase\n'])
    expect((await reins.type('/reins')).shown).toContain('held before phase 2/3')
  })

  it('after an answer at a stop point is in the report, and the stop point stands', async () => {
    const box = repository()
    const reins = await runtimeIn(box)
    async function finish() {
      const ends = [await reins.send({ kind: 'before-request' }), await reins.send({ kind: 'turn-end' })]
      return ends.map(({ outcome, shown }) => `${outcome.text('append') ?? ''}\n${shown}`).join('\n')
    }
    for (const line of ['/reins away', '/reins check true', '/reins stop-before 2', 'migrate']) await reins.type(line)
    await reins.send({ kind: 'turn-start' })
    await reins.plan('Copy', 'Drop')
    await reins.edit('copy.txt', 'copy\n')
    await reins.send({ kind: 'decide', input: { park: 'May I delete a.txt?' } })
    await reins.done()
    await finish()

    const { id } = JSON.parse(command(box, ['inbox', '--json']).out).find(({ kind }) => kind === 'question')
    const woken = [await reins.type(`/reins answer ${id} yes`)]
    for (const kind of ['turn-start', 'can-brief']) woken.push(await reins.send({ kind }))
    woken.push(await reins.phase({ aside: 'Remove the old file' }))
    await reins.shell('rm a.txt')
    const closed = await reins.done()
    expect(closed.shown).toMatch(/a\.txt {2}deleted[\s\S]*Check passed/)
    expect([...woken, closed].map(({ told }) => told).join('\n')).toContain('stop point')
    expect(await finish()).toMatch(/## Reins report[\s\S]*\n- .*Remove the old file/)
    await reins.type('/reins revert')
    expect(['a.txt', 'copy.txt'].map(box.read)).toEqual(['a\n', 'copy\n'])
  })
})

describe("someone else's files are not on the receipt, and stay:", () => {
  const byHand = (box) => {
    for (const file of ['b.txt', 'notes.txt']) box.put(file, 'theirs\n')
  }
  async function expectSpared(reins, box) {
    const { shown } = await reins.done()
    expect(shown).toContain('a.txt  +1 -1')
    expect(shown).not.toMatch(/b\.txt|notes\.txt/)
    await reins.send({ kind: 'turn-end' })
    expect((await reins.type('/reins revert')).refused).toBe('')
    expect(['a.txt', 'b.txt', 'notes.txt'].map(box.read)).toEqual(['a\n', 'theirs\n', 'theirs\n'])
  }

  it.each([
    ['between two turns of a phase', false],
    ['while the client is closed', true],
  ])('edits %s', async (_, isClosed) => {
    const box = repository()
    let reins = await inPhase(box)
    await reins.send({ kind: 'turn-start' })
    await reins.shell('echo first > a.txt')
    await reins.send({ kind: 'turn-end' })
    if (isClosed) await reins.runtime.close()
    byHand(box)
    if (isClosed) reins = await runtimeIn(box)
    await reins.type('continue')
    await reins.send({ kind: 'turn-start' })
    await reins.shell('echo second > a.txt')
    await expectSpared(reins, box)
  })

  it('edits during a turn whose calls could not have made them', async () => {
    const box = repository()
    const reins = await inPhase(box)
    await reins.send({ kind: 'turn-start' })
    await reins.edit('a.txt', 'first\n')
    byHand(box)
    await reins.edit('a.txt', 'second\n')
    await expectSpared(reins, box)
  })

  it("what a second session writes while the agent's shell is at work", async () => {
    const box = repository()
    const [reins, other] = [await inPhase(box), await runtimeIn(box, { id: 'other' })]
    await reins.send({ kind: 'turn-start' })
    await reins.shell(async () => {
      box.put('a.txt', 'agent\n')
      await other.turn(async () => {
        for (const file of ['b.txt', 'notes.txt']) await other.edit(file, 'theirs\n')
      })
    })
    await expectSpared(reins, box)
    await other.type('/reins revert')
    expect([box.read('a.txt'), box.read('b.txt'), box.has('notes.txt')]).toEqual(['a\n', 'b\n', false])
  })
})

it(`what the client's "Restore code" put back is not the agent's`, async () => {
  const box = repository()
  const reins = await runtimeIn(box)
  await reins.turn(() => reins.edit('a.txt', 'agent\n'))
  box.put('a.txt', 'a\n')
  await reins.turn(() => reins.shell('echo agent > b.txt'))
  const { shown } = await reins.type('/reins diff')
  expect(shown).toContain('b.txt')
  expect(shown).not.toContain('a.txt')
  await reins.type('/reins revert')
  expect(['a.txt', 'b.txt'].map(box.read)).toEqual(['a\n', 'b\n'])
})
