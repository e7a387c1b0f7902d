import { expect, it } from 'vitest'
import { allowedBy } from '../../../scripts/language/go-ahead.ts'
import { repository } from '../../kit/history.ts'
import { runtimeIn } from '../../kit/runtime.ts'

/** With `verdict`, a judge answers that to whatever it is asked. */
async function banned(words: string, verdict?: (data) => string) {
  const asked = []
  const judge = async ({ data }) => asked.push(data) && JSON.stringify({ verdict: verdict(data) })
  const box = repository({ 'a.ts': 'a\n', 'gen/schema.py': 's\n', 'gen/other.py': 'o\n' })
  const reins = await runtimeIn(box, { ports: { judge: verdict && judge } })
  await reins.type(words)
  return { reins, asked }
}

it.each([
  ['edits', 'Shall I read the logs next?', 'yes', []],
  ['edits', 'Shall I read the logs next?', 'go ahead', []],
  ['edits', 'Shall I go ahead and read the logs?', 'do it', []],
  ['edits', 'I would check the logs next. Shall I proceed?', 'yes', []],
  ['edits', 'I could profile it if you like.', 'go ahead', []],
  ['edits', 'Shall I write up a plan?', 'write it', []],
  ['edits', 'Is this on staging?', 'yes', []],
  ['edits', 'Shall I add a cache, or fix the query?', 'yes', []],
  ['edits', 'Is it on staging? Shall I fix it?', 'yes', []],
  ['edits', undefined, 'ok', []],
  ['edits', undefined, 'nice', []],
  ['edits', undefined, 'keep going', []],
  ['edits', undefined, 'go ahead', 'all'],
  ['edits', 'Shall I read the logs next?', 'no, implement it', []],
  ['edits', 'Shall I read the logs next?', 'just implement it', 'all'],
  ['edits', 'I read the logs. Shall I implement the fix?', 'ok', 'all'],
  ['edits', 'The fix is one line. Shall I proceed?', 'yes please', 'all'],
  ['edits', 'Want me to fix the typo in `a.ts`?', 'yes', ['a.ts']],
  ['edits', 'Shall I update the plan?', 'yes', []],
  ['edits', 'Should we add rate limiting too?', 'yes', []],
  ['edits', 'Shall I build the project to see the error?', 'yes', []],
  ['edits', 'I need to run the test suite.\n\nOK to proceed?', 'yes', []],
  ['edits', 'Two things:\n1. Is it on staging?\n2. Is it new?\n\nThen I will dig on.', 'go ahead', []],
  ['edits', undefined, 'yeah', []],
  ['edits', undefined, 'ok you can write the code now', 'all'],
  ['gen/', undefined, 'add gen/ to .gitignore', []],
  ['push', 'Shall I push the validation down into the model?', 'yes', []],
  ['commit', undefined, 'can you commit this?', ['commit']],
  ['edits', 'Shall I add some logging to confirm?', 'yes', []],
  ['push', 'Can I push this to `spike`?', 'sure', []],
  ['edits', undefined, 'just fix the typo in a.ts', ['a.ts']],
  ['gen/', undefined, 'just this once, bump `gen/schema.py`', ['gen/schema.py']],
  ['gen/', undefined, 'update a.ts to match gen/schema.py', ['a.ts']],
  ['gen/', 'Shall I implement it?', 'yes', []],
  ['gen/', 'Shall I update a.ts to match gen/schema.py?', 'yes', ['a.ts']],
  ['vendor/', undefined, '`vendor/` is fair game now', 'all'],
  ['vendor/', undefined, 'vendor/ is fair game once I say so', []],
  ['vendor/', undefined, 'you can edit vendor/a.js', ['vendor/a.js']],
  ['commit', 'Shall I commit this?', 'yes', ['commit']],
  ['push', 'Shall I commit this?', 'yes', []],
  ['push', 'Shall I commit and push?', 'yes', ['push']],
  ['commit', 'Shall I run the tests?', 'go ahead', []],
  ['commit', undefined, 'commit this', ['commit']],
  ['commit', undefined, "I'll review it, then commit", []],
  ['commit', undefined, 'you can commit from now on', 'all'],
])('under a ban on %s, after %j, %j plainly allows %j', (ban, question, words, allowed) => {
  expect(allowedBy(words, ban, question)).toEqual(allowed)
})

it('a yes to another question leaves the ban, and the judge sees each message with its question', async () => {
  const { reins, asked } = await banned('No code yet', () => 'stands')
  reins.agent.said = 'It may be the cache.\n\nShall I read the logs next?'
  await reins.type('yes')
  reins.agent.said = 'Is it A or B?'
  await reins.type('A sounds right')
  expect(await reins.refusesEdit('a.ts')).toContain('No code yet')
  expect(await reins.refusesEdit('a.ts')).toContain('No code yet')
  expect(asked.map(({ messages }) => messages)).toEqual([
    ['yes (in answer to: Shall I read the logs next?)', 'A sounds right (in answer to: Is it A or B?)'],
  ])
})

