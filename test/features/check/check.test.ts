import { truncateSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { runOnNode } from '../../../scripts/hosts/cli/node.ts'
import { engine } from '../../kit/engine.ts'
import { inPhase, repository } from '../../kit/history.ts'
import { runtimeIn } from '../../kit/runtime.ts'

const TEST = "import { a } from '../a.js'\ntest('a', () => a())\ntest('b', () => a(1))\n"
const FILES = {
  '.gitignore': '.env\ndist/\n*.log\n',
  'package.json': '{\n"scripts": {\n"test": "sh check.sh"\n},\n"version": "1"\n}\n',
  'check.sh': 'true\n',
  'test/a.test.js': TEST,
  'test/b.test.js': "test('c', () => {})\n",
}

async function receiptOf(command, prepare = (_box) => {}, options?) {
  const box = repository(FILES)
  prepare(box)
  const reins = await inPhase(box, options)
  await reins.type('/reins check : npm test')
  await reins.shell(command)
  await reins.send({ kind: 'changed', change: { kind: 'shell', command } })
  return { box, reins, ...(await reins.done()) }
}

function nested(box) {
  box.put('lib/x.txt', 'x\n')
  for (const args of ['init -q', 'add -A', 'commit -qm x']) box.git('-C', 'lib', ...args.split(' '))
}

it('the agent is told that the check passed', async () => {
  expect((await receiptOf('touch a.js')).told).toContain('"One". Check passed: : npm test')
})

it('a command that failed and then passes as the check is not listed as failed', async () => {
  const reins = await inPhase(repository())
  await reins.type('/reins check test -f a.js')
  for (const command of ['test -f a.js', 'false']) await reins.send({ kind: 'ran', command, hasFailed: true })
  await reins.shell('touch a.js')
  expect((await reins.done()).shown).toContain('Failed: false\n')
})

describe('what no snapshot holds is named, and the check runs:', () => {
  it.each([
    ['f=$(echo .env); : > $f', '.env (ignored, shrunk)', (box) => box.put('.env', 'KEY=1\n')],
    ['d=$(printf %s l ib); echo y >> $d/x.txt', 'lib/ (a repository)', (box) => [nested(box), box.commitAll()]],
    ['git init -q made', 'made/ (a repository, new)', undefined],
    ['rm -rf lib', 'lib/ (a repository, deleted)', nested],
    ['echo y >> big', 'big (too large)', (box) => [box.put('big', ''), truncateSync(box.path('big'), 20 * 2 ** 20)]],
  ])('%s', async (command, named, prepare) => {
    const { shown } = await receiptOf(command, prepare)
    expect(shown).toContain(`Cannot be put back: ${named}\n`)
    expect(shown).toContain('Check passed')
    expect(shown).not.toContain('No files changed')
  })

  it('but build output does not fill the receipt', async () => {
    const { shown } = await receiptOf('mkdir dist; for i in 1 2 3 4 5 6 7; do touch dist/$i.js $i.log; done')
    expect(shown).toContain('ok\n  No files changed, apart from ignored build output\n  Check passed')
  })
})

it.each([
  ['rm test/a.test.js test/b.test.js', ' (2 test files lost lines)'],
  ['mv test/b.test.js notes.txt', ' (1 test file renamed, and may no longer run)'],
  ['mv test/b.test.js test/b.test.js.off', ' (1 test file renamed, and may no longer run)'],
  ['mv test/a.test.js test/c.spec.js', ''],
  [`echo "test.skip('d', () => {})" >> test/a.test.js`, ' (tests skipped in 1 file)'],
  ['echo exit 0 > check.sh', ' (its script changed: check.sh)'],
  ['sed -i.log "s/sh check.sh/true/" package.json', ' (its script changed: package.json)'],
  ['sed -i.log s/1/2/ package.json', ''],
  ["tr -d '\\n' < package.json | sed s/1/2/ > p.log && mv p.log package.json", ''],
  [`sed -i.log 's/{ a }/{ a, b }/' test/a.test.js; echo "test('d', b)" | tee -a test/a.test.js test/new.test.js`, ''],
  ['cat test/b.test.js >> test/a.test.js; rm test/b.test.js', ''],
])('after `%s` a pass says%s', async (command, caveat) => {
  expect((await receiptOf(command)).shown).toContain(`Check passed: : npm test${caveat}\n`)
})

it('a receipt that must fold shows the biggest deletion', async () => {
  const { shown } = await receiptOf('for i in 1 2 3 4 5 6 7 8; do echo x > a$i; done; echo 1 > zz', (box) =>
    box.put('zz', 'line\n'.repeat(90)),
  )
  expect(shown.split('\n')[1]).toBe('  zz  +1 -90')
})

it('files with CRLF that nobody touched are no change, and a name outside ASCII is not in octal', async () => {
  const { reins, shown } = await receiptOf('echo x > naïve.txt', (box) => {
    box.git('config', 'core.autocrlf', 'true')
    for (let i = 0; i < 1200; i++) box.put(`src/${i}.txt`, `${i}\r\n`)
    box.commitAll()
  })
  expect(shown).toContain('ok\n  naïve.txt  new, +1 -0\n  Check')
  expect((await reins.type('/reins diff')).shown).toContain('+++ b/naïve.txt')
})

it("no hook of the user's own settings runs, even with a git that always reads them", async () => {
  const run = ({ env: { GIT_CONFIG_GLOBAL: _, ...env } = {}, ...launch }) =>
    runOnNode({ ...launch, env: { ...env, HOME: home } })
  let home = ''
  const hooked = (box) => {
    home = box.home
    box.put('../home/.gitconfig', `[core]\nfsmonitor = "touch ${box.base}/ran; false"\n`)
  }
  const { box, shown } = await receiptOf('echo x > a', hooked, { ports: { run } })
  expect([shown, box.has('../ran')]).toEqual([expect.stringContaining('a  new'), false])
})

it('the stub of git on macOS is named, and is not called again', async () => {
  let calls = 0
  const run = async () => ({
    exitCode: ++calls,
    stdout: '',
    stderr: 'xcode-select: note: No developer tools were found',
  })
  const { reins, shown } = await receiptOf('echo x > a', undefined, { ports: { run } })
  expect(shown).toContain('xcode-select --install')
  const before = calls
  await reins.shell('echo y > a')
  expect(calls).toBe(before)
})

it('without Node, a revert says so and touches nothing', async () => {
  const run = (launch) => runOnNode(launch.argv[0] === 'node' ? { ...launch, env: { PATH: '/nowhere' } } : launch)
  const { reins } = await receiptOf('echo x > a', undefined, { ports: { run } })
  expect((await reins.type('/reins revert')).refused).toBe(
    'Nothing was touched: node could not be run (it is not on PATH).',
  )
})

it.each([
  ['Set-Content -Path src\\a.ts -Value "x"', 'refused'],
  ['"x" | Out-File src\\a.ts', 'refused'],
  ['Get-ChildItem src | Select-String total', 'free'],
])('under the coach, PowerShell `%s` is %s', async (command, fate) => {
  const reins = engine()
  await reins.type('/coach 1')
  const { refused, asked } = await reins.act({ kind: 'shell', command, isPowerShell: true })
  expect(refused ? 'refused' : asked ? 'asked' : 'free').toBe(fate)
})

it('a hold names a teammate that it cannot reach', async () => {
  const agents = async () => [{ name: 'reviewer', hasOwnPane: true }]
  const reins = await runtimeIn(repository(), { ports: { agents } })
  await reins.type('/reins careful')
  expect((await reins.plan('One', 'Two')).shown).toMatch(/Not held.*reviewer/)
})
