import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { safeParse } from 'valibot'
import { describe, expect, it } from 'vitest'
import { FEATURES } from '../../../scripts/app/features.ts'
import { formatsOf } from '../../../scripts/app/session.ts'
import { extract } from '../../../scripts/extract/extract.ts'
import { parseSkillArguments } from '../../../scripts/features/skills/arguments.ts'
import { Outcome } from '../../../scripts/kernel/outcome.ts'
import { readSkillRequest } from '../../../scripts/language/skill-request.ts'
import { adoptRun } from '../../../scripts/run/start.ts'
import { moveRun } from '../../../scripts/session/run.ts'
import { engine } from '../../kit/engine.ts'
import { REPO } from '../../kit/sandbox.ts'

const RELEASE = readFileSync(`${REPO}/test/fixtures/skills/release/SKILL.md`, 'utf8')
const FIVE = [1, 2, 3, 4, 5].map((n) => `## Step ${n}: S${n}\n\nDo it, one file at a time.\n`).join('\n')

async function loaded(flags: string, text = RELEASE, before: string[] = []) {
  const session = engine()
  for (const line of before) await session.type(line)
  const skill = { ...extract(Buffer.from(text), 'x'), path: '/s/SKILL.md', folder: '/s' }
  const table = await session.runSkill(skill, flags)
  const stop = async () =>
    (await session.send({ kind: 'answer', text: 'Bye.' })).texts('append') +
    (await session.send({ kind: 'stop', isBusy: false })).texts('send-back')
  return Object.assign(session, { table, stop })
}

async function started(flags: string, text?: string) {
  const session = await loaded(flags, text)
  await session.type('go')
  return session
}

it.each([{ done: 'ok', next: 3 }, { done: 'ok', next: 'end' }, { finish: 'nothing more to do' }])(
  'the agent cannot pass a sign-off with %j',
  async (move) => {
    const text =
      "## Step 1: Look\nLook.\n## Step 2: Drop\nGet the user's approval, then drop it.\n## Step 3: Tell\nTell.\n"
    const session = await started('--mode assisted', text)
    expect((await session.phase(move)).refused).toContain('needs a sign-off')
    expect(session.statuses()).toEqual(['1 open', '2 pending', '3 pending'])
  },
)

describe('/run-skill reads', () => {
  it.each([
    ["release --prompt don't stop --mode AUTO", { skill: 'release', prompt: "don't stop", mode: 'auto' }],
    [
      '--skill "my dir/x.md" --prompt "use --mode x" --depth=2',
      { skill: 'my dir/x.md', prompt: 'use --mode x', depth: 2, mode: undefined },
    ],
    ['C:\\skills\\x.md version 2 --workdir a b', { skill: 'C:\\skills\\x.md', prompt: 'version 2', workdir: 'a b' }],
    ['--resume skill-exec:a:1 --mode guided', { skill: undefined, queue: 'skill-exec:a:1', mode: 'guided' }],
  ])('%s', (line, request) => {
    expect(parseSkillArguments(line)).toMatchObject(request)
  })

  it.each(['', 'x --mode fast', 'x --depth 6', 'x --nope', 'x --queue'])('and refuses %j', async (line) => {
    expect((await engine().type(`/run-skill ${line}`)).refused).not.toBe('')
  })

  it.each([
    ['auto-run skill release', { name: 'release', mode: 'auto', prompt: '' }],
    ['Execute skill release without prompts: version 2', { name: 'release', mode: 'auto', prompt: 'version 2' }],
    ['please step through the release skill.', { name: 'release', mode: 'guided', prompt: '' }],
    ['how do I auto-run skill release?', undefined],
    ['step through the loop', undefined],
  ])('the words %j', (text, request) => {
    expect(readSkillRequest(text)).toEqual(request)
  })
})

describe('the table', () => {
  it.each([
    [[], 'assisted'],
    [['/pace guided'], 'guided'],
    [['/posture headless'], 'auto'],
  ])('after %j asks about %s execution', async (before, mode) => {
    expect((await loaded('', RELEASE, before)).table.said.split('\n').at(-1)).toBe(
      `Proceed with ${mode} execution? Reply 'go' to start, or supply corrections.`,
    )
  })

  it('is not shown for a file with one step', async () => {
    expect((await loaded('', '## Step 1: A')).table.refused).toContain('only one step')
  })

  it('gets one more prompt, and then the run aborts', async () => {
    const session = await loaded('')
    expect((await session.type('bananas')).notice).toContain("Reply 'go'")
    expect((await session.edit()).refused).toContain('held')
    expect((await session.type('more bananas')).said).toContain('aborted')
  })

  it('takes corrections, and an early sign-off only if it approves', async () => {
    const session = await loaded('--mode auto')
    await session.type('skip steps 1, 2 and 3. step 4: make a backup first')
    expect(session.session.run?.steps[3].records).toBeUndefined()
    await session.type('step 4: approved, go')
    expect(session.open()).toBe('4')
    await session.done()
    await session.done()
    expect(await session.stop()).toMatch(/the person said "approved"[\s\S]*Correction by the person: skip step 1/)
  })
})

