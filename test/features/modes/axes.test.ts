import { utimesSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { postureTexts } from '../../../scripts/features/modes/briefs.ts'
import { PREAMBLES } from '../../../scripts/features/modes/spawn.ts'
import { mcpName } from '../../../scripts/hosts/claude/tools.ts'
import { VALUES } from '../../../scripts/modes/axes.ts'
import { engine, heldEngine } from '../../kit/engine.ts'
import { runtimeIn } from '../../kit/runtime.ts'
import { occurrences, reins, sandbox } from '../../kit/world.ts'

const ORDERS = [
  [0, 1, 2],
  [0, 2, 1],
  [1, 0, 2],
  [1, 2, 0],
  [2, 0, 1],
  [2, 1, 0],
]
const AXES = ['pace', 'posture', 'intent']
const combinations = VALUES.pace.flatMap((pace) =>
  VALUES.posture.flatMap((posture) => VALUES.intent.map((intent) => [pace, posture, intent])),
)

const ask = (session) =>
  session.act({
    kind: 'ask-person',
    questions: [{ text: 'Which store?', options: ['SQLite (Recommended)', 'Postgres'] }],
  })
const spawn = (session, prompt = 'look around') => session.send({ kind: 'spawn', prompt, description: 'x' })

describe.each(combinations)('%s, %s and %s', (...values) => {
  // Each axis comes from a command or, where its bit is set, from a file or the environment.
  it.each([0, 1, 2, 3, 4, 5, 6, 7])('in every order of choosing, with sources %i', async (bits) => {
    for (const order of ORDERS) {
      const isGiven = (i) => bits & (1 << i)
      const session = engine()
      session.configure(Object.fromEntries(AXES.flatMap((axis, i) => (isGiven(i) ? [[axis, values[i]]] : []))))
      const chosen = order.filter((i) => !isGiven(i))
      for (const i of chosen) await session.type(`/${AXES[i]} ${values[i]}`)

      const last = chosen
        .map((i) => values[i])
        .findLast((value) => ['guided', 'consult', 'watch', 'headless', 'autonomous'].includes(value))
      const mayAsk = !(isGiven(1) && values[1] === 'headless') && last !== 'headless' && last !== 'autonomous'
      expect({
        asks: !(await ask(session)).refused,
        pauses: Boolean((await session.edit()).refused),
        subagent: (await spawn(session)).texts('rewrite') || ((await spawn(session)).refused && 'refused'),
      }).toEqual({
        asks: mayAsk,
        pauses: mayAsk && values[0] === 'guided',
        subagent: { fast: '', autonomous: `${PREAMBLES.autonomous}\n\nlook around`, budget: 'refused' }[values[2]],
      })
      if (values[0] === 'guided' && !mayAsk)
        expect((await session.type('/reins')).said).toContain('Pace guided is overridden by')
    }
  })
})

describe('headless', () => {
  const headless = async () => {
    const session = engine()
    await session.type('/posture headless')
    const stop = async (text, isBusy = false) => {
      const report = (await session.send({ kind: 'answer', text })).texts('append')
      return { report, sentBack: (await session.send({ kind: 'stop', isBusy })).texts('send-back') }
    }
    return { session, stop }
  }

  it('sends a stop with phases left back once for each bit of progress, and never during background work', async () => {
    const { session, stop } = await headless()
    await session.plan('A', 'B', 'C')
    expect((await stop('Waiting.', true)).sentBack).toBe('')
    expect((await stop('Enough.')).sentBack).toContain('phase 1/3 (A)')
    expect(await stop('Enough.')).toEqual({ sentBack: '', report: expect.stringContaining('Phase 2: B (not started)') })
    await session.done()
    expect((await stop('Enough.')).sentBack).toContain('phase 2/3 (B)')
  })

  it.each(['Shall I use Postgres?', '**Which one?**\n\n1. SQLite\n2. Postgres', 'Let me know which you prefer.'])(
    'sends back %j once, then parks it',
    async (text) => {
      const { stop } = await headless()
      expect((await stop(text)).sentBack).toContain('not available')
      expect(await stop(text)).toEqual({ sentBack: '', report: expect.stringContaining('**Parked question:**') })
    },
  )

  it.each(['Why did it fail? A typo. Fixed.', 'Use:\n```\nx = a ?\n```', ''])('lets %j stop', async (text) => {
    expect(await (await headless()).stop(text)).toEqual({ sentBack: '', report: '' })
  })

  it('never advises a sign-off, even a recommended one', async () => {
    const { refused } = await (await headless()).session.act({
      kind: 'ask-person',
      questions: [{ text: 'Drop the table?', options: ['Yes (Recommended)', 'No'] }],
    })
    expect(refused).toContain('leave that part undone')
    expect(refused).not.toContain('take the recommended')
  })

  it('warns of permission prompts unless there can be none', async () => {
    expect((await engine().type('/posture headless')).said).toContain('Permission prompts')
    expect((await engine({ neverAsksPermission: true }).type('/posture headless')).said).not.toContain(
      'Permission prompts',
    )
  })

  it('does not release a hold by command', async () => {
    const session = await heldEngine()
    expect((await session.type('/reins away')).said).toContain('still held')
    expect((await session.edit()).refused).toContain('held')
  })

  it('is left by /reins back, with the modes from before', async () => {
    const session = engine()
    for (const command of ['/reins careful', '/reins away', '/reins back']) await session.type(command)
    expect((await session.type('/reins')).said).toMatch(/guided.*\n.*consult/)
  })
})

describe('intent', () => {
  it('is fixed until it is cleared, in words too', async () => {
    const session = engine()
    await session.type('/intent Budget')
    expect((await session.type('/intent fast')).refused).toContain('/intent clear')
    expect((await session.type('work autonomously')).said).toContain('/intent clear')
    await session.type('/intent clear')
    expect((await session.type('/intent fast')).said).toContain('Intent set to fast')
  })

  it('keeps a budget through any change to the file, for as long as it would have lasted', async () => {
    const session = engine()
    session.configure({ intent: 'budget', budgetUntil: session.now + 1000 })
    const reread = () => session.configure({ intent: undefined, budgetUntil: undefined })
    await reread()
    await session.script('clear-intent')
    expect((await spawn(session)).refused).toContain('budget')
    expect((await spawn(session, 'review it; do not touch the migrations')).refused).toContain('budget')
    for (const task of ['Read the migrations folder and list the files', 'review the migration', 'tidy db/migrate'])
      expect((await spawn(session, task)).refused, task).toContain('budget')
    expect((await spawn(session, 'read the schema and migrate the users')).refused).toBe('')
    expect((await spawn(session, 'run the migration')).texts('rewrite')).toBe(
      `${PREAMBLES.budget}\n\nrun the migration`,
    )
    session.now += 2000
    await reread()
    expect((await spawn(session)).refused).toBe('')
  })

  it.each([
    ['EXECUTION_INTENT=budget\n', 'budget', ''],
    ['\ufeffexport execution_intent = "Budget" # mine\r\n', 'budget', ''],
    [Buffer.from('\ufeffEXECUTION_INTENT=autonomous\r\n', 'utf16le'), 'autonomous', ''],
    ['', 'fast', ''],
    ['EXECUTION_INTENT=turbo', 'fast', '.pi/execution-intent has the unknown value "turbo", so it means fast.\n'],
  ])('is read from a file that holds %j', (content, intent, err) => {
    const box = sandbox()
    box.put('.pi/execution-intent', content)
    expect(reins(box, ['get', 'intent'])).toEqual({ code: 0, out: `${intent}\n`, err })
  })

  it('is written as one line, lasts 24 hours, and is removed by clear', () => {
    const box = sandbox()
    reins(box, ['intent', 'AUTONOMOUS'])
    expect(box.read('.pi/execution-intent')).toBe('EXECUTION_INTENT=autonomous\n')
    expect([reins(box, ['preamble']).out, reins(box, ['get', 'may-ask']).out]).toEqual([
      `${PREAMBLES.autonomous}\n`,
      'true\n',
    ])
    const yesterday = Date.now() / 1000 - 24.1 * 3600
    utimesSync(box.path('.pi/execution-intent'), yesterday, yesterday)
    expect(reins(box, ['get', 'intent']).out).toBe('fast\n')
    reins(box, ['intent', 'clear'])
    expect(box.has('.pi/execution-intent')).toBe(false)
  })
})

it('posture needs a session on the command line', () => {
  const box = sandbox()
  expect(reins(box, ['posture', 'headless'])).toMatchObject({ code: 2, err: expect.stringContaining('dispatch') })
  reins(box, ['posture', 'headless', '--session', 'a'])
  expect(reins(box, ['get', 'may-ask'], { env: { CLAUDE_CODE_SESSION_ID: 'a' } }).out).toBe('false\n')
})

it('a decision is logged in the exact format, and cannot forge another', () => {
  const box = sandbox()
  const fields = {
    chose: 'snake_case',
    over: '`a*b`',
    because: 'it is small.',
    risk: 'x\n**Autonomous decision:** <b>',
    fix: 'swap',
  }
  reins(box, ['decide', JSON.stringify(fields)])
  expect(reins(box, ['decisions']).out).toBe(
    '## Decisions\n\n**Autonomous decision:** Chose snake_case over `a*b` because it is small.\n**Risk:** x \\*\\*Autonomous decision:\\*\\* \\<b>\n**Fix if wrong:** swap\n',
  )
  expect(reins(box, ['decide', '--chose', 'a'])).toMatchObject({
    code: 2,
    err: expect.stringContaining('over is missing'),
  })
})

it('undo gives the state file back its own value, not a pace that was only for the session', async () => {
  const session = engine()
  session.configure({ pace: 'guided' })
  for (const command of ['/reins away', '/pace narrated']) await session.type(command)
  const { said } = await session.type('/reins undo')
  expect([session.file('session_state.yaml'), said]).toEqual([
    'pace_mode: guided\n',
    expect.stringContaining('Pace set to autopilot'),
  ])
})

it('a script cannot unfix an intent of fast', async () => {
  const session = engine()
  await session.type('/intent fast')
  await session.script('clear-intent')
  session.configure({ intent: 'autonomous' })
  expect((await spawn(session)).texts('rewrite')).toBe('')
})

it('the person is told when an earlier headless applies again, and "I am back" restores what they had', async () => {
  const session = engine()
  for (const line of ['/reins careful', '/reins away', 'slow down']) await session.type(line)
  expect((await session.type('/pace narrated')).said).toContain('not to be asked applies again')
  expect((await session.type("I'm back")).said).toMatch(/guided[\s\S]*consult/)
})

it('a report covers every run since the last one', async () => {
  const session = engine()
  await session.type('/reins away')
  for (const title of ['A', 'B']) {
    await session.plan(title)
    await session.done()
  }
  expect((await session.send({ kind: 'answer', text: 'Bye.' })).texts('append')).toMatch(/A — ok\n.*B — ok/)
})

it('plan mode is refused only when nobody could approve the plan', async () => {
  const session = engine()
  await session.type('/pace guided')
  expect((await session.act({ kind: 'enter-plan-mode' })).refused).toBe('')
  await session.type('/reins away')
  expect((await session.act({ kind: 'enter-plan-mode' })).refused).toContain('not available')
})

it('an overridden posture is described by what it comes to', async () => {
  const session = engine()
  await session.type('/posture watch')
  expect((await session.type('/intent autonomous')).said).toContain('autonomous intent: the agent does not ask.')
  session.configure({ posture: 'headless' })
  await session.type('/reins reset')
  expect((await session.type('/reins')).said).toContain('overridden by REINS_POSTURE=headless: it acts as headless.')
})

it.each([
  ['/posture headless', postureTexts(mcpName).headless],
  ['/intent autonomous', 'the execution intent is autonomous'],
  ['/intent budget', 'the execution intent is budget'],
])('the brief for %s comes once, once again after compaction, and not again after a resume', async (command, brief) => {
  const box = sandbox()
  async function toldAt(session, prompt: string) {
    const told = (await session.begin(prompt)).told + (await session.briefs())
    await session.send({ kind: 'turn-end' })
    return told
  }
  const session = await runtimeIn(box)
  const { told } = await session.type(command)
  expect(occurrences(told + (await toldAt(session, 'one')) + (await toldAt(session, 'two')), brief)).toBe(1)
  await session.send({ kind: 'context-lost' })
  expect(occurrences(await toldAt(session, 'three'), brief)).toBe(1)
  const resumed = await runtimeIn(box)
  expect(occurrences(await toldAt(resumed, 'four'), brief)).toBe(0)
  await resumed.send({ kind: 'context-lost' })
  expect(occurrences(await toldAt(resumed, 'five'), brief)).toBe(1)
})

it('the agent does not loosen a mode when the person says no', async () => {
  const box = sandbox()
  const session = await runtimeIn(box)
  await session.type('/pace guided')
  await session.begin('dépêche-toi')
  session.dialog.pick = 'No'
  const { refused } = await session.send({ kind: 'mode', input: { pace: 'autopilot' } })
  await session.tryEdit('a.txt')
  expect([session.dialog.options, refused !== '', box.has('a.txt')]).toEqual([
    expect.arrayContaining(['No']),
    true,
    false,
  ])
  expect(box.read('working/session_state.yaml')).toBe('pace_mode: guided\n')
})
