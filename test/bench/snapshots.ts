import { execFileSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { Recorder } from '../../scripts/history/recorder.ts'
import { megabytesOnDisk } from '../kit/install.ts'
import { hostIn, runtimeIn } from '../kit/runtime.ts'
import { makeSandbox, type Sandbox } from '../kit/sandbox.ts'
import { amount, type Row, race, ratio, timed } from './measure.ts'

/** A project of that many committed files. */
export async function largeRepository(files = 20_000): Promise<Sandbox> {
  const box = makeSandbox()
  for (let i = 0; i < files; i++)
    box.put(`pkg${i % 20}/part${i % 400}/file${i}.ts`, `export const n${i} = ${i}\n`.repeat(20))
  // Git reads again every file that is as new as its index.
  await sleep(1100)
  box.git('init', '-q')
  box.git('config', 'gc.auto', '0')
  box.commitAll()
  return box
}

export async function snapshots(): Promise<Row[]> {
  const box = await largeRepository()
  const reins = await runtimeIn(box)
  await reins.type('/coach 3')
  const store = `${box.home}/.claude/reins/snapshots`
  const later = new Recorder(hostIn(box), 'later')
  const times = await race(
    {
      status: () => timed(() => execFileSync('git', ['status', '--porcelain'], { cwd: box.project })),
      first() {
        rmSync(`${store}/first`, { recursive: true, force: true })
        return timed(() => new Recorder(hostIn(box), 'first').snapshot(box.project))
      },
      async handover() {
        const text = `export const agents = ${performance.now()}\n`
        await reins.send({ kind: 'turn-start' })
        await reins.edit('a.ts', text)
        await reins.send({ kind: 'changed', change: { kind: 'edit', path: 'a.ts', text } })
        await reins.send({ kind: 'turn-end' })
        box.put('pkg0/part0/file0.ts', `export const mine = ${performance.now()}\n`)
        const time = await timed(() => reins.type('your turn'))
        if (reins.runtime.session.state.coach?.isPersonsTurn) throw new Error('The turn was not handed over.')
        return time
      },
      later: () => timed(() => later.snapshot(box.project)),
    },
    9,
  )
  const megabytes = megabytesOnDisk(`${store}/first`)
  box.remove()
  return [
    ratio('the first snapshot of 20,000 clean files, against git status', times.first, times.status, 6),
    ratio('a later one', times.later, times.status, 4),
    ratio('a handover at coach level 3 there', times.handover, times.status, 8),
    amount('its disk', megabytes, 5, ' MB'),
  ]
}
