import { cpSync, readFileSync } from 'node:fs'
import { parse } from 'valibot'
import { describe, expect, it } from 'vitest'
import { FEATURES } from '../../scripts/app/features.ts'
import { formatsOf } from '../../scripts/app/session.ts'
import { pickedWorkflow } from '../../scripts/features/skills/skills.ts'
import { readerOf } from '../../scripts/kernel/records.ts'
import { REPO } from '../kit/sandbox.ts'
import { reins, sandbox } from '../kit/world.ts'

// These samples were written by a release. Never regenerate them: add a folder for a new format instead.
const SAMPLES = `${REPO}/test/fixtures/format-1`
const SESSION = '11111111-1111-4111-8111-111111111111'

function stored() {
  const box = sandbox()
  const job = JSON.parse(readFileSync(`${SAMPLES}/job.json`, 'utf8')).id
  for (const [sample, place] of Object.entries({
    'session_state.yaml': 'working/session_state.yaml',
    'execution-intent': '.pi/execution-intent',
    'session.json': `working/reins/sessions/${SESSION}.json`,
    'run.json': 'working/reins/runs/spring/run.json',
    'decisions.json': 'working/reins/decisions/2026-12-25.json',
    'job.json': `working/reins/dispatch/${job}.json`,
    'coach.json': '../home/.claude/reins/coach.json',
  })) {
    cpSync(`${SAMPLES}/${sample}`, box.path(place))
  }
  return box
}

describe('what format 1 stored still opens', () => {
  it.each([
    [['status'], /Pace: +guided \(working\/session_state.yaml\)[\s\S]*Intent: +budget \(\.pi/],
    [
      ['status', '--session', SESSION],
      /consult[\s\S]*Coach: +3 \(this session\), your turn\nRun: +held in step 4 \(Publish\), 6 of 8 closed/,
    ],
    [['continue', '--session', SESSION], /Going on with step 4/],
    [['queue', 'summary', '--queue', 'spring'], /1\.0\.1 +\| picked patch +\| skill-default[\s\S]*picked by type/],
    [['decisions'], /Chose SQLite over Postgres[\s\S]*Which licence\?\n\*\*Options:\*\* MIT; ISC/],
    [['inbox'], /question .*Which licence\?/],
    [['dispatch', 'list'], /done +"Say hello"/],
    [
      ['coach', 'memory'],
      /Name: Sam\nUsual level: 3\nStruggles with: joins\nWarning sign, 2026-12-25: accepts code unread\nNext level for SQL: 2/,
    ],
  ])('with reins %j', (args, out) => {
    expect(reins(stored(), args)).toEqual({ code: 0, out: expect.stringMatching(out), err: '' })
  })

  it('in an inbox', () => {
    const box = sandbox()
    cpSync(`${SAMPLES}/inbox.json`, box.path('working/reins/sessions/s.inbox'))
    expect(reins(box, ['get', 'posture'], { env: { REINS_GUARDED: 's' } }).out).toBe('consult\n')
  })
})

it('a session record of format 2 opens, and goes on', () => {
  const box = sandbox()
  const id = '22222222-2222-4222-8222-222222222222'
  cpSync(`${REPO}/test/fixtures/format-2/session.json`, box.path(`../home/.claude/reins/sessions/${id}.json`))
  expect(reins(box, ['continue', '--session', id])).toEqual({ code: 0, out: '▶ Phase 2/3: Clean\n', err: '' })
})

it('a session record of format 3 opens with its history, its revert and its coaching', () => {
  const box = sandbox()
  const id = '33333333-3333-4333-8333-333333333333'
  cpSync(`${REPO}/test/fixtures/format-3/session.json`, box.path(`../home/.claude/reins/sessions/${id}.json`))
  const { out } = reins(box, ['slash', 'reins', '--session', id])
  expect(out).toMatch(/Coach: +4 .*your turn to explain[\s\S]*held before phase 2\/3[\s\S]*diff · revert · restore/)
})

it.each([
  [3, /^1 {2}\(no prompt on record\)/m],
  [4, /^1 {2}"fix the totals and commit"[\s\S]*^2 {2}"run the migration"[\s\S]*^4 {2}\(reverted\) "clean up"/m],
])('a session record of format %i lists its turns, and keeps all its entries at the next save', (format, turns) => {
  const box = sandbox()
  const sample = readFileSync(`${REPO}/test/fixtures/format-${format}/session.json`, 'utf8')
  const { id, history, reverts } = JSON.parse(sample)
  const path = `../home/.claude/reins/sessions/${id}.json`
  box.put(path, sample)
  expect(reins(box, ['slash', 'reins', 'history', '--session', id]).out).toMatch(turns)
  reins(box, ['slash', 'reins', 'check', 'true', '--session', id])
  const saved = JSON.parse(box.read(path))
  expect(saved).toMatchObject({ format: 4, check: 'true', history })
  expect(saved.reverts).toMatchObject(reverts.map(({ saved: _moved, ...rest }) => rest))
})

it.each([
  [{ offer: [{ axis: 'pace', value: 'autopilot' }] }, {}, 'yes', /Pace set to autopilot/],
  [{}, { unapprovedCheck: 'make test' }, 'approve', /Approved. The check in this project is: make test/],
])('a question that format 4 kept in a field of its own is still open: %j %j', (fields, configured, word, out) => {
  const box = sandbox()
  const sample = JSON.parse(readFileSync(`${REPO}/test/fixtures/format-4/session.json`, 'utf8'))
  const record = { ...sample, ...fields, modes: { ...sample.modes, configured } }
  box.put(`../home/.claude/reins/sessions/${sample.id}.json`, JSON.stringify(record))
  expect(reins(box, ['slash', 'reins', word, '--session', sample.id]).out).toMatch(out)
})

it('so is a choice of workflow', () => {
  const sample = JSON.parse(readFileSync(`${REPO}/test/fixtures/format-4/session.json`, 'utf8'))
  const workflowChoice = { request: { skill: 'y', prompt: '', depth: 0 }, titles: ['Create', 'Update'] }
  const record = parse(formatsOf(FEATURES)[3], { ...sample, workflowChoice })
  expect(pickedWorkflow(readerOf(record), 'update')).toMatchObject({ skill: 'y', workflow: 2 })
})

it('the steps that an earlier release kept for its next report are still kept', () => {
  const sample = JSON.parse(readFileSync(`${REPO}/test/fixtures/format-3/session.json`, 'utf8'))
  const { steps } = sample.run
  expect(parse(formatsOf(FEATURES)[2], { ...sample, earlierSteps: steps }).earlierRuns).toMatchObject([{ steps }])
})
