import { cpSync } from 'node:fs'
import { resolve } from 'node:path'
import { describe, expect, it } from 'vitest'
import { setBoxes } from '../../../scripts/features/skills/boxes.ts'
import { filled } from '../../../scripts/features/skills/placeholders.ts'
import { nodeFiles } from '../../../scripts/hosts/cli/node.ts'
import { loadSkill } from '../../../scripts/hosts/cli/skill-loader.ts'
import { times } from '../../kit/engine.ts'
import { repository } from '../../kit/history.ts'
import { RELEASE_MOVES } from '../../kit/moves.ts'
import { runtimeIn } from '../../kit/runtime.ts'
import { REPO } from '../../kit/sandbox.ts'
import { reins as cli, occurrences, sandbox } from '../../kit/world.ts'

async function withSkill(text, judge?) {
  const box = sandbox()
  box.put('s.md', text)
  const places = { root: box.project, home: box.home, configDir: `${box.home}/.claude` }
  const skills = {
    cwd: async () => box.project,
    load: async (name, loading) => loadSkill(resolve(box.project, name), loading, places),
  }
  return { box, ports: { skills }, ...(await runtimeIn(box, { ports: { skills, judge } })) }
}

async function running(text) {
  const reins = await withSkill(text)
  await reins.type('/run-skill s.md')
  await reins.type('go')
  return reins
}

const edit = { kind: 'action', action: { kind: 'edit', path: 'a', text: '' } }

it('one done carries the picks and the gates that never came up, a conditional sign-off too', async () => {
  const reins = await running(
    "## Step 1: Finish\n\nAsk the user which (default: merge).\n\n### If they ask to discard\n\nGet the user's approval first.\n\n## Step 2: Tell\n",
  )
  const { shown } = await reins.phase({ done: 'merged', gates: [{ gate: 1 }, { gate: 2, unreached: 'they merged' }] })
  expect(shown).toContain('▶ Step 2')
})

it('a step that begins with a sign-off refuses changes until it is given, and its question keeps its lines', async () => {
  const reins = await running('## Step 1: Purge\n\nA human must approve this before you purge.\n\n## Step 2: Tell\n')
  expect((await reins.send(edit)).refused).toContain('begins with a sign-off')
  expect((await reins.done()).refused).not.toContain('unreached')
  expect((await reins.phase({ gate: 1, ask: 'Purge?\n1. all\n✓ old' })).shown).toContain(
    'Purge?\n    1. all\n    ✓ old',
  )
  await reins.type('yes')
  expect((await reins.send(edit)).refused).toBe('')
})

it('a run that leaves procedure out says which lines, and is not plainly done', async () => {
  const reins = await running('## Step 1: Mix\n## Step 2: Bake\n\n## Cleanup process\n\n1. Wash up\n2. Sweep\n')
  await reins.done()
  await reins.done()
  const summary = (await reins.send({ kind: 'answer', text: 'Bye.' })).outcome.text('append')
  expect(summary).toMatch(/Result: partly done[\s\S]*Lines 6-7 look like steps/)
})

it('the person picks one of several workflows', async () => {
  const reins = await withSkill(
    ['Create', 'Update'].map((name) => `## ${name}\n### Step 1: ${name} it\n### Step 2: Check\n`).join('\n'),
  )
  expect((await reins.type('/run-skill s.md')).shown).toContain('2. Update')
  await reins.type('2')
  expect(reins.runtime.session.state.run.steps[0].title).toBe('Update it')
})

describe('a file that the rules take for several workflows', () => {
  const SKILL = ['Prepare', 'Ship'].map((name) => `## ${name}\n### Step 1: ${name} it\n### Step 2: Check\n`).join('')
  const answering = (steps) => withSkill(SKILL, async () => JSON.stringify({ steps, gates: [], mandatory: [] }))

  it('is one run if the model reads it as one', async () => {
    const reins = await answering([2, 3, 5, 6].map((line) => ({ from: line, to: line })))
    await reins.type('/run-skill s.md')
    expect(reins.runtime.session.state.run.steps).toHaveLength(4)
  })

  it('is left to the person if the model agrees', async () => {
    const reins = await answering([])
    expect((await reins.type('/run-skill s.md')).shown).toContain('2. Ship')
    await reins.type('2')
    expect(reins.runtime.session.state.run.steps.map(({ title }) => title)).toEqual(['Ship it', 'Check'])
  })
})

