import { setTimeout as sleep } from 'node:timers/promises'
import { startClient } from '../kit/client.ts'
import { type Model, startModel } from '../kit/model.ts'
import { bash, write } from '../kit/moves.ts'
import { REPO } from '../kit/sandbox.ts'
import { putOldStore, storedMegabytes } from '../kit/stores.ts'
import { amount, type Row, race, ratio, timed } from './measure.ts'
import { largeRepository } from './snapshots.ts'
import { NO_SNAPSHOTS, withOptions } from './yardsticks.ts'

const THINKING_MS = 1000
const EDITS = { Write: write, 'the shell': (name: string) => bash(`echo x > ${name}`) }

export async function turns(): Promise<Row[]> {
  const [box, model] = [await largeRepository(), await startModel()]
  for (const days of [1, 2, 3]) putOldStore(box, `old-${days}`, { megabytes: 400, days })
  const [none, reins] = [null, REPO].map((plugin) => startClient(box, model, { plugin }))
  const rows: Row[] = []
  let edits = 0
  try {
    for (const [way, edit] of Object.entries(EDITS)) {
      const turnOf = (client) => async () => {
        const name = `pkg0/part0/new${++edits}.ts`
        const replies = [edit(name), 'Done.'].map((reply) => () => sleep(THINKING_MS, reply))
        const time = await timed(() => client.send('add a file', ...replies))
        if (!box.has(name)) throw new Error('The edit was refused, so its turn does not count.')
        return time
      }
      const times = await race({ none: turnOf(none), reins: turnOf(reins) }, 7)
      if (!(await reins.send('/reins diff')).shown.includes('pkg0/part0/new'))
        throw new Error('The turn was not measured.')
      rows.push(
        ratio(`a turn with one edit by ${way} in 20,000 files, against no plugin`, times.reins, times.none, 1.15),
      )
    }
  } finally {
    await Promise.all([none.close(), reins.close()])
    model.close()
  }
  const megabytes = storedMegabytes(box)
  box.remove()
  return [...rows, amount('snapshots of all sessions, after starting with 1,200 MB', megabytes, 1024, ' MB')]
}

/** A client in a repository of 2,000 files, and the time of its next turn of one edit and one command. */
async function worker(model: Model, plugin: string | null, options?: object) {
  const box = await largeRepository(2000)
  const client = startClient(box, model, { plugin, args: options && withOptions(options) })
  let edits = 0
  const moves = () => Object.values(EDITS).map((edit) => edit(`new${++edits}.ts`))
  return {
    turn: () => timed(() => client.send('add two files', ...moves(), 'Done.')),
    async close() {
      const { shown } = await client.send(plugin ? '/reins diff' : 'bye')
      await client.close().then(box.remove)
      if (plugin && !options && !shown.includes(`new${edits}.ts`)) throw new Error('The turn was not measured.')
    },
  }
}

/** With a model that answers at once, nothing that Reins does is hidden in the model's time. */
export async function quickTurns(): Promise<Row[]> {
  const model = await startModel()
  const workers = await Promise.all([
    ...[null, REPO, null, REPO].map((plugin) => worker(model, plugin)),
    worker(model, REPO, NO_SNAPSHOTS),
  ])
  const [none, reins, lateNone, lateReins, hooks] = workers.map(({ turn }) => turn)
  // The 31 turns that are timed then have turn 25, or turn 220, in their middle.
  await race({ none, reins, hooks }, 7)
  await race({ lateNone, lateReins }, 202)
  const times = await race({ none, reins, hooks, lateNone, lateReins }, 31)
  for (const { close } of workers) await close()
  model.close()
  const [early, late] = [times.reins - times.none, times.lateReins - times.lateNone]
  return [
    ratio('a turn of one edit and one command in 2,000 files, against no plugin', times.reins, times.none, 3),
    ratio('the same with no snapshots', times.hooks, times.none),
    ratio('the time that Reins adds to it, at turn 220 against turn 25', late, early, 1.15),
  ]
}
