import { cpSync, readdirSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { bash, done, phase, RELEASE_MOVES, write } from '../kit/moves.ts'
import { REPO } from '../kit/sandbox.ts'
import { hasTmux, show } from '../kit/terminal.ts'
import { reins, world } from '../kit/world.ts'

async function withSkills() {
  const w = await world()
  cpSync(`${REPO}/test/fixtures/skills`, w.box.path('.claude/skills'), { recursive: true })
  return { ...w, summary: (queue = 'q') => w.box.read(`working/reins/runs/${queue}/summary.md`) }
}

const gate = (more = {}) => phase({ gate: 1, ...more })

describe('one skill with a default, a loop, a mandatory step, a nested skill and a sign-off', () => {
  it('in auto mode picks, and rejects the sign-off with nobody on record as approving', async () => {
    const { box, start, summary, model } = await withSkills()
    const client = start()
    const table = await client.send('/run-skill release --mode auto --depth 1 --queue q --prompt the spring version')
    const moves = RELEASE_MOVES.map((move) => (move.write ? write(move.write) : phase(move)))
    const turn = await client.send('go', ...moves, 'That is all.')
    expect(table.result).toMatch(
      /step-3\.2-group-them[\s\S]*Step 4, sign-off[\s\S]*Proceed with auto execution\? Reply 'go' to start, or supply corrections\.$/,
    )
    expect([turn.result, box.has('published.txt')]).toEqual([expect.stringContaining('## Summary'), false])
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
