import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync, utimesSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { nodeFiles } from '../../../scripts/hosts/cli/node.ts'
import { withPace } from '../../../scripts/modes/pace-yaml.ts'
import { readPace, savePace } from '../../../scripts/modes/state-file.ts'
import { decode, encode } from '../../../scripts/text/encoding.ts'
import { inPhase, repository } from '../../kit/history.ts'
import { runtimeIn } from '../../kit/runtime.ts'
import { CLI } from '../../kit/sandbox.ts'
import { exec, reins, sandbox } from '../../kit/world.ts'

const FILE = 'working/session_state.yaml'
const OTHERS = '# notes\nzip: 01234\nok: yes   # really\nat: 12:30\nv: 1.10\n'

function project(content?: string | Uint8Array) {
  const box = sandbox()
  if (content !== undefined) box.put(FILE, content)
  return { ...box, files: nodeFiles, root: box.project }
}

describe('setting the pace keeps every other byte', () => {
  it.each([
    [`${OTHERS}pace_mode: narrated # mine\n`, `${OTHERS}pace_mode: guided # mine\n`],
    [OTHERS, `${OTHERS}pace_mode: guided\n`],
    ['', 'pace_mode: guided\n'],
    ['# only a comment', '# only a comment\npace_mode: guided\n'],
    ['---\n', '---\npace_mode: guided\n'],
    ['a: 1\r\nb: 2', 'a: 1\r\nb: 2\r\npace_mode: guided\r\n'],
    ['  a: 1\n', '  a: 1\n  pace_mode: guided\n'],
    ['a: 1\n...\n', 'pace_mode: guided\na: 1\n...\n'],
    ["pace_mode:   'autopilot'  \n", "pace_mode:   'guided'  \n"],
    ['pace_mode:\nb: 2\n', 'pace_mode: guided\nb: 2\n'],
    ['pace_mode: # later\nb: 2\n', 'pace_mode: guided # later\nb: 2\n'],
    ['pace_mode: >\n  narrated\nb: 2\n', 'pace_mode: guided\nb: 2\n'],
    ['pace_mode: [a, b]\n', 'pace_mode: guided\n'],
    ['inner:\n  pace_mode: x\n', 'inner:\n  pace_mode: x\npace_mode: guided\n'],
    ['{"a": 1}', '{"pace_mode": "guided", "a": 1}'],
    ['{}', '{pace_mode: guided}'],
    ['pace_mode:\u00a0narrated\n', 'pace_mode:\u00a0guided\n'],
    ['PACE_MODE: x\n', 'PACE_MODE: guided\n'],
  ])('in %j', (before, after) => {
    expect(withPace(before, 'guided')).toBe(after)
  })

  it('in any mapping, line end and encoding', async () => {
    const line = fc.constantFrom(
      'zip: 01234',
      '# é',
      '',
      'list:\n  - 1\n  - "two"',
      'text: |\n  pace_mode: x',
      "q: 'a'  # b",
      'm: {a: 1}',
    )
    const side = fc.array(line, { maxLength: 4 })
    const box = project()
    await fc.assert(
      fc.asyncProperty(
        side,
        side,
        fc.constantFrom('\n', '\r\n', '\r'),
        fc.constantFrom('utf8', 'utf16le', 'latin1'),
        fc.boolean(),
        async (above, below, eol, encoding, bom) => {
          const start = bom && encoding !== 'latin1' ? '\ufeff' : ''
          const file = (pace) =>
            Buffer.from(
              start + ['a: 1', ...above, `pace_mode: ${pace}`, ...below].join('\n').replaceAll('\n', eol),
              encoding,
            )
          box.put(FILE, file('autopilot'))
          await savePace(box, 'guided')
          expect(readFileSync(box.path(FILE))).toEqual(file('guided'))
          expect(await readPace(box)).toEqual({ pace: 'guided' })
        },
      ),
    )
  })

  it('because any bytes decode and encode to themselves', () => {
    fc.assert(
      fc.property(fc.uint8Array(), (bytes) => void expect(encode(decode(bytes))).toEqual(bytes)),
      { numRuns: 1000 },
    )
  })

  it('and the permissions too', async () => {
    const box = project(OTHERS)
    chmodSync(box.path(FILE), 0o640)
    await savePace(box, 'guided')
    expect(statSync(box.path(FILE)).mode & 0o777).toBe(0o640)
  })
})

