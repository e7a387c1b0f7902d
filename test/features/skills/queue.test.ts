import { cpSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { finishTask } from '../../../scripts/features/skills/queue.ts'
import { CLI, REPO } from '../../kit/sandbox.ts'
import { exec, reins, sandbox } from '../../kit/world.ts'

const TASKS = [
  { slug: 'group', title: 'Group', body: 'Role: parent' },
  { slug: 'a', title: 'A', parent: 'group', body: 'Mode: auto\nDo A.' },
  { slug: 'b', title: 'B', parent: 'group' },
  { slug: 'free', title: 'Free', dependsOn: [] },
]

function planned(tasks: object[] = TASKS) {
  const box = sandbox()
  const queue = (...args: string[]) => reins(box, ['queue', ...args], { input: JSON.stringify(tasks) })
  const first = queue('bulk-plan', '--queue', 'q/../1', '--mode', 'auto', '--json')
  const ids = first.code ? [] : JSON.parse(first.out).tasks.map(({ id }) => id)
  return { box, queue, first, ids, next: () => JSON.parse(queue('next', '--queue', 'q/../1', '--json').out) }
}

describe('reins queue', () => {
  it('plans once for each slug, and hands out tasks in order', () => {
    const { queue, first, ids, next } = planned()
    expect(queue('bulk-plan', '--queue', 'q/../1', '--json').out).toBe(first.out)
    expect(next()).toMatchObject({ slug: 'a', body: 'Mode: auto\nDo A.' })
    expect(queue('finished', '--task', ids[2])).toMatchObject({ code: 1, err: expect.stringContaining('Next is "A"') })
    expect(queue('finished', '--task', ids[0]).code).toBe(14)
    for (const id of [ids[1], ids[2], ids[0], ids[3]]) expect(queue('finished', '--task', id).code).toBe(0)
    expect(next()).toBeNull()
  })

  it('lets a rejection stop only what depends on it', () => {
    const { queue, ids, next } = planned()
    queue('finished', '--task', ids[1], '--rejected')
    expect(next().slug).toBe('free')
    expect(queue('summary', '--queue', 'q/../1').out).toContain('### Steps not run\n\n- Step 1.2: B')
  })

  it('does not mark a task done over a mistyped rejection or id', () => {
    const { queue, ids, next } = planned()
    expect(queue('finished', '--task', ids[1], 'rejected')).toMatchObject({ code: 2 })
    expect(queue('finished', '--task', `${ids[1]}.junk`)).toMatchObject({ code: 1 })
    expect(next().id).toBe(ids[1])
  })

  it('names a task or a queue that was given no name', () => {
    const { queue, next } = planned([{ slug: 'a', title: ' ' }])
    const skill = `${REPO}/test/fixtures/skills/release`
    expect(next().title).toBe('a')
    expect(queue('bulk-plan', '--skill', skill, '--queue', '', '--json').out).toContain('"queue":"skill-exec:release:')
  })

  it('says what it ignores', () => {
    const { queue, ids } = planned()
    expect(queue('executing', '--task', ids[1], '--agent', 'worker', 'one').err).toContain('"one" belongs to no option')
    expect(queue('bulk-plan', '--queue', 'q/../1', '--mode', 'guided').err).toContain('keeps its mode')
  })

  it.each([
    ['"dependsOn": []', '"dependsOn": 3'],
    ['"mode": "auto"', '"mode": null'],
    ['"text": "Role: parent"', '"gates": {}'],
  ])('calls a run damaged when %s has become %s, and changes nothing', (right, wrong) => {
    const { box, queue, ids } = planned()
    const file = `working/reins/runs/${ids[0].split('.')[0]}/run.json`
    const damaged = box.read(file).replace(right, wrong)
    box.put(file, damaged)
    expect(queue('executing', '--task', ids[1], '--agent', 'w').err).toContain('run.json cannot be read: it is damaged')
    expect(reins(box, ['doctor'], { env: { PATH: '' } }).out).toContain('run.json cannot be read')
    expect(box.read(file)).toBe(damaged)
  })

  it('refuses a heavy parent with 12, and writes nothing', () => {
    const body = reins(sandbox(), ['queue', 'build-task-body', '--mode', 'auto']).out
    const { box, first } = planned([
      { slug: 'p', title: 'P', body },
      { slug: 'c', title: 'C', parent: 'p' },
    ])
    expect(body).toMatch(/^Mode: auto\n/)
    expect([first.code, box.has('working')]).toEqual([12, false])
  })

  it('lets exactly one of many claimers win', async () => {
    const { box, ids } = planned()
    const claims = Array.from({ length: 8 }, (_, i) =>
      exec(process.execPath, [CLI, 'queue', 'executing', '--task', ids[1], '--agent', `w${i % 4}`], {
        cwd: box.project,
        env: {},
      }),
    )
    expect((await Promise.all(claims)).map(({ code }) => code).sort()).toEqual([0, 1, 1, 1, 1, 1, 1, 1])
  })

  it('plans a skill, and closes a task with a gate only once it is accounted for', () => {
    const box = sandbox()
    cpSync(`${REPO}/test/fixtures/skills`, box.path('.claude/skills'), { recursive: true })
    const queue = (...args: string[]) => reins(box, ['queue', ...args])
    queue('bulk-plan', '--skill', 'release', '--queue', 'r', '--mode', 'auto', '--prompt', 'v2')
    expect(queue('next', '--queue', 'r').out).toMatch(/^r\.1\nMode: auto\nPrompt: v2\n\n## Step 1: Pick the version/)
    expect(queue('finished', '--task', 'r.1').err).toContain('## Auto-decisions made')
    box.put('report.md', '## Auto-decisions made\n\n- patch, by skill-default\n')
    queue('report', '--task', 'r.1', '--title', 'Step 1: Pick the version — 2.0.1 | x\ny', '--text-file', 'report.md')
    for (const id of ['r.1', 'r.2', 'r.3']) expect(queue('finished', '--task', id).code).toBe(0)
    expect(queue('finished', '--task', 'r.4').err).toContain('nobody can give the sign-off')
    expect(box.read('working/reins/runs/r/summary.md')).toContain('| reported by a worker: 2.0.1 \\| x y ')
  })

  it('takes "not until the user has said yes" for a sign-off', () => {
    const box = sandbox()
    box.put('s.md', '## Step 1: Empty\nDo not empty the queue until the user has said yes.\n## Step 2: Tell\nTell.\n')
    reins(box, ['queue', 'bulk-plan', '--skill', 's.md', '--queue', 'r', '--mode', 'auto'])
    expect(reins(box, ['queue', 'finished', '--task', 'r.1']).err).toContain('nobody can give the sign-off')
  })

  it.each([
    [[{ slug: 'a' }]],
    [[{ slug: 'a', title: 'A', dependsOn: ['later'] }]],
    [Array.from({ length: 1001 }, (_, i) => ({ slug: `s${i}`, title: 'x' }))],
  ])('exits 2 for a bad plan', (tasks) => {
    expect(planned(tasks).first.code).toBe(2)
  })
})

it("a worker gets a task's placeholders filled", () => {
  const box = sandbox()
  box.put(
    's/SKILL.md',
    `---\narguments: [target]\n---\n## Step 1: A\nRun \${CLAUDE_SKILL_DIR}/a.sh $target\n## Step 2: B\n`,
  )
  reins(box, ['queue', 'bulk-plan', '--skill', 's/SKILL.md', '--queue', 'q', '--prompt', 'prod'])
  expect(reins(box, ['queue', 'next', '--queue', 'q']).out).toContain(`Run ${box.path('s')}/a.sh prod`)
})

it('no task of an aborted run can be finished', () => {
  const task = { id: '1', n: '1', title: 'A', status: 'pending' }
  expect(() => finishTask({ id: 'q', revision: 1, ended: 'aborted', steps: [task] }, task, false)).toThrow('aborted')
})
