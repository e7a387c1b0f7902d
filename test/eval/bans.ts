import { judgeBans } from '../../scripts/features/rules/hearing.ts'
import { Outcome } from '../../scripts/kernel/outcome.ts'
import { readBans } from '../../scripts/language/bans.ts'
import { engine } from '../kit/engine.ts'
import type { Judge } from './judge.ts'
import { rowsOf, share } from './score.ts'

/** Rows are {"text", "bans"}. A prompt is right if it sets exactly those bans. */
export async function scoreBans(path: string, judge: Judge) {
  const errors: string[] = []
  const rows = rowsOf(path)
  const key = (names: string[]) => [...new Set(names.map((name) => name.replace(/\/\**$/, '')))].sort().join()
  let [asked, plain] = [0, 0]
  for (const { text, bans: wanted } of rows) {
    const { bans, isDoubtful } = readBans(text)
    const judged = isDoubtful ? await judgeBans(engine({ judge }).runtime.context(new Outcome()), text) : []
    const got = key([...bans, ...judged].map(({ what }) => what))
    asked += Number(isDoubtful)
    plain += Number(key(bans.map(({ what }) => what)) === key(wanted))
    if (got !== key(wanted))
      errors.push(
        `${isDoubtful ? '(asked) ' : ''}${JSON.stringify(text.slice(-150))}: wanted [${wanted}], got [${got}]`,
      )
  }
  const { length } = rows
  return {
    summary: `right ${share(length - errors.length, length)}, by the rules alone ${share(plain, length)}; side requests ${share(asked, length)}`,
    errors,
  }
}
