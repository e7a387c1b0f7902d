import { describe, expect, it } from 'vitest'
import { testRunsIn } from '../../../scripts/language/shell/test-runs.ts'
import { inPhase, repository } from '../../kit/history.ts'
import { runtimeIn } from '../../kit/runtime.ts'

/** It passes while `a.txt` has no bug, and counts its runs outside the project. */
const CHECK = 'sh check.sh'
const FILES = {
  '.gitignore': '.env\nnode_modules/\n',
  'a.txt': 'a\n',
  'check.sh': 'echo >> ../runs; echo looked; ! grep -qs bug a.txt .env && test ! -e node_modules/broken\n',
}

async function checked(start = runtimeIn, options?) {
  const box = repository(FILES)
  const reins = await start(box, options)
  await reins.type(`/reins check ${CHECK}`)
  await reins.begin()
  return { box, reins, runs: () => (box.has('../runs') ? box.read('../runs').length : 0) }
}

const FAILED = `Check failed (exit 1): ${CHECK}`
const PASSED = `Check passed: ${CHECK}`

describe('at the end of a turn that changed files', () => {
  it('a failure sends the agent back with the output, and the pass is one line', async () => {
    const { reins, runs } = await checked()
    await reins.edit('a.txt', 'bug\n')
    expect(await reins.answer()).toEqual({
      shown: '',
      appended: '',
      sentBack: expect.stringMatching(/1 of 3.*looked/s),
    })
    await reins.edit('a.txt', 'b\n')
    expect(await reins.answer()).toEqual({ shown: '', appended: PASSED, sentBack: '' })
    expect(runs()).toBe(2)
  })

  it('the third failure ends the turn, and the next turn has three again', async () => {
    const { reins } = await checked()
    for (const turn of [1, 2]) {
      const endings = []
      for (const attempt of [1, 2, 3]) {
        await reins.edit('a.txt', `bug ${turn} ${attempt}\n`)
        endings.push(await reins.answer())
      }
      expect(endings.map(({ sentBack, appended }) => (sentBack ? 'back' : appended))).toEqual(['back', 'back', FAILED])
      await reins.begin()
    }
  })

  it('an agent that changes nothing more may stop, and the person sees the failure', async () => {
    const { reins, runs } = await checked(runtimeIn, { live: { isTerminal: true } })
    await reins.edit('a.txt', 'bug\n')
    await reins.answer()
    expect([await reins.answer(), runs()]).toEqual([{ shown: `✗ ${FAILED}`, appended: '', sentBack: '' }, 1])
    expect((await reins.type('/reins check output')).shown).toContain('looked')
  })

  it('a question for the person is not sent back, and the agent is told the result', async () => {
    const { reins } = await checked()
    await reins.edit('a.txt', 'bug\n')
    expect(await reins.answer('Should I keep the old format?')).toMatchObject({ appended: FAILED, sentBack: '' })
    expect(await reins.briefs()).toMatch(/failed \(exit 1\).*looked/s)
  })

  it('with nobody to ask, a question is no way out, and the report waits for the end', async () => {
    const { reins } = await checked()
    await reins.type('/reins away')
    await reins.begin()
    await reins.edit('a.txt', 'bug\n')
    expect(await reins.answer('Should I go on?')).toMatchObject({
      appended: '',
      sentBack: expect.stringMatching(/1 of 3.*parked/s),
    })
    expect((await reins.answer()).appended.split(FAILED)).toHaveLength(2)
    expect((await reins.type('/reins back')).shown).toContain(FAILED)
  })

  it('an accepted failure passes once, and an expected one for that turn', async () => {
    const { reins } = await checked()
    await reins.edit('a.txt', 'bug\n')
    await reins.answer()
    await reins.type('/reins check accept')
    await reins.edit('a.txt', 'bug 2\n')
    expect(await reins.answer()).toMatchObject({ appended: expect.stringContaining('you accepted that'), sentBack: '' })
    await reins.begin()
    await reins.edit('a.txt', 'bug 3\n')
    expect((await reins.answer()).sentBack).toContain('1 of 3')
    expect((await reins.phase({ expectFail: 'test first' })).refused).toBe('')
    expect((await reins.answer()).appended).toBe(`Check failed as expected (test first): ${CHECK}`)
  })

  it('a pass is qualified if the turn changed the check', async () => {
    const { reins } = await checked()
    await reins.edit('check.sh', 'true\n')
    expect((await reins.answer()).appended).toBe(`${PASSED} (its script changed: check.sh)`)
  })

  it('a check that cannot run is named, and sends nobody back', async () => {
    const { reins } = await checked(runtimeIn, { ports: { shell: () => Promise.reject(new Error('no shell')) } })
    await reins.edit('a.txt', 'b\n')
    expect(await reins.answer()).toMatchObject({ appended: `Check could not run (no shell): ${CHECK}`, sentBack: '' })
  })

  it('work in a worktree is checked there', async () => {
    const { box, reins } = await checked()
    box.git('worktree', 'add', '-q', '../side')
    await reins.edit('../side/a.txt', 'bug\n')
    expect((await reins.answer('Which one?')).appended).toBe(`${FAILED}, in ../side`)
  })

  it('a question further up, which the agent answers itself, is no way out', async () => {
    const { reins } = await checked()
    await reins.edit('a.txt', 'bug\n')
    expect((await reins.answer('Why did you see the crash? A null.\n\nAll tests pass.')).sentBack).toContain('1 of 3')
  })

  it('what a background command writes is checked in the turn that its end begins', async () => {
    const { box, reins } = await checked()
    await reins.background('./generate.sh')
    await reins.send({ kind: 'answer', text: 'Started.' })
    await reins.send({ kind: 'turn-end' })
    box.put('a.txt', 'bug\n')
    await reins.send({ kind: 'turn-start' })
    expect((await reins.answer()).sentBack).toContain('1 of 3')
  })

  it('if that turn is cut short, the next one says once that the work is unchecked', async () => {
    const { reins, runs } = await checked()
    await reins.edit('a.txt', 'bug\n')
    const shown = []
    for (const _ of [1, 2]) {
      await reins.begin('wrap up')
      shown.push((await reins.answer()).shown)
    }
    expect([shown, runs()]).toEqual([
      [expect.stringContaining('Check not run (the turn that changed the files was cut short)'), ''],
      0,
    ])
  })

  it('what a subagent changes after the turn is checked with the next', async () => {
    let agents = [{ name: 'helper' }]
    const { reins } = await checked(runtimeIn, { ports: { agents: async () => agents } })
    await reins.answer()
    await reins.edit('a.txt', 'bug\n')
    agents = []
    await reins.send({ kind: 'turn-start' })
    expect((await reins.answer()).sentBack).toContain('1 of 3')
  })
})