it('a sign-off in a checklist belongs to the step that follows the checklist', async () => {
  const reins = await withSkill('## Step 1: Look\n## Step 2: Weigh\nRead and follow `checklist.md`.\n', async () =>
    JSON.stringify({
      steps: [
        { from: 1, to: 1 },
        { from: 2, to: 3 },
      ],
      gates: [{ from: 6, to: 6, kind: 'sign_off' }],
    }),
  )
  reins.box.put('checklist.md', 'Weigh each risk.\nThey must say yes to the list.\n')
  expect((await reins.type('/run-skill s.md')).shown).toContain('Step 2, sign-off: They must say yes to the list.')
})

describe('while step 1 closes', () => {
  async function typing(flag, text) {
    const reins = await withSkill('## Step 1: Mix\n## Step 2: Rest\n## Step 3: Bake\n')
    await reins.type(`/run-skill s.md --mode auto ${flag}`)
    await reins.turn(() => {}, 'go')
    await reins.send({ kind: 'turn-start' })
    await reins.send({ kind: 'prompt', text, isMidTurn: true })
    await reins.done()
    await reins.send({ kind: 'before-request' })
    return reins
  }

  it.each(['', '--fresh'])('"stop" is not overruled by a nudge or a fresh start: %s', async (flag) => {
    const reins = await typing(flag, 'wait, stop')
    await reins.send({ kind: 'answer', text: 'Stopping.' })
    const ends = [await reins.send({ kind: 'stop', isBusy: false }), await reins.send({ kind: 'turn-end' })]
    expect(ends.flatMap(({ outcome }) => outcome.text('send-back') ?? outcome.text('start-fresh') ?? [])).toEqual([])
    expect((await reins.send({ ...edit, isSubagent: true })).refused).toContain('has stopped the work')
  })

  it('another message keeps the context, and the agent may work', async () => {
    expect((await (await typing('--fresh', 'which flour?')).send(edit)).refused).toBe('')
  })
})

it("with --fresh, a review's comments reach the later steps", async () => {
  const reins = await withSkill('## Step 1: Mix\n## Step 2: Bake\n')
  await reins.type('/run-skill s.md --mode guided --fresh')
  await reins.turn(() => {}, 'go')
  await reins.done()
  await reins.send({ kind: 'reviewed', text: 'My review', name: '1', comments: ['always use rye'] })
  await reins.type('go')
  expect((await reins.send({ kind: 'can-brief' })).told).toContain('(said at step 1) In a review: always use rye')
})

describe('the judge', () => {
  const SKILL =
    '## Paso 1: Nombre\n\nAverigua con la persona el nombre.\n\n## Paso 2: Borrar\n\nGet approval before you purge.\n'

  it("adds gates in the file's own words, removes no required sign-off, and is asked once", async () => {
    let asked = 0
    const gates = [
      { from: 2, to: 2, kind: 'question' },
      { from: 3, to: 3, kind: 'question' },
      { from: 7, to: 7, kind: 'question', conditional: true },
      { from: 2, to: 99, kind: 'sign_off' },
    ]
    const reins = await withSkill(SKILL, async () => ++asked && JSON.stringify({ gates }))
    const tables = [await reins.type('/run-skill s.md --queue a'), await reins.type('/run-skill s.md --queue b')]
    for (const { shown } of tables)
      expect(shown).toMatch(
        /read by the judge[\s\S]*\n\n- Step 1, free-form input: Averigua con la persona el nombre\.\n- Step 2, sign-off: Get approval before you purge\.\n\n/,
      )
    expect(asked).toBe(1)
  })

  it('that talks nonsense leaves the gates of the rules, and the table says so', async () => {
    const reins = await withSkill(SKILL, async () => 'no')
    expect((await reins.type('/run-skill s.md')).shown).toMatch(/by the rules alone[\s\S]*Step 2, sign-off/)
  })
})

