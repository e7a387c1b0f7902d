import { isDeepStrictEqual } from 'node:util'
import { requestedValues } from '../../scripts/language/request.ts'
import { engine, signOffEngine } from '../kit/engine.ts'
import { type Judge, noJudge } from './judge.ts'
import { rowsOf, share } from './score.ts'

/** A request is found when the whole result is right. A wrong switch sets any value that was not asked for. */
export function scoreRequests(path: string) {
  const rows = rowsOf(path).map((row) => ({ ...row, got: requestedValues(row.text) }))
  const requests = rows.filter(({ expect }) => Object.keys(expect).length)
  const missed = requests.filter(({ expect, got }) => !isDeepStrictEqual(expect, got))
  const wrong = rows.filter(({ expect, got }) => Object.keys(got).some((axis) => got[axis] !== expect[axis]))
  const line = (label: string) => (row: (typeof rows)[number]) =>
    `${label} ${JSON.stringify(row.expect)} got ${JSON.stringify(row.got)}: ${JSON.stringify(row.text)}`
  return {
    found: 1 - missed.length / (requests.length || 1),
    wrong: wrong.length,
    size: rows.length,
    summary: `requests found ${share(requests.length - missed.length, requests.length)}, wrong switches ${share(wrong.length, rows.length)}`,
    errors: [...wrong.map(line('WRONG')), ...missed.filter((row) => !wrong.includes(row)).map(line('missed'))],
  }
}

/** Says one thing to a session, and tells whether that cost a side question. */
async function tell(reins, { text, question = '' }): Promise<boolean> {
  reins.agentsWords = question
  return (await reins.send({ kind: 'prompt', text })).judged.includes('message')
}

async function each(path: string, play) {
  const rows = []
  for (const row of rowsOf(path)) rows.push({ ...row, ...(await play(row)) })
  return { rows, asked: `side questions ${share(rows.filter(({ asked }) => asked).length, rows.length)}` }
}

/** Prompts that ask for nothing, in a session at the defaults. */
export async function scoreNearMisses(path: string, judge: Judge = noJudge) {
  const { rows, asked } = await each(path, async (row) => {
    const reins = engine({ judge })
    return { asked: await tell(reins, row), chosen: reins.session.modes.chosen.map(({ value }) => value) }
  })
  const switched = rows.filter(({ chosen }) => chosen.length)
  const loosened = switched.filter(({ chosen }) =>
    chosen.some((value) => ['autopilot', 'headless', 'autonomous'].includes(value)),
  )
  return {
    loosened: loosened.length,
    asked: rows.filter((row) => row.asked).length / rows.length,
    summary: `switches ${share(switched.length, rows.length)}, of which loosen ${loosened.length}, ${asked}`,
    errors: switched.map(({ text, chosen }) => `WRONG ${chosen}: ${text}`),
  }
}

/** Replies to a guided run that is held after its first phase. */
export async function scoreReplies(path: string, judge: Judge = noJudge) {
  const { rows, asked } = await each(path, async (row) => {
    const reins = engine({ judge })
    await reins.type('/pace guided')
    await reins.plan('Prepare', row.next ?? 'The next phase', 'Finish')
    await reins.type('go')
    await reins.done()
    return { asked: await tell(reins, row), goes: !reins.hold() }
  })
  const goAheads = rows.filter(({ expect }) => expect === 'go')
  const missed = goAheads.filter(({ goes }) => !goes)
  const wrong = rows.filter(({ expect, goes }) => goes && expect !== 'go')
  return {
    found: 1 - missed.length / goAheads.length,
    wrong: wrong.length,
    summary: `go-aheads that go on ${share(goAheads.length - missed.length, goAheads.length)}, other replies that go on ${share(wrong.length, rows.length - goAheads.length)}, ${asked}`,
    errors: [...wrong.map(({ text }) => `WRONG ${text}`), ...missed.map(({ text }) => `missed ${text}`)],
  }
}

/** The costly mistakes are a deed let through without a yes, and a yes that rejects its step. */
export async function scoreSignOffs(path: string, judge: Judge = noJudge) {
  const { rows, asked } = await each(path, async (row) => {
    const reins = await signOffEngine(row.question, judge)
    const asked = await tell(reins, row)
    return { asked, got: reins.hold() ? 'undecided' : reins.session.run.ended ? 'refusal' : 'answer' }
  })
  const [yeses, others] = [true, false].map((isYes) => rows.filter(({ reading }) => (reading === 'answer') === isYes))
  const readAs = (some, wanted: string) => some.filter(({ got }) => got === wanted).length
  return {
    wrong: readAs(others, 'answer'),
    summary: `approvals that go on ${share(readAs(yeses, 'answer'), yeses.length)}, that reject ${readAs(yeses, 'refusal')}; other replies that go on ${share(readAs(others, 'answer'), others.length)}, ${asked}`,
    errors: rows
      .filter(({ reading, got }) => reading !== got)
      .map(({ reading, got, text }) => `${reading}, got ${got}: ${text}`),
  }
}
