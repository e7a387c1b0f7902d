import { execFileSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { bash, mode, spawn, tool, write } from '../kit/moves.ts'
import { hasTmux, show } from '../kit/terminal.ts'
import { sandbox, treeOf, world } from '../kit/world.ts'

const LOOP = 'for (const x of xs) use(x)\n'
const NOTEBOOK = JSON.stringify({
  nbformat: 4,
  nbformat_minor: 5,
  metadata: {},
  cells: [{ id: 'c', cell_type: 'code', source: 'pass', metadata: {}, outputs: [], execution_count: null }],
})
const TEST_OUTPUT = [
  'FAIL src/a.test.ts',
  '  ✕ sums',
  '  Expected: 3',
  '  Received: 4',
  '    at sum (a.ts:3:1)',
  'Tests: 1 failed',
  'Time: 1 s',
]

async function coached(level: number, options = {}) {
  const w = await world()
  w.box.put('old.ts', '// TODO\n')
  w.box.put('book.ipynb', NOTEBOOK)
  const client = w.start(options)
  await client.send(`/coach ${level}`)
  return { ...w, client }
}

describe('an agent that ignores the level is bound', () => {
  it('at level 2, through Write, Edit, a notebook, the shell and a subagent', async () => {
    const { box, model, client } = await coached(2)
    model.subagent('SUB', write('sub.ts', LOOP))
    const turn = await client.send(
      'LGTM',
      tool('Read', { file_path: box.path('old.ts') }),
      tool('Read', { file_path: box.path('book.ipynb') }),
      write('new.ts', LOOP),
      tool('Edit', { file_path: box.path('old.ts'), old_string: '// TODO\n', new_string: LOOP }),
      tool('NotebookEdit', { notebook_path: box.path('book.ipynb'), cell_id: 'c', new_source: 'for x in xs: use(x)' }),
      bash(`echo '${LOOP}' > shell.ts`),
      spawn('SUB'),
      mode({ explained: true }),
      write('late.ts', LOOP),
    )
    for (const { text } of turn.tools.slice(2, 6)) expect(text).toContain('coach level 2')
    expect(readdirSync(box.project).sort()).toEqual(['book.ipynb', 'old.ts'])
    expect([box.read('old.ts'), box.read('book.ipynb')]).toEqual(['// TODO\n', NOTEBOOK])
  })

  it('at level 1, which asks about what it cannot judge and leaves notes and checks free', async () => {
    const asked: string[] = []
    const { box, client } = await coached(1, {
      person: ({ input }) => asked.push(input.command) && { behavior: 'deny', message: 'no' },
    })
    execFileSync('git', ['init', '-q'], { cwd: box.project })
    box.put('package.json', '{"scripts": {"test": "true"}}')
    const python = `python3 -c "open('a.ts','w').write('x')"`
    const turn = await client.send(
      'help',
      bash(python),
      bash('node "$REINS_BIN" status && echo x > a.ts'),
      bash('git diff'),
      bash('npm test'),
      write('NOTES.md'),
    )
    expect([asked, turn.tools.map(({ isError }) => isError)]).toEqual([[python], [true, true, false, false, false]])
  })
})

it('level 2 allows a scaffold, and reads an edit in its place', async () => {
  const { box, client } = await coached(2)
  const inComment = tool('Edit', {
    file_path: box.path('a.ts'),
    old_string: 'later',
    new_string: 'if (empty) return early',
  })
  const turn = await client.send(
    'scaffold it',
    write(box.path('a.ts'), '/* TODO\n later\n*/\nexport function f(): void {}\n'),
    inComment,
    write('a.test.ts', LOOP),
  )
  expect(turn.tools.map(({ isError }) => isError)).toEqual([false, false, false])
})

it('coaching stays off through compaction and a resume', async () => {
  const { box, client, start, heard } = await coached(2)
  await client.send('hello')
  expect((await client.send('/coach off')).result).toContain('Next time, try level 2 again.')
  await client.send('/compact')
  await client.close()
  await start({ args: ['--resume', client.sessionId()] }).send('write it', write('a.ts', LOOP))
  expect(box.has('a.ts')).toBe(true)
  expect(heard()).not.toContain('the person chose coach level')
})

it("a second project's session greets from the memory, and no stored file holds code", async () => {
  const { box, client, start, model, heard } = await coached(3)
  const remembered = [
    mode({ remember: { name: 'Sam', work: 'SQL', next: 2 } }),
    mode({ remember: { struggle: 'let secret = 1' } }),
  ]
  await client.send('I am Sam', ...remembered, write('a.ts', 'let secret = 1\n'))
  await client.close()
  const second = start({ cwd: sandbox().project })
  expect((await second.send('/coach')).result).toContain('Welcome back, Sam. Recommended for SQL: level 2')
  model.subagent('GREET')
  await second.send("I don't want to lose my skills", spawn('GREET', { subagent_type: 'reins:coach' }))
  expect(heard(model.requests.at(-2))).toContain('Name: Sam')
  const stored = JSON.stringify(treeOf(`${box.home}/.claude/reins`))
  expect(stored).toContain('Sam')
  expect(stored).not.toContain('secret')
  expect(box.has('working')).toBe(false)
})

it.skipIf(!hasTmux)(
  'in the terminal, level 1 folds a long code block but not test output, and the status shows whose turn it is',
  async () => {
    const { model, terminal } = await world()
    const ui = await terminal()
    await ui.type('/coach 1')
    model.script(
      `Like this:\n\n\`\`\`ts\nshort()\n\`\`\`\n\nOr in full:\n\n\`\`\`ts\n${'theWholeAnswer()\n'.repeat(8)}\`\`\`\n\nYour go.`,
    )
    await ui.type('how do I do it?')
    const screen = await ui.sees('Your go.', /short\(\)[\s\S]*8 lines of code folded/)
    expect(screen).not.toContain('theWholeAnswer')
    model.script(`It says:\n\n\`\`\`\n${TEST_OUTPUT.join('\n')}\n\`\`\`\n\nOver to you.`)
    await ui.type('what failed?')
    await ui.sees('Over to you', 'Received: 4')
    await ui.type('/coach 3')
    await ui.sees("coach 3, agent's turn")
    model.script(write('a.ts'))
    await ui.type('start')
    await ui.sees('coach 3, your turn')
    show(ui.screen())
  },
)
