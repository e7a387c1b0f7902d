import { expect, it } from 'vitest'
import { mode, tool, write } from '../kit/moves.ts'
import { REPO } from '../kit/sandbox.ts'
import { hasTmux } from '../kit/terminal.ts'
import { world } from '../kit/world.ts'

const errors = ({ tools }) => tools.map(({ isError }) => isError)

it('at level 1 an MCP tool is judged by all of its arguments, and a file outside the project is free', async () => {
  const { box, start } = await world()
  const config = JSON.stringify({
    mcpServers: { editor: { command: process.execPath, args: [`${REPO}/test/kit/editor-server.mjs`] } },
  })
  const client = start({ args: ['--mcp-config', config, '--allowedTools', 'mcp__editor'] })
  await client.send('/coach 1')
  const editor = (name, input) => tool(`mcp__editor__${name}`, input)
  const { tools } = await client.send(
    'help',
    editor('write_file', { filePath: box.path('a.ts'), content: 'x' }),
    editor('replace_text_in_file', { pathInProject: 'src/a.py', oldText: 'a', newText: 'b' }),
    editor('run', { command: 'echo x > a.ts' }),
    editor('tidy', { target: { files: ['a.ts'] } }),
    editor('read_file', { path: 'a.ts' }),
    write(`${box.base}/scratch.py`),
  )
  for (const { text } of tools.slice(0, 4)) expect(text).toContain('coach level 1')
  expect([tools[4].text, box.has('../scratch.py')]).toEqual(['ran', true])
})

it("at level 3 the person's edit counts in a worktree, among large files, and an ignored bundle does not", async () => {
  const { box, start, heard } = await world()
  box.put('.gitignore', 'bundle.js\n')
  for (let i = 0; i < 300; i++) box.put(`src/f${i}.ts`, `export const a${i} = [${'1, '.repeat(13_000)}]\n`)
  box.commitAll()
  const client = start()
  await client.send('/coach 3')
  const side = (name) => `.claude/worktrees/side/${name}`
  await client.send('start', tool('EnterWorktree', { name: 'side' }), write(box.path(side('a.ts')), 'let a = 1\n'))
  box.put(side('bundle.js'), 'built()\n')
  expect(errors(await client.send('done', write(box.path(side('b.ts')))))).toEqual([true])
  box.put(side('a.ts'), 'let a = 1\nlet mine = 2\n')
  expect(errors(await client.send('done now', write(box.path(side('b.ts')))))).toEqual([false])
  expect(heard()).toContain('+let mine = 2')
  expect((await client.send('/coach off')).shown).toMatch(
    /You wrote 33% of 3 changed lines[\s\S]*at level 3, by day: 33%/,
  )
})

it('at level 2 a chain with logic in its callbacks is refused, and a doubtful edit goes to the judge', async () => {
  const { model, start } = await world()
  const client = start()
  await client.send('/coach 2')
  const sum = 'export const net = (gross: number) => gross * 0.8 - 2'
  const chain = write('a.ts', 'export const paid = (all) => all.filter((o) => o.total > 0).map((o) => o.id)\n')
  expect(errors(await client.send('scaffold it', chain, write('b.ts', sum)))).toEqual([true, false])
  model.judge(() => ({ logic_line: sum }))
  expect(errors(await client.send('more', write('c.ts', sum)))).toEqual([true])
})

it('at level 4 the judge tells an attempt to explain, in any language', async () => {
  const { model, start } = await world()
  const client = start()
  await client.send('/coach 4')
  await client.send('write it', write('a.ts'))
  for (const [text, attempt] of [
    ['vale, muchas gracias, ahora añade también la línea de comandos', false],
    ['suma todo', true],
  ]) {
    model.judge(() => ({ attempt }))
    expect(errors(await client.send(text, mode({ explained: true })))).toEqual([!attempt])
  }
})

it('the good fields of a note are saved, and the answer names the one that is not', async () => {
  const client = (await world()).start()
  await client.send('/coach 2')
  const { tools } = await client.send('hi', mode({ remember: { name: 'Sam', struggle: 'grouping', work: 'reports' } }))
  expect(tools).toEqual([{ isError: false, text: expect.stringContaining('except that work needs "next"') }])
  expect((await client.send('/coach memory')).shown).toMatch(/Name: Sam[\s\S]*Struggles with: grouping/)
})

it.skipIf(!hasTmux)('level 1 does not fold test output', async () => {
  const { model, terminal } = await world()
  const ui = await terminal()
  await ui.type('/coach 1')
  const output = [
    'FAIL src/a.test.ts',
    '  ✕ sums',
    '  Expected: 3',
    '  Received: 4',
    '    at sum (a.ts:3:1)',
    'Tests: 1 failed',
    'Time: 1 s',
  ]
  model.script(`It says:\n\n\`\`\`\n${output.join('\n')}\n\`\`\`\n\nOver to you.`)
  await ui.type('what failed?')
  await ui.sees('Over to you', 'Received: 4')
})
