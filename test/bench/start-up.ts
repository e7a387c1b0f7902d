import { execFile } from 'node:child_process'
import { utimesSync } from 'node:fs'
import { startClient } from '../kit/client.ts'
import { type Model, startModel } from '../kit/model.ts'
import { clientBinary, makeSandbox, REPO, type Sandbox } from '../kit/sandbox.ts'
import { putEntries } from './inbox.ts'
import { amount, type Row, race, ratio, timed } from './measure.ts'
import { neverRun, yardsticks } from './yardsticks.ts'

const sayHi = (box: Sandbox, model: Model, plugin?: string) => () =>
  timed(
    () =>
      new Promise((resolve, reject) => {
        const args = ['-p', 'hi', ...(plugin ? ['--plugin-dir', plugin] : [])]
        // A mod that the client refuses makes for a fast start, and shows only as a line on stderr.
        execFile(clientBinary(), args, { cwd: box.project, env: box.env(model.url) }, (error, _out, stderr) =>
          error || stderr ? reject(error ?? new Error(stderr)) : resolve(0),
        ).stdin?.end()
      }),
  )

function guidedProject(oldRecords: number): Sandbox {
  const box = makeSandbox()
  box.put('working/session_state.yaml', 'pace_mode: guided\n')
  putEntries(box, oldRecords)
  for (let i = 0; i < oldRecords; i++) {
    box.put(`working/reins/runs/old-${i}/run.json`, '{"format": 1}')
    box.put(`working/reins/sessions/old-${i}.json`, '{"format": 1}')
    utimesSync(box.path(`working/reins/sessions/old-${i}.json`), 1, 1)
  }
  return box
}

export async function startUp(): Promise<Row[]> {
  const [box, saved, crowded, model] = [makeSandbox(), guidedProject(0), guidedProject(10_000), await startModel()]
  const others = Object.entries({ ...yardsticks(box), "Reins' code, loaded and never run": neverRun(box) })
  const times = await race(
    {
      none: sayHi(box, model),
      ...Object.fromEntries(others.map(([name, plugin]) => [name, sayHi(box, model, plugin)])),
      reins: sayHi(box, model, REPO),
      saved: sayHi(saved, model, REPO),
      crowded: sayHi(crowded, model, REPO),
    },
    31,
  )
  model.close()
  for (const each of [box, saved, crowded]) each.remove()
  return [
    ...others.map(([name]) => ratio(`claude -p hi, ${name}`, times[name], times.none)),
    ratio('claude -p hi, Reins', times.reins, times.none, 2.8),
    ratio('claude -p hi, Reins with a saved guided pace', times.saved, times.none),
    ratio('the same with 10,000 old runs, records and log entries, against none', times.crowded, times.saved, 1.05),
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
