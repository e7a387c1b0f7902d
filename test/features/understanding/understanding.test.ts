import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { REPLIES } from '../../../scripts/features/understanding/message.ts'
import { engine, signOffEngine } from '../../kit/engine.ts'

function held(verdict?) {
  const reins = engine()
  reins.type('/pace guided')
  reins.plan('Load', 'Add the index', 'Test', 'Ship')
  reins.type('go')
  reins.done()
  reins.verdict = verdict
  return reins
}
const asksJudge = ({ effects }) => effects.some(({ kind }) => kind === 'judge')
const values = (reins) => reins.session.modes.chosen.map(({ value }) => value)
const briefed = (reins) => reins.send({ kind: 'can-brief' }).told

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
  ])('%j opens the phase with no side question', (text) => {
    const reins = held()
    expect([asksJudge(reins.type(text)), reins.open()]).toEqual([false, '2'])
  })

  it.each(['read only', 'ok read', 'prceed', 'anything but autopilot', 'ok i see', 'ok commit this', 'yes, delete it'])(
    '%j stays held with no verdict, and the agent is told that Reins could not tell',
    (text) => {
      const reins = held()
      expect([asksJudge(reins.type(text)), reins.open(), values(reins)]).toEqual([true, undefined, ['guided']])
      expect(briefed(reins)).toMatch(/could not tell.*\{"continue": true\}/)
    },
  )

  it('a fix is redone, and the next phase follows with no second hold', () => {
    const reins = held({ reply: 'fix_then_go' })
    reins.type('keep the duplicates but warn. then carry on')
    expect(briefed(reins)).toContain('{"redo": "1"}')
    reins.phase({ redo: 1 })
    reins.done()
    expect(reins.open()).toBe('2')
    reins.done()
    expect(reins.hold()).toBeDefined()
  })

  it.each([
    [{ reply: 'go_to_end', quote: 'el resto' }, 4],
    [{ reply: 'go_until', step: '3', quote: 'termina' }, 3],
    [{ reply: 'go_to_end', quote: 'words that were never said' }, 2],
  ])('the verdict %j lets %i phases close', (verdict, closed) => {
    const reins = held(verdict)
    reins.type('termina el resto sin parar')
    while (reins.open()) reins.done()
    expect(reins.statuses().filter((each) => each.endsWith('done'))).toHaveLength(closed)
  })

  it('the agent is told that the pauses are lifted', () => {
    const reins = held()
    reins.type('finish the rest')
    expect(briefed(reins)).toContain('lifted the pauses until the run ends')
  })

  it('the agent is told where the run stands after every reply', () => {
    const reins = held({ reply: 'question' })
    for (const text of ['why?', 'and how?']) {
      reins.type(text)
      expect(briefed(reins)).toContain('held before phase 2/4')
    }
  })

  it('the agent can have the person asked once for each reply, and not before one', () => {
    const reins = held()
    expect(reins.phase({ continue: true }).refused).toContain('has not replied')
    reins.type('venga, tira')
    const { onYes } = reins.phase({ continue: true }).effects.find(({ kind }) => kind === 'confirm')
    expect([reins.open(), reins.phase({ continue: true }).refused]).toEqual([
      undefined,
      expect.stringContaining('has not replied'),
    ])
    reins.send(onYes)
    expect(reins.open()).toBe('2')
  })

  it('a verdict that comes after the run has moved on opens nothing more', () => {
    const reins = held()
    const { message } = reins.decide({ kind: 'prompt', text: 'venga, tira' }).find(({ kind }) => kind === 'judge')
    reins.type('/continue')
    reins.done()
    reins.send({ kind: 'verdict', message, verdict: { reply: 'go' } })
    expect(reins.hold()).toBeDefined()
  })

  it('whatever the judge makes up, one message opens one phase at most, and sets no mode', () => {
    const verdict = fc.record({
      reply: fc.constantFrom(...REPLIES),
      step: fc.constantFrom('2', '4', '9', ''),
      quote: fc.constantFrom('', ' ', 'finish the rest'),
      modes: fc.subarray(['pace', 'posture', 'intent']),
    })
    fc.assert(
      fc.property(verdict, (answer) => {
        const reins = held(answer)
        reins.type('hm the zebra')
        reins.done()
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
])('at a sign-off, with no verdict, %j: %s', (text, outcome) => {
  const reins = signOffEngine()
  reins.type(text)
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
  ])('is not heard in %j', (text) => {
    expect(engine().type(text).effects).toEqual([])
  })

  const GUESS = "Migrate the billing tables, I'm off to the dentist so don't ask me anything"

  it.each([
    [{ modes: ['posture'] }, ['headless']],
    [{ modes: [] }, []],
  ])('that is a guess follows the verdict %j', (verdict, chosen) => {
    const reins = engine()
    reins.verdict = verdict
    expect(reins.type(GUESS).said).not.toContain('Did you mean')
    expect(values(reins)).toEqual(chosen)
  })

  it('that would loosen is only offered when there is no verdict, until the next prompt', () => {
    const reins = engine()
    expect([reins.type(GUESS).said, values(reins)]).toEqual(['Did you mean posture headless? /reins yes switches.', []])
    expect(reins.type('/reins yes').said).toContain('Posture set to headless')
    reins.type('/posture watch')
    reins.type(GUESS)
    reins.type('hello')
    expect(reins.type('/reins yes').refused).toContain('No mode is on offer')
  })

  it('that tightens applies with no verdict', () => {
    const reins = engine()
    reins.type('Migrate the billing tables and stop after each step so I can check the ledger')
    expect(values(reins)).toEqual(['guided'])
  })

  it.each([
    ['/pace autopilot', "I don't want autopilot anymore", ['narrated'], 'narrated'],
    ['/posture headless', "I'm back. what happened?", [], 'the person is here'],
  ])('after %s, %j leaves it, and the agent is told', (command, text, value, told) => {
    const reins = engine()
    reins.type(command)
    briefed(reins)
    reins.type(text)
    expect([values(reins), briefed(reins)]).toEqual([value, expect.stringContaining(told)])
  })
})

describe('the agent', () => {
  it('that asks and then recaps while the person is away has its question parked, and is sent back once', () => {
    const reins = engine()
    reins.type('/posture headless')
    const stop = () => {
      const { effects } = reins.send({
        kind: 'answer',
        text: 'Should I delete the old CSV?\n\nSo far:\n- moved the orders\n\nAll tests pass.',
      })
      return [
        effects.filter(({ kind }) => kind === 'log').length,
        reins.send({ kind: 'stop', isBusy: false }).texts('send-back') !== '',
      ]
    }
    expect([stop(), stop()]).toEqual([
      [1, true],
      [0, false],
    ])
  })

  it('is told that Reins could not tell what a shell loop does', () => {
    const reins = engine()
    reins.type('/pace guided')
    expect(reins.shell('for f in *; do wc -l $f; done').refused).toMatch(/could not tell.*use Read/)
  })

  it('is not held for a plan that the person has approved in plan mode', () => {
    const reins = engine()
    reins.type('/pace guided')
    reins.send({ kind: 'plan-approved' })
    reins.plan('A', 'B')
    expect(reins.open()).toBe('1')
    reins.done()
    expect(reins.hold()).toBeDefined()
  })

  it('keeps the good half of a call of the mode tool', () => {
    const reins = engine()
    expect(reins.send({ kind: 'mode', input: { pace: 'guided', posture: 'loud' } }).told).toContain(
      'posture is not valid',
    )
    expect(values(reins)).toEqual(['guided'])
  })
})