describe('the check is not run', () => {
  it.each([
    ['changed nothing', 'true'],
    ['put its change back', 'echo bug > a.txt; echo a > a.txt'],
    ['only committed', 'git commit -qm x --allow-empty'],
    ['wrote only outside the project', 'echo x > ../scratch.txt'],
  ])('after a turn that %s', async (_, command) => {
    const { reins, runs } = await checked()
    await reins.shell(command)
    expect([await reins.answer(), runs()]).toEqual([{ shown: '', appended: '', sentBack: '' }, 0])
  })

  it('after "stop"', async () => {
    const { reins, runs } = await checked()
    await reins.edit('a.txt', 'bug\n')
    await reins.send({ kind: 'prompt', text: 'stop', isMidTurn: true })
    expect([(await reins.answer()).sentBack, runs()]).toEqual(['', 0])
  })

  it('on files that it judged in an earlier turn', async () => {
    const { reins, runs } = await checked()
    for (const text of ['b\n', 'c\n', 'b\n']) {
      await reins.edit('a.txt', text)
      expect((await reins.answer()).appended).toBe(PASSED)
      await reins.begin()
    }
    expect(runs()).toBe(2)
  })

  it('after a phase that it has judged, and a failure that was expected there stays excused', async () => {
    const { reins, runs } = await checked()
    await reins.plan('Test first')
    await reins.edit('a.txt', 'bug\n')
    await reins.phase({ done: 'ok', expectFail: 'no fix yet' })
    expect(await reins.answer()).toMatchObject({ appended: expect.stringContaining('as expected'), sentBack: '' })
    expect(runs()).toBe(1)
  })

  it('when a phase is reported again with no change', async () => {
    const { reins, runs } = await checked(inPhase)
    await reins.edit('a.txt', 'bug\n')
    await reins.done()
    expect([(await reins.done()).refused, runs()]).toEqual([expect.stringContaining('failure 2 of 3'), 1])
  })

  it.each([
    [{ exitCode: 0 }, '', 0],
    [{ exitCode: 0, command: `echo b > a.txt; ${CHECK} 2>&1` }, '', 0],
    [{ exitCode: 0, command: `${CHECK} && ./format.sh` }, '', 1],
    [{ exitCode: 0, command: `true || ${CHECK}` }, '', 1],
    [{ exitCode: undefined }, '', 1],
    [{ exitCode: 0, command: `${CHECK} | tail` }, '', 1],
    [{ exitCode: 0 }, '/sub', 1],
  ])('after the agent ran it as %o in the project%s, unless that proves nothing', async (ran, folder, expected) => {
    const { box, reins, runs } = await checked()
    await reins.edit('a.txt', 'b\n')
    reins.agent.cwd = box.project + folder
    await reins.send({ kind: 'ran', command: CHECK, hasFailed: false, ...ran })
    expect([(await reins.answer()).appended, runs()]).toEqual([PASSED, expected])
  })
})

