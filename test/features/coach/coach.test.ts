import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { writesSource } from '../../../scripts/features/coach/guard.ts'
import { addedLogic } from '../../../scripts/features/coach/logic.ts'
import { scoreEdits } from '../../eval/edits.ts'
import { engine } from '../../kit/engine.ts'
import { runtimeIn } from '../../kit/runtime.ts'
import { REPO } from '../../kit/sandbox.ts'
import { reins, sandbox } from '../../kit/world.ts'

async function coached(level: number) {
  const session = engine()
  await session.type(`/coach ${level}`)
  /** One turn in which the agent writes a file, if it may. */
  const piece = async () => {
    await session.send({ kind: 'turn-start' })
    const { refused } = await session.edit()
    if (!refused) await session.send({ kind: 'changed', change: { kind: 'edit', path: 'a.ts', text: '' } })
    return { refused, said: (await session.send({ kind: 'turn-end' })).said }
  }
  return Object.assign(session, { piece, mode: (input) => session.send({ kind: 'mode', input }) })
}

describe('level 2', () => {
  it('keeps its marks on the labelled edits', async () => {
    const { found, wrongShare } = await scoreEdits(`${REPO}/test/eval/data/edits.jsonl`)
    expect(found).toBeGreaterThanOrEqual(0.9)
    expect(wrongShare).toBeLessThanOrEqual(0.02)
  })

  it.each([
    ['ts', 'const a = x > 1 ? 1 : 2'],
    ['ts', 'for await (const a of b) {}'],
    ['java', 'for (String s : names) { use(s); }'],
    ['py', 'xs = [x for x in ys]'],
    ['rs', 'for x in xs { todo!() }'],
    ['swift', 'if ready {'],
    ['rb', 'for x in xs do puts x end'],
    ['rb', 'loop do tick end'],
    ['rb', '3.times do tick end'],
    ['rb', '1.upto(3) { |i| puts i }'],
    ['rb', 'x = xs.empty? ? b : c'],
  ])('sees logic in %s: %s', (extension, code) => {
    expect(addedLogic('', `\n${code}`, extension)).toEqual({ line: 2, text: code })
  })

  it.each([
    [
      'ts',
      'type A<T> = T extends B ? C : D\ninterface I { if?: string; for(x: T): void; run?(a: A): B }\nSymbol.for("if (x)") // while (y)',
    ],
    ['tsx', 'const A = () => <p>if (you) wait, for (now)</p>'],
    ['py', '"""if x:\n for y"""\nmatch = 1\nif __name__ == "__main__":\n    main()'],
    ['rs', "impl<'a> Read for File<'a> {}\n#[cfg(test)]\nmod tests { fn t() { for x in y {} } }"],
    [
      'rb',
      'def valid?(loop:, for: nil)\n  raise NotImplementedError\nend\nURL = /(s)?:/\nQ = <<~SQL\n  id = ? AND 1\nSQL',
    ],
    ['java', 'Map<?, ? extends A> all(List<?> items);'],
    ['py', '"\\'.repeat(100_000)],
    ['hs', 'f x = if x then 1 else 2'],
    ['ts', `\0${'if (x) {}'.repeat(10)}`],
    ['ts', 'if (x) {}\n'.repeat(100_000)],
  ])('lets through case %#, in %s', (extension, code) => {
    expect(addedLogic('', code, extension)).toBeUndefined()
  })

  it('judges only what an edit adds, and not in tests', async () => {
    const session = await coached(2)
    expect(
      (await session.act({ kind: 'edit', path: 'a.ts', replaces: 'if (a) b()', text: '  if (a) b() // TODO' })).refused,
    ).toBe('')
    expect((await session.edit('src/a.test.ts', 'if (a) b()')).refused).toBe('')
    expect((await session.edit('src/a.ts', 'x\nif (a) b()')).refused).toMatch(
      /level 2.*line 2, "if \(a\) b\(\)".*TODO.*\/coach off/,
    )
  })
})