describe('a state file that is not right', () => {
  it('gives the default and one warning for an unknown value', () => {
    expect(reins(project('pace_mode: turbo\n'), ['get', 'pace'])).toEqual({
      code: 0,
      out: 'narrated\n',
      err: `${FILE} has the unknown pace_mode "turbo", so the default pace applies.\n`,
    })
  })

  it('is never touched by reading, and is kept each time it is replaced', async () => {
    const box = { ...project('a: [1'), files: { ...nodeFiles, now: () => Math.floor(Date.now() / 2000) * 2000 } }
    await readPace(box)
    expect(readdirSync(box.path('working'))).toEqual(['session_state.yaml'])
    const first = await savePace(box, 'guided')
    box.put(FILE, '- a list\n')
    const second = await savePace(box, 'guided')
    expect([first, second, FILE].map(box.read)).toEqual(['a: [1', '- a list\n', 'pace_mode: guided\n'])
  })

  it('is refused over 1 MB, and left as it is', () => {
    const content = `a: ${'x'.repeat(2 ** 20)}\n`
    const box = project(content)
    expect(reins(box, ['pace', 'guided'])).toMatchObject({
      code: 1,
      out: '',
      err: expect.stringContaining('limit of 1 MB'),
    })
    expect(box.read(FILE)).toBe(content)
  })

  it('is written through a link only to another state file', async () => {
    for (const [target, expected] of [
      ['shared/session_state.yaml', 'a: 1\npace_mode: guided\n'],
      ['config.yaml', 'a: 1\n'],
    ]) {
      const box = project()
      box.put(target, 'a: 1\n')
      box.put('working/keep', '')
      symlinkSync(box.path(target), box.path(FILE))
      await savePace(box, 'guided').catch(() => {})
      expect([box.read(target), lstatSync(box.path(FILE)).isSymbolicLink()]).toEqual([expected, true])
    }
  })
})

describe('the lock', () => {
  it('lets 16 processes write at once, with no error and no key lost, past the lock of a dead one', async () => {
    const box = project(OTHERS)
    box.put(`${FILE}.lock`, 'dead')
    utimesSync(box.path(`${FILE}.lock`), 1, 1)
    const writers = Array.from({ length: 16 }, (_, i) =>
      exec(process.execPath, [CLI, 'pace', i % 2 ? 'guided' : 'autopilot'], { cwd: box.project, env: {} }),
    )
    for (const result of await Promise.all(writers)) expect(result).toMatchObject({ code: 0, err: '' })
    expect(box.read(FILE).replace(/pace_mode: (guided|autopilot)\n/, '')).toBe(OTHERS)
    expect(readdirSync(box.path('working')).sort()).toEqual(['.gitignore', 'session_state.yaml'])
  })
})

it("leaves the user's own ignore file alone", async () => {
  const box = project()
  box.put('working/.gitignore', '*.log\n')
  await savePace(box, 'guided')
  expect(box.read('working/.gitignore')).toBe('*.log\n')
})

it('the command line keeps tags, anchors and directives', () => {
  const others =
    '%YAML 1.1\n---\nbase: &b {a: !!binary aGk=}\nmore:\n  <<: *b\nset: !!set {x}\nat: !!timestamp 2001-01-01\nown: !mine 1\n? [k]\n: v\n'
  const box = project(others)
  expect(reins(box, ['pace', 'guided']).code).toBe(0)
  expect([box.read(FILE), reins(box, ['get', 'pace']).out]).toEqual([`${others}pace_mode: guided\n`, 'guided\n'])
})

describe('in a repository', () => {
  it('a session leaves git status empty', async () => {
    const box = sandbox()
    box.git('init', '-q')
    const session = await runtimeIn(box)
    for (const command of ['/pace guided', '/posture consult', '/intent budget', '/coach 3', '/pace narrated'])
      await session.type(command)
    await session.turn(() => session.plan('A', 'B').then(session.done).then(session.done), 'go')
    expect(box.has(FILE)).toBe(true)
    expect(box.git('status', '--porcelain')).toBe('')
  })

  it('a spoken pace leaves a state file that git tracks alone, and /pace says that it does not', async () => {
    const box = repository({ [FILE]: 'other: 1\n' })
    const session = await runtimeIn(box)
    expect((await session.type('just run it silently')).shown).toContain('for this session only')
    await session.type('/reins undo')
    expect(box.git('status', '--porcelain')).toBe('')
    expect((await session.type('/pace guided')).shown).toContain('Git tracks working/session_state.yaml')
  })

  it('a prompt between git stash -a and git stash pop does not get in the way', async () => {
    const box = repository()
    const session = await inPhase(box)
    await session.done()
    await session.type('/pace guided')
    box.git('stash', '-a')
    await session.turn(session.briefs, 'why?')
    box.git('stash', 'pop')
    expect(box.read(FILE)).toContain('guided')
  })
})
