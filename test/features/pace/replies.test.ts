import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { REPLIES } from '../../../scripts/app/judging.ts'
import { engine, signOffEngine } from '../../kit/engine.ts'

async function held(verdict?) {
  const reins = engine()
  await reins.type('/pace guided')
  await reins.plan('Load', 'Add the index', 'Test', 'Ship')
  await reins.type('go')
  await reins.done()
  reins.verdict = verdict
  return reins
}
const asksJudge = ({ judged }) => judged.length > 0
const values = (reins) => reins.session.modes.chosen.map(({ value }) => value)
const briefed = async (reins) => (await reins.send({ kind: 'can-brief' })).told

describe('at a hold', () => {
  it.each([
    'ok',
    'yes, add it',
    'great, implement that',
    'yes, go ahead and do so',
    'yes, but use Postgres',
    'ok contineu',
    'sí, sigue',
    'continua',
    'weiter',
    'oui',
    'sim',
    'да',
    '继续',
    'はい',
    '네',
    'हाँ',
    'نعم',
  ])('%j opens the phase with no side question', async (text) => {
    const reins = await held()
    expect([asksJudge(await reins.type(text)), reins.open()]).toEqual([false, '2'])
  })

  it.each(['read only', 'ok read', 'prceed', 'anything but autopilot', 'ok i see', 'ok commit this', 'yes, delete it'])(
    '%j stays held with no verdict, and the agent is told that Reins could not tell',
    async (text) => {
      const reins = await held()
      expect([asksJudge(await reins.type(text)), reins.open(), values(reins)]).toEqual([true, undefined, ['guided']])
      expect(await briefed(reins)).toMatch(/could not tell.*\{"continue": true\}/)
    },
  )

  it('a fix is redone, and the next phase follows with no second hold', async () => {
    const reins = await held({ reply: 'fix_then_go' })
    await reins.type('keep the duplicates but warn. then carry on')
    expect(await briefed(reins)).toContain('{"redo": "1"}')
    await reins.phase({ redo: 1 })
    await reins.done()
    expect(reins.open()).toBe('2')
    await reins.done()
    expect(reins.hold()).toBeDefined()
  })

  it.each([
    [{ reply: 'go_to_end', quote: 'el resto' }, 4],
    [{ reply: 'go_until', step: '3', quote: 'termina' }, 3],
    [{ reply: 'go_to_end', quote: 'words that were never said' }, 2],
  ])('the verdict %j lets %i phases close', async (verdict, closed) => {
    const reins = await held(verdict)
    await reins.type('termina el resto sin parar')
    while (reins.open()) await reins.done()
    expect(reins.statuses().filter((each) => each.endsWith('done'))).toHaveLength(closed)
  })

  it('the agent is told that the pauses are lifted', async () => {
    const reins = await held()
    await reins.type('finish the rest')
    expect(await briefed(reins)).toContain('lifted the pauses until the run ends')
  })

  it('the agent is told where the run stands after every reply', async () => {
    const reins = await held({ reply: 'question' })
    for (const text of ['why?', 'and how?']) {
      await reins.type(text)
      expect(await briefed(reins)).toContain('held before phase 2/4')
    }
  })

  it('the agent can have the person asked once for each reply, and not before one', async () => {
    const reins = await held()
    expect((await reins.phase({ continue: true })).refused).toContain('has not replied')
    await reins.type('venga, tira')
    reins.answerDialog = async (_question, [yes]) => {
      expect([reins.open(), (await reins.phase({ continue: true })).refused]).toEqual([
        undefined,
        expect.stringContaining('has not replied'),
      ])
      return yes
    }
    await reins.phase({ continue: true })
    expect(reins.open()).toBe('2')
  })

  it('a verdict that comes after the run has moved on opens nothing more', async () => {
    const reins = await held()
    let answer = (_verdict) => {}
    reins.verdict = new Promise((resolve) => {
      answer = resolve
    })
    const heard = reins.type('venga, tira')
    await new Promise(setImmediate)
    await reins.type('/continue')
    await reins.done()
    answer({ reply: 'go' })
    await heard
    expect(reins.hold()).toBeDefined()
  })

  it('whatever the judge makes up, one message opens one phase at most, and sets no mode', async () => {
    const verdict = fc.record({
      reply: fc.constantFrom(...REPLIES),
      step: fc.constantFrom('2', '4', '9', ''),
      quote: fc.constantFrom('', ' ', 'finish the rest'),
      modes: fc.subarray(['pace', 'posture', 'intent']),
    })
    await fc.assert(
      fc.asyncProperty(verdict, async (answer) => {
        const reins = await held(answer)
        await reins.type('hm the zebra')
        await reins.done()
        expect([reins.hold() !== undefined, reins.statuses()[2], values(reins)]).toEqual([
          true,
          '3 pending',
          ['guided'],
        ])
      }),
    )
  })
})

it.each([
  ['approved', 'goes on'],
  ['ja, bitte', 'goes on'],
  ['lgtm, ship it', 'goes on'],
  ['nein', 'rejected'],
  ['I do not approve', 'rejected'],
  ['nope, too risky', 'rejected'],
  ['wow, what a mess', 'held'],
  ['the backup is still running', 'held'],
  ['not yet', 'held'],
  ['nice', 'held'],
  ['looks good but not approved', 'held'],
])('at a sign-off, with no verdict, %j: %s', async (text, outcome) => {
  const reins = await signOffEngine()
  await reins.type(text)
  expect(reins.hold() ? 'held' : (reins.session.run.ended ?? 'goes on')).toBe(outcome)
})