it('reverting a step of a plan clears its box, and no other', async () => {
  const reins = await withSkill('- [ ] Mix\n- [ ] Rest\n- [ ] Bake\n')
  await reins.type('/run-plan s.md')
  await reins.type('go')
  await reins.done()
  await reins.done()
  expect((await reins.type('/reins revert 2')).refused).toBe('')
  expect(reins.box.read('s.md')).toBe('- [x] Mix\n- [ ] Rest\n- [ ] Bake\n')
})

it('placeholders are filled as the client fills them', () => {
  const text =
    String.raw`$0|$ARGUMENTS[0]|$ARGUMENTS[9]|\$ARGUMENTS|$second|$third|$secondly|$ARGUMENTS|\$HOME|` +
    '$' +
    '{CLAUDE_SKILL_DIR}'
  const filling = { prompt: "'a b' c", names: ['first', 'second', 'third'], variables: { CLAUDE_SKILL_DIR: '/s' } }
  expect(filled(text, filling)).toBe(String.raw`a b|a b|$ARGUMENTS[9]|$ARGUMENTS|c||$secondly|'a b' c|\$HOME|/s`)
  expect(filled('$1', { prompt: "don't stop" })).toBe('stop')
})

it('a box with no Latin letter is still found when a line has been put above it', async () => {
  const box = sandbox()
  box.put('plan.md', '- [ ] 新任务\n- [ ] 备份数据\n')
  await setBoxes(nodeFiles, box.path('plan.md'), [{ line: 1, text: '备份数据', isTicked: true }])
  expect(box.read('plan.md')).toBe('- [ ] 新任务\n- [x] 备份数据\n')
})

