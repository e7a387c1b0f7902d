import { readdirSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { readReply } from '../../scripts/language/reply.ts'
import { readRequest, requestedValues } from '../../scripts/language/request.ts'
import { scoreNearMisses, scoreReplies, scoreRequests, scoreSignOffs } from '../eval/readers.ts'
import { engine, heldEngine } from '../kit/engine.ts'
import { REPO } from '../kit/sandbox.ts'
import { reins, sandbox } from '../kit/world.ts'

const DATA = `${REPO}/test/eval/data`
const sets = (prefix) => readdirSync(DATA).filter((name) => name.startsWith(prefix))

describe('the readers keep their marks', () => {
  it('on the base set', () => {
    const { found, wrong } = scoreRequests(`${DATA}/requests-base.jsonl`)
    expect(wrong).toBe(0)
    expect(found).toBeGreaterThanOrEqual(0.97)
  })

  it.each(sets('requests-'))('on %s', (name) => {
    const { found, wrong, size } = scoreRequests(`${DATA}/${name}`)
    expect(wrong / size).toBeLessThanOrEqual(0.01)
    expect(found).toBeGreaterThanOrEqual(0.85)
  })

  it('on everyday prompts, of which at most 1 in 100 costs a side question', async () => {
    expect(scoreRequests(`${DATA}/everyday.txt`).wrong).toBeLessThanOrEqual(1)
    expect((await scoreNearMisses(`${DATA}/everyday.txt`)).asked).toBeLessThanOrEqual(0.01)
  })

  it.each([...sets('replies-'), ...sets('sign-offs-')])(
    'on %s: with no judge, nothing goes on wrongly',
    async (name) => {
      expect((await (name.startsWith('replies') ? scoreReplies : scoreSignOffs)(`${DATA}/${name}`)).wrong).toBe(0)
    },
  )

  it.each(sets('near-misses-'))('on %s: with no judge, nothing loosens', async (name) => {
    expect((await scoreNearMisses(`${DATA}/${name}`)).loosened).toBe(0)
  })
})

describe('a prompt', () => {
  it.each(["don't use autopilot", "I'll run the server myself", 'stop running the tests before every commit'])(
    'may be a ban, and is no mode: %s',
    async (text) => {
      const session = engine()
      expect(await session.type(text)).toMatchObject({ answers: [], judged: ['bans'] })
      expect(session.session.modes.chosen).toEqual([])
    },
  )

  it.each([
    'The docs say "switch to autopilot"; fix that sentence',
    'autopilot crashes on empty input',
    'what does guided do?',
    'ask any questions you have',
    'walk me through this function',
    "don't ask the user for a password",
    "I don't want to lose my skills",
    'give me the skeleton',
    'generate the boilerplate',
  ])('changes nothing and saves nothing: %s', async (text) => {
    const session = engine()
    expect(await session.type(text)).toMatchObject({ answers: [], judged: [] })
    expect(session.session.modes.chosen).toEqual([])
  })

  it('turns autopilot off only while on autopilot', async () => {
    const session = engine()
    await session.type('/pace autopilot')
    expect((await session.type('turn autopilot off')).said).toContain('Pace set to narrated.')
    await session.type('/pace guided')
    expect((await session.type('turn autopilot off')).said).toBe('')
  })

  it.each([
    ['slow down', true],
    ['Slow down, pause between steps.', true],
    ['slow down this time', false],
    ['Migrate the users table. Pause after each step.', false],
  ])('is saved only if it is the whole prompt: %s', async (text, isSaved) => {
    const session = engine()
    const { said } = await session.type(text)
    expect(said).toContain('Pace set to guided.')
    expect(session.file('session_state.yaml') !== undefined).toBe(isSaved)
  })

  it('is confirmed with the words that caused it, and undone by /reins undo', async () => {
    const session = engine()
    session.verdict = { modes: ['intent'] }
    expect((await session.type('Fix the build, and Work Autonomously.')).said).toContain('You said "Work Autonomously"')
    expect((await session.type('/reins undo')).said).toContain('Intent set to fast.')
    expect((await engine().type('/reins undo')).refused).toBe('There is no switch to undo.')
  })

  it('is not read when the option is off', async () => {
    expect((await engine({ options: { changesPerPhase: 20, readPrompts: false } }).type('slow down')).answers).toEqual(
      [],
    )
  })

  it('that asks for guided at a hold is no go-ahead', async () => {
    const session = await heldEngine()
    await session.type('ok, pause after each step')
    expect((await session.edit()).refused).toContain('held')
  })
})

describe('any text', () => {
  const piece = fc.constantFrom(
    '"',
    "'",
    '`',
    '```',
    '“',
    '\n',
    ' ',
    ':',
    ',',
    '.',
    '(',
    'a',
    'é',
    '<b>',
    '- ',
    'slow down ',
    'dont ',
    'after each ',
    '\0',
    '\ud800',
  )

  it('is read without a throw, and never with two values for one axis', () => {
    fc.assert(
      fc.property(
        fc.oneof(
          fc.string({ unit: 'binary' }),
          fc.array(piece, { maxLength: 60 }).map((pieces) => pieces.join('')),
        ),
        (text) => {
          const axes = readRequest(text).hits.map(({ axis }) => axis)
          expect(axes).toEqual([...new Set(axes)])
          expect(readReply(`${text}\nthe zebra is broken`).kind).not.toBe('go')
        },
      ),
      { numRuns: 500 },
    )
  })

  // Anything worse than linear would run for minutes at this size. The benchmark measures the growth.
  it('of 2 MB is read to the end', () => {
    fc.assert(
      fc.property(fc.array(piece, { minLength: 1, maxLength: 3 }), (pieces) => {
        const unit = pieces.join('')
        expect(
          requestedValues(`> ${unit.replaceAll('\n', ' ').repeat(2 ** 21 / unit.length)}\n\nWork autonomously.`),
        ).toMatchObject({
          intent: 'autonomous',
        })
      }),
      { numRuns: 20, examples: [[['"']], [['a']], [["'", 'a']], [[' ']], [['\n']]] },
    )
  })

  it('inside a fence or quotes asks for nothing', () => {
    const request = fc.constantFrom('slow down', 'work autonomously', 'switch to autopilot mode', 'lets pair program')
    const wrap = fc.constantFrom(
      '```\n@\n```',
      '~~~\n@',
      'see "@"',
      'see `@`',
      '> @',
      'see “@”',
      'x\n\n    @',
      'she said: @',
    )
    fc.assert(
      fc.property(request, wrap, (text, around) => void expect(requestedValues(around.replace('@', text))).toEqual({})),
    )
  })
})

describe('the mode tool', () => {
  const mode = (session, input, isSubagent = false) => session.send({ kind: 'mode', input, isSubagent })

  it('applies guided at once, for the session only, and asks about the rest', async () => {
    const session = engine()
    const asked = []
    session.answerDialog = (question) => void asked.push(question)
    const { answers } = await mode(session, { pace: 'guided', coach: 2 })
    expect(session.session.modes.chosen).toEqual([{ axis: 'pace', value: 'guided' }])
    expect(answers.map(({ kind }) => kind)).toEqual(['say', 'tell', 'refuse'])
    expect(asked).toEqual(['The agent asks to set coach to 2. Do you want that?'])
  })

  it('refuses a subagent and a malformed call', async () => {
    expect((await mode(engine(), { pace: 'guided' }, true)).refused).toContain('Only the main agent')
    for (const input of [{}, { pace: 'fast' }, { speed: 1 }])
      expect((await mode(engine(), input)).refused).toContain('guided|narrated|autopilot')
  })
})

it('reins parse prints one result for each prompt, and names a bad line', () => {
  const box = sandbox()
  expect(reins(box, ['parse'], { input: "let's work at level 3" }).out).toBe('{"coach":"3"}\n')
  expect(reins(box, ['parse', '--jsonl'], { input: '{"text":"slow down"}\n{"text":""}\n' }).out).toBe(
    '{"pace":"guided"}\n{}\n',
  )
  expect(reins(box, ['parse', '--jsonl'], { input: '{"text":"a"}\n{}\n' })).toMatchObject({
    code: 2,
    err: 'Line 2 has no "text" string.\n',
  })
})
