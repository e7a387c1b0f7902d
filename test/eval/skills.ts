import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { extract } from '../../scripts/extract/extract.ts'
import { type Score, share } from './score.ts'

interface Labels {
  file: string
  steps: string[]
  /** Positions from 1. */
  mandatory: number[]
  asks: number[]
}

const letters = (title: string): string => title.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '')
const isSameTitle = (a: string, b: string): boolean =>
  letters(a).startsWith(letters(b)) || letters(b).startsWith(letters(a))

/** Scores a folder of skill files with a labels.json. Gates and marks are counted where the steps are right. */
export function scoreSkills(folder: string): Score {
  const all: Labels[] = JSON.parse(readFileSync(join(folder, 'labels.json'), 'utf8'))
  const errors: string[] = []
  const tally = { asks: { found: 0, of: 0, extra: 0 }, mandatory: { found: 0, of: 0, extra: 0 } }
  let right = 0
  let stepCount = 0
  for (const labels of all) {
    const { steps, strategy } = extract(readFileSync(join(folder, labels.file)), labels.file)
    const isRight =
      steps.length === labels.steps.length && steps.every(({ title }, i) => isSameTitle(title, labels.steps[i] ?? ''))
    for (const mark of ['asks', 'mandatory'] as const) tally[mark].of += labels[mark].length
    if (!isRight) {
      errors.push(
        `${labels.file}: wanted ${JSON.stringify(labels.steps)}, got ${strategy} ${JSON.stringify(steps.map(({ title }) => title))}`,
      )
      continue
    }
    right++
    stepCount += steps.length
    steps.forEach((step, i) => {
      for (const [mark, has] of [
        ['asks', step.gates.length > 0],
        ['mandatory', step.mandatory],
      ] as const) {
        const isWanted = labels[mark].includes(i + 1)
        if (has) tally[mark][isWanted ? 'found' : 'extra']++
        if (has !== isWanted)
          errors.push(
            `${labels.file} step ${step.n}: ${has ? 'false' : 'missed'} ${mark} ${(mark === 'asks' && step.gates[0]?.text) || ''}`,
          )
      }
    })
  }
  const { asks, mandatory } = tally
  const summary = `right steps ${share(right, all.length)}; gates found ${share(asks.found, asks.of)}, false on ${asks.extra} of ${stepCount} steps; mandatory found ${share(mandatory.found, mandatory.of)}, false on ${mandatory.extra}`
  return { summary, errors }
}