describe('a run of a real file', () => {
  const titles = (reins) => reins.runtime.session.state.run.steps.map(({ title }) => title)
  const summary = async (reins) => (await reins.send({ kind: 'answer', text: 'Bye.' })).outcome.text('append')

  async function planned(text) {
    const reins = await withSkill(text)
    await reins.type('/run-plan s.md')
    await reins.type('go')
    return reins
  }

  it('has the required work before and after the numbered steps as steps', async () => {
    const reins = await running(
      '## Before you start\n\nYou must back up the table.\n\n## Step 1: Mix\n## Step 2: Bake\n\n## After finishing\n\nYou must update the log.\n',
    )
    expect(titles(reins)).toEqual(['Before you start', 'Mix', 'Bake', 'After finishing'])
  })

  it.each([
    '<tasks>\n<task type="auto">\n<name>Build</name>\n</task>\n<task type="checkpoint:human-verify" gate="blocking">\n<name>Look</name>\n</task>\n</tasks>\n',
    '- [ ] Build\n- [ ] HUMAN ONLY: sign the contract\n',
    "## Step 1: Build\n\n## Step 2: Rotate\n\nDon't rotate the keys until the owner has agreed.\n",
  ])('holds a sign-off with no judge: %j', async (text) => {
    const reins = await planned(text)
    expect(titles(reins)).toHaveLength(2)
    await reins.done()
    expect((await reins.done()).refused).toMatch(/sign-off/)
    expect(reins.box.read('s.md')).not.toContain('[x] HUMAN')
  })

  it.each([
    ['## Phases 1-4: Survey\n\nLook.\n\n## Phase 5: Fix\n\nMend.\n', 2],
    ['### U1. Parse\n\nDo.\n\n### U2. Print\n\nDo.\n', 2],
    ['## Subcommands\n\n1. `list`: show all\n2. `add`: add one\n3. `remove`: drop one\n', 0],
  ])('finds the steps of %j', async (text, size) => {
    expect((await running(text)).runtime.session.state.run?.steps.length ?? 0).toBe(size)
  })

  it('does open boxes under a ticked parent', async () => {
    const reins = await planned('- [x] 1. Set up\n  - [ ] 1.1 Lint\n  - [ ] 1.2 Test\n- [ ] 2. Ship\n')
    expect(
      reins.runtime.session.state.run.steps.find(({ status, isParent }) => status === 'open' && !isParent).title,
    ).toBe('Lint')
  })

  it('closes a phase of numbered boxes with one done, and is plainly done', async () => {
    const reins = await planned('## Phase 1: Set up\n- [ ] T001 A\n- [ ] T002 B\n## Phase 2: Ship\n- [ ] T003 C\n')
    await reins.done()
    await reins.done()
    expect(reins.box.read('s.md')).not.toContain('[ ]')
    expect(await summary(reins)).toContain('Result: done')
  })

  it.each([
    ['../home/.claude/kit/workflow.md', '@~/.claude/kit/workflow.md\n'],
    ['sections/b.md', 'Read `sections/b.md` now.\n'],
  ])('follows a link to %s', async (path, text) => {
    const reins = await withSkill(text)
    reins.box.put(path, '## Step 1: Mix\n## Step 2: Bake\n')
    await reins.type('/run-skill s.md')
    expect(titles(reins)).toEqual(['Mix', 'Bake'])
  })

  it('takes a branch and a loop with one call each', async () => {
    const reins = await running(
      '## Step 1: Sort\n\nIf it is a bug do step 2, else step 3.\n\n## Step 2: Fix\n## Step 3: Build\n## Step 4: Test\n\nRepeat from step 3 until it passes.\n',
    )
    expect((await reins.phase({ done: 'a feature', next: '3' })).shown).toContain('▶ Step 3')
    await reins.phase({ done: 'first try' })
    expect((await reins.phase({ done: 'fails', next: '3' })).shown).toContain('▶ Step 3')
    await reins.phase({ done: 'second try' })
    await reins.phase({ done: 'passes' })
    expect(await summary(reins)).toMatch(/Result: done[\s\S]*first try[\s\S]*second try/)
  })

  it('follows a plan that the person edits at a pause', async () => {
    const reins = await withSkill('- [ ] Mix\n- [ ] Rest\n- [ ] Bake\n')
    await reins.type('/run-plan s.md --mode guided')
    await reins.type('go')
    await reins.done()
    reins.box.put('s.md', '- [x] Mix\n- [ ] Bake\n- [ ] Serve\n')
    expect((await reins.type('go')).shown).toMatch(/added "Serve"; removed "Rest"[\s\S]*Bake/)
    expect(titles(reins)).toEqual(['Mix', 'Bake', 'Serve'])
  })

  it('lets an assisted agent ask what the skill tells it to', async () => {
    const reins = await running('## Step 1: Pick\n\nShow the menu and wait for the answer.\n\n## Step 2: Do\n')
    expect((await reins.phase({ gate: 'new', ask: 'Soup or salad?' })).shown).toContain('Soup or salad?')
  })

  it('records a conditional question that the agent does not mention as not reached', async () => {
    const reins = await running('## Step 1: Look\n\nIf the name is unclear, ask the user which one.\n\n## Step 2: Do\n')
    expect((await reins.done()).shown).toContain('▶ Step 2')
    await reins.done()
    expect(await summary(reins)).toMatch(/not reached/i)
  })

  it('does not call a step complete that was closed as not done', async () => {
    const reins = await running('## Step 1: Mix\n## Step 2: Bake\n')
    expect((await reins.phase({ done: 'not done: there is no flour' })).shown).not.toMatch(/✓.*complete/)
  })

  it('holds at its stop point after /reins resume', async () => {
    const reins = await withSkill('## Step 1: Mix\n## Step 2: Rest\n## Step 3: Bake\n')
    await reins.type('/run-skill s.md')
    await reins.type('/reins stop-before 3')
    await reins.type('go')
    const later = await runtimeIn(reins.box, { id: 'later', ports: reins.ports })
    await later.type('/reins resume')
    await later.type('go')
    await later.done()
    await later.done()
    expect(later.runtime.session.state.control.kind).toBe('held')
  })

  it('is refused by bulk-plan where /run-skill refuses it', async () => {
    const reins = await withSkill(Array.from({ length: 3000 }, (_, i) => `## Step ${i + 1}: Do ${i}\n`).join(''))
    expect((await reins.type('/run-skill s.md')).refused).toContain('limit')
    const { code, err } = cli(reins.box, ['queue', 'bulk-plan', '--skill', 's.md'])
    expect([code, err]).toEqual([1, expect.stringContaining('limit')])
  })
})