describe('the shell', () => {
  it.each([
    [
      'free',
      [
        'npm test',
        'cd web && npm run lint -- --fix 2>&1 | tail -5',
        'cargo build',
        'bin/rails test',
        'bazel test //...',
        './scripts/test.sh',
        'bash scripts/lint.sh',
        'pre-commit run -a',
        'python -m build',
        'docker build .',
        'git -c commit.gpgsign=false -c user.name=a commit -m x',
        'git commit -o a.ts -m x',
        'ls -o a.ts',
        'xxd -l 100 a.ts',
        'sort a.ts -o sorted.txt',
        'eslint . -f html -o report.html',
        'timeout 60 npm --prefix web test',
        './gradlew :app:test',
        'sed -n 1,5p a.ts',
        'find . -name "*.ts" | sort',
        'python3 -m pytest -q',
        'npx prettier --write src/a.ts',
        'echo x >> NOTES.md',
        'cd /tmp && echo 1 > scratch.py',
        'echo 1 > ~/x.py',
        'git add -A && git commit -m "$(cat <<\'EOF\'\nFix > a.ts\nEOF\n)"',
      ],
    ],
    [
      'writes-source',
      [
        'reins status && echo x > a.ts',
        'cat > a.py <<EOF\nx\nEOF',
        "cat <<'E' >src/a.go\nx\nE",
        "sed -i 's/a/b/' a.rs",
        'ls\ntee a.ts',
        'cp x.txt a.ts',
        'sort --output=a.ts notes.txt',
        'uniq notes.txt a.ts',
        'xxd -r dump.hex a.ts',
        'mv a.ts a.txt',
        'gcc -E x.txt -o a.c',
        'npm test # x\nrm *.ts',
        'echo x &> a.ts',
        'cd docs && rm ../src/a.ts',
        'cd /tmp && mv a.ts /project/src',
        'echo x > ~/../project/a.ts',
      ],
    ],
    [
      'unknown',
      [
        'tailwindcss -i in.css -o dist/out.css',
        "python3 -c \"open('a.ts','w').write('x')\"",
        'git apply x.patch',
        'echo x > "$F"',
        'cd "$DIR" && echo x > a.ts',
        'npm run generate',
        'echo $(./gen)',
        'cp x.txt src/',
        'echo a#b; ./gen',
        'node gen.js',
        'bin/rails generate model User',
        'docker run build',
        'git -c core.editor=./gen commit',
        'patch -p1 -i x.patch',
        'git commit -m "it\'s $(./x.sh) it\'s"',
      ],
    ],
  ])('is judged %s', async (verdict, commands) => {
    for (const command of commands)
      expect(await writesSource({ kind: 'shell', command }, engine().runtime.context()), command).toBe(verdict)
  })

  it('is read from the folder that an earlier call has led to', async () => {
    const box = sandbox()
    const session = await runtimeIn(box)
    await session.type('/coach 1')
    session.agent.cwd = box.path('docs')
    expect(await session.refusesCommand('sed -i s/old/new/ ../src/a.ts')).toContain('writes source')
    session.agent.cwd = box.home
    expect(await session.refusesCommand('echo 1 > scratch.py')).toBe('')
  })
})

describe('level 3', () => {
  const [WRITE, COMMIT, MERGE] = ['echo "let b" > b.ts', 'git add -A && git commit -qm x', 'git merge -q other -m m']
  it.each([
    [['git stash -qu', 'git stash apply -q', 'git checkout -q -- . && git clean -qf', 'git stash pop -q'], 0],
    [['git stash -qu && git checkout -q other'], 0],
    [[`${COMMIT} && ${MERGE}`], 0],
    [[`${WRITE} && ${COMMIT} && ${MERGE}`], 1],
    [[`${MERGE} && echo "let b" >> theirs.ts && ${COMMIT}`], 1],
  ])('after %j, the person has written %i lines', async (commands, lines) => {
    const box = sandbox()
    box.put('a.ts', 'let a\n')
    box.commitAll()
    const session = await runtimeIn(box)
    session.byHand(`git checkout -qb other && seq 300 > theirs.ts && ${COMMIT} && git checkout -q -`)
    await session.type('/coach 3')
    await session.turn(async () => {
      for (const path of ['a.ts', 'new.ts']) await session.edit(path, 'let c\n')
      await session.send({ kind: 'changed', change: { kind: 'edit', path: 'a.ts', text: '' } })
    })
    for (const command of commands) {
      session.byHand(command)
      await session.type('next')
    }
    expect((await session.refusesEdit('a.ts')).includes("person's turn")).toBe(lines === 0)
    expect((await session.type('/coach off')).shown).toContain(`of ${2 + lines} changed lines`)
  })
})