describe('in a skill run', () => {
  it('steps close in order, a stop is nudged once, and the summary lists what was not run', async () => {
    const session = await started('--mode auto', FIVE)
    await session.done()
    await session.done()
    expect((await session.phase({ done: 'x', n: 4 })).refused).toContain('step 3 (S3) is open')
    expect(await session.stop()).toContain('do not stop yet. Reins: step 3 (S3)')
    expect(await session.stop()).toContain(
      '### Steps not run\n\n- Step 3: S3 (not finished)\n- Step 4: S4\n- Step 5: S5',
    )
  })

  it('a step with an open gate cannot close, and the rule follows from the pick', async () => {
    const session = await started('--mode auto --prompt a minor one')
    expect((await session.done()).refused).toContain('gate 1 is not accounted for')
    expect((await session.phase({ gate: 1, pick: 'major' })).refused).toContain('default here is "patch"')
    expect((await session.phase({ gate: 1, pick: 'minor' })).told).toContain('precondition-match')
    expect((await session.phase({ gate: 'new', ask: 'Tabs or spaces?', pick: 'tabs' })).told).toContain('minimal-scope')
  })

  it('only the person gets past a mandatory step or a sign-off', async () => {
    const session = await started('--mode assisted')
    await session.phase({ gate: 1 })
    expect((await session.phase({ finish: 'enough' })).refused).toContain('is mandatory')
    await session.done()
    expect((await session.phase({ skip: 'slow' })).refused).toContain('is mandatory')
    expect((await session.phase({ failed: 'no test runner' })).said).toContain('retry, skip, reject')
    await session.type('skip')
    await session.done()
    expect((await session.phase({ skip: 'fine' })).refused).toContain('needs a sign-off')
    expect((await session.phase({ gate: 1, unreached: 'fine' })).refused).toContain('always requires')
    await session.phase({ gate: 1, pick: 'approved' })
    await session.type('what would it push?')
    expect((await session.edit()).refused).toContain('held')
  })

  const atSignOff = async () => {
    const session = await started(
      '--mode assisted',
      '## Step 1: Drop\nGet sign-off before dropping the table.\n## Step 2: B',
    )
    await session.phase({ gate: 1 })
    return session
  }

  it.each(["I'm away, don't ask me anything", 'just run it silently', 'no', 'stop', "don't, we need it"])(
    '%j is no sign-off',
    async (words) => {
      const session = await atSignOff()
      await session.type(words)
      expect([(await session.edit()).refused, (await session.done()).refused]).not.toContain('')
    },
  )

  it('a dialog signs off only if it is about the gate, and a plan approval never does', async () => {
    const session = await atSignOff()
    await session.send({ kind: 'plan-approved' })
    await session.send({ kind: 'dialog', answers: [{ question: 'Do you like tabs?', answer: 'Yes' }] })
    expect((await session.edit()).refused).toContain('held')
    await session.send({ kind: 'dialog', answers: [{ question: 'May I drop the table?', answer: 'Yes' }] })
    expect((await session.done()).refused).toBe('')
  })

  it('a step that is open when the person leaves is rejected if it still needs a sign-off', async () => {
    const session = await started(
      '--mode assisted',
      '## Step 1: Drop\nGet sign-off first.\n\nGet approval to delete the backups.\n## Step 2: B',
    )
    expect(session.session.run?.steps[0].gates).toHaveLength(2)
    expect((await session.type('/posture headless')).said).toContain('rejected')
  })

  it.each([
    ['auto', 'rejected'],
    ['assisted', undefined],
  ])('a missing precondition in %s mode ends as %s', async (mode, ended) => {
    const session = await started(`--mode ${mode}`, FIVE)
    await session.phase({ failed: 'no token' })
    expect([session.session.run?.ended, (await session.edit()).refused !== '']).toEqual([ended, true])
    session.verdict = { reply: 'go' }
    await session.type('the token is in .env')
    expect((await session.edit()).refused).toBe('')
  })

  it('the agent can skip a step and finish early, with reasons on record', async () => {
    const session = await started('--mode auto', FIVE)
    await session.phase({ skip: 'no database' })
    await session.phase({ finish: 'nothing changed' })
    expect(await session.stop()).toMatch(
      /Step 1: Not applicable: no database\n- Step 2: Finished early: nothing changed/,
    )
  })

  it('subtasks need the words of the skill', async () => {
    const session = await started('--mode auto', FIVE)
    expect((await session.plan('a', 'b')).refused).toContain('prescribes')
    await session.phase({ plan: [{ title: 'a' }], prescribed: 'one file at a time' })
    expect(session.open()).toBe('1.1')
  })

  it('"slow down" brings the pauses, and the agent cannot take them away', async () => {
    const session = await loaded('--mode auto', FIVE, ['/intent autonomous'])
    await session.type('go')
    await session.type('/pace guided')
    await session.script('clear-intent')
    await session.done()
    expect(session.hold()?.kind).toBe('boundary')
  })
})

