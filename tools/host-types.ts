import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { startClient } from '../test/kit/client.ts'
import { startModel } from '../test/kit/model.ts'
import { makeSandbox, REPO } from '../test/kit/sandbox.ts'

// The mod API's declarations are Anthropic's, so they are not in the repository.
// The pinned client lays them beside any mod that it watches, even an empty one.
const box = makeSandbox()
const model = await startModel()
const plugin = join(box.base, 'plugin')
for (const [name, content] of Object.entries({
  '.claude-plugin/plugin.json': '{"name": "types"}',
  'hooks/hooks.json': '{"hooks": {}, "modules": ["./mod.mjs"]}',
  'hooks/mod.mjs': 'export function register() {}',
})) {
  mkdirSync(join(plugin, name, '..'), { recursive: true })
  writeFileSync(join(plugin, name), content)
}

const client = startClient(box, model, { plugin, env: { CLAUDE_CODE_PLUGIN_DIR_WATCH: '1' } })
await client.send('hi')
await client.close()
model.close()

const types = join(plugin, '.claude-plugin/types')
if (!existsSync(types)) throw new Error('The client wrote no type declarations.')
cpSync(types, join(REPO, '.claude-plugin/types'), { recursive: true })
box.remove()
