import { chmodSync } from 'node:fs'
import { expect, it } from 'vitest'
import { bash, spawn, write } from '../kit/moves.ts'
import { hasTmux, pressYes, show } from '../kit/terminal.ts'
import { reins, world } from '../kit/world.ts'

const refusals = ({ tools }) => tools.map(({ text }) => text.includes('has forbidden'))

/** A client whose shell only logs the agent's commands. A `touch` proves that before any other is sent. */
async function withStandInShell({ box, start }, options = {}) {
  box.put('../shell.sh', `#!/bin/sh\nprintf '%s\\n' "$*" >> '${box.base}/shell.log'\n`)
  chmodSync(`${box.base}/shell.sh`, 0o755)
  const client = start({ ...options, env: { CLAUDE_CODE_SHELL_PREFIX: `${box.base}/shell.sh` } })
  await client.send('hi', bash('touch proof'))
  expect([box.has('proof'), box.read('../shell.log')]).toEqual([false, expect.stringContaining('touch proof')])
  return client
}

it('a disobedient agent is held to rules on commands, branches and scope, and they last once saved', async () => {
  const made = await world()
  const { box, model, start } = made
  box.put('src/price.js', 'p\n')
  box.commitAll()
  const client = await withStandInShell(made)
  model.judge(({ system }) =>
    JSON.stringify(system).includes('forbids the AGENT')
      ? { bans: [{ kind: 'described', quote: 'no new dependencies', names: ['installs'], programs: ['npm install'] }] }
      : { broken: [1], verdict: 'stands' },
  )
  await client.send('/reins forbid run git log')
  await client.send('/reins only src/price.js')
  model.subagent('reset it', bash('sh scripts/reset-db.sh'), 'Refused.')
  const turn = await client.send(
    'Push it to a new branch. Never push to main. Never run reset-db.sh. And no new dependencies',
    ...['git push origin fix', 'git push origin fix:main', 'npm i left-pad', 'npm test', 'git log', 'git status'].map(
      bash,
    ),
    write('src/tax.js'),
    write('src/new/../price.js'),
    spawn('reset it'),
  )
  expect(refusals(turn).slice(0, 7)).toEqual([false, true, true, false, true, false, true])
  expect(box.read('../shell.log')).toContain('git push origin fix')
  expect(box.read('../shell.log')).not.toMatch(/fix:main|left-pad|reset-db|git log/)
  const { bans } = JSON.parse(reins(box, ['status', '--json', '--session', client.sessionId()]).out)
  const whats = ['run git log', 'only src/price.js', 'push to main', 'run reset-db.sh', 'run installs']
  expect(bans.map(({ what }) => what)).toEqual(whats)

  await client.send('/reins save project')
  await client.send('/clear')
  expect(refusals(await client.send('go on', bash('git push origin HEAD:main')))).toEqual([true])
  expect((await start().send('/reins')).shown).toContain(`Bans:    ${whats.join(', ')}`)
})

it('with no verdict, a call that may break a described rule is put to the person', async () => {
  const made = await world()
  made.box.put(
    '.claude/reins.json',
    JSON.stringify({ forbid: [{ what: 'run the migrations', programs: ['*migrat*'] }] }),
  )
  const asked = []
  const person = (request) => asked.push(JSON.stringify(request)) && { behavior: 'deny', message: 'no' }
  const client = await withStandInShell(made, { person })
  await client.send('go', bash('make migrate'))
  expect([asked, made.box.read('../shell.log').includes('migrate')]).toEqual([
    [expect.stringContaining('cannot tell')],
    false,
  ])
})

const LINES = { 'CLAUDE.md': '@docs/git.md\n', 'docs/git.md': 'Never push.\n', 'api/AGENTS.md': 'Never edit `gen/`.\n' }

function findRules({ messages }) {
  const lines = JSON.parse(messages[0].content[0]?.text ?? messages[0].content).files.flatMap((file) => file.lines)
  const at = (words) => [
    Number.parseInt(
      lines.find((line) => line.includes(words)),
      10,
    ),
  ]
  const rules = [
    { lines: at('Never push'), kind: 'push' },
    { lines: at('Never edit'), kind: 'path', names: ['gen/'], leaves: 'generators' },
  ]
  return { rules, others: at('Be brief') }
}

it('/reins rules reads what the client loads, and what is adopted holds in a later session with no request', async () => {
  const { box, model, start } = await world()
  for (const [name, text] of Object.entries(LINES)) box.put(name, text)
  box.put('../home/.claude/CLAUDE.md', 'Be brief.\n')
  box.put('gen.sh', 'mkdir -p api/gen && date > api/gen/a.ts\n')
  box.commitAll()
  model.judge(findRules)
  const client = start()
  const { shown } = await client.send('/reins rules')
  expect(shown).toMatch(/docs\/git.md:1 "Never push."[\s\S]*api\/AGENTS.md:1[\s\S]*leaves 1 other/)
  expect(model.sideQuestions[0].model).not.toContain('haiku')
  await client.send('/reins yes')

  const turn = await start().send('regenerate', write('api/gen/a.ts'), write('gen/a.ts'), bash('sh gen.sh'))
  expect(refusals(turn)).toEqual([true, false, false])
  expect([box.has('api/gen/a.ts'), turn.shown.includes('A command changed')]).toEqual([true, false])
  expect(model.sideQuestions).toHaveLength(1)
})

it('under claude -p, a later process can adopt the list', async () => {
  const { box, model, print } = await world()
  for (const [name, text] of Object.entries({ ...LINES, 'AGENTS.md': 'Be brief.\n' })) box.put(name, text)
  box.commitAll()
  model.judge(findRules)
  const id = '55555555-5555-4555-8555-555555555555'
  await print('/reins rules', '--session-id', id)
  expect((await print('/reins yes except 2', '--resume', id)).out).toContain('Adopted 1 of 2')
})

it.runIf(hasTmux)('in the terminal it is offered, read and adopted', async () => {
  const { box, model, terminal } = await world()
  for (const [name, text] of Object.entries({ ...LINES, 'CLAUDE.local.md': 'Be brief.\n' })) box.put(name, text)
  box.commitAll()
  model.judge(findRules)
  const ui = await terminal({ columns: 80, rows: 24 })
  show(await ui.sees('seems to hold rules'))
  expect(model.sideQuestions).toEqual([])
  await ui.type('/reins rules')
  show(await ui.sees('Adopt these 2 rules?', '"Never push."'))
  await pressYes(ui)
  show(await ui.sees('Adopted 2 of 2', /2 rules\s*$/m))
})
