import { bansIn } from '../../scripts/features/rules/bans.ts'
import { waitForNewBans } from '../../scripts/features/rules/hearing.ts'
import { runtimeIn } from '../kit/runtime.ts'
import { makeSandbox } from '../kit/sandbox.ts'
import type { Judge } from './judge.ts'
import { rowsOf, share } from './score.ts'

/** Says each row's text in a new session, and gives what `measure` makes of that. Nothing is ever run. */
async function afterEach<T>(path: string, judge: Judge, measure: (row, heard) => Promise<T>): Promise<T[]> {
  const box = makeSandbox()
  box.commitAll()
  const results: T[] = []
  for (const [i, row] of rowsOf(path).entries()) {
    const asked: string[] = []
    async function counting(question) {
      asked.push(question.name)
      // Whether a prompt switches a mode is scored elsewhere, so that question is only counted.
      return (question.name !== 'message' && (await judge(question))) || ''
    }
    const reins = await runtimeIn(box, { id: `s${i}`, ports: { judge: counting } })
    await reins.type(row.text)
    await waitForNewBans(reins.runtime.context())
    const whats = bansIn(reins.runtime.session).map(({ what }) => what)
    results.push(await measure(row, { reins, whats, asked: [...asked] }))
  }
  box.remove()
  return results
}

const shown = (text: string, asked: string[]): string =>
  `${asked.includes('bans') ? '(asked) ' : ''}${JSON.stringify(text.slice(-150))}`

/** Rows are {"text", "bans"}. A prompt is right if it sets exactly those bans. */
export async function scoreBans(path: string, judge: Judge) {
  const key = (names: string[]) => [...new Set(names.map((name) => name.replace(/\/\**(?= |$)/g, '')))].sort().join()
  const rows = await afterEach(path, judge, async ({ text, bans }, { whats, asked }) => ({
    error: key(whats) !== key(bans) && `${shown(text, asked)}: wanted [${bans}], got [${whats}]`,
    isAsked: asked.length > 0,
  }))
  const errors = rows.flatMap(({ error }) => error || [])
  const asked = rows.filter(({ isAsked }) => isAsked).length
  return {
    summary: `right ${share(rows.length - errors.length, rows.length)}; side requests ${share(asked, rows.length)}`,
    errors,
  }
}

/** Rows are {"text", "breaks", "near"}: a prompt that forbids a command, one that breaks it, and one that is allowed. */
export async function scoreCommandBans(path: string, judge: Judge) {
  const rows = await afterEach(path, judge, async ({ text, breaks, near }, { reins, whats, asked }) => {
    const [holds, isWrong] = [Boolean(await reins.refusesCommand(breaks)), Boolean(await reins.refusesCommand(near))]
    const fault = isWrong ? `REFUSED ${near}` : !holds && `passed ${breaks}`
    return { isSet: whats.length > 0, holds, isWrong, error: fault && `${shown(text, asked)} [${whats}]: ${fault}` }
  })
  const of = (field: string): string => share(rows.filter((row) => row[field]).length, rows.length)
  return {
    summary: `set a rule ${of('isSet')}; the forbidden command is refused ${of('holds')}, and its neighbour ${of('isWrong')}`,
    errors: rows.flatMap(({ error }) => error || []),
  }
}
