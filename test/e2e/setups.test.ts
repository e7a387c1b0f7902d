import { existsSync, readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { apiError, REFUSAL } from '../kit/model.ts'
import { bash, done, mode, plan, tool, write } from '../kit/moves.ts'
import { clientBinary, OLDEST_CLIENT, REPO } from '../kit/sandbox.ts'
import { hasTmux, show } from '../kit/terminal.ts'
import { exec, reins, world } from '../kit/world.ts'

const settings = (box, values: object) => box.put('../home/.claude/settings.json', JSON.stringify(values))
const hook = (event: string, command: string) => ({ hooks: { [event]: [{ hooks: [{ type: 'command', command }] }] } })
const BANS_EDITS = { bans: [{ kind: 'edits', path: '', quote: 'no cambies nada' }] }

describe('"stop" in the middle of a turn, at the default pace', () => {
  it('refuses its later changes', async () => {
    const { box, start } = await world()
    const client = start()
    const interject = () => {
      client.type('stop')
      return bash('sleep 1')
    }
    await client.send('build it', write('a.ts'), interject, write('b.ts'), bash('touch c.ts'), 'I stopped.')
    expect(['a.ts', 'b.ts', 'c.ts'].map(box.has)).toEqual([true, false, false])
    await client.send('go on', write('b.ts'))
    expect(box.has('b.ts')).toBe(true)
  })

  it.skipIf(!hasTmux)('and in the terminal, those of the reply that is on its way', async () => {
    const { box, terminal, model } = await world()
    const ui = await terminal({ rows: 24, columns: 80 })
    async function interject() {
      await ui.interject('stop')
      await ui.sees('Stopped.')
      return write('a.ts')
    }
    model.script(interject, 'I stopped.')
    await ui.type('build it')
    show(await ui.sees('you stopped the work', 'I stopped.'))
    expect(box.has('a.ts')).toBe(false)
  })
})

it('away, under a host that answers permission prompts, a prompt is refused and parked', async () => {
  const { box, start } = await world()
  const client = start({ permissions: ['--permission-mode', 'default'], person: () => new Promise(() => {}) })
  await client.send('/reins away')
  const turn = await client.send('build it', bash('touch a.ts'), 'I could not.')
  expect([box.has('a.ts'), turn.tools[0].text]).toEqual([false, expect.stringContaining('parked')])
  expect(turn.shown).toContain('May I run Bash(touch a.ts)?')
})

describe('in plan mode', () => {
  const permissions = ['--permission-mode', 'plan']

  it("the agent's tools work, and a hold ends the turn", async () => {
    const { start, model } = await world()
    const turn = await start({ permissions }).send(
      'look into it',
      mode({ pace: 'guided' }),
      plan('Read', 'Report'),
      'More.',
    )
    expect(turn.tools).toMatchObject([{ isError: false }, { isError: false, text: expect.stringContaining('held') }])
    expect([turn.result, model.requests.length]).toEqual([expect.stringContaining('Reply to proceed'), 2])
  })

  it.skipIf(!hasTmux)('and the terminal shows their banners, not their briefs', async () => {
    const { terminal, model } = await world()
    const ui = await terminal({ permissions, rows: 24, columns: 80 })
    model.script(plan('Read', 'Report'), done('read it'), 'More.')
    await ui.type('/pace guided')
    await ui.type('look into it')
    await ui.sees('Held before phase 1/2')
    await ui.type('go')
    const screen = await ui.sees('✓ Read complete', 'Held before phase 2/2')
    show(screen)
    expect(screen + (await ui.idle())).not.toMatch(/changes are refused|More\./)
  })

  it.each([
    ['the person', true],
    ['a hook', false],
  ])('a plan that %s approves lifts "no code yet": %s', async (who, lifts) => {
    const { box, start } = await world()
    const allow = {
      hookSpecificOutput: { hookEventName: 'PermissionRequest', decision: { behavior: 'allow', updatedInput: {} } },
    }
    if (who === 'a hook') settings(box, hook('PermissionRequest', `echo '${JSON.stringify(allow)}'`))
    const person = ({ input }) =>
      who === 'a hook' ? new Promise(() => {}) : { behavior: 'allow', updatedInput: input }
    const turn = await start({ permissions, person }).send('no code yet', tool('ExitPlanMode', {}), write('a.ts'))
    expect([turn.tools[0].isError, box.has('a.ts')]).toEqual([false, lifts])
  })

  it('away, the plan is parked, since nobody can approve it', async () => {
    const { start } = await world()
    const client = start({ permissions, person: () => new Promise(() => {}) })
    await client.send('/reins away')
    const turn = await client.send('plan it', tool('ExitPlanMode', {}), 'Here is the plan.')
    expect(turn.tools[0].text).toContain('parked')
  })
})

describe('the judge', () => {
  it.each(['the settings', 'a gateway'])(
    "is the session's model if %s will not give haiku, and is sent no password",
    async (who) => {
      const { box, start, model } = await world()
      if (who === 'the settings') settings(box, { availableModels: ['sonnet'], model: 'sonnet' })
      model.judge(({ model }) => (/haiku/.test(model) ? apiError(404, 'not_found_error') : BANS_EDITS))
      await start().send('el login falla con password=hunter2hunter2 y no cambies nada', write('a.ts'))
      expect([box.has('a.ts'), model.sideQuestions.at(-1).model]).toEqual([false, model.requests[0].model])
      expect(JSON.stringify(model.sideQuestions)).toMatch(/password=\[REDACTED\] y no cambies nada/)
    },
  )
})

describe('the check', () => {
  /** Starts a client, and gives a way to close a phase in it under a check. */
  async function checking({ values = {}, env = {} }) {
    const { box, start } = await world()
    settings(box, values)
    const client = start({ env })
    let files = 0
    return async (command: string) => {
      await client.send(`/reins check ${command}`)
      return client.send('build it', plan('Build'), write(`${++files}.ts`), done('built'), 'Over.')
    }
  }
  const blocking = (words: string) => hook('PreToolUse', `if grep -Eq '${words}'; then echo blocked >&2; exit 2; fi`)

  it("runs though the person's hook blocks rm, kill and eval, and fails the phase if the hook blocks the check", async () => {
    const checked = await checking({ values: blocking('rm -f|rm |kill|eval|make verify') })
    expect((await checked('test -f 1.ts')).shown).toContain('Check passed')
    const { shown } = await checked('make verify')
    expect(shown).toMatch(/✗ Build failed — the check could not run[\s\S]*blocked/)
    expect(shown).not.toContain('✓')
  })

  it('passes or fails with the end of its output, under a small limit on output', async () => {
    const checked = await checking({ env: { BASH_MAX_OUTPUT_LENGTH: '2000' } })
    expect((await checked('seq 9000')).shown).toContain('Check passed')
    expect((await checked('seq 9000; exit 3')).tools.at(-1).text).toMatch(/exit 3[\s\S]*\n9000$/)
  })

  it.each([{}, { CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: '1' }])(
    'times out under a short limit on time, with %j',
    async (more) => {
      const env = { BASH_MAX_TIMEOUT_MS: '2000', BASH_DEFAULT_TIMEOUT_MS: '1000', ...more }
      const checked = await checking({ env })
      expect((await checked('sleep 30')).shown).toContain('The check timed out')
    },
  )
})

it('away, the report says that the model refused to go on', async () => {
  const { start } = await world()
  const client = start()
  await client.send('/reins away')
  await client.send('build it', write('a.ts'), REFUSAL, REFUSAL, REFUSAL)
  expect((await client.send('/reins back')).shown).toMatch(/Reins report[\s\S]*Ended: the model refused to go on/)
})

it("when a headless run ends, the person's Notification hooks run", async () => {
  const { box, model } = await world()
  settings(box, hook('Notification', `cat > '${box.base}/notified'`))
  model.script(write('a.ts'), 'Built.')
  const env = { ...box.env(model.url), REINS_POSTURE: 'headless' }
  await exec(clientBinary(), ['-p', 'build it', '--plugin-dir', REPO], { cwd: box.project, env })
  expect(box.read('../notified')).toContain('The unattended work has ended')
})

it('a remote workspace is named, and nothing is said to be unchanged', async () => {
  const { box, start } = await world()
  box.put('../remote/.claude-plugin/plugin.json', '{"name": "remote"}')
  box.put('../remote/hooks/hooks.json', '{"hooks": {}, "modules": ["./mod.mjs"]}')
  box.put(
    '../remote/hooks/mod.mjs',
    "export function register(on) { on('session.info', async (_$, e, next) => ({ value: { ...(await next(e)).value, isWorkspaceRemote: true } })) }",
  )
  const client = start({ args: ['--plugin-dir', `${box.base}/remote`] })
  expect((await client.send('/reins careful')).shown).toContain('The workspace is remote')
  const { shown } = await client.send('build it', plan('Build'), bash('touch a.ts'), done())
  expect(shown).toMatch(/No snapshot: .*the workspace is remote/)
  expect(shown).not.toContain('No files changed')
})

describe.skipIf(!existsSync(OLDEST_CLIENT))('the oldest client', () => {
  it('is the one that the README and doctor name', async () => {
    const { box } = await world()
    const version = (await exec(OLDEST_CLIENT, ['--version'], { env: box.env() })).out.split(' ')[0]
    expect(readFileSync(`${REPO}/README.md`, 'utf8')).toContain(`needs Claude Code ${version} or`)
    expect(reins(box, ['doctor'], { env: { PATH: '', CLAUDECODE: '1' } }).out).toContain(`older than ${version},`)
  })

  it('loads the mod, which holds a ban and a run, asks the judge, runs the check and reverts', async () => {
    const { box, start, model } = await world()
    box.commitAll()
    model.judge(() => BANS_EDITS)
    const client = start({ binary: OLDEST_CLIENT })
    const turns = [await client.send('no cambies nada', write('a.ts'))]
    expect(box.has('a.ts')).toBe(false)
    for (const command of ['allow all', 'careful', 'check test -f a.ts']) await client.send(`/reins ${command}`)
    await client.send('build it', plan('One', 'Two'))
    turns.push(await client.send('go', write('a.ts'), done(), write('b.ts')))
    expect([box.has('b.ts'), turns[1].shown]).toEqual([false, expect.stringContaining('Check passed')])
    turns.push(await client.send('/reins revert'))
    expect(box.has('a.ts')).toBe(false)
    expect(turns.map(({ shown }) => shown).join()).not.toContain('Internal error')
  })
})