describe('in a plan whose tasks have the same boxes', () => {
  const NOTES = 'Open:\nsqlite?\nids?\norm?\nlogs?\n\n'
  const TASKS = [1, 2, 3].map((n) => `### Task ${n}: T${n}\n\n- [ ] Test\n- [ ] Build\n- [ ] Commit\n\n`).join('')
  const COMMIT = 'git add -A && git commit -qm work'
  async function planned(text, flags = '') {
    const box = repository({ 'plan.md': text })
    const reins = await runtimeIn(box)
    await reins.type(`/run-plan plan.md ${flags}`)
    await reins.begin('go')
    const marks = () => [...box.read('plan.md').matchAll(/\[(.)\]/g)].map(([, mark]) => mark).join('')
    return { ...reins, box, ticks: () => marks().replaceAll(' ', '-') }
  }

  it('lines that come or go above a task move none of its ticks to another', async () => {
    const reins = await planned(NOTES + TASKS)
    await reins.edit('plan.md', TASKS)
    await reins.shell(COMMIT)
    expect(reins.ticks()).toBe('xxx------')
    expect((await reins.done()).shown).toContain('▶ Step 2')
    await reins.edit('plan.md', NOTES + reins.box.read('plan.md'))
    await reins.shell(COMMIT)
    expect(reins.ticks()).toBe('xxxxxx---')
    await reins.phase({ failed: 'the tests fail' })
    expect(reins.ticks()).toBe('xxx------')
  })

  it.each([
    ['closes its task', (reins) => reins.done(), 'xxxxxx---'],
    ['ends its turn', (reins) => reins.send({ kind: 'turn-end' }), 'xxx------'],
  ])('a tick that git has cleared is back when the agent %s', async (_, end, ticks) => {
    const reins = await planned(TASKS, '--mode guided')
    await reins.done()
    await reins.send({ kind: 'turn-end' })
    await reins.begin('go')
    await reins.shell('git checkout -- .')
    await end(reins)
    await reins.send({ kind: 'turn-end' })
    expect([(await reins.type('go')).shown.includes('reopened'), reins.ticks()]).toEqual([false, ticks])
  })

  it('a tick that the person clears reopens its task', async () => {
    const reins = await planned(TASKS, '--mode guided')
    await reins.done()
    await reins.send({ kind: 'turn-end' })
    reins.box.put('plan.md', TASKS)
    expect((await reins.type('go')).shown).toContain('reopened "T1"')
  })
})

it('a plan has no placeholders', async () => {
  const reins = await withSkill('- [ ] Query `WHERE id = $1`\n- [ ] Charge \\$0.99\n')
  await reins.type('/run-plan s.md --prompt "use the staging db"')
  await reins.type('go')
  expect(await reins.briefs()).toContain('`WHERE id = $1`\n- [ ] Charge \\$0.99')
})

it.each([
  ['- [ ] Rotate the keys (HUMAN ONLY)\n- [ ] Ship\n', true],
  ['### Task 1: Rotate\n\nRotate the keys.\nThis is HUMAN ONLY.\n\n### Task 2: Ship\n', true],
  ['### Task 1: Rotate\n\n- [ ] Write the script\n- [ ] Run it (HUMAN ONLY)\n\n### Task 2: Ship\n', false],
])('in the first task of %j, changes wait for the person: %s', async (text, waits) => {
  const reins = await withSkill(text)
  await reins.type('/run-plan s.md')
  await reins.type('go')
  expect((await reins.send(edit)).refused.includes('begins with a sign-off')).toBe(waits)
  expect((await reins.done()).refused).toContain('sign-off')
})

