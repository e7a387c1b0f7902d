import { readdirSync, rmSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { FEATURES } from '../../scripts/app/features.ts'
import { newSession, recordsOf } from '../../scripts/app/session.ts'
import { appendEntry, readEntries } from '../../scripts/features/away/decision-log.ts'
import { readJob, saveJob } from '../../scripts/features/away/jobs.ts'
import { addNote, readMemory } from '../../scripts/features/coach/memory.ts'
import { peekRequests, postRequest } from '../../scripts/features/modes/script-requests.ts'
import { nodeFiles } from '../../scripts/hosts/cli/node.ts'
import { readIntent, saveIntent } from '../../scripts/modes/intent-file.ts'
import { withPace } from '../../scripts/modes/pace-yaml.ts'
import { readPace, savePace } from '../../scripts/modes/state-file.ts'
import { readRun, saveRun } from '../../scripts/session/run-files.ts'
import type { Files } from '../../scripts/store/files.ts'
import { reins, sandbox } from '../kit/world.ts'

const STATE = 'working/session_state.yaml'
const pick = (n, first, second) => (n === 1 ? first : second)
const execution = {
  name: 's',
  path: '',
  strategy: '',
  prompt: '',
  workdir: '',
  mode: 'auto',
  sources: {},
  corrections: [],
  notes: [],
}

/** Every kind of write, as version 1 or 2 of its file, and a way to read back what the file says. */
const WRITES = {
  pace: [(p, n) => savePace(p, pick(n, 'guided', 'autopilot')), readPace],
  intent: [(p, n) => saveIntent(p, pick(n, 'fast', 'autonomous')), readIntent],
  session: [
    (p, n) => recordsOf(FEATURES, p).save({ ...newSession(FEATURES, 's'), revision: n }),
    (p) => recordsOf(FEATURES, p).read('s'),
  ],
  run: [(p, n) => saveRun(p, { id: 'r', revision: n, steps: [], skill: execution }, undefined), (p) => readRun(p, 'r')],
  decision: [
    (p, n) => appendEntry(p, { kind: 'parked', question: `${n}`, options: [], at: 0, session: 's' }),
    readEntries,
  ],
  memory: [(p, n) => addNote(p, { struggle: `area ${n}` }), readMemory],
  job: [(p, n) => saveJob(p, { id: 'j', task: `${n}`, startedAt: 0, state: 'done' }), (p) => readJob(p, 'j')],
  inbox: [(p, n) => postRequest(p, 's', pick(n, 'guided', 'consult')), (p) => peekRequests(p, 's')],
}

/** Files whose call number `at` fails after half of its write. After a kill, so does every later call. */
function failing(at: number, isKill: boolean): Files & { calls: number } {
  const files = { ...nodeFiles, calls: 0 }
  for (const name of ['stat', 'read', 'write', 'create', 'copyPermissions', 'rename', 'remove']) {
    files[name] = async (path, content) => {
      const call = ++files.calls
      if (call < at || (call > at && !isKill)) return nodeFiles[name](path, content)
      if (call === at && (name === 'write' || name === 'create'))
        await nodeFiles[name](path, content.slice(0, content.length / 2))
      throw Object.assign(new Error('injected'), { code: 'ENOSPC' })
    }
  }
  return files
}

/** Ten seconds later, when a dead process's lock has gone stale. */
const later: Files = { ...nodeFiles, now: () => Date.now() + 10_000, sleep: async () => {} }

describe.each([
  ['an error', false],
  ['a kill', true],
])('%s at any step', (_, isKill) => {
  it.each(Object.keys(WRITES))('leaves the %s as it was or as it should be, and the next write works', async (kind) => {
    const [write, read] = WRITES[kind]
    const root = sandbox().project
    const reset = async () => {
      rmSync(root, { recursive: true })
      await write({ root, configDir: root, files: nodeFiles }, 1)
    }
    await reset()
    const before = await read({ root, configDir: root, files: nodeFiles })
    const counted = failing(Number.POSITIVE_INFINITY, false)
    await write({ root, configDir: root, files: counted }, 2)
    const after = await read({ root, configDir: root, files: nodeFiles })
    expect(after).not.toEqual(before)

    for (let at = 1; at <= counted.calls; at++) {
      await reset()
      const hasFailed = await write({ root, configDir: root, files: failing(at, isKill) }, 2).then(
        () => false,
        () => true,
      )
      expect(hasFailed ? [before, after] : [after]).toContainEqual(
        await read({ root, configDir: root, files: nodeFiles }),
      )
      await write({ root, configDir: root, files: later }, 2)
      if (kind === 'memory') expect(readdirSync(`${root}/reins`).filter((name) => name.endsWith('.tmp'))).toEqual([])
      expect(await read({ root, configDir: root, files: nodeFiles })).not.toEqual(before)
    }
  })

  it('never loses a broken state file', async () => {
    for (let at = 1; at <= 30; at++) {
      const box = sandbox()
      box.put(STATE, 'precious: [')
      await savePace({ root: box.project, files: failing(at, isKill) }, 'guided').catch(() => {})
      expect(readdirSync(box.path('working')).map((name) => box.read(`working/${name}`))).toContain('precious: [')
    }
  })
})

describe('a disk that takes no write', () => {
  it.each([
    ['ENOSPC', 'no space left on the disk'],
    ['EROFS', 'read-only file system'],
    ['EACCES', 'permission denied'],
  ])('is named for %s, and the file stays whole', (code, cause) => {
    const box = sandbox()
    box.put(STATE, 'a: 1\n')
    box.put(
      '../full.cjs',
      `require('fs').writeFileSync = () => { throw Object.assign(new Error(), { code: '${code}' }) }`,
    )
    expect(reins(box, ['pace', 'guided'], { env: { NODE_OPTIONS: `-r ${box.base}/full.cjs` } })).toEqual({
      code: 1,
      out: '',
      err: `Pace set to guided for this session, but I couldn't write ${STATE} (${code}: ${cause}). Run /pace guided again after resume to restore it.\n`,
    })
    expect(box.read(STATE)).toBe('a: 1\n')
  })

  it('prints a decision that cannot be logged, and doctor finds the cause', () => {
    const box = sandbox()
    box.put('working', 'a file')
    expect(reins(box, ['decide', '{"chose":"A","over":"B","because":"c","risk":"d","fix":"e"}'])).toMatchObject({
      code: 1,
      err: expect.stringContaining('Chose A over B'),
    })
    expect(reins(box, ['doctor'], { env: { PATH: '' } }).out).toContain('is a file, so nothing can be saved')
  })
})

describe('a record of ours', () => {
  const SESSIONS = '../home/.claude/reins/sessions'
  const RECORD = `${SESSIONS}/s.json`

  it.each(['', '{"format": 1, "id": "s", "mod', 'null', '{"format": 1, "id": "s", "modes": 3}'])(
    'that is damaged (%j) is backed up before it is replaced',
    (content) => {
      const box = sandbox()
      box.put(RECORD, content)
      expect(reins(box, ['posture', 'consult', '--session', 's'])).toMatchObject({
        code: 0,
        err: expect.stringContaining('damaged'),
      })
      const backup = readdirSync(box.path(SESSIONS)).find((name) => name.includes('.broken-'))
      expect([box.read(`${SESSIONS}/${backup}`), reins(box, ['get', 'posture', '--session', 's']).out]).toEqual([
        content,
        'consult\n',
      ])
    },
  )

  it.each([
    [RECORD, ['posture', 'consult', '--session', 's']],
    ['working/reins/runs/r/run.json', ['queue', 'finished', '--task', 'r.1']],
    ['../home/.claude/reins/coach.json', ['remember', '{"name": "Sam"}']],
  ])('from a newer Reins is left alone: %s', (path, args) => {
    const box = sandbox()
    box.put(path, '{"format": 99}')
    expect(reins(box, args)).toMatchObject({ code: 1, err: expect.stringContaining('newer Reins') })
    expect(box.read(path)).toBe('{"format": 99}')
  })

  it('is pruned after 30 days if it is a session, and stays if it is a run', async () => {
    const box = sandbox()
    reins(box, ['phase', 'plan', 'A', '--session', 's'])
    const after = (days) =>
      recordsOf(FEATURES, {
        root: box.project,
        configDir: `${box.home}/.claude`,
        files: { ...nodeFiles, now: () => Date.now() + days * 86_400_000 },
      }).prune()
    await after(29)
    expect(box.has(RECORD)).toBe(true)
    await after(31)
    expect([box.has(RECORD), reins(box, ['queue', 'list']).out]).toEqual([false, expect.stringContaining('unfinished')])
  })
})

describe('fuzzed', () => {
  const piece = fc.constantFrom(
    'pace_mode',
    ': ',
    'guided',
    '\n',
    '  ',
    '- ',
    '{',
    '}',
    '[',
    '"',
    "'",
    '#',
    '&a ',
    '*a',
    '---',
    '|',
    '? ',
    'EXECUTION_INTENT=',
    'budget',
    '\r',
    '\0',
  )
  const text = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(''))

  it('the state and intent readers give a valid value or none, and never throw', async () => {
    const box = sandbox()
    const project = { root: box.project, files: nodeFiles }
    await fc.assert(
      fc.asyncProperty(fc.oneof(text, fc.uint8Array()), async (content) => {
        for (const name of [STATE, '.pi/execution-intent']) box.put(name, content)
        expect([undefined, 'guided']).toContain((await readPace(project)).pace)
        expect([undefined, 'budget']).toContain((await readIntent(project)).configured.intent)
      }),
      { numRuns: 500 },
    )
  })

  it('an edit of the state file is one replacement, which a second edit finds again', () => {
    fc.assert(
      fc.property(text, (before) => {
        let after: string | undefined
        try {
          after = withPace(before, 'narrated')
        } catch (error) {
          expect(error.message).toContain('without rewriting other parts')
        }
        if (after !== undefined) expect(withPace(after, 'autopilot')).toBe(after.replace('narrated', 'autopilot'))
      }),
      { numRuns: 2000 },
    )
  })
})

it.each([
  ['state file', STATE, 'x'.repeat(2 ** 26), ['pace', 'guided'], '1 MB'],
  ['skill file', 'big.md', 'x'.repeat(2 ** 26), ['extract-steps', 'big.md'], '2 MB'],
  [
    'steps of a skill',
    'many.md',
    Array.from({ length: 20_000 }, (_, i) => `## Step ${i % 9999}: x`).join('\n'),
    ['extract-steps', 'many.md'],
    '1,000',
  ],
  [
    'tasks of a plan',
    'plan.json',
    JSON.stringify(Array.from({ length: 50_000 }, (_, i) => ({ slug: `s${i}`, title: 'x' }))),
    ['queue', 'bulk-plan', '--queue', 'q', '--file', 'plan.json'],
    '1,000',
  ],
])('the limit on a %s refuses within 96 MB of heap', (_, name, content, args, limit) => {
  const box = sandbox()
  box.put(name, content)
  const { code, err } = reins(box, args, { env: { NODE_OPTIONS: '--max-old-space-size=96' } })
  expect([1, 2]).toContain(code)
  expect(err).toContain(limit)
})