it.each([
  ['git checkout -qb f && git commit -qam x && git checkout -q - && git merge -q f', 1],
  ['git commit -qam x && git checkout -q other', 2],
])('after the agent ran it and then `%s`, it has run %i times', async (rest, expected) => {
  const { box, reins, runs } = await checked()
  box.put('c.txt', 'c\n')
  for (const args of ['checkout -qb other', 'add -A', 'commit -qm c', 'checkout -q -']) box.git(...args.split(' '))
  await reins.edit('a.txt', 'b\n')
  await reins.shell(`${CHECK} && ${rest}`)
  await reins.send({ kind: 'ran', command: `${CHECK} && ${rest}`, hasFailed: false, exitCode: 0 })
  expect([(await reins.answer()).appended, runs()]).toEqual([PASSED, expected])
})

describe('it is run again', () => {
  it('after it has fixed the files itself, and not after it has only written its log and its report', async () => {
    const { box, reins } = await checked()
    await reins.type(
      '/reins check echo >> runs.txt; wc runs.txt > report.xml; ! grep -q bug a.txt || { echo b > a.txt; false; }',
    )
    await reins.edit('a.txt', 'bug\n')
    expect((await reins.answer()).sentBack).toContain('1 of 3')
    for (const _ of [1, 2]) expect((await reins.answer()).appended).toContain('Check passed')
    expect(box.read('runs.txt')).toHaveLength(2)
  })

  it('after a change to an ignored file', async () => {
    const { reins } = await checked()
    await reins.edit('a.txt', 'b\n')
    await reins.answer()
    await reins.begin()
    await reins.edit('.env', 'bug\n')
    expect((await reins.answer()).sentBack).toContain('1 of 3')
  })

  it('after an install that may have cured its failure', async () => {
    const { box, reins } = await checked()
    box.put('node_modules/broken', '')
    await reins.edit('a.txt', 'b\n')
    await reins.answer()
    await reins.shell('rm -r node_modules')
    expect((await reins.answer()).appended).toBe(PASSED)
  })
})

describe('with no check', () => {
  const LINE = 'The last run of the tests failed: npm test'
  async function after(exitCodes, { edits = true, away = false } = {}) {
    const reins = await runtimeIn(repository(), { live: { isTerminal: true } })
    if (away) await reins.type('/reins away')
    await reins.begin()
    if (edits) await reins.edit('a.txt', 'b\n')
    for (const exitCode of exitCodes)
      await reins.send({ kind: 'ran', command: 'npm test', hasFailed: exitCode > 0, exitCode })
    return { reins, ...(await reins.answer('All tests pass.')) }
  }

  it('one line says that the last run of the tests failed', async () => {
    expect(await after([0, 1])).toMatchObject({ shown: `✗ ${LINE}`, appended: '', sentBack: '' })
  })

  it('so does the report, while the person is away and when they are back', async () => {
    const { reins, shown, appended } = await after([1], { away: true })
    expect([shown, appended]).toEqual(['', expect.stringContaining(LINE)])
    expect((await reins.type('/reins back')).shown).toContain(LINE)
  })

  it('nothing is said if they passed in the end, were not run, or no file changed', async () => {
    for (const { shown } of [await after([1, 0]), await after([]), await after([1], { edits: false })])
      expect(shown).toBe('')
  })

  it.each([
    ['cd web && pnpm --filter api test', 1, '', 'tests'],
    ['CI=1 npx vitest run a.test.ts 2>&1', 1, '', 'tests'],
    ['uv run pytest -q | tail -5', 0, '2 failed, 7 passed in 0.1s', 'tests'],
    ['python -m pytest | tail', 0, '===== 1 failed in 0.1s =====', 'tests'],
    ['npm test 2>&1 | tail -20', 0, 'ℹ pass 3\nℹ fail 1', 'tests'],
    ['./gradlew :app:test && echo ok', 1, '', 'tests'],
    ['go test ./...', 1, '', 'tests'],
    ['npm run build && npm test', 1, '', 'tests'],
    ['npm test >log 2>&1; echo "exit: $?"', 0, 'exit: 1', 'tests'],
    ['cargo build --release', 101, '', 'build'],
    ['npm run build:prod', 2, '', 'build'],
    ['make -j4', 2, '', 'build'],
    ['npm test 2>&1 | tail -20', 0, 'ℹ pass 3\nℹ fail 0', undefined],
    ['npm test | grep FAIL', 1, '', undefined],
    ['npm test && git push', 1, 'rejected', undefined],
    ['test -f build/a.js', 1, '', undefined],
    ['grep -r "npm test" docs', 1, '', undefined],
    ['npm install test', 1, '', undefined],
    ['make deploy', 2, '', undefined],
  ])('`%s` with exit %i and the output %j is a failed run of: %s', (command, exitCode, output, kind) => {
    const runs = testRunsIn({ command, hasFailed: exitCode > 0, exitCode, output })
    expect(runs.find(({ hasFailed }) => hasFailed)?.kind).toBe(kind)
  })
})
