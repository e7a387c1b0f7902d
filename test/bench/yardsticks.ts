import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { COMMANDS } from '../../scripts/kernel/events.ts'
import { TOOL_SPECS } from '../../tools/json-schemas.ts'
import { REPO, type Sandbox } from '../kit/sandbox.ts'

function pluginOf({ base }: Sandbox, name: string, hooks: object, module = ''): string {
  const folder = join(base, name)
  for (const part of ['.claude-plugin', 'hooks']) mkdirSync(join(folder, part), { recursive: true })
  writeFileSync(join(folder, '.claude-plugin/plugin.json'), JSON.stringify({ name }))
  writeFileSync(join(folder, 'hooks/hooks.json'), JSON.stringify(hooks))
  writeFileSync(join(folder, 'hooks/mod.mjs'), module)
  return folder
}

const modOf = (box: Sandbox, name: string, ...hooks: string[]): string =>
  pluginOf(box, name, { hooks: {}, modules: ['./mod.mjs'] }, `export function register(on) {\n${hooks.join('\n')}\n}`)

/** The client scans and compiles all of Reins, whose `register` then returns at once. */
export function neverRun(box: Sandbox): string {
  const source = readFileSync(join(REPO, 'dist/mod.mjs'), 'utf8')
  const module = source.replace(/function\s+register\(\s*\w+\)\{/, '$&if(Date.now())return;')
  if (module === source) throw new Error('The bundle has no register function to cut short.')
  return pluginOf(box, 'reins', { hooks: {}, modules: ['./mod.mjs'] }, module)
}

const COMMAND_HOOK = [{ hooks: [{ type: 'command', command: 'node -e 0' }] }]
const GATE = "on('tool.check', ($, e, next) => next(e))"
const TURN_ENDER = "on('turn.step', async function* ($, e, next) { return yield* next(e) })"
const LISTINGS = `on('session.start', async ($, e, next) => {
  const [tools, commands] = ${JSON.stringify([TOOL_SPECS, COMMANDS.filter((name) => name !== 'continue')])}
  await Promise.all([
    ...tools.map((tool) => $.tool.register(tool)),
    ...commands.map((name) => $.command.register({ name, description: name, immediate: true })),
  ])
  return next(e)
})`

export const EMPTY_SHELL = 'an empty gate, turn ender, tools and commands'

/** Plugins that do nothing, to show what the client itself charges for each way of being hooked. */
export const yardsticks = (box: Sandbox): Record<string, string> => ({
  'an empty Node command hook': pluginOf(box, 'command-hook', {
    hooks: { PreToolUse: COMMAND_HOOK, SessionStart: COMMAND_HOOK },
  }),
  'an empty gate': modOf(box, 'gate', GATE),
  [EMPTY_SHELL]: modOf(box, 'shell', GATE, TURN_ENDER, LISTINGS),
})

/** The client's arguments that give Reins these options. */
export const withOptions = (options: object): string[] => [
  '--settings',
  JSON.stringify({ pluginConfigs: { reins: { options } } }),
]

/** What is left with this is the cost of Reins' hooks alone. */
export const NO_SNAPSHOTS = { always_snapshot: false }
