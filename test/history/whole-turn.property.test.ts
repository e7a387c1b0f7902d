import fc from 'fast-check'
import { expect, it } from 'vitest'
import { faultyDisk, gitStateOf, repository, TEMPORARY } from '../kit/history.ts'
import { runtimeIn } from '../kit/runtime.ts'
import { treeOf } from '../kit/world.ts'

/** Set RUNS, with SEED, to look further. */
const RUNS = Number(process.env.RUNS ?? 10)

/** Many of these fail in some states, as an agent's commands do. `@` becomes a number that no other command has. */
const COMMANDS = [
  'echo @ > a.txt',
  'echo @ >> b.txt',
  'mkdir -p d && echo @ > d/new.txt',
  'git add -A',
  'git rm -qf b.txt',
  'git mv a.txt c.txt',
  'git commit -qam @',
  'git commit -q --amend -m @',
  'git checkout -qb branch@',
  'git checkout -q side',
  'git checkout -q --detach',
  'git branch -qD side',
  'git reset -q --hard HEAD~',
  'git reset -q --soft HEAD~',
  'git merge side',
  'git rebase side',
  'git cherry-pick side',
  'git stash -qu',
  'git stash pop -q',
  'echo @ > .env',
  'rm -rf data',
  'mv .env data/env',
  'git clean -fdxq',
  'echo @ > ../added/x.txt',
  'mv ../added/x.txt .',
  'cd ../wt && echo @ > a.txt && git commit -qam @',
  'mv ../outside.txt outside.txt',
]
const turn = fc.array(fc.constantFrom(...COMMANDS), { minLength: 1, maxLength: 4 })
const story = fc.record({
  before: fc.array(fc.constantFrom(...COMMANDS), { maxLength: 3 }),
  turns: fc.array(turn, { minLength: 1, maxLength: 2 }),
  fault: fc.record({ how: fc.constantFrom('kill', 'full disk'), at: fc.integer({ min: 1, max: 14 }) }),
  next: fc.constantFrom('finish', 'restore'),
})

/** The writes to what is the person's, as opposed to Reins' own stores. */
const THEIR_WRITES = /^(?!.*\/reins\/snapshots\/)/

let serial = 0
const spelled = (command: string): string => `(${command.replaceAll('@', String(++serial))}) || true`

async function workplace() {
  const box = repository({ '.gitignore': '.env\ndata/\n', 'a.txt': 'a\n', 'b.txt': 'b\n' })
  for (const name of ['.env', 'data/rows.csv', '../added/x.txt', '../outside.txt']) box.put(name, `${name}\n`)
  const disk = faultyDisk(box)
  const open = (id) => runtimeIn(box, { ...disk.options, added: [box.path('../added')], id })
  const reins = await open('s')
  reins.byHand(`git worktree add -q ../wt && git checkout -qb side && echo side > a.txt && git commit -qam side
    git checkout -q - && echo main > a.txt && git commit -qam main`)
  const state = () => ({
    project: gitStateOf(box),
    worktree: gitStateOf(box, '../wt'),
    elsewhere: treeOf(box.base, { skip: ['home', 'project', 'wt', 'writes', TEMPORARY] }),
  })
  /** A kill can leave the temporary file of the write that it cut short. */
  const failing = async (fault, line: string) => {
    const result = await disk.failing({ ...fault, only: THEIR_WRITES }, () => reins.type(line))
    reins.byHand(`find .. -name ${TEMPORARY} -delete`)
    return result
  }
  return { box, reins, open, state, failing }
}

it('whatever the agent did in git, in other folders and to ignored files goes back, and comes again', {
  timeout: 30_000 * RUNS,
}, async () => {
  await fc.assert(
    fc.asyncProperty(story, async ({ before, turns, fault, next }) => {
      const { box, reins, open, state, failing } = await workplace()
      for (const command of before) reins.byHand(spelled(command))
      const start = state()
      for (const commands of turns)
        await reins.turn(async () => {
          for (const command of commands) await reins.shell(spelled(command))
        })
      const end = state()

      const { wasHit, shown } = await failing(fault, '/reins revert turn 1')
      if (!wasHit || next === 'finish') {
        expect(wasHit ? (await reins.type('/reins revert turn 1')).shown : shown).toMatch(/^Reverted: /)
        expect(state()).toEqual(start)
        for (const { head } of [end.project, end.worktree])
          expect(box.git('for-each-ref', '--contains', head.trim()) || head === start.project.head).toBeTruthy()
      }
      await reins.runtime.close()
      const later = await open('later')
      expect((await later.type('/reins restore')).shown).toMatch(/^Restored: /)
      expect(state()).toEqual(end)
      await later.runtime.close()
      box.remove()
    }),
    { numRuns: RUNS, unbiased: true, endOnFailure: true },
  )
})

it('such a revert that fails at each write in turn is finished by another, or undone by a restore', {
  timeout: 300_000,
}, async () => {
  const { reins, state, failing } = await workplace()
  const start = state()
  const work =
    'echo x > .env; echo x > ../added/x.txt; git rm -q b.txt; git commit -qm x; git checkout -qb new; git merge side'
  await reins.turn(() => reins.shell(spelled(work)))
  const end = state()
  // The seed decides which way each write is tried.
  const seed = Math.abs(fc.readConfigureGlobal().seed ?? 0)
  let at = 0
  for (let wasHit = true; wasHit; ) {
    const how = (++at + seed) % 4 < 2 ? 'kill' : 'full disk'
    wasHit = (await failing({ how, at }, '/reins revert')).wasHit
    if (wasHit && (at + seed) % 2) {
      await reins.type('/reins revert')
      expect(state(), `write ${at}`).toEqual(start)
    }
    await reins.type('/reins restore')
    expect(state(), `write ${at}`).toEqual(end)
  }
  expect(at).toBeGreaterThan(15)
})