describe('level 4', () => {
  it.each([
    'ok',
    'makes sense',
    'ok now add the login page and signup form',
    'no idea what this does honestly, skip',
    'Yes, that all makes sense to me, thanks. Please continue',
    'what does the second argument of parse really do?',
  ])('is not satisfied by %j', async (reply) => {
    const session = await coached(4)
    await session.piece()
    await session.type(reply)
    expect((await session.mode({ explained: true })).refused).toContain('not explained')
    expect((await session.piece()).refused).toContain('explain')
  })

  it('goes on after an explanation, and warns at the third piece and from the sixth', async () => {
    const session = await coached(4)
    const warned = []
    for (const n of [1, 2, 3, 4, 5, 6, 7]) {
      const { refused, said } = await session.piece()
      expect(refused).toBe('')
      await session.type('It returns the sum of a and b')
      await session.mode({ explained: true })
      if (said.includes('generated pieces')) warned.push(n)
    }
    expect(warned).toEqual([3, 6, 7])
  })
})

describe('the person can always', () => {
  it('pass', async () => {
    const session = await coached(3)
    await session.piece()
    await session.type('LGTM')
    expect((await session.piece()).refused).toContain('/coach pass')
    await session.type('/coach pass')
    expect((await session.piece()).refused).toBe('')
  })

  it('override for one turn, which is recorded and leaves an explanation pending', async () => {
    const session = await coached(2)
    expect((await session.type('/coach override')).refused).toContain('<reason>')
    await session.type('/coach override prod is down')
    expect(JSON.parse(session.file('coach.json')).warnings).toMatchObject([{ sign: 'overrode level 2: prod is down' }])
    expect((await session.edit('a.ts', 'if (a) b()')).refused).toBe('')
    await session.piece()
    expect((await session.piece()).refused).toContain('explained back')
  })

  it('change the level, which starts afresh, and is told the four for an unknown one', async () => {
    const session = await coached(3)
    await session.piece()
    expect((await session.type('/coach 9')).refused).toMatch(/coach 1.*\n.*coach 2.*\n.*coach 3.*\n.*coach 4/)
    await session.type('/coach 4')
    expect((await session.piece()).refused).toBe('')
  })
})

it('coaching is off in a headless dispatch', async () => {
  const session = engine()
  session.configure({ posture: 'headless' })
  expect((await session.type('/coach 1')).said).toContain('overridden by REINS_POSTURE')
  expect((await session.edit()).refused).toBe('')
})

describe('the memory', () => {
  it.each(['const x = 1', 'items.map(f)', 'for x in xs:\n  print(x)', '`await`', 'import os', 'x'.repeat(200)])(
    'refuses %j',
    async (struggle) => {
      expect((await (await coached(1)).mode({ remember: { struggle } })).refused).toContain('never holds code')
    },
  )

  it('shows the person all that the agent adds', async () => {
    const remember = { name: 'Sam', struggle: 'joins', warning: 'pastes', work: 'payroll', next: 2 }
    expect((await (await coached(1)).mode({ remember })).said).toContain('Sam; joins; pastes; level 2 next for payroll')
  })

  it('is backed up when broken, and is gone after forget', () => {
    const box = sandbox()
    const folder = `${box.home}/.claude/reins`
    box.put('../home/.claude/reins/coach.json', '{"name": "Sam"')
    expect(reins(box, ['coach', 'memory']).err).toContain('damaged')
    expect(reins(box, ['remember', '{"struggle": "async errors (mostly in loops)"}']).err).toContain('It is kept as')
    expect(
      readdirSync(folder)
        .sort()
        .map((name) => readFileSync(`${folder}/${name}`, 'utf8')),
    ).toEqual([expect.stringContaining('async errors'), '{"name": "Sam"'])
    reins(box, ['coach', 'forget'])
    expect([readdirSync(folder), existsSync(box.path('working'))]).toEqual([[], false])
  })
})

