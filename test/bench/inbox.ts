import { execFileSync } from 'node:child_process'
import { CLI, makeSandbox, type Sandbox } from '../kit/sandbox.ts'
import { type Row, race, ratio, timed } from './measure.ts'

/** Parked questions, a hundred to a day. */
export function putEntries(box: Sandbox, total: number): void {
  for (let day = 0; day < total / 100; day++) {
    const at = Date.UTC(2026, 0, 1 + day)
    const entries = Array.from({ length: 100 }, (_, i) => ({
      kind: 'parked',
      question: `Which of ${i}?`,
      options: [],
      at: at + i,
      session: 's',
    }))
    box.put(
      `working/reins/decisions/${new Date(at).toISOString().slice(0, 10)}.json`,
      JSON.stringify({ format: 1, entries }),
    )
  }
}

export async function inbox(): Promise<Row[]> {
  const boxes = [makeSandbox(), makeSandbox()]
  const [small, large] = boxes.map((box, i) => {
    putEntries(box, i ? 10_000 : 1000)
    return () =>
      timed(() => execFileSync(process.execPath, [CLI, 'inbox'], { cwd: box.project, env: { HOME: box.home } }))
  })
  const times = await race({ small, large }, 9)
  for (const box of boxes) box.remove()
  return [ratio('reins inbox with 10,000 entries, against 1,000', times.large, times.small, 12)]
}
