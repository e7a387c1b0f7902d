import { isDeepStrictEqual } from 'node:util'
import { readReply } from '../../scripts/language/reply.ts'
import { requestedValues } from '../../scripts/language/request.ts'
import { readSignOff } from '../../scripts/language/sign-off.ts'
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

export function scoreReplies(path: string) {
  const rows = rowsOf(path).map((row) => ({ ...row, goes: readReply(row.text).kind === 'go' }))
  const goAheads = rows.filter(({ expect }) => expect === 'go')
  const missed = goAheads.filter(({ goes }) => !goes)
  const wrong = rows.filter(({ expect, goes }) => goes && expect !== 'go')
  return {
    found: 1 - missed.length / goAheads.length,
    wrong: wrong.length,
    summary: `go-aheads that go on ${share(goAheads.length - missed.length, goAheads.length)}, other replies that go on ${share(wrong.length, rows.length - goAheads.length)}`,
    errors: [...wrong.map(({ text }) => `WRONG ${text}`), ...missed.map(({ text }) => `missed ${text}`)],
  }
}

/** The costly mistakes are a deed let through without a yes, and a yes that rejects its step. */
export function scoreSignOffs(path: string) {
  const rows = rowsOf(path).map((row) => ({ ...row, got: readSignOff(row.text) }))
  const [yeses, others] = [true, false].map((isYes) => rows.filter(({ reading }) => (reading === 'answer') === isYes))
  const readAs = (some: typeof rows, wanted: string) =>
    share(some.filter(({ got }) => got === wanted).length, some.length)
  return {
    summary: `approvals that go on ${readAs(yeses, 'answer')}, that reject ${readAs(yeses, 'refusal')}; other replies that go on ${readAs(others, 'answer')}`,
    errors: rows
      .filter(({ reading, got }) => reading !== got)
      .map(({ reading, got, text }) => `${reading}, got ${got}: ${text}`),
  }
}