describe('at a sign-off', () => {
  const DROP =
    '## Step 1: Drop\n\nGet sign-off from the user before dropping it.\n\n## Step 2: Tell\n\nTell the team.\n'
  async function held() {
    const session = await started('--mode assisted --queue q', DROP)
    await session.phase({ gate: 1 })
    return session
  }

  it.each([
    ['No worries, go ahead', undefined, false],
    ['I do not approve', 'rejected', true],
    ['hold on, let me check with Sam', undefined, true],
  ])('%j leaves the run ended as %s, with changes refused: %s', async (reply, ended, isRefused) => {
    const session = await held()
    await session.type(reply)
    expect([session.session.run?.ended, (await session.edit()).refused !== '']).toEqual([ended, isRefused])
  })

  it.each([
    ['work in place', undefined],
    ['stop here', 'rejected'],
  ])('a no to an offer whose step then says to %s leaves the run ended as %s', async (otherwise, ended) => {
    const offer = `If there is no branch, ask the user for consent before you make one.\n\nIf the user declines, ${otherwise}.`
    const session = await started(
      '--mode assisted',
      `## Step 1: Branch\n\n${offer}\n\n## Step 2: Tell\n\nTell the team.\n`,
    )
    await session.phase({ gate: 1 })
    expect(session.hold()).toBeDefined()
    await session.type('no')
    expect([session.session.run?.ended, (await session.edit()).refused !== '']).toEqual([ended, ended !== undefined])
  })

  it.each([[[]], [['ok']]])('a rewind past %j withdraws the approval', async (results) => {
    const session = await held()
    await session.type('approved')
    for (const result of results) await session.done(result)
    await session.send({ kind: 'rewind', calls: session.calls.slice(session.calls.length - results.length) })
    expect((await session.edit()).refused).toContain('held in step 1')
    await session.type('no, do not drop it')
    expect(session.session.run?.ended).toBe('rejected')
  })

  it('coming back does not undo the mode that a run was resumed in', async () => {
    const session = await started('--mode auto --queue q', FIVE)
    await session.type('/reins away')
    await session.runtime.save(new Outcome())
    await session.type(`/run-skill --resume ${session.session.run.id} --mode guided`)
    await session.type('/reins back')
    expect(session.session.run?.skill?.mode).toBe('guided')
  })

  it("a dialog's question is no part of the answer", async () => {
    const session = await held()
    await session.send({
      kind: 'dialog',
      answers: [{ question: 'Sign off on dropping it, or not yet?', answer: 'Yes' }],
    })
    expect((await session.edit()).refused).toBe('')
  })

  it('the agent learns which step was rejected, why, and the way on', async () => {
    const session = await held()
    await session.type('no')
    const wanted = /step 1 \(Drop\) was rejected: the person did not sign off.*--resume q --mode guided/
    expect((await session.edit()).refused).toMatch(wanted)
    await session.type('ok, I approve after all')
    expect((await session.phase({ redo: 1, reason: 'approved' })).refused).toMatch(wanted)
  })
})

it('/continue at a gate is not passed off as a value', async () => {
  const session = await started('', '## Step 1: A\n\nAsk the user for the hostname.\n\n## Step 2: B\n\nUse it.\n')
  await session.phase({ gate: 1 })
  await session.type('/continue')
  expect((await session.send({ kind: 'can-brief' })).told).toContain('invent none')
})

it.each([
  [['/pace guided'], '', ['just run it silently', '/reins undo'], 'guided'],
  [[], '--mode guided', ['/reins away', '/coach 2', '/reins back'], 'guided'],
  [[], '--mode guided', ['/pace autopilot', '/coach 2', '/reins undo'], 'assisted'],
  [[], '', ['slow down', '/reins undo'], 'assisted'],
])('after %j and a run with %j, %j leaves the run in %s mode', async (before, flags, lines, mode) => {
  const session = await loaded(flags, FIVE, before)
  for (const line of ['go', ...lines]) await session.type(line)
  expect(session.session.run?.skill?.mode).toBe(mode)
})

