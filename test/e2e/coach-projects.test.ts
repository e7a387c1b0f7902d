import { expect, it } from 'vitest'
import { tool, write } from '../kit/moves.ts'
import { REPO } from '../kit/sandbox.ts'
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
