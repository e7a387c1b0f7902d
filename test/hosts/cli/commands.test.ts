import { readdirSync, readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { COMMAND_HELP } from '../../../scripts/app/help.ts'
import { runtimeIn } from '../../kit/runtime.ts'
import { REPO } from '../../kit/sandbox.ts'
import { reins, sandbox } from '../../kit/world.ts'

describe('the command line', () => {
  it('sets and gets the pace from anywhere under the project', () => {
    const box = sandbox()
    box.put('.git/HEAD', '')
    box.put('web/a', '')
    const cwd = box.path('web')
    expect(reins(box, ['pace', '-'], { input: 'Guided\n', cwd })).toEqual({
      code: 0,
      out: "Pace set to guided. I'll pause after each phase and wait for /continue.\n",
      err: '',
    })
    expect(JSON.parse(reins(box, ['status', '--json'], { cwd }).out)).toMatchObject({
      pace: { value: 'guided', source: 'file' },
      run: null,
    })
    expect(readdirSync(cwd)).toEqual(['a'])
  })

  it.each([
    [['pace', 'fast']],
    [['nope']],
    [['inbox', '--limit', '0.5']],
    [['dismiss', 'a', 'b']],
    [['extract-steps', 's.md', '--workflow', 'x']],
    [['get']],
    [['status', '--nope']],
    [['phase', '{']],
    [['--dir', 'missing', 'status']],
    [['--dir', `${REPO}/README.md/x`, 'status']],
    [['coach', 'forget', 'my', 'struggles']],
    [['remember', 'null']],
    [[]],
  ])('exits 2 for %j, and writes nothing', (args) => {
    const box = sandbox()
    expect(reins(box, args)).toMatchObject({ code: 2, out: '', err: expect.stringMatching(/\w/) })
    expect(readdirSync(box.project)).toEqual([])
  })

  it('has help for every command', () => {
    const box = sandbox()
    const names = [...reins(box, ['--help']).out.matchAll(/^ {2}([a-z-]{3,}) /gm)]
      .map((match) => match[1])
      .filter((name) => !name.startsWith('-'))
    expect(names).toContain('pace')
    for (const name of names)
      expect(reins(box, [name, '--help'])).toMatchObject({
        code: 0,
        out: expect.stringContaining(`Usage: reins ${name}`),
      })
  })

  it('drives a run for a host without the tool', () => {
    const box = sandbox()
    reins(box, ['pace', 'guided'])
    expect(reins(box, ['phase', 'plan', 'A', 'B']).out).toContain('Plan:')
    expect(reins(box, ['phase', 'done', 'x']).code).toBe(1)
    expect(reins(box, ['continue']).out).toBe('▶ Phase 1/2: A\n')
    expect(reins(box, ['phase', '{"done": "x"}']).out).toContain('✓ A complete — x\n')
    expect(reins(box, ['phase', 'done', 'x']).err).toContain('`reins phase`')
  })

  it.each(['PASS', 'level 2'])('reads "coach %s" as the slash command does, and asks for a session', (args) => {
    expect(reins(sandbox(), ['coach', args])).toMatchObject({ code: 2, err: expect.stringContaining('--session') })
  })

  it('takes a note in the shape that its refusal shows, and reports the memory as JSON', () => {
    const box = sandbox()
    expect(reins(box, ['remember', '{}']).err).toContain('Send {"remember"')
    reins(box, ['remember', '{"remember": {"name": "Sam"}}'])
    reins(box, ['remember', '{"struggle": "joins"}'])
    expect(JSON.parse(reins(box, ['coach', 'memory', '--json']).out)).toMatchObject({
      value: 'off',
      memory: { name: 'Sam', struggles: ['joins'] },
    })
  })

  it('does not forget the memory of a newer Reins', () => {
    const box = sandbox()
    box.put('../home/.claude/reins/coach.json', '{"format": 9}')
    expect(reins(box, ['coach', 'forget'])).toMatchObject({ code: 1, err: expect.stringContaining('newer Reins') })
    expect(box.has('../home/.claude/reins/coach.json')).toBe(true)
  })

  it('speaks of an override only where one lasts', () => {
    const box = sandbox()
    reins(box, ['pace', 'guided'])
    expect(reins(box, ['intent', 'autonomous']).out).not.toContain('overridden')
    expect(reins(box, ['intent', 'autonomous', '--session', 's']).out).toContain('overridden')
  })

  it.each([[['decide', '\u001b[31mred']], [['status', '--dir', '\u001b[31mred']], [['status', '--\u001b[31mred']]])(
    'lets no escape from %j reach the terminal',
    (args) => {
      const { code, err } = reins(sandbox(), args)
      expect([code, err.includes('\u001b')]).toEqual([2, false])
    },
  )

  it('leaves out a record that is a folder, and names it', () => {
    const box = sandbox()
    reins(box, ['decide', '{"chose":"A","over":"B","because":"c","risk":"d","fix":"e"}'])
    box.put('working/reins/decisions/2020-01-01.json/x', '')
    box.put('working/reins/dispatch/old.json/x', '')
    expect(reins(box, ['decisions'])).toEqual({
      code: 0,
      out: expect.stringContaining('Chose A'),
      err: 'working/reins/decisions/2020-01-01.json is left out: it is a folder.\n',
    })
    expect(reins(box, ['dispatch', 'list'])).toMatchObject({ code: 0, err: expect.stringContaining('"old"') })
  })

  it('does not run a finished job again', () => {
    const box = sandbox()
    box.put('working/reins/dispatch/j.json', '{"format": 1, "id": "j", "task": "t", "startedAt": 0, "state": "done"}')
    expect(reins(box, ['dispatch', 'headless', '--job', 'j'], { env: { PATH: '' } }).code).toBe(2)
  })

  it('keeps a session id from becoming a path', () => {
    const box = sandbox()
    reins(box, ['pace', 'guided', '--session', '../../../escape'])
    expect(readdirSync(`${box.home}/.claude/reins/sessions`)).toEqual([expect.stringMatching(/^escape-\w+\.json$/)])
  })
})

it('has a Markdown command for each slash command, with the same description', () => {
  expect(readdirSync(`${REPO}/.claude/commands`).sort()).toEqual(
    Object.keys(COMMAND_HELP)
      .map((name) => `${name}.md`)
      .sort(),
  )
  for (const [name, { description }] of Object.entries(COMMAND_HELP)) {
    expect(readFileSync(`${REPO}/.claude/commands/${name}.md`, 'utf8')).toContain(`description: ${description}\n`)
  }
})

it('outside a session, diff all has every turn of the latest one', async () => {
  const box = sandbox()
  box.commitAll()
  const session = await runtimeIn(box)
  for (const name of ['one', 'two']) await session.turn(() => session.edit(name, 'x\n'))
  expect(reins(box, ['diff', 'all']).out.match(/^\+\+\+ .*/gm)).toEqual(['+++ b/one', '+++ b/two'])
})