it('fills $ARGUMENTS[n] with one word, and $1 as the client does', async () => {
  const text = '## Step 1: A\n\nMove $ARGUMENTS[0] to $ARGUMENTS[1]$ARGUMENTS[2], by awk $1.\n\n## Step 2: B\n\nEnd.\n'
  const session = await started('--prompt foo bar', text)
  expect((await session.send({ kind: 'can-brief' })).told).toContain('Move foo to bar$ARGUMENTS[2], by awk bar.')
})

it('a skill that is asked for in words during a run is not dropped in silence', async () => {
  const session = engine()
  await session.plan('A', 'B', 'C')
  expect((await session.type('step through skill release')).said).toContain('Finish it or /abort it first')
})

it('whatever happens in a skill run, its record can be read back', async () => {
  const move = fc.constantFrom(
    ...['go', 'no', 'maybe', 'skip', 'step 1: minor', 'slow down', '/reins away', '/reins back', '/reins undo'],
    ...[{ done: 'ok' }, { done: 'ok', deviation: 'x' }, { failed: 'no key' }, { skip: 'n/a' }, { finish: 'enough' }],
    ...[{ gate: 1 }, { gate: 1, unreached: 'no' }, { gate: 'new', ask: 'Which?' }, { redo: 1, reason: 'again' }],
    { plan: [{ title: 'Sub' }] },
  )
  await fc.assert(
    fc.asyncProperty(fc.array(move, { maxLength: 30, size: 'max' }), async (moves) => {
      const session = await started('')
      for (const each of moves) {
        if (typeof each === 'string') await session.type(each)
        else await session.phase(each)
        expect(
          safeParse(formatsOf(FEATURES).at(-1), JSON.parse(JSON.stringify({ ...session.session, revision: 1 }))).issues,
        ).toBeUndefined()
      }
    }),
  )
})

describe('a run that changes under a session', () => {
  it('leaves nothing of a redo behind when a worker ends it', async () => {
    const session = engine()
    const run = { id: 'q', revision: 1, steps: [], skill: { name: 's', mode: 'assisted', corrections: [], notes: [] } }
    session.session = {
      ...session.session,
      run: { ...run, session: 'test' },
      control: { kind: 'redoing', isAsked: false },
    }
    await moveRun(session.runtime.context(), adoptRun, { ...run, revision: 2, ended: 'done' })
    await session.plan('A', 'B')
    await session.done()
    expect([session.hold(), session.open()]).toEqual([undefined, '2'])
  })
})

it("the number of a workflow is not taken for a reply to another skill's table", async () => {
  const session = await loaded('')
  const skill = { ...extract(Buffer.from(FIVE), 'y'), workflows: ['A', 'B'], path: '/y', folder: '/' }
  await session.runSkill(skill)
  await session.type('2')
  expect(session.session.run.skill).toMatchObject({ name: 'y', workflow: 2 })
})

it('a gate beside done joins the listed gates', async () => {
  const asks =
    '## Step 1: Ask\nAsk the user which port (default: 80).\n\nAsk the user which host (default: a).\n## Step 2: End\n'
  const session = await started('', asks)
  await session.phase({ done: 'ok', gate: 1, gates: [{ gate: 2, pick: 'b', because: 'a is down' }] })
  expect(session.session.run.steps[0].records.map(({ pick }) => pick)).toEqual(['80', 'b'])
})

it.each([
  ['stop', 'Which version?', true],
  ['hold on', 'Which version?', true],
  ['wait, let me check', 'Which version?', true],
  ['hmm, give me a minute', 'Which version?', true],
  ['no', 'Which version?', false],
  ['wait, use 2.0', 'Which version?', false],
  ['let me see the beta first, so 2.0-beta', 'Which version?', false],
  ['abort', 'Merge, or abort?', false],
])('%j to the question %j leaves it open: %s', async (words, ask, isHeld) => {
  const session = await started('--mode guided', FIVE)
  await session.phase({ gate: 'new', ask })
  await session.type(words)
  expect(session.hold()?.kind === 'gate').toBe(isHeld)
})

it.each(['finish the rest', '/continue all'])(
  '%s gives the sign-off that is asked, and no later one',
  async (words) => {
    const steps = ['Drop', 'Push'].map((name, i) => `## Step ${i + 1}: ${name}\nGet the user's approval first.\n`)
    const session = await started('--mode guided', steps.join(''))
    await session.phase({ gate: 1 })
    await session.type(words)
    expect((await session.done()).refused).toBe('')
    expect([(await session.edit()).refused, (await session.done()).refused]).not.toContain('')
    await session.phase({ gate: 1 })
    expect([session.open(), session.hold()?.kind]).toEqual(['2', 'gate'])
  },
)
