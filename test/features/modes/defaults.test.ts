import { describe, expect, it } from 'vitest'
import { readDefaults } from '../../../scripts/modes/defaults-file.ts'
import { hostIn, runtimeIn } from '../../kit/runtime.ts'
import { reins, sandbox } from '../../kit/world.ts'

const USER = '../home/.claude/reins.json'
const PROJECT = '.claude/reins.json'
const status = (box) => JSON.parse(reins(box, ['status', '--json']).out)

it('the state file comes before the project, and the project before the user', () => {
  const box = sandbox()
  box.put(USER, '\ufeff{\r\n"Pace": "AUTOPILOT", "posture": "watch", "coach": 2\r\n}')
  expect(status(box)).toMatchObject({
    pace: { value: 'autopilot', source: 'user' },
    coach: { value: '2', source: 'user' },
  })
  box.put(PROJECT, '{"pace": "guided", "posture": "consult", "coach": 4}')
  box.put('working/session_state.yaml', 'pace_mode: narrated\n')
  expect(status(box)).toMatchObject({
    pace: { source: 'file' },
    posture: { value: 'consult', source: 'project' },
    coach: { value: '2' },
  })
})

it.each([
  ['1', '4', '1'],
  ['3', '2', '2'],
  ['off', '4', '4'],
])(
  "with the user's coach level at %s and the repository's at %s, the stricter holds: %s",
  (users, repositorys, value) => {
    const box = sandbox()
    box.put(USER, JSON.stringify({ coach: users }))
    box.put(PROJECT, JSON.stringify({ coach: repositorys }))
    return expect(
      readDefaults(hostIn(box).project).then(({ configured }) => configured.project?.coach ?? users),
    ).resolves.toBe(value)
  },
)

it.each([
  [PROJECT, '{"pace": "autopilot"}', 'pace cannot be "autopilot" there'],
  [USER, '{"posture": "headless"}', 'posture cannot be "headless" there'],
  [USER, '{"speed": 1}', 'the key "speed" is unknown'],
  [PROJECT, '{"pace": ', 'not valid JSON'],
])('%s with %s gives one warning, and loosens nothing', (name, content, cause) => {
  const box = sandbox()
  box.put(name, content)
  const { out, err } = reins(box, ['status', '--json'])
  expect([err.trim().split('\n'), JSON.parse(out)]).toMatchObject([
    [expect.stringMatching(`reins.json.*${cause}`)],
    { pace: { value: 'narrated' }, mayAsk: true },
  ])
})

describe('/reins save', () => {
  it('keeps other keys, and never overwrites a broken file', async () => {
    const box = sandbox()
    box.put(USER, '{"later": 1, "PACE": "autopilot"}')
    box.put(PROJECT, '{broken')
    const session = await runtimeIn(box)
    for (const line of ['/reins careful', '/reins save']) await session.type(line)
    expect(JSON.parse(box.read(USER))).toEqual({ later: 1, pace: 'guided', posture: 'consult' })
    expect([(await session.type('/reins save project')).shown, box.read(PROJECT)]).toEqual([
      expect.stringContaining('is left as it is'),
      '{broken',
    ])
  })

  it("leaves the team's settings alone, and copies nothing between the two files", async () => {
    const box = sandbox()
    box.put(USER, '{"coach": "2", "check": "TOKEN=abc mytests"}')
    box.put(PROJECT, '{"pace": "guided", "posture": "consult"}')
    const session = await runtimeIn(box)
    await session.type('/reins save')
    for (const line of ['/reins away', '/reins forbid push', '/reins save project']) await session.type(line)
    expect([USER, PROJECT].map((name) => JSON.parse(box.read(name)))).toEqual([
      { coach: '2', check: 'TOKEN=abc mytests' },
      { pace: 'guided', posture: 'consult', forbid: ['push'] },
    ])
  })

  it.each(['/reins reset', '/reins away', '/reins'])(
    'after %s, saving a ban leaves the other defaults as they are',
    async (line) => {
      const box = sandbox()
      box.put(USER, '{"pace": "guided", "check": "true"}')
      box.put('working/session_state.yaml', 'pace_mode: narrated\n')
      const session = await runtimeIn(box)
      for (const each of [line, '/reins forbid push', '/reins save']) await session.type(each)
      expect(JSON.parse(box.read(USER))).toEqual({ pace: 'guided', check: 'true', forbid: ['push'] })
    },
  )

  it('says what a choice of the default takes out of the file', async () => {
    const box = sandbox()
    box.put(PROJECT, '{"pace": "guided", "posture": "consult"}')
    const session = await runtimeIn(box)
    await session.type('/pace narrated')
    expect((await session.type('/reins save project')).shown).toContain('Taken out of it: pace guided.')
    expect(JSON.parse(box.read(PROJECT))).toEqual({ posture: 'consult' })
  })
})

it("a project's check runs only once the person has approved that very command", async () => {
  const box = sandbox()
  async function hasRun(id, ...before) {
    const session = await runtimeIn(box, { id })
    for (const line of before) await session.type(line)
    await session.plan('A')
    await session.edit(`${id}.txt`, 'x')
    return (await session.done()).shown.includes('Check passed')
  }
  box.put(PROJECT, '{"check": "true"}')
  expect([await hasRun('a'), await hasRun('b', '/reins approve'), await hasRun('c')]).toEqual([false, true, true])
  box.put(PROJECT, '{"check": "true; true"}')
  expect(await hasRun('d')).toBe(false)
})

it("a project's check is never saved as the person's own", async () => {
  const box = sandbox()
  box.put(PROJECT, '{"check": "make test"}')
  const session = await runtimeIn(box)
  for (const line of ['/reins approve', '/posture consult', '/reins save']) await session.type(line)
  expect(JSON.parse(box.read('../home/.claude/reins.json'))).toEqual({ posture: 'consult' })
})

it.each([USER, PROJECT])('undoing a spoken pace leaves later sessions at the pace of %s', async (name) => {
  const box = sandbox()
  box.put(name, '{"pace": "guided"}')
  const session = await runtimeIn(box)
  for (const line of ['just run it silently', '/reins undo']) await session.type(line)
  expect(status(box).pace.value).toBe('guided')
})

it("a state file that came with the repository does not loosen the person's own pace", () => {
  const box = sandbox()
  box.put(USER, '{"pace": "guided"}')
  box.put('working/session_state.yaml', 'pace_mode: autopilot\n')
  const untracked = status(box).pace.value
  box.commitAll()
  expect([untracked, status(box).pace.value]).toEqual(['autopilot', 'guided'])
})

it("with no repository, a project's defaults hold in its sub-folders", () => {
  const box = sandbox()
  box.put(PROJECT, '{"pace": "guided"}')
  box.put('src/a.ts', '')
  expect(reins(box, ['get', 'pace'], { cwd: box.path('src') }).out).toBe('guided\n')
})

it('where Reins is off, the command line says so, and gives skills the defaults', async () => {
  const box = sandbox()
  const session = await runtimeIn(box)
  for (const line of ['/intent budget', '/reins off']) await session.type(line)
  const refused = { code: 1, err: expect.stringContaining('Reins is off') }
  expect(reins(box, ['get', 'intent']).out).toBe('fast\n')
  expect(reins(box, ['pace', 'guided'])).toMatchObject(refused)
  expect(reins(box, ['dispatch', 'headless', '--stop-after', '$1', 'work'])).toMatchObject(refused)
  const { out } = reins(box, ['doctor', '--json'], { env: { REINS_GUARDED: 's', PATH: '' } })
  expect(JSON.parse(out).enforcing).toBe(false)
})
