export interface Row {
  what: string
  value: string
  /** Absent for a row that is only there for scale. */
  budget?: { limit: string; holds: boolean }
}

export const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN

export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}

/** The median of each contender. They take turns, so a machine that slows down affects them all alike. */
export async function race(
  contenders: Record<string, () => Promise<number>>,
  rounds: number,
): Promise<Record<string, number>> {
  const names = Object.keys(contenders)
  const times: Record<string, number[]> = Object.fromEntries(names.map((name) => [name, []]))
  for (let round = -1; round < rounds; round++) {
    for (const name of round % 2 ? names.toReversed() : names) {
      const time = await contenders[name]()
      if (round >= 0) times[name].push(time)
    }
  }
  return Object.fromEntries(names.map((name) => [name, median(times[name])]))
}

export const ratio = (what: string, time: number, base: number, limit?: number): Row => ({
  what,
  value: `${(time / base).toFixed(2)}× (${time.toFixed(1)} / ${base.toFixed(1)} ms)`,
  budget: limit === undefined ? undefined : { limit: `${limit}×`, holds: time / base <= limit },
})

export const amount = (what: string, value: number, limit: number, unit = ''): Row => ({
  what,
  value: `${value.toLocaleString('en', { maximumFractionDigits: 1 })}${unit}`,
  budget: { limit: `${limit.toLocaleString('en')}${unit}`, holds: value <= limit },
})
