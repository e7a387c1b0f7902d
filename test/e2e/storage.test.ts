import { mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { bash, done, phase, plan, tool, write } from '../kit/moves.ts'
import { CLI, REPO } from '../kit/sandbox.ts'
import { exec, heldWorld, occurrences, reins, sandbox, world } from '../kit/world.ts'

const repository = (box) => {
  box.put('src/a.txt', 'a\n')
  box.commitAll()
}

async function expectHeld(client) {
  expect((await client.send('/reins')).shown).toMatch(/guided[\s\S]*consult[\s\S]*held before phase 2\/3/)
  expect((await client.send('why?', write('late.txt'))).tools[0].isError).toBe(true)
}

describe('a hold is kept', () => {
  it('when the agent has entered a worktree, and the session is resumed', async () => {
    const { box, start } = await world()
    repository(box)
    const client = start()
    await client.send('/reins careful')
    await client.send('build it', plan('Load', 'Add the index', 'Ship'))
    const turn = await client.send('go', tool('EnterWorktree', { name: 'side' }), done())
    expect(turn.tools.map(({ isError }) => isError)).toEqual([false, false])
    await client.send('/reload-plugins')
    await expectHeld(client)
    await client.close()
    await expectHeld(start({ args: ['--resume', client.sessionId()] }))
  })

  it.each([
    ['a subfolder', 'src'],
    ['another project', '../elsewhere'],
  ])('when the session is resumed from %s', async (_, folder) => {
    const { box, client, resume } = await heldWorld(repository)
    await client.close()
    mkdirSync(box.path(folder), { recursive: true })
    await expectHeld(resume({ cwd: box.path(folder) }))
  })

  it('through git clean and a kill', async () => {
    const { box, client, resume } = await heldWorld(repository)
    box.git('clean', '-fdx')
    await client.close('SIGKILL')
    const again = resume()
    expect((await again.send('why?', write('late.txt'))).tools[0].text).toContain('held')
  })

  it('when a second client resumes the session, types nothing and exits last', async () => {
    const { box, start } = await world()
    const first = start()
    await first.send('/reins careful')
    await first.send('build it', plan('Load', 'Add the index', 'Ship'))
    const resume = () => start({ args: ['--resume', first.sessionId()] })
    const second = resume()
    await new Promise((resolve) => setTimeout(resolve, 2500))
    await first.send('go', done())
    await first.close()
    const record = () => box.read(`../home/.claude/reins/sessions/${first.sessionId()}.json`)
    const before = record()
    await second.close()
    expect(record()).toBe(before)
    await expectHeld(resume())
  })

  it('from a record that format 1 left in the folder where the client was started', async () => {
    const { box, client, resume } = await heldWorld(repository)
    await client.close()
    const id = client.sessionId()
    box.git('clean', '-fdx')
    const old = readFileSync(`${REPO}/test/fixtures/format-1/session.json`, 'utf8')
    box.put(`working/reins/sessions/${id}.json`, old.replaceAll('11111111-1111-4111-8111-111111111111', id))
    await exec('rm', ['-r', `${box.home}/.claude/reins`], {})
    mkdirSync(box.path('../elsewhere'))
    const again = resume({ cwd: box.path('../elsewhere') })
    expect((await again.send('/reins')).shown).toContain('held in step 4 (Publish)')
    expect((await again.send('approved')).shown).toContain('Going on with step 4')
    expect(JSON.parse(box.read(`../home/.claude/reins/sessions/${id}.json`))).toMatchObject({
      format: 4,
      control: { kind: 'working' },
    })
  })

  it('or the person is told that it is lost', async () => {
    const { box, client, resume } = await heldWorld()
    await client.close()
    await exec('rm', ['-r', `${box.home}/.claude/reins`], {})
    expect((await resume().send('hello')).shown).toContain('could not be read (it is gone)')
  })
})

it('a resume at an earlier message opens the phase that was closed after it', async () => {
  const { box, start } = await world()
  const client = start()
  await client.send('/reins careful')
  await client.send('build it', plan('Load', 'Add the index', 'Ship'))
  await client.send('go', done('same'))
  const { messages } = await client.send('why?', 'Because.')
  await client.send('go', done('same'))
  await client.send('that is wrong', phase({ redo: 2 }), done('same'))
  await client.close()
  const at = messages.findLast(({ type }) => type === 'assistant').uuid
  const again = start({ args: ['--resume', client.sessionId(), '--resume-session-at', at] })
  expect((await again.send('/reins')).shown).toContain('held in phase 2/3')
  expect(reins(box, ['status', '--session', client.sessionId()]).out).toContain('1 of 3 closed')
})

describe('the saved pace', () => {
  it.each([
    ['in a subfolder', (box) => ({ cwd: box.path('src') })],
    ['with --worktree', () => ({ args: ['--worktree', 'x'] })],
  ])('applies to a client that is started %s', async (_, options) => {
    const { box, start } = await world()
    repository(box)
    reins(box, ['pace', 'guided'])
    const turn = await start(options(box)).send('look', bash('node "$REINS_BIN" get pace'), write('a.txt'))
    expect(turn.tools).toEqual([{ text: 'guided', isError: false }, expect.objectContaining({ isError: true })])
  })

  it('is the same for the command line in a worktree', () => {
    const box = sandbox()
    repository(box)
    reins(box, ['pace', 'guided'])
    box.git('worktree', 'add', '../side')
    expect(reins(box, ['get', 'pace'], { cwd: box.path('../side/src') }).out).toBe('guided\n')
  })
})

describe('the project is left to the person:', () => {
  it('a plan at the defaults leaves an empty folder empty, so that git clone works there', async () => {
    const { box, start } = await world()
    box.git('init', '-q', '--bare', '../origin')
    const turn = await start().send('clone it', plan('Clone', 'Look'), bash('git clone -q ../origin .'))
    expect([turn.tools[1].isError, readdirSync(box.project)]).toEqual([false, ['.git']])
    expect(reins(box, ['queue', 'list']).out).toMatch(/^pace-\S+\tunfinished/)
  })

  it.each([
    ['at first', undefined],
    [
      'after format 1',
      '# Written by Reins, so that its files stay out of git status.\n/.gitignore\n/.gitignore.*\n/session_state.yaml.*\n',
    ],
  ])('their own backup of the state file shows in git status %s', (_, ignore) => {
    const box = sandbox()
    repository(box)
    box.put('working/session_state.yaml.bak', 'mine')
    if (ignore) box.put('working/.gitignore', ignore)
    reins(box, ['pace', 'guided'])
    expect(box.git('status', '--porcelain', '-uall')).toBe('?? working/session_state.yaml.bak\n')
  })
})

it('two commands at once both keep their choice', async () => {
  const box = sandbox()
  const env = { HOME: box.home }
  for (const session of ['a', 'b', 'c', 'd', 'e', 'f']) {
    await Promise.all(
      [
        ['posture', 'consult'],
        ['coach', '2'],
      ].map((args) => exec(process.execPath, [CLI, ...args, '--session', session], { cwd: box.project, env })),
    )
    expect(reins(box, ['status', '--session', session]).out).toMatch(/consult[\s\S]*Coach: +2/)
  }
})

it("every command works from a shell that cannot write to the user's folder", () => {
  const box = sandbox()
  box.put('../home/.claude/reins', 'a file stands in for a sandbox')
  for (const args of [['pace', 'guided'], ['phase', 'plan', 'A', 'B'], ['continue'], ['phase', 'done', 'ok']])
    expect(reins(box, [...args, '--session', 's'])).toMatchObject({ code: 0, err: '' })
  expect(reins(box, ['status', '--session', 's']).out).toContain('held before phase 2/2')
  expect(reins(box, ['queue', 'list']).out).toContain('1 of 2 closed')
})

it('a disk that takes no write gives one warning, and the hold holds', async () => {
  const { box, start } = await world()
  for (const name of ['../home/.claude/reins', 'working']) box.put(name, 'a file')
  const client = start()
  const turns = [
    await client.send('/reins careful'),
    await client.send('go', plan('A', 'B')),
    await client.send('why?', write('a.txt'), bash('ls')),
  ]
  expect(occurrences(turns.map(({ shown }) => shown).join(), "Couldn't write")).toBe(1)
  expect(box.has('a.txt')).toBe(false)
})

it('the mod and the script use one user folder when HOME and USERPROFILE are both set', async () => {
  const { box, start } = await world()
  const client = start({ env: { USERPROFILE: `${box.base}/windows` } })
  await client.send('/posture consult')
  expect(reins(box, ['get', 'posture', '--session', client.sessionId()]).out).toBe('consult\n')
})
