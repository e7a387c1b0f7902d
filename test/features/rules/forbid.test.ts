import fc from 'fast-check'
import { expect, it } from 'vitest'
import { readBans } from '../../../scripts/language/bans.ts'
import { allowedBy } from '../../../scripts/language/go-ahead.ts'
import { repository } from '../../kit/history.ts'
import { runtimeIn } from '../../kit/runtime.ts'
import { sandbox } from '../../kit/world.ts'

it.each([
  ['why is it slow? no code yet', 'edits'],
  ['just diagnose it', 'edits'],
  ['update the plan, but no code', 'edits'],
  ["fix it, don't touch `vendor/`", 'vendor/'],
  ['leave the tests alone', 'tests'],
  ['do not commit or push', 'commit,push'],
  ['never push without asking', 'push'],
  ['the hook must not commit', ''],
  ["if it fails, don't commit", ''],
  ["don't change the behaviour", ''],
  ['the banner says "make no changes"', ''],
  ['A dry run should:\n- make no changes', ''],
  ['```\ndo not commit\n```\nwhat is this', ''],
])('%j plainly bans %j', (text, bans) => {
  expect(
    readBans(text)
      .bans.map(({ what }) => what)
      .join(),
  ).toBe(bans)
})

it.each(["don't merge or push", "don't edit, commit or push", 'never merge or push', "don't touch the README file"])(
  '%j goes to the judge, and allows nothing',
  (text) => {
    expect([readBans(text).isDoubtful, allowedBy(text, 'push')]).toEqual([true, []])
  },
)

it('a script that breaks one ban is reported, though another ban is lifted', async () => {
  const box = repository({ 'a/x.ts': '', 'b/x.ts': '', 'c/x.ts': '' })
  const judge = async ({ data }) => JSON.stringify({ verdict: data.ban?.includes('to a/') ? 'lifted' : 'stands' })
  const shown = []
  const reins = await runtimeIn(box, { ports: { judge, progress: (text) => shown.push(text) } })
  await reins.type('/reins forbid a/ b/ c/')
  await reins.turn(
    () => reins.shell(() => ['a', 'b', 'c'].map((name) => box.put(`${name}/x.ts`, 'x'))),
    'a is fine now',
  )
  await expect.poll(() => shown.join()).toMatch(/A command changed b\/x\.ts\W+(?:and )?c\/x\.ts/)
})

it('nothing in a fenced paste is a ban', () => {
  const words = fc.array(fc.constantFrom("don't commit", 'no code yet', '\n', '. ', 'leave the tests alone', 'x'))
  fc.assert(fc.property(words, (parts) => !readBans(`see:\n\`\`\`\n${parts.join('')}\n\`\`\``).bans.length))
})

it('the judge reads a doubtful prompt in the background, and a later one only at an attempt', async () => {
  const asked = []
  let answer = (_value) => {}
  const judge = (question) =>
    asked.push(question) && new Promise((resolve) => (answer = (value) => resolve(JSON.stringify(value))))
  const reins = await runtimeIn(sandbox(), { ports: { judge } })
  await reins.type('explica el fallo, no cambies nada')
  const attempt = reins.refusesEdit('a.ts')
  answer({
    bans: [
      { kind: 'edits', quote: 'no cambies nada' },
      { kind: 'commit', quote: 'never said' },
    ],
  })
  expect(await attempt).toContain('no cambies nada')
  expect(reins.runtime.session.state.bans).toHaveLength(1)
  await reins.type('vale, arregla la fecha')
  expect(asked).toHaveLength(1)
  const second = reins.refusesEdit('a.ts')
  await expect.poll(() => asked.length).toBe(2)
  answer({ verdict: 'asked' })
  expect(await second).toBe('')
})