describe('a request', () => {
  it.each([
    'The installer has to finish without asking any questions.',
    "Fix the picker. If you pick a later week, won't see today.",
    'Traceback (most recent call last):\n  File "a.py", line 3\npace: autopilot\nKeyError: x',
    'resolve this\n<<<<<<< HEAD\npace: autopilot\n=======\npace: guided\n>>>>>>> side',
    'As a student, I want to write the code myself so that it sticks. Make tickets from this story.',
    'anything but autopilot',
  ])('is not heard in %j', async (text) => {
    expect(await engine().type(text)).toMatchObject({ answers: [], judged: [] })
  })

  const GUESS = "Migrate the billing tables, I'm off to the dentist so don't ask me anything"

  it.each([
    [{ modes: ['posture'] }, ['headless']],
    [{ modes: [] }, []],
  ])('that is a guess follows the verdict %j', async (verdict, chosen) => {
    const reins = engine()
    reins.verdict = verdict
    expect((await reins.type(GUESS)).said).not.toContain('Did you mean')
    expect(values(reins)).toEqual(chosen)
  })

  it('that would loosen is only offered when there is no verdict, until the next prompt', async () => {
    const reins = engine()
    expect([(await reins.type(GUESS)).said, values(reins)]).toEqual([
      'Did you mean posture headless? /reins yes switches.',
      [],
    ])
    expect((await reins.type('/reins yes')).said).toContain('Posture set to headless')
    await reins.type('/posture watch')
    await reins.type(GUESS)
    await reins.type('hello')
    expect((await reins.type('/reins yes')).refused).toContain('No mode is on offer')
  })

  it('that tightens applies with no verdict', async () => {
    const reins = engine()
    await reins.type('Migrate the billing tables and stop after each step so I can check the ledger')
    expect(values(reins)).toEqual(['guided'])
  })

  it.each([
    ['/pace autopilot', "I don't want autopilot anymore", ['narrated'], 'narrated'],
    ['/posture headless', "I'm back. what happened?", [], 'the person is here'],
  ])('after %s, %j leaves it, and the agent is told', async (command, text, value, told) => {
    const reins = engine()
    await reins.type(command)
    await briefed(reins)
    await reins.type(text)
    expect([values(reins), await briefed(reins)]).toEqual([value, expect.stringContaining(told)])
  })
})

describe('the agent', () => {
  it('that asks and then recaps while the person is away has its question parked, and is sent back once', async () => {
    const reins = engine()
    await reins.type('/posture headless')
    const stop = async () => {
      await reins.send({
        kind: 'answer',
        text: 'Should I delete the old CSV?\n\nSo far:\n- moved the orders\n\nAll tests pass.',
      })
      return [
        JSON.parse(reins.file('/decisions/') ?? '{}').entries?.length ?? 0,
        (await reins.send({ kind: 'stop', isBusy: false })).texts('send-back') !== '',
      ]
    }
    expect([await stop(), await stop()]).toEqual([
      [1, true],
      [1, false],
    ])
  })

  it('is told that Reins could not tell what a shell loop does', async () => {
    const reins = engine()
    await reins.type('/pace guided')
    expect((await reins.shell('for f in *; do wc -l $f; done')).refused).toMatch(/could not tell.*use Read/)
  })

  it('is not held for a plan that the person has approved in plan mode', async () => {
    const reins = engine()
    await reins.type('/pace guided')
    await reins.send({ kind: 'plan-approved' })
    await reins.plan('A', 'B')
    expect(reins.open()).toBe('1')
    await reins.done()
    expect(reins.hold()).toBeDefined()
  })

  it('keeps the good half of a call of the mode tool', async () => {
    const reins = engine()
    expect((await reins.send({ kind: 'mode', input: { pace: 'guided', posture: 'loud' } })).told).toContain(
      'posture is not valid',
    )
    expect(values(reins)).toEqual(['guided'])
  })
})

it('after an explanation at a sign-off, "ok" is not even put to the judge', async () => {
  const reins = await signOffEngine()
  await reins.type('what is in that table?')
  reins.agentsWords = 'The orders of last year. There is no backup.'
  expect([(await reins.type('ok')).judged, reins.hold()?.gate, reins.open()]).toEqual([[], 1, '1'])
})

it.each([
  ['fails', () => Promise.reject(new Error('the API answered 400'))],
  ['talks nonsense', async () => 'Sure! {"reply": "autopilot"}'],
])('with a judge that %s, the hold stays, and the person can confirm in a dialog', async (_, judge) => {
  const reins = engine({ judge })
  await reins.type('/reins careful')
  await reins.plan('Load', 'Add the index', 'Ship')
  await reins.type('go')
  await reins.done()
  reins.answerDialog = () => 'Yes, go on'
  const told = (await reins.type('venga, tira')).told + (await briefed(reins))
  const calls = [await reins.edit('early.txt'), await reins.phase({ continue: true }), await reins.edit('late.txt')]
  expect(calls.map(({ refused }) => refused !== '')).toEqual([true, false, false])
  expect(told).toContain('Reins could not tell')
})
