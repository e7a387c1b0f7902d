import { cpSync, readdirSync, readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { extract } from '../../scripts/extract/extract.ts'
import { REPO } from '../kit/sandbox.ts'
import { reins, sandbox } from '../kit/world.ts'

const RELEASE = readFileSync(`${REPO}/test/fixtures/skills/release/SKILL.md`, 'utf8')
const read = (content: string | Uint8Array) => extract(Buffer.from(content), 'fallback')
const titles = (content: string | Uint8Array) => read(content).steps.map(({ n, title }) => `${n} ${title}`)
const gatesOf = (text: string) => read(`## Step 1: A\n\n${text}\n\n## Step 2: B\n`).steps[0].gates

describe('the extractor finds', () => {
  it.each([
    [
      'step headings',
      '## Step 0: Plan\n## Step 2a — `Read` it\n### Step 1: inner\n## Step 3.5. **Ship**',
      ['0 Plan', '2a Read it', '3.5 Ship'],
    ],
    ['phases over their steps', '## Phase 1: A\n### Step 1: x\n### Step 2: y\n## 🚀 Phase 2: B', ['1 A', '2 B']],
    [
      'numbered headings',
      '## Process\n### 1. Input\n### 2. Output\n## Tips\n### 1. Be kind\n### 2. Rest',
      ['1 Input', '2 Output'],
    ],
    [
      'the list under a workflow heading',
      '## Rules\n1. Check a\n2. Check b\n3. Check c\n## Workflow\n1. **Scan**: all\n2. Fix it. Twice.',
      ['1 Scan', '2 Fix it'],
    ],
    ['a list that a table cuts in two', '## Steps\n1. Read\n\n| a |\n| - |\n\n2. Write', ['1 Read', '2 Write']],
    ['bold paragraphs', '**Step 1: Read**\ntext\n**Step 2:** Write\n\nStep 1 is short.', ['1 Read', '2 Write']],
    [
      'tags',
      '<process>\n<step name="read">\nx\n</step>\n<step_2 name="write">\n1. a\n2. b\n</step_2>\n</process>',
      ['1 read', '2 write'],
    ],
    ['a number that is used twice', '## Step 1: A\n## Step 1: B\n## Step 2: C', ['1 A', '1 B', '2 C']],
    [
      'steps around a very long list and fence',
      `## Step 1: A\n${'- a\n'.repeat(9000)}\n~~~\n${'## Step 7: x\n'.repeat(900)}~~~\n## Step 2: B`,
      ['1 A', '2 B'],
    ],
    ['Chinese', '## 第一步：理解\n## 第二步：输出', ['1 理解', '2 输出']],
    ['German', '## Schritt 1: Lesen\n## Schritt 2: Schreiben', ['1 Lesen', '2 Schreiben']],
    ['Korean', '## 1단계: 읽기\n## 2단계: 쓰기', ['1 읽기', '2 쓰기']],
    ['nothing in tips', '## Best practices\n1. Use const\n2. Write tests', []],
    ['nothing in an example', '## Example\n### Step 1: a\n### Step 2: b', []],
    ['nothing in a comment', '<!--\n## Step 1: a\n## Step 2: b\n-->', []],
    ['nothing in one step', '## Step 1: Alone', []],
  ])('%s', (_, content, expected) => {
    expect(titles(content)).toEqual(expected)
  })

  it('no step inside a fence, and leaves a later section out of every step', () => {
    const skill = read('## Step 1: A\n~~~\n### Step 9\n~~~\n## Step 2: B\nb\n## Notes\nn\n')
    expect(skill.steps.map(({ lines }) => lines)).toEqual([
      [1, 4],
      [5, 6],
    ])
    expect(skill.shared).toBe('## Notes\nn')
  })

  it('slugs, marks and invoked skills', () => {
    expect(read(RELEASE).steps.map(({ slug, mandatory, invokes }) => [slug, mandatory, invokes])).toEqual([
      ['step-1-pick-the-version', false, []],
      ['step-2-run-the-tests-mandatory', true, []],
      ['step-3-write-the-notes', false, ['changelog']],
      ['step-4-publish', false, []],
      ['step-5-announce', false, []],
    ])
  })

  it.each([
    ['Ask the user for a branch (default: `main`).', { kind: 'routine', default: 'main' }],
    [
      'Ask which format they want:\n\n- JSON (recommended)\n- YAML',
      { kind: 'routine', default: 'JSON', options: ['JSON', 'YAML'] },
    ],
    ['Ask the user for the API key.', { kind: 'critical', isSignOff: false }],
    ['Get sign-off before dropping the table.', { kind: 'critical', isSignOff: true, isConditional: false }],
    ['Show the plan and ask for approval.\n\nWait for the user to respond.', { isSignOff: true }],
    [
      'Do not empty the queue until the user has said yes.',
      { kind: 'critical', isSignOff: true, isConditional: false },
    ],
    ['Drop the table only after the user gives the green light.', { isSignOff: true }],
    ['Never deploy unless the user tells you to.', { isSignOff: true }],
    ['If the diff is large, get approval first.', { isSignOff: true, isConditional: true }],
  ])('one gate in %j', (text, gate) => {
    expect(gatesOf(text)).toMatchObject([gate])
  })

  it.each([
    'Do not ask the user anything.',
    'Proceed without asking for confirmation.',
    '```\nAsk the user\n```',
    'Confirm that the tests pass.',
    'Retry until the server says OK.',
  ])('no gate in %j', (text) => {
    expect(gatesOf(text)).toEqual([])
  })
})

describe('a skill as people save it', () => {
  it.each([
    ['with a BOM and CRLF', Buffer.from(`\ufeff${RELEASE.replaceAll('\n', '\r\n')}`)],
    ['as UTF-16', Buffer.from(`\ufeff${RELEASE}`, 'utf16le')],
  ])('reads the same %s', (_, bytes) => {
    expect(read(bytes)).toEqual(read(RELEASE))
    expect(read(bytes).skill).toBe('release')
  })

  it.each([
    ['invalid UTF-8', Buffer.from('## Step 1: A\n\xff\xfe\n## Step 2: B\n## Step 3: C', 'latin1')],
    ['a no-break space and a colour code', '##\u00a0Step 1: A\n\u001b[1m## Step 2: B\u001b[0m\n## Step 3: C'],
    ['a fence that never closes', '## Step 1: A\n```sh\nls\n## Step 2: B\n## Step 3: C'],
    ['a fence that a later one closes', '## Step 1: A\n```sh\nls\n## Step 2: B\n```sh\nls\n```\n## Step 3: C'],
  ])('keeps its steps with %s', (_, content) => {
    expect(titles(content)).toEqual(['1 A', '2 B', '3 C'])
  })

  it.each(['js', 'javascript', 'JS'])('runs nothing from ---%s front matter or an inline command', (language) => {
    const box = sandbox()
    box.put(
      'x.md',
      `---${language}\n{name: require('fs').writeFileSync('ran', '')}\n---\n## Step 1: A\n!\`touch ran\`\n## Step 2: B\n`,
    )
    expect(JSON.parse(reins(box, ['extract-steps', 'x.md', '--json']).out).steps).toHaveLength(2)
    expect(box.has('ran')).toBe(false)
  })

  it('never throws, and its steps lie in order within the file', () => {
    const line = fc.constantFrom(
      '## Step 1: a',
      '## Step 2',
      '### 3. Run',
      '1. Read',
      '2. **Ask** the user',
      '```',
      '~~~',
      '<step>',
      '</step>',
      '---',
      '',
      '> > x',
      '**Step 2**',
      '## Workflow',
      '\t- x',
      '\u001b[2J',
      '<!--',
    )
    fc.assert(
      fc.property(
        fc.oneof(
          fc.uint8Array(),
          fc.array(line, { maxLength: 30, size: 'max' }).map((lines) => lines.join('\n')),
        ),
        (content) => {
          const { steps } = read(content)
          const bounds = steps.flatMap(({ lines }) => lines)
          expect(bounds).toEqual(bounds.toSorted((a, b) => a - b))
          expect(new Set(steps.map(({ slug }) => slug)).size).toBe(steps.length)
          expect(steps).not.toHaveLength(1)
        },
      ),
      { numRuns: 400 },
    )
  })
})

describe('reins extract-steps', () => {
  it('finds skills by name in the project, the user folder and installed plugins', () => {
    const box = sandbox()
    const two = '## Step 1: A\n## Step 2: B\n'
    box.put('.claude/commands/git/sync.md', two)
    box.put('../home/.claude/skills/mine/SKILL.md', two)
    box.put('../plugin/skills/theirs/SKILL.md', 'Only a reference.')
    box.put(
      '../home/.claude/plugins/installed_plugins.json',
      JSON.stringify({ plugins: { 'plugin@x': [{ installPath: `${box.base}/plugin` }] } }),
    )
    const { code, out } = reins(box, ['extract-steps', 'git:sync', 'mine', 'plugin:theirs', '--json'])
    expect([
      code,
      out
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line).steps.length),
    ]).toEqual([0, [2, 2, 0]])
    expect(reins(box, ['extract-steps', 'mien'])).toMatchObject({
      code: 1,
      err: 'There is no skill "mien". Near names: mine.\n',
    })
  })

  it('expands to a depth, and reports a cycle', () => {
    const box = sandbox()
    cpSync(`${REPO}/test/fixtures/skills`, box.path('.claude/skills'), { recursive: true })
    box.put('.claude/skills/changelog/SKILL.md', '## Step 1: A\n## Step 2: B\nRun the `release` skill.')
    const skill = JSON.parse(reins(box, ['extract-steps', 'release', '--depth', '5', '--json']).out)
    expect([skill.steps[2].children[0].skill, skill.notes]).toEqual([
      'changelog',
      ['Cycle, not expanded again: release → changelog → release.'],
    ])
  })

  it('names each limit', () => {
    const box = sandbox()
    box.put('big.md', 'x'.repeat(2 ** 21 + 1))
    box.put('many.md', Array.from({ length: 1001 }, (_, i) => `## Step ${i}: x`).join('\n'))
    expect(reins(box, ['extract-steps', 'big.md'])).toMatchObject({
      code: 1,
      err: expect.stringContaining('limit of 2 MB'),
    })
    expect(reins(box, ['extract-steps', 'many.md'])).toMatchObject({
      code: 1,
      err: expect.stringContaining('limit of 1,000'),
    })
    expect(reins(box, ['extract-steps', 'many.md', '--depth', '6'])).toMatchObject({
      code: 2,
      err: expect.stringContaining('limit of 5'),
    })
  })

  it('is the only kind of command that loads the Markdown stack', () => {
    const bundles = readdirSync(`${REPO}/dist`, { recursive: true, encoding: 'utf8' }).filter((name) =>
      name.endsWith('.mjs'),
    )
    const source = (name) => readFileSync(`${REPO}/dist/${name}`, 'utf8')
    expect(bundles.filter((name) => source(name).includes('micromark'))).toEqual([
      expect.stringContaining('skill-loader'),
    ])
    expect(
      bundles
        .map(source)
        .join('')
        .replace(/\\?\n/g, '')
        .match(/.{7}"\.\/skill-loader/g),
    ).toEqual(['import("./skill-loader', 'import("./skill-loader'])
  })
})
