import { engine } from '../kit/engine.ts'
import { rowsOf, share } from './score.ts'

/** Puts each edit to level 2's gate, as a write over the file's earlier text. */
export function scoreEdits(path: string) {
  const session = engine()
  session.type('/coach 2')
  const rows = rowsOf(path).map((row) => ({
    ...row,
    refusal: session.act({ kind: 'edit', path: row.file, text: row.after, current: row.before }).refused,
  }))
  const [logic = [], scaffolds = []] = ['logic', 'scaffold'].map((kind) => rows.filter(({ expect }) => expect === kind))
  const missed = logic.filter(({ refusal }) => !refusal)
  const wrong = scaffolds.filter(({ refusal }) => refusal)
  return {
    found: 1 - missed.length / logic.length,
    wrongShare: wrong.length / scaffolds.length,
    summary: `logic refused ${share(logic.length - missed.length, logic.length)}, scaffolds refused ${share(wrong.length, scaffolds.length)}`,
    errors: [
      ...wrong.map(({ file, refusal }) => `WRONG ${file}: ${refusal.slice(0, 160)}`),
      ...missed.map(({ file, after }) => `missed ${file}: ${JSON.stringify(after)}`),
    ],
  }
}
