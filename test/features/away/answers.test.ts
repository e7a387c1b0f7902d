import { describe, expect, it } from 'vitest'
import { separateQuestions } from '../../../scripts/language/questions.ts'
import { engine } from '../../kit/engine.ts'
import { runtimeIn } from '../../kit/runtime.ts'
import { reins as cli, sandbox } from '../../kit/world.ts'

/** The person was away, and answers the first of three questions at a stop point. */
async function answered(reply) {
  const reins = engine({ judge: ({ name }) => JSON.stringify(name === 'answered' ? { answered: [1] } : { reply }) })
  await reins.type('/reins away')
  await reins.type('add VAT')
  await reins.send({ kind: 'turn-start' })
  await reins.phase({ plan: [{ title: 'Add VAT' }, { title: 'Tag', stop: true }] })
  await reins.send({
    kind: 'decide',
    input: { park: 'Which VAT rate applies? Should refunds count? May I drop the CSV?' },
  })
  await reins.done()
  expect((await reins.send({ kind: 'before-request' })).texts('append')).toContain('Reins report')
  await reins.send({ kind: 'turn-end' })
  return { reins, ...(await reins.type('21%, then you can tag')) }
}

it('an answer with a go-ahead passes the stop point, and the report is not shown again', async () => {
  const { said } = await answered('go')
  expect(said).toMatch(/^Answered: Which VAT rate applies\?\n.*▶ Phase 2\/2: Tag$/s)
  expect(said).not.toMatch(/report|held/i)
})

it.each([{ redo: 1 }, { aside: 'Set the rate' }])(
  'if the answer first needs %j, the stop point is not asked again',
  async (move) => {
    const { reins } = await answered('fix_then_go')
    const told = (await reins.send({ kind: 'can-brief' })).told + (await reins.phase(move)).told
    expect(told).not.toMatch(/stop point/)
    await reins.done()
    expect([reins.hold(), reins.open()]).toEqual([undefined, '2'])
  },
)

it('the two questions that were parked with the answered one stay open', async () => {
  const { reins } = await answered('go')
  const inbox = (await reins.type('/reins inbox')).texts('pick')
  expect(inbox.match(/(?<=question .*m {2}).*/g).sort()).toEqual(['May I drop the CSV?', 'Should refunds count?'])
})

it.each([
  [
    '1) Which rate? 2) Do refunds count? They are negative.',
    ['1) Which rate?', '2) Do refunds count? They are negative.'],
  ],
  ['Drop the table? Or keep it? If so, for how long?', ['Drop the table? Or keep it? If so, for how long?']],
  [
    'Which rate applies, should refunds count, and may I tag?',
    ['Which rate applies?', 'should refunds count?', 'may I tag?'],
  ],
  ['Decide: (1) the rate, and (2) the refunds.', ['Decide: (1) the rate', '(2) the refunds.']],
  ...[
    'Which rate? (19% or 21%?)',
    'Should it say "Delete? Are you sure?" or not?',
    'May I drop the table, which is empty?',
  ].map((one) => [one, [one]]),
  ['Which rate? 19%? 21%?', ['Which rate? 19%? 21%?']],
])('%j is parked as %j', (text, questions) => {
  expect(separateQuestions(text)).toEqual(questions)
})

it.each([
  ['use Postgres', 'Which database should I use?'],
  ['SQLite for the database, keep going', 'Which database should I use?'],
  ['keep the duplicates. go on', 'Keep the duplicate rows?'],
  ["I'll decide on Postgres or SQLite tomorrow, keep going", undefined],
  ["don't decide on the database yet", undefined],
  ['Also add a test for the Postgres driver', undefined],
  ['not Postgres', undefined],
  ['Postgres? ', undefined],
  ['Postgres. Actually, wait until tomorrow', undefined],
])('with no verdict, %j answers %j', async (words, question) => {
  const reins = engine()
  await reins.type('/reins away')
  await reins.send({ kind: 'decide', input: { park: 'Which database should I use?', options: ['Postgres', 'SQLite'] } })
  await reins.send({ kind: 'decide', input: { park: 'Keep the duplicate rows?' } })
  const { said } = await reins.type(words)
  expect(said.match(/(?<=Answered: ).*/g)?.join()).toBe(question)
  expect(said.includes('Posture set to watch')).toBe(question !== undefined)
})

describe('after a night', () => {
  const inbox = (box) => JSON.parse(cli(box, ['inbox', '--json']).out)

  it("a parked question is answered from the person's terminal, for the next session only", async () => {
    const box = sandbox()
    const job = await runtimeIn(box)
    await job.type('/posture headless')
    await job.turn(() => job.send({ kind: 'decide', input: { park: 'May I drop the old table?' } }), 'migrate')
    async function toldInSession(id: string) {
      const reins = await runtimeIn(box, { id })
      return (await reins.begin('hello')).told + (await reins.briefs())
    }
    expect(cli(box, ['answer', inbox(box)[0].id, 'keep it'], { cwd: box.home }).code).toBe(0)
    expect(await toldInSession('next')).toMatch(/old table[\s\S]*Their answer: keep it/)
    expect(await toldInSession('later')).not.toContain('keep it')
  })

  it('one message answers the question, opens the stop point and empties the inbox', async () => {
    const box = sandbox()
    let usd = 0
    const reins = await runtimeIn(box, { ports: { cost: async () => ({ usd: usd++ }) } })
    await reins.type('/reins away')
    await reins.begin('build it')
    await reins.phase({ plan: [{ title: 'Load' }, { title: 'Purge', stop: true }] })
    await reins.tryEdit('a.ts')
    await reins.send({
      kind: 'decide',
      input: { chose: 'CSV', over: 'JSON', because: 'it is there', risk: 'none', fix: 'swap' },
    })
    await reins.send({ kind: 'decide', input: { park: 'Keep the duplicate rows?' } })
    await reins.done()
    await reins.send({ kind: 'before-request' })
    await reins.send({ kind: 'turn-end' })
    const { shown } = await reins.begin('keep the duplicates. go on')
    expect(shown).toMatch(/Answered: Keep the duplicate rows\?[\s\S]*Total: 1 file[\s\S]*Cost: [\s\S]*▶ Phase 2\/2/)
    await reins.done()
    await reins.send({ kind: 'turn-end' })
    expect(JSON.parse(cli(box, ['status', '--json', '--session', 's']).out).mayAsk).toBe(true)
    expect((await reins.type('/reins inbox')).shown).toContain('Nothing waits')
  })
})