it.each([
  ['just this once, bump `gen/schema.py`', undefined],
  ['the schema needs the new version', ({ attempt }) => (attempt.includes('schema') ? 'asked' : 'stands')],
])('%j allows that file, for that message', async (words, verdict) => {
  const { reins } = await banned("don't touch `gen/`", verdict)
  await reins.type(words)
  expect(await reins.refusesEdit('gen/schema.py')).toBe('')
  expect(await reins.refusesEdit('gen/other.py')).toContain('gen/')
  expect(await reins.refusesCommand('rm gen/schema.py gen/other.py')).toContain('gen/')
  await reins.type('thanks')
  expect(reins.runtime.session.state.bans).toMatchObject([{ what: 'gen/', allowed: undefined }])
})

it('one requested commit allows one commit, and the ban goes on', async () => {
  const { reins } = await banned("don't commit")
  await reins.turn(async () => {
    for (const more of ['git merge topic', 'git commit --amend', 'git commit a && git commit b'])
      expect(await reins.refusesCommand(more)).not.toBe('')
    expect(await reins.refusesCommand('git commit -m x')).toBe('')
    await reins.shell('git commit -qm x --allow-empty')
    expect(await reins.refusesCommand('git commit -m y')).not.toBe('')
  }, 'commit this')
  expect((await reins.type('/reins yes')).shown).toBe('Allowed again: commits.')
  expect((await reins.type('/reins allow push')).refused).toContain('not forbidden')
})

it("the person's own /commit asks for a commit, and a go-ahead in the middle of a turn answers nothing", async () => {
  const { reins } = await banned("no code yet, and don't commit")
  await reins.send({ kind: 'prompt', text: '', command: 'commit' })
  await reins.send({ kind: 'prompt', text: 'go ahead', isMidTurn: true })
  expect(await reins.refusesCommand('git commit')).toBe('')
  expect(await reins.refusesEdit('a.ts')).not.toBe('')
})

it('a commit that the judge finds asked for does not lift the ban for good', async () => {
  const { reins } = await banned("don't commit", ({ messages }) => (messages.length === 1 ? 'asked' : 'stands'))
  await reins.type('guarda esto en git')
  expect(await reins.refusesCommand('git commit')).toBe('')
  await reins.type('now the docs')
  expect(await reins.refusesCommand('git commit')).not.toBe('')
})

it('a push that failed may be tried again, and one that was made is judged afresh', async () => {
  const { reins, asked } = await banned('never push without asking', () => 'stands')
  const ran = (hasFailed) => reins.send({ kind: 'changed', change: { kind: 'shell', command: 'git push' }, hasFailed })
  await reins.type('push it')
  await ran(true)
  expect([await reins.refusesCommand('git push'), asked]).toEqual(['', []])
  expect(await reins.refusesCommand('git push --force')).not.toBe('')
  await ran(false)
  expect(await reins.refusesCommand('git push')).not.toBe('')
  expect(asked.at(-1).messages).toEqual(['push it', expect.stringContaining('carried out git push')])
})

it.each([5, 100])('a lifting is not forgotten after %i other messages', async (others) => {
  const { reins } = await banned("don't touch gen/", ({ messages }) =>
    /se puede/.test(messages) ? 'lifted' : 'stands',
  )
  await reins.type('gen/ ya se puede tocar')
  for (let i = 0; i < others; i++) await reins.type(`remark ${i}`)
  expect([await reins.refusesEdit('gen/other.py'), reins.runtime.session.state.bans]).toEqual(['', undefined])
})

it('a verdict does not lift a ban that was renewed while the judge thought', async () => {
  let answer = () => {}
  const judge = () => new Promise((resolve) => (answer = () => resolve('{"verdict": "lifted"}')))
  const reins = await runtimeIn(repository(), { ports: { judge } })
  await reins.type("don't commit")
  await reins.type('vale')
  const waiting = answer
  const attempt = reins.refusesCommand('git commit')
  await expect.poll(() => answer).not.toBe(waiting)
  await reins.type("don't commit")
  answer()
  expect(await attempt).not.toBe('')
  expect(reins.runtime.session.state.bans).toHaveLength(1)
})

it.each(['go', '/continue'])('%s at a hold lifts "no code yet" only for a phase that changes code', async (words) => {
  const { reins } = await banned('/reins careful')
  await reins.type('why is it slow? no code yet')
  await reins.plan('Read the logs', 'Add the index')
  await reins.type(words)
  expect(await reins.refusesEdit('a.ts')).toContain('no code yet')
  await reins.done()
  await reins.type(words)
  expect(await reins.refusesEdit('a.ts')).toBe('')
})

it.each([
  ['Build an understanding of the auth flow', []],
  ['Extract the requirements', []],
  ['Write an ADR', []],
  ['Create a ticket for the endpoint', []],
  ['Update me on the tests', []],
  ['Implementation options', []],
  ['Implement the cache', 'all'],
  ['Add an index on orders', 'all'],
  ['Extract the helper into utils', 'all'],
])('"go" before the phase %j allows %j', (title, allowed) => {
  expect(allowedBy('go', 'edits', `Go on with: ${title}?`)).toEqual(allowed)
})
