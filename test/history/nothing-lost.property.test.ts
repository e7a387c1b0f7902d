import {
  closeSync,
  existsSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readSync,
  renameSync,
  rmSync,
  truncateSync,
} from 'node:fs'
import { dirname } from 'node:path'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { afterShell, faultyDisk, inPhase, repository, TEMPORARY } from '../kit/history.ts'
import { runtimeIn } from '../kit/runtime.ts'
import { treeOf } from '../kit/world.ts'

/** Set RUNS, with SEED, to look further. */
const RUNS = Number(process.env.RUNS ?? 15)
const NEVER = 1e6
const OVERSIZED = 11 * 2 ** 20
const COMMITTED = { '.gitignore': '/.env\n/d/*.key\n', 'a.txt': 'a\n', 'b.txt': 'b\n', 'd/c.txt': 'c\n' }

const name = fc.constantFrom('a.txt', 'b.txt', 'new.txt', 'd/c.txt', 'e/c.txt', '.env', 'd/id.key', 'big.bin')
const edit = fc.oneof(
  { weight: 4, arbitrary: fc.record({ write: name }) },
  { weight: 2, arbitrary: fc.record({ move: name, to: name }) },
  { weight: 4, arbitrary: fc.record({ move: fc.constantFrom('.env', 'd/id.key', 'big.bin'), to: name }) },
  { weight: 2, arbitrary: fc.record({ remove: name }) },
  fc.record({ write: name, isOversized: fc.constant(true) }),
  fc.constant({ move: 'd', to: 'e' }),
  fc.record({ ignore: fc.constantFrom('', '/new.txt\n', '/e/\n') }),
)
const edits = fc.array(edit, { maxLength: 3 })
const story = fc.record({
  hasRun: fc.boolean(),
  turns: fc.array(fc.record({ agent: fc.array(edit, { minLength: 1, maxLength: 3 }), person: edits }), {
    minLength: 1,
    maxLength: 2,
  }),
  command: fc.constantFrom('revert', 'restore'),
  isForced: fc.constantFrom(true, true, false),
  beforeRestore: edits,
  fault: fc.record({
    how: fc.constantFrom('kill', 'full disk'),
    at: fc.oneof(fc.integer({ min: 1, max: 16 }), fc.constant(NEVER)),
  }),
  afterwards: fc.subarray(['abort', 'plan', 'restart']),
})

let serial = 0

/** No two writes have the same content, so a content stands for the work that made it. */
function apply(box, list): void {
  for (const { write, isOversized, move, to, remove, ignore } of list) {
    if (write) box.put(write, `content ${++serial}\n`)
    if (isOversized) truncateSync(box.path(write), OVERSIZED)
    if (remove) rmSync(box.path(remove), { force: true })
    if (ignore !== undefined) box.put('.gitignore', `# ${++serial}\n${ignore}`)
    if (!move || move === to || !existsSync(box.path(move))) continue
    rmSync(box.path(to), { recursive: true, force: true })
    mkdirSync(dirname(box.path(to)), { recursive: true })
    renameSync(box.path(move), box.path(to))
  }
}

/** The size and the start of every file, whatever its name. */
function contents(folder: string): string[] {
  return readdirSync(folder)
    .filter((entry) => entry !== '.git' && entry !== TEMPORARY)
    .flatMap((entry) => {
      const stats = lstatSync(`${folder}/${entry}`)
      if (stats.isDirectory()) return contents(`${folder}/${entry}`)
      const [file, start] = [openSync(`${folder}/${entry}`, 'r'), Buffer.alloc(32)]
      const length = readSync(file, start)
      closeSync(file)
      return `${stats.size} ${start.toString('latin1', 0, length)}`
    })
}

/** What is not on disk, and does not come back with these commands, each repeated for as long as it works. */
async function lostOf(wanted: string[], reins, box, commands: string[]): Promise<string[]> {
  const missing = new Set(wanted)
  const look = () => {
    for (const content of contents(box.project)) missing.delete(content)
  }
  look()
  for (const command of commands) {
    for (let tries = 0; missing.size && tries < 8; tries++) {
      if ((await reins.type(`/reins ${command} --force`)).refused) break
      look()
    }
  }
  return [...missing]
}

it('whatever was on disk before a revert or a restore is still there, or comes back', {
  timeout: 30_000 * RUNS,
}, async () => {
  await fc.assert(
    fc.asyncProperty(story, async ({ hasRun, turns, command, isForced, beforeRestore, fault, afterwards }) => {
      const box = repository(COMMITTED)
      apply(box, [
        { write: '.env' },
        { write: 'd/id.key' },
        { write: 'b.txt' },
        { write: 'big.bin', isOversized: true },
      ])
      const disk = faultyDisk(box)
      let reins = await (hasRun ? inPhase : runtimeIn)(box, disk.options)
      for (const { agent, person } of turns) {
        await reins.turn(() => reins.shell(() => apply(box, agent)), 'continue')
        apply(box, person)
      }
      if (hasRun) await reins.turn(reins.done, 'continue')
      if (command === 'restore') {
        await reins.type('/reins revert --force')
        apply(box, beforeRestore)
      }

      const before = contents(box.project)
      await disk.failing(fault, () => reins.type(`/reins ${command}${isForced ? ' --force' : ''}`))
      if (afterwards.includes('abort')) await reins.type('/abort')
      if (afterwards.includes('plan')) await reins.turn(() => reins.plan('Other', 'Things'), 'build something else')
      if (afterwards.includes('restart')) {
        await reins.runtime.close()
        reins = await runtimeIn(box)
      }
      const ways = command === 'revert' ? ['restore', 'revert'] : ['revert', 'restore']
      expect(await lostOf(before, reins, box, ways)).toEqual([])
      await reins.runtime.close()
      box.remove()
    }),
    { numRuns: RUNS, unbiased: true, endOnFailure: !process.env.RUNS },
  )
})

/** Kills and full disks take turns, and the seed decides which comes first. */
const failureAt = (at: number) =>
  ({ at, how: (at + (fc.readConfigureGlobal().seed ?? 0)) % 2 ? 'kill' : 'full disk' }) as const

it('a forced revert that fails at each write in turn is undone by restore', async () => {
  const box = repository()
  const disk = faultyDisk(box)
  const reins = await afterShell(box, 'echo agent | tee a.txt new.txt', disk.options)
  let at = 0
  for (let wasHit = true; wasHit; ) {
    box.put('a.txt', `mine ${++at}\n`)
    const before = treeOf(box.project, { skip: ['.git', TEMPORARY] })
    wasHit = (await disk.failing(failureAt(at), () => reins.type('/reins revert --force'))).wasHit
    await reins.type('/reins restore')
    expect(treeOf(box.project, { skip: ['.git', TEMPORARY] }), `write ${at}`).toEqual(before)
  }
  expect(at).toBeGreaterThan(3)
})

it('a forced restore that fails at each write in turn keeps the hand edit within reach', async () => {
  let at = 0
  for (let wasHit = true; wasHit; ) {
    const box = repository()
    const disk = faultyDisk(box)
    const reins = await afterShell(box, 'echo agent > a.txt && rm b.txt', disk.options)
    await reins.type('/reins revert')
    for (const file of ['a.txt', 'b.txt']) box.put(file, `my ${file}\n`)
    const before = contents(box.project)
    wasHit = (await disk.failing(failureAt(++at), () => reins.type('/reins restore --force'))).wasHit
    expect(await lostOf(before, reins, box, ['revert', 'restore']), `write ${at}`).toEqual([])
  }
  expect(at).toBeGreaterThan(3)
})
