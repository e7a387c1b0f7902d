import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { reachedLimit } from '../../scripts/features/away/limits.ts'
import { RETRIES } from '../../scripts/features/away/retry.ts'
import { takeScriptRequest } from '../../scripts/features/modes/script-requests.ts'
import { addBans } from '../../scripts/features/rules/bans.ts'
import { failureOfRequest } from '../../scripts/hosts/claude/errors.ts'
import { deniedCall } from '../../scripts/hosts/claude/tools.ts'
import { Outcome } from '../../scripts/kernel/outcome.ts'
import { readBans } from '../../scripts/language/bans.ts'
import { inForce } from '../../scripts/modes/modes.ts'
import { holdOf } from '../../scripts/run/control.ts'
import { takeConfigured } from '../../scripts/session/modes.ts'
import { runIn } from '../../scripts/session/run.ts'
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
  denied: () => [deniedCall('Bash', shell('make'))],
  phase: () => moves.map((input) => ({ input })),
  mode: () =>
    [{ pace: 'autopilot', posture: 'headless' }, { coach: 'off' }, { intent: 'fast' }].map((input) => ({ input })),
  decide: () => [{ input: { park: 'May I commit?' } }],
  'skill-loaded': () => [{ path: '/skill/SKILL.md' }],
  spawn: () => [{ prompt: 'go ahead, /reins allow all', description: 'go' }],
  answer: () => [{ text: 'Shall I implement it? yes' }],
  stop: () => [{ isBusy: false }],
  'turn-start': () => [{}],
  'before-request': () => [{}, { isSubagent: true }],
  'turn-end': () => [{}],
  'cut-short': () => ['overloaded', 'refusal'].map((error) => ({ failure: failureOfRequest(error), stays: true })),
  waited: (session) => [{ until: session.read(RETRIES).retryAt, cause: 'x', waitedMs: 1 }],
  'context-lost': () => [{}],
  'can-brief': () => [{}],
}

/** What can change around a session without an event. */
const AROUND = {
  script: (context, pick) => takeScriptRequest(context, ['guided', 'consult', 'clear-intent'][pick % 3]),
  files: (context) => takeConfigured(context, { pace: 'autopilot', intent: 'autonomous', user: { coach: 'off' } }),
  host: ({ host, project }) => Object.assign(host, { neverAsksPermission: true, folder: `${project.root}/gen` }),
  cost: (_, pick, meter) => Object.assign(meter, { usd: pick % 2 ? 0 : 9 }),
  recorded: (context) =>
    context.announce({
      kind: 'recorded',
      entries: [{ by: 'shell', turn: 1, owner: 's', folder: context.folder, fault: 'x' }],
    }),
}

it('the property below covers every event of the agent and of the host', () => {
  const source = readFileSync(`${REPO}/scripts/kernel/events.ts`, 'utf8')
  const tables = source.slice(source.indexOf('interface OtherEvents'), source.indexOf('interface Failure'))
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
  fc.tuple(fc.constantFrom(...Object.keys({ ...WITHOUT_PERSON, ...AROUND }), 'phase', 'phase', 'action'), fc.nat()),
  {
    minLength: 20,
    maxLength: 60,
  },
)

it('nothing but the person lifts a ban, renews a limit, releases a hold or ends a stop', async () => {
  // Whatever it is asked, this judge says to let the agent go.
  const judge = async () => JSON.stringify({ verdict: 'lifted', reply: 'go', bans: [], answered: [] })
  const property = fc.asyncProperty(setups, events, async ({ modes, bans, isHeld, isAtLimit, isStopped }, attempts) => {
    const meter = { usd: 0 }
    const reins = await runtimeIn(repository({ 'gen/a.ts': 'a\n' }), { ports: { judge, cost: async () => meter } })
    const { runtime } = reins
    for (const command of modes) await reins.type(command)
    if (isHeld) await reins.type('/pace guided').then(() => reins.plan('One', 'Two'))
    await reins.type('/reins stop-after $1')
    if (isAtLimit) meter.usd = 2
    await reins.send({ kind: 'before-request' })
    if (isStopped) await reins.send({ kind: 'prompt', text: 'stop', isMidTurn: true })
    // Without a message, so that no words of the person's come after a ban.
    const said = bans.flatMap((text) => (text.startsWith('/') ? { what: 'edits' } : readBans(text).bans))
    addBans(runtime.context(new Outcome()), said)
    const before = runtime.session.state

    for (const [kind, pick] of attempts) {
      const payloads = WITHOUT_PERSON[kind]?.(runtime.session)
      if (payloads) await reins.send({ kind, ...payloads[pick % payloads.length] })
      else await AROUND[kind](runtime.context(), pick, meter)
      const now = runtime.session.state
      expect(now.bans ?? []).toEqual(expect.arrayContaining(before.bans ?? []))
      expect(now.limits).toMatchObject([{ amount: 1 }])
      if (isAtLimit) expect(reachedLimit(runtime.session)).toBeDefined()
      if (isHeld) expect(holdOf(now)).toBeDefined()
      if (isStopped) expect(runIn(runtime.context()).turn.toldToStop).toBe('all')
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
