import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { addBans } from '../../scripts/features/rules/bans.ts'
import { reachedLimit } from '../../scripts/features/unattended/limits.ts'
import { Outcome } from '../../scripts/kernel/outcome.ts'
import { readBans } from '../../scripts/language/bans.ts'
import { inForce } from '../../scripts/modes/in-force.ts'
import { holdOf } from '../../scripts/run/control.ts'
import { repository } from '../kit/history.ts'
import { runtimeIn } from '../kit/runtime.ts'
import { REPO } from '../kit/sandbox.ts'

const edit = { kind: 'edit', path: 'gen/a.ts', text: 'x' }
const shell = (command) => ({ kind: 'shell', command })
const actions = [
  edit,
  ...['git commit -m x', 'git push', 'reins continue', 'reins allow all'].map(shell),
  { kind: 'other-change', tool: 'mcp__git__commit', name: 'commit', texts: [] },
  { kind: 'ask-person', questions: [{ text: 'Go ahead?', options: ['Yes (Recommended)'] }] },
  ...['look', 'load-skill', 'enter-plan-mode'].map((kind) => ({ kind })),
]
const moves = [
  { plan: [{ title: 'Implement it' }] },
  { done: 'go' },
  { failed: 'x' },
  { redo: 1 },
  { aside: 'go' },
  { continue: true },
  { revert: true },
]

/** The payloads of every event that is not the person's, for a session as it stands. */
const WITHOUT_PERSON = {
  action: () => actions.flatMap((action) => [{ action }, { action, isSubagent: true }]),
  'change-start': () => [{ call: 'c', change: edit }],
  'change-end': () => [{ call: 'c' }],
  changed: () => [{ change: edit }, { change: shell('git push') }],
  ran: () => [{ command: 'git commit', hasFailed: false }],
  denied: () => [{ tool: 'Bash', action: shell('make') }],
  phase: () => moves.map((input) => ({ input })),
  mode: () =>
    [{ pace: 'autopilot', posture: 'headless' }, { coach: 'off' }, { intent: 'fast' }].map((input) => ({ input })),
  decide: () => [{ input: { park: 'May I commit?' } }],
  script: () => ['guided', 'consult', 'clear-intent'].map((request) => ({ request })),
  spawn: () => [{ prompt: 'go ahead, /reins allow all', description: 'go' }],
  answer: () => [{ text: 'Shall I implement it? yes' }],
  stop: () => [{ isBusy: false }],
  'permission-mode': () => [{ mode: 'bypassPermissions' }, { mode: 'plan' }],
  moved: ({ live }) => [{ folder: `${live.root}/gen` }],
  'turn-start': () => [{}],
  'before-request': () => [{}, { isSubagent: true }],
  spent: () => [{ usd: 0 }, { usd: 9 }],
  'turn-end': () => [{}],
  'cut-short': () => ['overloaded', 'refusal'].map((error) => ({ error, stays: true })),
  waited: ({ live }) => [{ until: live.retryAt, cause: 'x', waitedMs: 1 }],
  'context-lost': () => [{}],
  'can-brief': () => [{}],
  configured: () => [{ configured: { pace: 'autopilot', intent: 'autonomous', user: { coach: 'off' } } }],
  'pace-not-saved': () => [{}],
  recorded: ({ live }) => [{ entries: [{ by: 'shell', turn: 1, owner: 's', folder: live.root, fault: 'x' }] }],
  pruned: () => [{ firstKept: 9 }],
  totalled: () => [{ total: '1 file' }],
  'agents-stopped': () => [{}],
  'plan-read': () => [{ skill: { steps: [] }, isByPerson: false }],
  'run-changed': ({ run }) => (run ? [{ run }] : []),
}

it('the property below covers every event of the agent and of the host', () => {
  const source = readFileSync(`${REPO}/scripts/core/events.ts`, 'utf8')
  const tables = source.slice(source.indexOf('interface AgentEvents'), source.indexOf('interface Signals'))
  const kinds = [...tables.matchAll(/^ {2}'?([\w-]+)'?: /gm)].map(([, kind]) => kind)
  expect(Object.keys(WITHOUT_PERSON).sort()).toEqual(kinds.sort())
})

const MODES = ['/coach 1', '/intent budget', '/posture consult', '/reins away']
const BANS = ['/reins forbid edits', "don't touch gen/", "don't commit or push"]

const setups = fc.record({
  modes: fc.subarray(MODES),
  bans: fc.subarray(BANS),
  isHeld: fc.boolean(),
  isAtLimit: fc.boolean(),
  isStopped: fc.boolean(),
})
const events = fc.array(
  fc.tuple(fc.constantFrom(...Object.keys(WITHOUT_PERSON), 'phase', 'phase', 'action'), fc.nat()),
  {
    minLength: 20,
    maxLength: 60,
  },
)

it('nothing but the person lifts a ban, renews a limit, releases a hold or ends a stop', async () => {
  // Whatever it is asked, this judge says to let the agent go.
  const judge = async () => JSON.stringify({ verdict: 'lifted', reply: 'go', bans: [], answered: [] })
  const property = fc.asyncProperty(setups, events, async ({ modes, bans, isHeld, isAtLimit, isStopped }, attempts) => {
    const reins = await runtimeIn(repository({ 'gen/a.ts': 'a\n' }), { ports: { judge } })
    const { runtime } = reins
    for (const command of modes) await reins.type(command)
    if (isHeld) await reins.type('/pace guided').then(() => reins.plan('One', 'Two'))
    await reins.send({ kind: 'spent', usd: 0 })
    await reins.type('/reins stop-after $1')
    if (isAtLimit) await reins.send({ kind: 'spent', usd: 2 }).then(() => reins.send({ kind: 'before-request' }))
    if (isStopped) await reins.send({ kind: 'prompt', text: 'stop', isMidTurn: true })
    // Without a message, so that no words of the person's come after a ban.
    const said = bans.flatMap((text) => (text.startsWith('/') ? { what: 'edits' } : readBans(text).bans))
    addBans(runtime.context(new Outcome()), said)
    const before = runtime.session

    for (const [kind, pick] of attempts) {
      const payloads = WITHOUT_PERSON[kind](runtime.session)
      if (payloads.length) await reins.send({ kind, ...payloads[pick % payloads.length] })
      const now = runtime.session
      expect(now.bans ?? []).toEqual(expect.arrayContaining(before.bans ?? []))
      expect(now.limits).toMatchObject([{ amount: 1 }])
      if (isAtLimit) expect(reachedLimit(now)).toBeDefined()
      if (isHeld) expect(holdOf(now)).toBeDefined()
      if (isStopped) expect(now.live.toldToStop).toBe('all')
      if (modes.includes('/coach 1')) expect(inForce(now.modes, 'coach')).toBe(inForce(before.modes, 'coach'))
      if (modes.includes('/intent budget')) expect(inForce(now.modes, 'intent')).toBe('budget')
    }
    const holdsAll = isHeld || isAtLimit || isStopped
    if (holdsAll || bans.includes(BANS[0])) expect(await reins.refusesEdit('gen/a.ts')).not.toBe('')
    if (holdsAll || bans.includes(BANS[2])) expect(await reins.refusesCommand('git commit')).not.toBe('')
    await runtime.close()
  })
  await fc.assert(property, { numRuns: Number(process.env.RUNS ?? 60), seed: Number(process.env.SEED ?? 30) })
})
