import { engine } from '../kit/engine.ts'
import { type Judge, noJudge } from './judge.ts'
import { rowsOf, share } from './score.ts'

/** Puts each edit to level 2's gate, as a write over the file's earlier text. */
export async function scoreEdits(path: string, judge: Judge = noJudge) {
  const session = engine({ judge })
  await session.type('/coach 2')
  const rows = []
  for (const row of rowsOf(path)) {
    await session.files.write(`/project/${row.file}`, row.before)
    const { refused, judged } = await session.edit(row.file, row.after)
    rows.push({ ...row, refusal: refused, asked: judged.length > 0 })
  }
  const [logic = [], scaffolds = []] = ['logic', 'scaffold'].map((kind) => rows.filter(({ expect }) => expect === kind))
  const missed = logic.filter(({ refusal }) => !refusal)
  const wrong = scaffolds.filter(({ refusal }) => refusal)
  return {
    found: 1 - missed.length / logic.length,
    wrongShare: wrong.length / scaffolds.length,
    summary: `logic refused ${share(logic.length - missed.length, logic.length)}, scaffolds refused ${share(wrong.length, scaffolds.length)}, side questions ${rows.filter(({ asked }) => asked).length}`,
    errors: [
      ...wrong.map(({ file, refusal }) => `WRONG ${file}: ${refusal.slice(0, 160)}`),
      ...missed.map(({ file, after }) => `missed ${file}: ${JSON.stringify(after)}`),
    ],
  }
}
