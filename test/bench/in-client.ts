import { execFile } from 'node:child_process'
import { mkdirSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { type Client, startClient } from '../kit/client.ts'
import { type Model, startModel } from '../kit/model.ts'
import { plan, tool, write } from '../kit/moves.ts'
import { clientBinary, makeSandbox, REPO, type Sandbox } from '../kit/sandbox.ts'
import { amount, median, type Row, race, ratio, timed } from './measure.ts'

function pluginOf({ base }: Sandbox, name: string, hooks: object, module = ''): string {
  const folder = join(base, name)
  for (const part of ['.claude-plugin', 'hooks']) mkdirSync(join(folder, part), { recursive: true })
  writeFileSync(join(folder, '.claude-plugin/plugin.json'), JSON.stringify({ name }))
  writeFileSync(join(folder, 'hooks/hooks.json'), JSON.stringify(hooks))
  writeFileSync(join(folder, 'hooks/mod.mjs'), module)
  return folder
}

/** The least that a plugin with a process for each event can cost. */
function emptyHookPlugin(box: Sandbox): string {
  const hook = [{ hooks: [{ type: 'command', command: 'node -e 0' }] }]
  return pluginOf(box, 'empty-hook', { hooks: { PreToolUse: hook, SessionStart: hook } })
}

/** The least that a mod can cost if it has a tool, can refuse a call and can end a turn. */
const bareMod = (box: Sandbox): string =>
  pluginOf(
    box,
    'bare-mod',
    { hooks: {}, modules: ['./mod.mjs'] },
    `export function register(on) {
      on('session.start', async ($, e, next) => (await $.tool.register({ name: 'a', description: 'a', isDeferred: false }), next(e)))
      on('tool.check', { tool: 'Write' }, ($, e, next) => next(e))
      on('turn.step', async function* ($, e, next) { return yield* next(e) })
    }`,
  )

const CALLS = 12

/** A round is the time from one model request to the next. A sample is the mean of a read's and a write's. */
async function roundTime(client: Client, box: Sandbox, name: string, isEdit: boolean): Promise<number> {
  const stamps: number[] = []
  const call = (i: number) => () => {
    stamps.push(performance.now())
    const path = box.path(`${name}-${performance.now()}.md`)
    if (!isEdit) writeFileSync(path, `${i}\n`)
    return isEdit ? write(path) : tool('Read', { file_path: path })
  }
  const turn = await client.send('next file', ...Array.from({ length: CALLS }, (_, i) => call(i)))
  if (turn.tools.some(({ isError }) => isError)) throw new Error(`A call was refused under ${name}.`)
  return median(stamps.slice(1).map((stamp, i) => stamp - stamps[i]))
}

export async function toolRounds(): Promise<Row[]> {
  const [box, model] = [makeSandbox(), await startModel()]
  const settings = JSON.stringify({ pluginConfigs: { reins: { options: { changes_per_phase: 10_000 } } } })
  const setups: Record<string, { plugin: string | null; first?: string[] }> = {
    'no plugin': { plugin: null },
    'an empty Node command hook': { plugin: emptyHookPlugin(box) },
    'a mod that does nothing': { plugin: bareMod(box) },
    'Reins at the defaults': { plugin: REPO },
    'Reins guided, coach 2': { plugin: REPO, first: ['/reins careful', '/coach 2'] },
    'Reins headless, autonomous': { plugin: REPO, first: ['/reins away', 'work autonomously'] },
  }
  // Each sample is a new session, since a round costs more as the conversation grows.
  const sample = (name: string) => async () => {
    const { plugin, first = [] } = setups[name]
    const client = startClient(box, model, { plugin, args: ['--settings', settings] })
    for (const line of [...first, ...Array(3 - first.length).fill('hello')]) await client.send(line)
    if (name.includes('guided')) await client.send('start', plan('Work'))
    await roundTime(client, box, name, false)
    const times = [await roundTime(client, box, name, false), await roundTime(client, box, name, true)]
    await client.close()
    model.requests.length = 0
    return (times[0] + times[1]) / 2
  }
  const times = await race(Object.fromEntries(Object.keys(setups).map((name) => [name, sample(name)])), 9)
  model.close()
  box.remove()
  return Object.keys(setups)
    .slice(1)
    .map((name) =>
      ratio(`tool round, ${name}`, times[name], times['no plugin'], name.startsWith('Reins') ? 1.1 : undefined),
    )
}

const sayHi = (box: Sandbox, model: Model, plugin?: string) => () =>
  timed(
    () =>
      new Promise((resolve, reject) => {
        const args = ['-p', 'hi', ...(plugin ? ['--plugin-dir', plugin] : [])]
        execFile(clientBinary(), args, { cwd: box.project, env: box.env(model.url) }, (error) =>
          error ? reject(error) : resolve(0),
        ).stdin?.end()
      }),
  )

function guidedProject(oldRecords: number): Sandbox {
  const box = makeSandbox()
  box.put('working/session_state.yaml', 'pace_mode: guided\n')
  for (let i = 0; i < oldRecords; i++) {
    box.put(`working/reins/runs/old-${i}/run.json`, '{"format": 1}')
    box.put(`working/reins/sessions/old-${i}.json`, '{"format": 1}')
    utimesSync(box.path(`working/reins/sessions/old-${i}.json`), 1, 1)
  }
  return box
}

export async function startUp(): Promise<Row[]> {
  const [box, saved, crowded, model] = [makeSandbox(), guidedProject(0), guidedProject(10_000), await startModel()]
  const times = await race(
    {
      none: sayHi(box, model),
      hook: sayHi(box, model, emptyHookPlugin(box)),
      bare: sayHi(box, model, bareMod(box)),
      reins: sayHi(box, model, REPO),
      saved: sayHi(saved, model, REPO),
      crowded: sayHi(crowded, model, REPO),
    },
    15,
  )
  model.close()
  for (const each of [box, saved, crowded]) each.remove()
  return [
    ratio('claude -p hi, an empty Node command hook', times.hook, times.none),
    ratio('claude -p hi, a mod that does nothing', times.bare, times.none),
    ratio('claude -p hi, Reins', times.reins, times.none, 1.5),
    ratio('claude -p hi, Reins with a saved guided pace', times.saved, times.none),
    ratio('the same with 10,000 old runs and records, against none', times.crowded, times.saved, 1.05),
  ]
}

export async function requestCosts(): Promise<Row[]> {
  const [box, model] = [makeSandbox(), await startModel()]
  const sizes: number[] = []
  for (const plugin of [undefined, REPO]) {
    await sayHi(box, model, plugin)()
    const { system, tools, messages } = model.requests.at(-1)
    sizes.push(JSON.stringify([system, tools, messages]).length)
  }
  model.requests.length = 0
  const client = startClient(box, model)
  for (const command of ['/pace guided', '/posture consult', '/intent budget', '/coach 2', '/reins', '/reins reset'])
    await client.send(command)
  await client.close()
  model.close()
  box.remove()
  return [
    amount('characters added to the first request', sizes[1] - sizes[0], 2800),
    amount('model requests for six mode commands', model.requests.length, 0),
  ]
}