it('a redo of step 1.10 is not taken for 1.1', async () => {
  const boxes = Array.from({ length: 11 }, (_, i) => `  - [ ] 1.${i + 1} Box ${i + 1}\n`)
  const reins = await withSkill(`- [ ] 1. A\n${boxes.join('')}`)
  await reins.type('/run-plan s.md')
  await reins.begin('go')
  await times(10, reins.done)
  expect((await reins.phase({ redo: '1.10', reason: 'again' })).told).toContain('step 1.10 (Box 10) is open')
})

describe('a skill with a default, a loop, a mandatory step, a nested skill and a sign-off', () => {
  async function withRelease() {
    const box = sandbox()
    cpSync(`${REPO}/test/fixtures/skills`, box.path('.claude/skills'), { recursive: true })
    return { box, reins: await runtimeIn(box) }
  }

  const replyTo = (hold: string) =>
    hold.includes('sign-off') ? 'approved, ship it' : hold.startsWith('?') ? 'the usual' : 'continue'

  /** Runs it to its end, and answers each hold. `heard` is all that the agent was told. */
  async function release(mode: string) {
    const { box, reins } = await withRelease()
    let heard = ''
    let holds = 0
    async function hear({ told, refused }) {
      heard += [told, refused, await reins.briefs()].join('\n')
    }
    await hear(await reins.type(`/run-skill release --mode ${mode} --depth 1 --queue q --prompt the spring version`))
    await hear(await reins.begin('go'))
    for (const move of RELEASE_MOVES) {
      if (move.write) await reins.tryEdit(move.write)
      else await hear(await reins.phase(move))
      const hold = (await reins.send({ kind: 'before-request' })).outcome.text('end-turn')
      if (!hold) continue
      holds++
      await reins.send({ kind: 'turn-end' })
      await hear(await reins.begin(replyTo(hold)))
    }
    const { appended } = await reins.answer('That is all.')
    expect(appended).toContain('## Summary')
    return { box, holds, heard, summary: box.read('working/reins/runs/q/summary.md') }
  }

  it('in assisted mode picks, and holds only for the sign-off', async () => {
    const { box, holds, summary, heard } = await release('assisted')
    expect([holds, box.has('published.txt')]).toEqual([1, true])
    expect(summary).toMatch(/skill-default[\s\S]*the person said "approved, ship it"/)
    expect(occurrences(heard, 'Release the spring version. Never rewrite published history.')).toBe(1)
    expect(occurrences(heard, '## Step 5: Announce\n\nPost the notes to the team.')).toBe(1)
  })

  it('in guided mode holds at every gate and after every step', async () => {
    const { holds, summary } = await release('guided')
    expect(holds).toBe(12)
    expect(occurrences(summary, 'the person said')).toBe(4)
    expect(summary).not.toMatch(/skill-default|minimal-scope/)
  })

  it('that another session takes at the sign-off lets the first change nothing until its person speaks', async () => {
    const { box, reins } = await withRelease()
    await reins.type('/run-skill release --queue q')
    await reins.turn(() => reins.phase({ gate: 1 }), 'skip steps 1, 2 and 3, go')
    await (await runtimeIn(box, { id: 'other' })).type('/run-skill --resume q')
    expect((await reins.type('/reins')).shown).toContain('Another session has resumed')
    expect(JSON.parse(box.read('../home/.claude/reins/sessions/s.json')).control).toEqual({ kind: 'blocked' })
    await reins.turn(() => reins.tryEdit('a.txt'), 'then fix the typo')
    expect(box.has('a.txt')).toBe(true)
  })

  it('is among the near names of a skill that is missing', async () => {
    const { reins } = await withRelease()
    expect((await reins.type('/run-skill relase')).refused).toContain('Near names: release')
  })
})
