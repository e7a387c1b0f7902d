import fc from 'fast-check'
import { expect, it } from 'vitest'
import { plainlyAllowed, readBans } from '../../../scripts/language/bans.ts'
import { engine } from '../../kit/engine.ts'
import { repository } from '../../kit/history.ts'
import { runtimeIn } from '../../kit/runtime.ts'
import { sandbox } from '../../kit/world.ts'

const shell = (command) => ({ kind: 'action', action: { kind: 'shell', command } })
const edit = (path) => ({ kind: 'action', action: { kind: 'edit', path, text: 'x' } })
function after(...said) {
  const reins = engine({ folder: '/p', root: '/p' })
  for (const text of said) reins.type(text)
  return reins
}

it.each([
  ['why is it slow? no code yet', 'edits'],
  ['just diagnose it', 'edits'],
  ['update the plan, but no code', 'edits'],
  ["fix it, don't touch `vendor/`", 'vendor/'],
  ['leave the tests alone', 'tests'],
  ['do not commit or push', 'commit,push'],
  ['never push without asking', 'push'],
  ['the hook must not commit', ''],
  ["if it fails, don't commit", ''],
  ["don't change the behaviour", ''],
  ['the banner says "make no changes"', ''],
  ['A dry run should:\n- make no changes', ''],
  ['```\ndo not commit\n```\nwhat is this', ''],
])('%j plainly bans %j', (text, bans) => {
  expect(
    readBans(text)
      .bans.map(({ what }) => what)
      .join(),
  ).toBe(bans)
})

it.each(["don't merge or push", "don't edit, commit or push", 'never merge or push', "don't touch the README file"])(
  '%j goes to the judge, and allows nothing',
  (text) => {
    expect([readBans(text).isDoubtful, plainlyAllowed(text)]).toEqual([true, []])
  },
)

it('a name with no extension covers the file that has one', () => {
  const reins = after('/reins forbid README')
  expect(['README.md', 'READMEs.ts'].map((path) => reins.send(edit(path)).refused !== '')).toEqual([true, false])
})

it('a script that breaks one ban is reported, though another ban is lifted', async () => {
  const box = repository({ 'a/x.ts': '', 'b/x.ts': '', 'c/x.ts': '' })
  const judge = async ({ data }) => JSON.stringify({ verdict: data.ban?.includes('to a/') ? 'lifted' : 'stands' })
  const shown = []
  const reins = await runtimeIn(box, { ports: { judge, progress: (text) => shown.push(text) } })
  await reins.type('/reins forbid a/ b/ c/')
  await reins.turn(
    () => reins.shell(() => ['a', 'b', 'c'].map((name) => box.put(`${name}/x.ts`, 'x'))),
    'a is fine now',
  )
  await expect.poll(() => shown.join()).toMatch(/A command changed b\/x\.ts\W+(?:and )?c\/x\.ts/)
})

it('nothing in a fenced paste is a ban', () => {
  const words = fc.array(fc.constantFrom("don't commit", 'no code yet', '\n', '. ', 'leave the tests alone', 'x'))
  fc.assert(fc.property(words, (parts) => !readBans(`see:\n\`\`\`\n${parts.join('')}\n\`\`\``).bans.length))
})

it.each([
  [
    'commit',
    [
      'git commit -m x',
      'git -C . -c a=b commit',
      'A=1 /usr/bin/git commit',
      'bash -lc "cd x && git commit"',
      'echo $(git commit)',
      'git -c alias.c=commit c',
      'gh pr merge 1',
      'if true; then git commit; fi',
      'sh <<E\ngit commit\nE',
    ],
    ['git log --grep commit', 'echo "git commit"', 'git add .', 'git push', 'git commit --dry-run'],
  ],
  [
    'push',
    ['git push -f', 'gh pr create', 'sudo git push', '(git push)'],
    ['git stash push', 'gh pr view', 'git commit -m "git push"'],
  ],
  [
    'edits',
    ['echo x > a.ts', 'sed -i s/a/b/ config.yaml', 'rm -rf src', 'git restore a.ts'],
    ['npm test > out.log', 'echo x >> notes.md', 'rm -rf dist', './script.sh', 'cp a.ts /tmp/a.ts'],
  ],
  [
    'src/old/ *.lock',
    ['cd src && touch old/a', 'rm -rf src', 'mv src/old/a b', 'tee x/y.lock'],
    ['cp src/old/a b', 'touch src/new.ts', 'cat x.lock'],
  ],
])('a ban on %s refuses what plainly breaks it, and asks nothing', (ban, refused, free) => {
  const reins = after(`/reins forbid ${ban}`)
  expect([...refused, ...free].filter((command) => reins.send(shell(command)).refused)).toEqual(refused)
  expect(free.filter((command) => reins.send(shell(command)).asked)).toEqual([])
})

it('a go-ahead lifts a ban on edits, a question does not, and a commit is allowed for one turn', () => {
  const reins = after("no code yet, and don't commit", 'would a cache help?')
  expect(reins.send(edit('a.ts')).refused).toContain('no code yet')
  expect(reins.send(edit('plan.md')).refused).toBe('')
  reins.type('go ahead')
  expect(reins.send(edit('a.ts')).refused).toBe('')
  reins.type('commit this')
  expect(reins.send(shell('git commit')).refused).toBe('')
  reins.type('now the docs')
  expect(reins.send(shell('git commit')).refused).not.toBe('')
  expect(reins.type('/reins yes').said).toBe('Allowed again: commits.')
  expect(reins.type('/reins allow push').refused).toContain('not forbidden')
})

it('the judge reads a doubtful prompt in the background, and a later one only at an attempt', async () => {
  const asked = []
  let answer = (_value) => {}
  const judge = (question) =>
    asked.push(question) && new Promise((resolve) => (answer = (value) => resolve(JSON.stringify(value))))
  const reins = await runtimeIn(sandbox(), { ports: { judge } })
  await reins.type('explica el fallo, no cambies nada')
  const attempt = reins.send(edit('a.ts'))
  answer({
    bans: [
      { kind: 'edits', quote: 'no cambies nada' },
      { kind: 'commit', quote: 'never said' },
    ],
  })
  expect((await attempt).refused).toContain('no cambies nada')
  expect(reins.runtime.session.bans).toHaveLength(1)
  await reins.type('vale, arregla la fecha')
  expect(asked).toHaveLength(1)
  const second = reins.send(edit('a.ts'))
  await expect.poll(() => asked.length).toBe(2)
  answer({ verdict: 'asked' })
  expect((await second).refused).toBe('')
})
