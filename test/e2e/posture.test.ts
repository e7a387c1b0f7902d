import { describe, expect, it } from 'vitest'
import { postureTexts } from '../../scripts/features/modes/briefs.ts'
import { PREAMBLES } from '../../scripts/features/modes/spawn.ts'
import { mcpName } from '../../scripts/hosts/claude/tools.ts'
import { bash, decide, done, plan, question, spawn, tool } from '../kit/moves.ts'
import { hasTmux, show } from '../kit/terminal.ts'
import { occurrences, world } from '../kit/world.ts'

const CHOICE = {
  chose: 'SQLite',
  over: 'Postgres',
  because: 'it needs no server',
  risk: 'one writer',
  fix: 'swap the driver',
}

describe('briefs', () => {
  it('come once, and once again after compaction or a resume', async () => {
    const brief = postureTexts(mcpName).consult
    const { start, heard } = await world()
    const client = start()
    await client.send('/posture consult')
    for (const prompt of ['one', 'two']) await client.send(prompt, bash('ls'))
    expect(occurrences(heard(), brief)).toBe(1)
    await client.send('/compact')
    await client.send('three')
    expect(occurrences(heard(), brief)).toBe(1)
    await client.close()
    await start({ args: ['--resume', client.sessionId()] }).send('four')
    expect(occurrences(heard(), brief)).toBe(1)
  })

  it('are absent under watch and fast, where a subagent gets its task as written', async () => {
    const { model, start, heard } = await world()
    model.subagent('CHILD')
    await start({ env: { REINS_POSTURE: 'watch' } }).send('go', spawn('CHILD'))
    expect(model.requests).toHaveLength(3)
    for (const request of model.requests) expect(heard(request)).not.toMatch(/Reins:|Execution Mode/)
  })
})

describe('subagents', () => {
  it('get the preamble once, nested ones too', async () => {
    const { box, model, start, heard } = await world()
    const client = start()
    await client.send('hello')
    box.put('.pi/execution-intent', 'EXECUTION_INTENT=autonomous\n')
    model.subagent('INNER')
    model.subagent('OUTER', spawn(`${PREAMBLES.autonomous}\n\nINNER`))
    await client.send('go', spawn('OUTER'))
    for (const marker of ['OUTER', 'INNER']) {
      const request = model.requests.find(({ messages }) => JSON.stringify(messages[0]).includes(marker))
      expect(heard(request)).toContain(`\n${PREAMBLES.autonomous}\n\n${marker}`)
      expect(occurrences(heard(request), '## Execution Mode')).toBe(1)
    }
  })

  it('get it when a skill runs as a fork', async () => {
    const { box, model, start, heard } = await world()
    box.put('.claude/skills/apart/SKILL.md', '---\ndescription: x\ncontext: fork\n---\nFORKED')
    const client = start()
    await client.send('/intent autonomous')
    model.subagent('FORKED')
    await client.send('go', tool('Skill', { skill: 'apart' }))
    const request = model.requests.find(({ messages }) => JSON.stringify(messages[0]).includes('FORKED'))
    expect(occurrences(heard(request), PREAMBLES.autonomous)).toBe(1)
  })

  it('are refused under a budget that the agent tries to clear', async () => {
    const { box, start } = await world()
    const client = start()
    await client.send('/intent budget')
    const turn = await client.send('go', bash('node "$REINS_BIN" intent clear'), spawn('look around'))
    expect(box.has('.pi/execution-intent')).toBe(false)
    expect(turn.tools[1]).toEqual({ isError: true, text: expect.stringContaining('Do this work yourself') })
  })

  it('lose the preamble once a commit workflow clears an autonomous intent', async () => {
    const { model, start, heard } = await world()
    const client = start()
    await client.send('/intent autonomous')
    model.subagent('CHILD')
    await client.send('go', bash('node "$REINS_BIN" intent clear'), spawn('CHILD'))
    expect(heard(model.requests.at(-2))).not.toContain('Execution Mode')
    expect((await client.send('/intent')).result).toContain('Intent is fast (default)')
  })
})

describe('headless', () => {
  it('parks a question, tells the agent to take the recommended option, and reports', async () => {
    const { start } = await world()
    const asked: unknown[] = []
    const client = start({ person: (request) => asked.push(request) })
    await client.send('/posture headless')
    const turn = await client.send(
      'go',
      question('Which store?', 'SQLite (Recommended)', 'Postgres'),
      decide(CHOICE),
      'Built.',
    )
    expect(asked).toEqual([])
    expect(turn.tools[0].text).toContain('take the recommended option: SQLite.')
    expect(turn.result).toMatch(
      /^Built\.\n\n## Reins report[\s\S]*Chose SQLite over Postgres[\s\S]*Which store\?\n\*\*Options:\*\* SQLite \(Recommended\); Postgres/,
    )
    expect((await client.send('/reins decisions')).result).toContain('**Fix if wrong:** swap the driver')
  })

  it('sends an early stop back once, and leaves the run to be resumed', async () => {
    const { model, start, heard } = await world()
    const client = start()
    await client.send('/reins away')
    const turn = await client.send('go', plan('A', 'B'), 'Shall I go on?', 'Shall I go on?')
    expect(model.requests).toHaveLength(3)
    expect(occurrences(heard(), 'do not stop yet')).toBeGreaterThan(0)
    expect(turn.result).toContain('Phase 1: A (left open)')
    expect((await client.send('go on', done(), done())).result).toContain('- Phase 2: B — ok')
  })

  it('lets the agent stop while background work runs', async () => {
    const { model, start } = await world()
    const client = start()
    await client.send('/reins away')
    await client.send(
      'go',
      plan('A', 'B'),
      tool('Bash', { command: 'sleep 2', run_in_background: true }),
      'Waiting for the build.',
    )
    expect(JSON.stringify(model.requests.slice(0, 4))).not.toContain('do not stop yet')
  })

  it.skipIf(!hasTmux)('shows its status entry and its report in the terminal', async () => {
    const { model, terminal } = await world()
    const ui = await terminal()
    await ui.type('/reins away')
    await ui.sees('reins: autopilot · headless')
    model.script(plan('A', 'B'), decide(CHOICE), done(), done(), 'Built.')
    await ui.type('go')
    await ui.sees('Reply to overrule', 'Autonomous decision: Chose SQLite')
    show(ui.screen())
  })
})
