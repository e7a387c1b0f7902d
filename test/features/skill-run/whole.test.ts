import { describe, expect, it } from 'vitest'
import { setBoxes } from '../../../scripts/features/skill-run/boxes.ts'
import { filled } from '../../../scripts/features/skill-run/placeholders.ts'
import { nodeFiles } from '../../../scripts/hosts/cli/node-files.ts'
import { loadSkill } from '../../../scripts/hosts/cli/skill-loader.ts'
import { runtimeIn } from '../../kit/runtime.ts'
import { sandbox } from '../../kit/world.ts'

async function withSkill(text, judge?) {
  const box = sandbox()
  box.put('s.md', text)
  const places = { root: box.project, home: box.home, configDir: box.home }
  const skills = {
    cwd: async () => box.project,
    load: async (name, loading) => loadSkill(box.path(name), loading, places),
  }
  return { box, ...(await runtimeIn(box, { ports: { skills, judge } })) }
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
  expect(reins.runtime.session.run.steps[0].title).toBe('Update it')
})

describe('the judge', () => {
  const SKILL =
    '## Paso 1: Nombre\n\nAverigua con la persona el nombre.\n\n## Paso 2: Borrar\n\nGet approval before you purge.\n'

  it("adds gates in the file's own words, removes no required sign-off, and is asked once", async () => {
    let asked = 0
    const gates = [
      { from: 2, to: 2, kind: 'question' },
      { from: 4, to: 4, kind: 'question', conditional: true },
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