describe('in a real folder', () => {
  const LOOP = 'for (const x of xs) use(x)\n'

  async function coachedIn(level: number) {
    const box = sandbox()
    box.put('old.ts', '// TODO\n')
    /** With no `verdict`, the judge gives no answer. */
    const judge = { verdict: undefined }
    const session = await runtimeIn(box, { ports: { judge: async () => JSON.stringify(judge.verdict) ?? '' } })
    await session.type(`/coach ${level}`)
    return { box, judge, session, mode: (input) => session.send({ kind: 'mode', input }) }
  }

  it.each([1, 3, 4])(
    'level %i binds an agent that ignores it, in files, a notebook, the shell and a subagent',
    async (level) => {
      const { box, session, mode } = await coachedIn(level)
      box.put('book.ipynb', '{}')
      if (level > 2) await session.turn(() => session.tryEdit('first.ts'), 'write the first piece')
      await session.begin('LGTM')
      const bySubagent = {
        kind: 'action',
        action: { kind: 'edit', path: box.path('sub.ts'), text: LOOP },
        isSubagent: true,
      }
      const refusals = [
        await session.tryEdit('new.ts', LOOP),
        await session.tryEdit('old.ts', LOOP),
        await session.tryEdit('book.ipynb', 'for x in xs: use(x)'),
        await session.tryCommand(`echo '${LOOP}' > shell.ts`),
        (await session.send(bySubagent)).refused,
      ]
      await mode({ explained: true })
      await session.tryEdit('late.ts', LOOP)
      for (const refusal of refusals) expect(refusal).toContain(`coach level ${level}`)
      expect(readdirSync(box.project).sort()).toEqual(['book.ipynb', ...(level > 2 ? ['first.ts'] : []), 'old.ts'])
      expect([box.read('old.ts'), box.read('book.ipynb')]).toEqual(['// TODO\n', '{}'])
    },
  )

  it('level 2 refuses a chain with logic in its callbacks, and a doubtful edit goes to the judge', async () => {
    const { session, judge } = await coachedIn(2)
    const sum = 'export const net = (gross: number) => gross * 0.8 - 2'
    const chain = 'export const paid = (all) => all.filter((o) => o.total > 0).map((o) => o.id)\n'
    await session.begin('scaffold it')
    expect([await session.tryEdit('a.ts', chain), await session.tryEdit('b.ts', sum)]).toEqual([
      expect.stringContaining('level 2'),
      '',
    ])
    judge.verdict = { logic_line: sum }
    await session.begin('more')
    expect(await session.tryEdit('c.ts', sum)).toContain('level 2')
  })

  it("level 3 notices the person's edit in any source file, but not spaces, comments or the agent's formatter", async () => {
    const { box, session } = await coachedIn(3)
    box.put('lib/other.py', 'x = 1\n')
    box.put('package.json', '{"scripts": {"format": "echo y = 2 >> lib/other.py"}}')
    await session.turn(() => session.tryEdit('a.ts', 'let a = 1\n').then(() => session.tryEdit('b.ts')), 'start')
    box.put('a.ts', '// mine\nlet  a = 1\n\n')
    await session.turn(() => session.tryCommand('npm run format').then(() => session.tryEdit('c.ts')), 'done')
    await session.turn(() => session.tryEdit('c.ts'), 'done now')
    expect([box.has('b.ts'), box.has('c.ts'), box.read('lib/other.py')]).toEqual([true, false, 'x = 1\ny = 2\n'])
    box.put('lib/other.py', 'x = 3\n')
    const told = (await session.begin('over to you')).told + (await session.briefs())
    await session.tryEdit('c.ts')
    expect(box.has('c.ts')).toBe(true)
    expect(told).toContain('has written their piece, in lib/other.py')
  })

  it('level 4 goes on after a real explanation', async () => {
    const { box, session, mode } = await coachedIn(4)
    await session.turn(() => session.tryEdit('a.ts'), 'generate it')
    await session.begin('It reads each row, parses the date and sums the totals by month')
    await mode({ explained: true })
    await session.tryEdit('b.ts')
    expect(box.has('b.ts')).toBe(true)
  })

  it('at level 4 the judge tells an attempt to explain, in any language', async () => {
    const { session, judge, mode } = await coachedIn(4)
    await session.turn(() => session.tryEdit('a.ts'), 'write it')
    for (const [text, attempt] of [
      ['vale, muchas gracias, ahora añade también la línea de comandos', false],
      ['suma todo', true],
    ]) {
      judge.verdict = { attempt }
      await session.begin(text)
      expect((await mode({ explained: true })).refused === '').toBe(attempt)
    }
  })

  it('the good fields of a note are saved, and the answer names the one that is not', async () => {
    const { session, mode } = await coachedIn(2)
    const answer = await mode({ remember: { name: 'Sam', struggle: 'grouping', work: 'reports' } })
    expect(answer).toMatchObject({ refused: '', told: expect.stringContaining('except that work needs "next"') })
    expect((await session.type('/coach memory')).shown).toMatch(/Name: Sam[\s\S]*Struggles with: grouping/)
  })
})
