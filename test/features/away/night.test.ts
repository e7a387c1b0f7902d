import { expect, it } from 'vitest'
import { parseAmount } from '../../../scripts/features/away/limits.ts'
import { failureOfRequest } from '../../../scripts/hosts/claude/errors.ts'
import { engine, times } from '../../kit/engine.ts'
import { runtimeIn } from '../../kit/runtime.ts'
import { sandbox } from '../../kit/world.ts'

async function away() {
  const reins = engine()
  for (const text of ['/reins careful', '/reins away', 'build it']) await reins.type(text)
  await reins.send({ kind: 'turn-start' })
  const fail = async ({ error = 'server_error', resetsAt = undefined } = {}) =>
    (await reins.send({ kind: 'cut-short', failure: failureOfRequest(error, resetsAt), stays: true })).answers.find(
      ({ kind }) => kind === 'wait',
    )
  return { reins, fail }
}

it('waits grow to a bound, and a usage limit is waited out', async () => {
  const { reins, fail } = await away()
  const waits = await times(13, fail)
  const seconds = waits.map((wait) => wait && (wait.until - reins.now) / 1000)
  expect(seconds).toEqual([10, 30, 90, 270, 810, ...Array(7).fill(1800), undefined])
  expect((await (await away()).fail({ error: 'rate_limit', resetsAt: reins.now + 3_600_000 })).until).toBeGreaterThan(
    reins.now + 3_600_000,
  )
  expect(await (await away()).fail({ error: 'billing_error' })).toBeUndefined()
})

it('a word from the person cancels a wait, and an offer to come back follows', async () => {
  const { reins, fail } = await away()
  const wait = await fail()
  expect((await reins.type('how far did you get')).said).toMatch(/cancelled[\s\S]*\/reins back/)
  expect((await reins.send({ ...wait, kind: 'waited', waitedMs: 1 })).texts('wake')).toBe('')
})

it('"I\'m back" restores all that /reins back does', async () => {
  const sessions = ["I'm back", '/reins back'].map(async (text) => {
    const { reins } = await away()
    await reins.type(text)
    return reins.session.modes.chosen
  })
  const [said, typed] = await Promise.all(sessions)
  expect(said).toEqual(typed)
})

it('a limit on time holds work with no run, and a question is answered without lifting it', async () => {
  const reins = engine()
  await reins.type('/reins stop-after 2h')
  reins.now += 2 * 3_600_000
  expect((await reins.send({ kind: 'before-request' })).texts('end-turn')).toContain('limit of 2 h')
  await reins.type('what is left?')
  expect((await reins.send({ kind: 'before-request' })).texts('end-turn')).toBe('')
  expect((await reins.send({ kind: 'action', action: { kind: 'edit', path: 'a', text: '' } })).refused).toContain(
    'limit',
  )
  expect((await reins.plan('Carry on')).refused).toContain('limit')
  expect((await reins.type('go')).said).toContain('Another 2 h')
})

it('reads amounts, and nothing else', () => {
  expect(['$5', '0.5 usd', '1h30m', '90 min'].map((text) => parseAmount(text).amount)).toEqual([
    5, 0.5, 5_400_000, 5_400_000,
  ])
  expect(['', '5', '$0', '-2h', '$1e3', 'h', '$5 2h'].filter(parseAmount)).toEqual([])
})

it('a report covers every run of its turn or its absence, and none from before', async () => {
  const reins = await runtimeIn(sandbox())
  async function work(...names: string[]) {
    await reins.begin('build it')
    for (const name of names) {
      await reins.plan(name)
      await reins.edit(`${name}.txt`, 'x\n')
      await reins.done()
    }
    const { appended } = await reins.answer()
    await reins.send({ kind: 'turn-end' })
    return appended
  }
  const covered = (report: string) => report.match(/(?<=Phase 1: )\w+|Total: \d+/g)
  await work('Old')
  await reins.type('/reins away')
  expect(covered(await work('Login', 'Signup'))).toEqual(['Login', 'Signup', 'Total: 2'])
  expect(covered(await work('Docs'))).toEqual(['Docs', 'Total: 1'])
  expect(covered((await reins.type("I'm back")).shown)).toEqual(['Login', 'Signup', 'Docs', 'Total: 3'])
  await reins.type('/reins away')
  await reins.turn(() => reins.edit('typo.txt', 'x\n'))
  expect(covered((await reins.type("I'm back")).shown)).toEqual(['Total: 1'])
})
