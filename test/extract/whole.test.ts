import { symlinkSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { extract } from '../../scripts/extract/extract.ts'
import { loadSkill } from '../../scripts/hosts/cli/skill-loader.ts'
import { sandbox } from '../kit/world.ts'

const read = (text, reading?) => extract(Buffer.from(text), 'x', reading)
const names = ({ steps }) => steps.map(({ n, title }) => `${n} ${title}`)
const gatesOf = (body, above = '') =>
  read(`${above}\n## Step 1: Do\n\n${body}\n\n## Step 2: End\n\nRest.\n`).steps.map(({ gates }) => gates)

describe('a plan', () => {
  it('of tasks has each as a parent of its own steps', () => {
    const task = (n) =>
      `### Task ${n}: T${n}\n\nFiles: a\n\n- [ ] **Step 1: Test**\n\n\`\`\`\n- [ ] code\n\`\`\`\n\n- [x] **Step 2: Build**\n`
    const { steps } = read([1, 2, 3].map(task).join('\n'))
    expect(steps.map(names)).toEqual([1, 2, 3].map((n) => [`${n}.1 Test`, `${n}.2 Build`]))
    expect(steps[0].steps.map(({ box }) => box.isTicked)).toEqual([false, true])
  })

  it('keeps a task that another tool has marked as under way', () => {
    const { steps } = read('- [x] Look\n- [/] Build\n- [-] Test\n- [ ] Ship\n', { isPlan: true })
    expect(steps.map(({ box }) => box.isTicked)).toEqual([true, false, false, false])
  })

  it('that is a checklist has its phases or its boxes for steps, and a skill does not', () => {
    expect(names(read('## Phase 1: Set up\n- [ ] T001 [P] Make it\n## Phase 2: Ship\n- [ ] T002 Ship it\n'))).toEqual([
      '1 Set up',
      '2 Ship',
    ])
    const boxes = '# Review\n\n- [ ] tests pass\n- [ ] docs match\n'
    expect([read(boxes).steps.length, read(boxes, { isPlan: true }).steps.length]).toEqual([0, 2])
  })
})

describe('linked files', () => {
  function load(files) {
    const box = sandbox()
    for (const [name, text] of Object.entries(files)) box.put(`s/${name}`, text)
    box.put('../workflow.md', '## Step 1: Secret\n## Step 2: Secret\n')
    symlinkSync(box.path('../workflow.md'), box.path('s/steps.md'))
    return loadSkill(box.path('s/SKILL.md'), { depth: 0 }, { root: box.project, home: box.home, configDir: box.home })
  }

  it('are followed from step file to step file, with their gates, and a cycle is reported', () => {
    const skill = load({
      'SKILL.md': '## Step 1: Greet\n\nHi.\n\n## Step 2: Load\n\nThen open `./steps/step-01-collect.md`.\n',
      'steps/step-01-collect.md':
        '# Step 1: Collect\n\nAsk the user for the name.\n\nNext, read `./step-02-write.md`.\n',
      'steps/step-02-write.md': '# Write\n\nIf it is wrong, go back to step-01-collect.md.\n',
    })
    expect([names(skill), skill.steps[2].gates.length]).toEqual([['1 Greet', '2 Load', '3 Collect', '4 Write'], 1])
    expect(skill.notes).toEqual(['Cycle, not followed again: step-02-write.md → step-01-collect.md.'])
  })

  it.each([
    ['See operations/bake.md for detailed instructions.', 'operations/bake.md'],
    ['- Entry: `bake.workflow.md`', 'bake.workflow.md'],
  ])('are followed from "%s"', (line, file) => {
    expect(names(load({ 'SKILL.md': line, [file]: '## Step 1: Mix\n## Step 2: Bake\n' }))).toEqual(['1 Mix', '2 Bake'])
  })

  it('can hold the whole workflow', () => {
    expect(
      names(load({ 'SKILL.md': 'Follow `./workflow.md`.', 'workflow.md': '## Step 1: Mix\n## Step 2: Bake\n' })),
    ).toEqual(['1 Mix', '2 Bake'])
  })

  it.each(['./steps/step-09.md', '../../workflow.md', './steps.md'])(
    'are reported, and not read, if %s is missing or outside',
    (link) => {
      const skill = load({ 'SKILL.md': `## Step 1: Greet\n## Step 2: Load\n\nFollow ${link}\n` })
      expect([skill.steps.length, skill.gaps]).toEqual([2, [expect.stringContaining(link)]])
    },
  )
})

it('a file with several workflows names them, and gives the one that is picked', () => {
  const text = [1, 2, 3, 4].map((n) => `## Workflow ${n}: W${n}\n\n### Step 1: A${n}\n\n### Step 2: B${n}\n`).join('\n')
  expect([read(text).workflows.length, read(text).gaps.length]).toEqual([4, 3])
  const picked = read(text, { workflow: 3 })
  expect([names(picked), picked.gaps, picked.shared]).toEqual([['1 A3', '2 B3'], undefined, '## Workflow 3: W3'])
})

it.each([
  [
    '## Steps\n\n**1. Read**\n\n**2. Test**\n\n**3–4. Generalise**\n\n**5. Report**\n',
    ['1 Read', '2 Test', '3–4 Generalise', '5 Report'],
  ],
  ['## Phase 1-a: Mix\n## Phase 1-b: Rest\n## Phase 1-c: Bake\n', ['1-a Mix', '1-b Rest', '1-c Bake']],
  ['## Phase 0: Check\n\n### Phase 1: Mix\n\n### Phase 2: Bake\n', ['0 Check', '1 Mix', '2 Bake']],
  ['# Bread\n\n## 1. Mix\n\n## 2. Bake\n', ['1 Mix', '2 Bake']],
  ['# Plans\n\nWrite the plan. Then offer a choice:\n\n1. Run it here\n2. Start a new session\n\nWhich one?\n', []],
  ['# Style\n\nBe kind.\n\n## Reminders\n\n- Step 1: never skip the tests\n- Step 2: keep it short\n', []],
])('the steps of %j are %j', (text, steps) => {
  expect(names(read(text))).toEqual(steps)
})

describe('a gate', () => {
  it.each([
    ['Ask: "The oven is hot. Shall I bake?"', 'Ask: "The oven is hot. Shall I bake?"'],
    ['Ask the user if:\n- the dough is wet\n- the oven is cold', 'Ask the user if: the dough is wet; the oven is cold'],
    ['If the tests fail, ask the\nuser whether to go on.', 'If the tests fail, ask the user whether to go on.'],
  ])('in %j is the whole question', (body, text) => {
    expect(gatesOf(body)[0].map((gate) => gate.text)).toEqual([text])
  })

  it.each([
    ['A human must approve this before you purge.', '', [1, 0]],
    ['Never bake until the user confirms.', '', [1, 0]],
    ['Mix.', "Get the user's approval after every step.", [1, 1]],
    ['Request sign-off from the taster subagent.', '', [0, 0]],
    ["Merge it.\n\n### If they ask to discard\n\nGet the user's approval first.", '', [0, 0]],
  ])('in %j under %j is a required sign-off on %j', (body, above, counts) => {
    expect(
      gatesOf(body, above).map((gates) => gates.filter((gate) => gate.isSignOff && !gate.isConditional).length),
    ).toEqual(counts)
  })
})

it('a short list of orders before the procedure is named as left out, and is never the procedure itself', () => {
  const setUp = `# Triage\n\n## Getting ready\n\n1. Find the ticket\n2. Fetch its comments\n\n${'Some background.\n\n'.repeat(20)}`
  const skill = read(`${setUp}## Steps\n\n1. Read each\n2. Fix it\n`)
  expect(names(skill)).toEqual(['1 Read each', '2 Fix it'])
  expect(skill.gaps).toEqual([expect.stringContaining('Lines 5-6 look like steps')])
  expect(read(setUp).steps).toEqual([])
})
