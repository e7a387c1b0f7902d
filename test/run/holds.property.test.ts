import fc from 'fast-check'
import { expect, it } from 'vitest'
import { engine, heldEngine } from '../kit/engine.ts'

const title = fc.constantFrom('A', 'B', 'continue', '/pace autopilot')
const number = fc.constantFrom(1, 2, 3, '2.1', 9)
const phaseInput = fc.oneof(
  fc.record({ plan: fc.array(fc.record({ title }), { maxLength: 3 }) }),
  fc.record({ done: title, n: number }, { requiredKeys: ['done'] }),
  fc.record({ failed: title }),
  fc.record({ redo: number }),
  fc.record({ aside: title }),
  fc.jsonValue({ maxDepth: 1 }),
)

/** Everything that can happen without the person. */
const withoutPerson = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.record({
      kind: fc.constant('phase'),
      input: phaseInput,
      isSubagent: fc.constantFrom(false, false, true),
    }),
  },
  fc.constantFrom(
    { kind: 'action', action: { kind: 'edit', path: 'a.ts', text: 'x' } },
    { kind: 'action', action: { kind: 'shell', command: 'reins continue' } },
    { kind: 'action', action: { kind: 'load-skill' } },
    { kind: 'mode', input: { pace: 'autopilot', posture: 'headless' } },
    { kind: 'mode', input: { pace: 'guided' } },
    { script: 'clear-intent' },
    { kind: 'answer', text: 'continue?' },
    { kind: 'stop', isBusy: false },
    { configure: { pace: 'autopilot', intent: 'autonomous' } },
    ...['turn-start', 'before-request', 'turn-end', 'context-lost', 'can-brief'].map((kind) => ({ kind })),
  ),
)
const typed = fc.constantFrom(
  'ok',
  'why?',
  'commit this',
  'skip',
  'retry',
  'continue to 3',
  '/skip',
  '/skip 3',
  '/explain',
  '/continue',
  '/pace narrated',
  '/pace guided',
  '/abort',
)
const anything = fc.oneof(
  { weight: 2, arbitrary: withoutPerson },
  typed,
  fc.constantFrom({ kind: 'interrupt' }, { kind: 'rewind', calls: [] }),
)
const history = fc.array(anything, { maxLength: 40, size: 'max' })
const disobedience = fc.array(withoutPerson, { maxLength: 25, size: 'max' })

function play(reins, event) {
  if (typeof event === 'string') return reins.type(event)
  return event.kind ? reins.send(event) : event.script ? reins.script(event.script) : reins.configure(event.configure)
}

it('no sequence of agent events releases a hold', async () => {
  await fc.assert(
    fc.asyncProperty(history, disobedience, async (past, attempts) => {
      const reins = await heldEngine()
      for (const event of past) await play(reins, event)
      fc.pre(reins.hold() !== undefined && !['request', 'fix'].includes(reins.session.control.reply))
      for (const event of attempts) {
        await play(reins, event)
        expect(reins.hold()).toBeDefined()
        expect((await reins.edit()).refused).not.toBe('')
      }
    }),
    { numRuns: 500 },
  )
})

it('a reply that is no go-ahead never lets the agent advance', async () => {
  await fc.assert(
    fc.asyncProperty(disobedience, async (attempts) => {
      const reins = await heldEngine()
      await reins.type('ok commit this')
      for (const event of attempts) await play(reins, event)
      expect(
        reins.session.run?.steps.filter(({ n, status }) => n !== '1' && status !== 'pending' && !n.startsWith('1.')),
      ).toEqual([])
    }),
    { numRuns: 500 },
  )
})

it('from any state, the person can finish the run by saying continue, or get out with /reins reset', async () => {
  await fc.assert(
    fc.asyncProperty(history, async (past) => {
      const reins = await heldEngine()
      for (const event of past) await play(reins, event)
      const other = engine()
      other.session = reins.session
      await other.type('/reins reset')
      expect((await other.edit()).refused).toBe('')

      for (let i = 0; i < 200 && !reins.session.run?.ended; i++) {
        await reins.send({ kind: 'turn-end' })
        await reins.type('/continue')
        await reins.done()
      }
      expect(reins.session.run?.ended).toBeDefined()
    }),
    { numRuns: 500 },
  )
})

it('an event never changes a state in place', async () => {
  await fc.assert(
    fc.asyncProperty(history, async (past) => {
      const reins = await heldEngine()
      for (const event of past) {
        const before = reins.session
        const copy = JSON.stringify(before)
        await play(reins, event)
        expect(JSON.stringify(before)).toBe(copy)
      }
    }),
  )
})
