import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { claude, copyOfRepository } from '../kit/install.ts'
import { bash, done, plan, write } from '../kit/moves.ts'
import { runtimeIn } from '../kit/runtime.ts'
import { REPO } from '../kit/sandbox.ts'
import { heldWorld, treeOf, world } from '../kit/world.ts'

const RELEASE = 'cff2d4f'
const WITH_RECEIPTS = { '0.2.0': 'c599334', '0.3.0': '367135e' }
const has = (release: string) => spawnSync('git', ['cat-file', '-e', release], { cwd: REPO }).status === 0
const { version } = JSON.parse(readFileSync(join(REPO, 'package.json'), 'utf8'))

const cloneIn = (box) => join(box.base, 'clone')

function unpack(box, release: string): string {
  mkdirSync(cloneIn(box))
  execFileSync('tar', ['-xC', cloneIn(box)], {
    input: execFileSync('git', ['archive', release], { cwd: REPO, maxBuffer: 2 ** 28 }),
  })
  return cloneIn(box)
}

function installOldRelease(box) {
  claude(box, 'plugin', 'marketplace', 'add', unpack(box, RELEASE))
  claude(box, 'plugin', 'install', 'reins@reins')
  expect(claude(box, 'plugin', 'list')).toContain('0.1.0')
}

/** A session of 0.1.0, installed as its README says, that is held after phase 1. `update` does what `git pull` does. */
async function heldInOldRelease() {
  const held = await heldWorld(installOldRelease, { plugin: null })
  const { box } = held
  function update() {
    rmSync(cloneIn(box), { recursive: true })
    renameSync(copyOfRepository(box), cloneIn(box))
    claude(box, 'plugin', 'update', 'reins@reins')
    expect(claude(box, 'plugin', 'list')).toContain(version)
  }
  return { ...held, update }
}

async function expectStillHeld(client, box) {
  expect((await client.send('/reins help')).shown).toContain('revert')
  expect((await client.send('/reins')).shown).toMatch(/guided[\s\S]*consult[\s\S]*held before phase 2\/3/)
  await client.send('why?', write('early.txt'))
  await client.send('go', write('two.txt'), [done(), write('three.txt')])
  expect(['early.txt', 'two.txt', 'three.txt'].map(box.has)).toEqual([false, true, false])
}

// A shallow clone has no earlier release to start from.
describe.skipIf(!has(RELEASE))('a run that 0.1.0 held is still held after the update', () => {
  it('when the session is resumed', async () => {
    const { box, resume, client, update } = await heldInOldRelease()
    await client.close()
    update()
    await expectStillHeld(resume({ plugin: null }), box)
  })

  it('when the open session reloads its plugins', async () => {
    const { box, client, update } = await heldInOldRelease()
    update()
    await client.send('/reload-plugins')
    await expectStillHeld(client, box)
  })
})

describe.each(Object.entries(WITH_RECEIPTS).filter(([, commit]) => has(commit)))(
  'after an update from %s',
  (name, commit) => {
    async function oldSession() {
      const { box, start } = await world()
      for (const name of ['a', 'b']) box.put(`${name}.txt`, `${name}\n`)
      box.commitAll()
      box.put('b.txt', 'not committed\n')
      const old = start({ plugin: unpack(box, commit) })
      async function update() {
        await old.close()
        return start({ args: ['--resume', old.sessionId()] })
      }
      /** The same record, opened by this release with no client. */
      async function reopen() {
        await old.close()
        return runtimeIn(box, { id: old.sessionId() })
      }
      return { box, old, update, reopen }
    }

    async function oldPhase() {
      const session = await oldSession()
      const { box, old } = session
      await old.send('/reins careful')
      await old.send('build it', plan('Load', 'Ship'))
      const before = treeOf(box.project)
      await old.send('go', bash('echo agent | tee a.txt c.txt && rm b.txt'), done())
      return { ...session, before, after: treeOf(box.project) }
    }

    it('a phase that it closed is diffed and reverted', async () => {
      const { box, update, before } = await oldPhase()
      const client = await update()
      expect((await client.send('/reins diff')).shown).toContain('\n-not committed\n')
      expect((await client.send('/reins revert')).shown).toMatch(/Reverted: 3 files[\s\S]*held before phase 1\/2/)
      expect(treeOf(box.project)).toEqual(before)
    })

    it('a revert that it made is restored', async () => {
      const { box, old, reopen, before, after } = await oldPhase()
      await old.send('/reins revert')
      expect(treeOf(box.project)).toEqual(before)
      const reins = await reopen()
      expect((await reins.type('/reins restore')).shown).toContain('Restored: 3 files')
      expect(treeOf(box.project)).toEqual(after)
      expect((await reins.type('/reins')).shown).toContain('held before phase 2/2')
    })

    it.skipIf(name === '0.2.0')(
      'its turns are numbered and reverted, and a commit that it recorded is said to stay',
      async () => {
        const { box, old, reopen } = await oldSession()
        await old.send('one', write('one.txt'))
        await old.send(
          'two',
          bash('echo agent > a.txt && git -c user.name=t -c user.email=t@example.invalid commit -qm two a.txt'),
        )
        const reins = await reopen()
        expect((await reins.type('/reins diff turn 1')).shown).toContain('one.txt')
        expect((await reins.type('/reins revert turn 2')).shown).toMatch(/Reverted partly: 1 file[\s\S]*commits stay/)
        expect([box.read('a.txt'), box.has('one.txt'), box.git('log', '-1', '--format=%s')]).toEqual([
          'a\n',
          true,
          'two\n',
        ])
      },
    )

    it("coach level 3 still waits for the person's piece, and then goes on", async () => {
      const { box, old, reopen } = await oldSession()
      await old.send('/coach 3')
      await old.send('start', write('a.ts', 'let a = 1\n'))
      const reins = await reopen()
      await reins.turn(() => reins.tryEdit('early.ts'), 'done')
      box.put('a.ts', 'let a = 2\n')
      await reins.turn(() => reins.tryEdit('next.ts'), 'over to you')
      expect(['early.ts', 'next.ts'].map(box.has)).toEqual([false, true])
    })
  },
)
