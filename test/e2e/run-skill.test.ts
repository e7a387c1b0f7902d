import { cpSync, readdirSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { bash, done, phase, write } from '../kit/moves.ts'
import { REPO } from '../kit/sandbox.ts'
import { hasTmux, show } from '../kit/terminal.ts'
import { occurrences, reins, world } from '../kit/world.ts'

async function withSkills() {
  const w = await world()
  cpSync(`${REPO}/test/fixtures/skills`, w.box.path('.claude/skills'), { recursive: true })
  return { ...w, summary: (queue = 'q') => w.box.read(`working/reins/runs/${queue}/summary.md`) }
}

const gate = (more = {}) => phase({ gate: 1, ...more })
/** The same agent in every mode: it loops once, goes through the nested skill, and would publish. */
const AGENT = [
  ...[gate(), done('1.0.1'), phase({ redo: 1, reason: 'a test failed' })],
  ...[gate(), done('1.0.1'), done('all pass')],
  ...[done('12 commits'), gate({ pick: 'by type' }), done('3 groups'), done('notes read')],
  ...[gate(), write('published.txt'), done('pushed'), done('posted')],
]

/** Runs the release skill to its end, answering each hold, and returns how many there were. */
async function release(mode: string) {
  const w = await withSkills()
  const client = w.start()
  const table = await client.send(`/run-skill release --mode ${mode} --depth 1 --queue q --prompt the spring version`)
  const ahead = [...AGENT]
  const next = () => ahead.shift() ?? 'That is all.'
  let holds = 0
  let turn = await client.send('go', ...AGENT.map(() => next), next)
  for (; !turn.result.includes('## Summary'); holds++) {
    const reply = turn.result.includes('sign-off')
      ? 'approved, ship it'
      : turn.result.startsWith('?')
        ? 'the usual'
        : 'continue'
    turn = await client.send(reply, ...AGENT.map(() => next), next)
  }
  if (process.env.SHOW) console.log(table.result, turn.result, w.heard())
  return { ...w, table, holds }
}

describe('one skill with a default, a loop, a mandatory step, a nested skill and a sign-off', () => {
  it('in auto mode picks, and rejects the sign-off with nobody on record as approving', async () => {
    const { box, table, holds, summary, model } = await release('auto')
    expect(table.result).toMatch(
      /step-3\.2-group-them[\s\S]*Step 4, sign-off[\s\S]*Proceed with auto execution\? Reply 'go' to start, or supply corrections\.$/,
    )
    expect([holds, box.has('published.txt')]).toEqual([0, false])
    expect(summary()).toMatch(
      /picked patch; picked patch +\| skill-default; skill-default[\s\S]*Auto-default-by-minimal-scope[\s\S]*rejected: it needs a sign-off that nobody gave/,
    )
    expect(summary()).toMatch(/Steps not run\n\n- Step 5: Announce[\s\S]*Went back to step 1: a test failed/)
    expect(summary()).not.toContain('the person said')
    expect(box.read('working/reins/runs/q/reports.md')).toContain(
      'Skill names no default; picked by type by minimal-scope',
    )
    expect(JSON.stringify(model.requests[0])).toContain('Run the whole suite')
  })

  it('in assisted mode picks, and holds only for the sign-off', async () => {
    const { box, holds, summary, heard } = await release('assisted')
    expect([holds, box.has('published.txt')]).toEqual([1, true])
    expect(summary()).toMatch(/skill-default[\s\S]*the person said "approved, ship it"/)
    expect(occurrences(heard(), 'Release the spring version. Never rewrite published history.')).toBe(1)
    expect(occurrences(heard(), '## Step 5: Announce\n\nPost the notes to the team.')).toBe(1)
  })

  it('in guided mode holds at every gate and after every step', async () => {
    const { holds, summary } = await release('guided')
    expect(holds).toBe(12)
    expect(occurrences(summary(), 'the person said')).toBe(4)
    expect(summary()).not.toMatch(/skill-default|minimal-scope/)
  })
})

it('a killed auto run resumes from a new session with nothing lost, and does not change the default mode', async () => {
  const { start, summary, heard } = await withSkills()
  const first = start()
  await first.send('/run-skill release --mode auto --queue q')
  const killed = first.send('go', gate(), done('1.0.1'), () => first.close('SIGKILL').then(() => ''))
  await expect(killed).rejects.toThrow('exited')

  const second = start()
  expect((await second.send('/run-skill changelog')).result).toContain('Proceed with assisted execution?')
  await second.send('/run-skill --resume q --mode guided', done('all pass'))
  expect(summary()).toContain('all pass')
  expect(summary()).toMatch(/Mode: guided[\s\S]*1\.0\.1 +\| picked patch/)
  expect(heard()).toContain('Run the whole suite.')
})

it('a skill that is asked for in words shows its table without a model request', async () => {
  const { model, start } = await withSkills()
  const client = start()
  expect((await client.send('auto-run skill changelog')).result).toContain('Proceed with auto execution?')
  expect(model.requests).toEqual([])
  const turn = await client.send(
    'go',
    bash(
      'node "$REINS_BIN" queue finished --task "$(node "$REINS_BIN" queue list --json | grep -o "skill-exec[^\\"]*" | xargs node "$REINS_BIN" queue list --queue | head -1 | cut -f1)"',
    ),
  )
  expect(turn.tools[0].text).toContain('Call the mcp__reins__phase tool instead')
})

it('a script outside the session cannot free the agent from a hold', async () => {
  const { box, start } = await withSkills()
  const client = start()
  await client.send('/run-skill changelog --queue q')
  const id = client.sessionId()
  expect(reins(box, ['slash', 'continue', '--session', id])).toMatchObject({ code: 1, out: '' })

  const finishedMeanwhile = () => {
    for (const task of ['q.1', 'q.2']) reins(box, ['queue', 'finished', '--task', task, '--rejected'])
    return done()
  }
  const turn = await client.send('what is step 2?', finishedMeanwhile, write('a.txt'))
  expect([turn.shown, box.has('a.txt')]).toEqual([expect.stringContaining('ended outside this session'), false])
  await client.send('never mind, write it', write('a.txt'))
  expect(box.has('a.txt')).toBe(true)
})

it('a missing skill lists near names', async () => {
  expect((await (await withSkills()).start().send('/run-skill relase')).result).toContain('Near names: release')
})

it('in a headless dispatch the task itself is the go', async () => {
  const { start, summary, box } = await withSkills()
  await start({ env: { REINS_POSTURE: 'headless' } }).send(
    'auto-run skill changelog',
    done(),
    gate({ pick: 'by type' }),
    done(),
  )
  const [queue] = readdirSync(box.path('working/reins/runs'))
  expect(summary(queue)).toContain('Result: done')
})

it.skipIf(!hasTmux)('the table, a gate and the summary read well in the terminal', async () => {
  const { model, terminal } = await withSkills()
  const ui = await terminal({ rows: 110 })
  await ui.type('/run-skill release --prompt the spring version')
  await ui.sees('Proceed with assisted execution?')
  model.script(
    gate(),
    done('1.0.1'),
    done('all pass'),
    done('written'),
    gate({ ask: 'Push v1.0.1?' }),
    done('pushed'),
    done('posted'),
  )
  await ui.type('go')
  await ui.sees('? Step 4 needs your sign-off: Push v1.0.1?')
  await ui.type('yes')
  expect(await ui.sees('Done · 5 steps')).not.toContain('mcp__')
  show(ui.screen())
})
