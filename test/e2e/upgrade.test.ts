import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { claude, copyOfRepository } from '../kit/install.ts'
import { done, write } from '../kit/moves.ts'
import { REPO } from '../kit/sandbox.ts'
import { heldWorld } from '../kit/world.ts'

const RELEASE = 'cff2d4f'
const hasRelease = spawnSync('git', ['cat-file', '-e', RELEASE], { cwd: REPO }).status === 0
const { version } = JSON.parse(readFileSync(join(REPO, 'package.json'), 'utf8'))

const cloneIn = (box) => join(box.base, 'clone')

function installOldRelease(box) {
  mkdirSync(cloneIn(box))
  execFileSync('tar', ['-xC', cloneIn(box)], {
    input: execFileSync('git', ['archive', RELEASE], { cwd: REPO, maxBuffer: 2 ** 28 }),
  })
  claude(box, 'plugin', 'marketplace', 'add', cloneIn(box))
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
describe.skipIf(!hasRelease)('a run that 0.1.0 held is still held after the update', () => {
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
