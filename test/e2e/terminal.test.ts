import { randomUUID } from 'node:crypto'
import { describe, expect, it } from 'vitest'
import { bash, done, phase, plan, write } from '../kit/moves.ts'
import { hasTmux, rewindLastPrompt, show } from '../kit/terminal.ts'
import { occurrences, world } from '../kit/world.ts'

const PLAN = phase({
  plan: [{ title: 'Load', why: 'raw events' }, { title: 'Clean' }, { title: 'Chart' }, { title: 'Ship' }],
})

describe.skipIf(!hasTmux)('in the terminal', () => {
  it('/pace guided typed mid-turn holds at the boundary; /continue and the button go on; Esc holds', async () => {
    const { box, model, terminal, heard } = await world()
    const ui = await terminal()
    const typedMeanwhile = async () => {
      await ui.interject('/pace guided')
      await ui.sees('It applies from phase 2/4')
      return write('one.txt')
    }
    model.script(PLAN, typedMeanwhile, done('12 rows'))
    await ui.type('build the funnel')
    const screen = await ui.sees(
      'Held before phase 2/4 (Clean)',
      /^▶ Phase 1\/4: Load\n {2}Why: raw events$/m,
      /^✓ Load complete — 12 rows\n {2}one.txt {2}new, \+1 -0\n {2}Next: phase 2\/4 \(Clean\)\n {2}Reply to proceed/m,
    )
    expect(screen).not.toMatch(/mcp__|\(MCP\)|�/)
    expect(box.has('one.txt')).toBe(true)

    model.script(done('tidy'))
    await ui.type('/continue')
    await ui.sees('Held before phase 3/4 (Chart)')
    await ui.idle()

    const interrupted = async () => {
      await ui.press('Escape')
      return new Promise<string>(() => {})
    }
    model.script(interrupted)
    await ui.press('C-x', 'Tab')
    await ui.sees('Continue')
    await ui.press('c')
    await ui.sees('▶ Phase 3/4: Chart')
    await ui.sees('Held in phase 3/4 (Chart)')
    expect(heard()).toContain('phase 3/4 (Chart) is open')
    expect(ui.screen()).not.toContain('is open')
    show(ui.screen())
  })

  it('Esc at a permission prompt holds the phase', async () => {
    const { model, terminal } = await world()
    const ui = await terminal({ permissions: ['--permission-mode', 'default'] })
    await ui.type('/pace guided')
    model.script(plan('Load'), write('a.txt'))
    await ui.type('build it')
    await ui.sees('Do you want to create a.txt?')
    await ui.press('Escape')
    await ui.sees('Held in phase 1/1', 'Interrupted.')
  })

  it('at 80 by 24, a refusal is one calm line, and a reply that stays held draws one notice', async () => {
    const { box, model, terminal } = await world()
    const ui = await terminal({ rows: 24, columns: 80, permissions: [] })
    await ui.type('/reins help')
    await ui.sees('Keep or leave', /❯ \/reins help\n\n {2}Just say it/)

    await ui.type('/reins careful')
    model.script([bash('ls'), bash('touch a.txt')], plan('Load', 'Ship'))
    await ui.type('build it')
    const refused = await ui.sees(
      'Held before phase 1/2',
      'Not yet: the pace is guided, so changes are made only inside an open phase.',
    )
    expect(refused).not.toMatch(/Error|denied|mcp__/)

    model.script(write(box.path('a.txt')), 'Because it comes first.')
    await ui.type('why load first?')
    await ui.sees(/Not yet: the run is held.*Because it comes first.*The run is still held before/s)
    expect(occurrences(await ui.idle(), 'still held')).toBe(1)
    expect(box.has('a.txt')).toBe(false)
  })

  it('too many changes in one phase end the turn, and the hold is saved', async () => {
    const { box, model, terminal, start } = await world()
    box.put('working/session_state.yaml', 'pace_mode: guided\n')
    const options = { pluginConfigs: { reins: { options: { changes_per_phase: 2 } } } }
    const id = randomUUID()
    const ui = await terminal({ args: ['--session-id', id, '--settings', JSON.stringify(options)] })
    model.script(plan('Load'), write('a.txt'), write('b.txt'), () => new Promise<string>(() => {}))
    await ui.type('load it')
    await ui.sees('That is a lot of changes')
    expect(await ui.idle()).not.toMatch(/Interrupted|Couldn't/)
    expect((await start({ args: ['--resume', id] }).send('/reins')).shown).toMatch(/held in phase 1\/1/i)
  })

  it('a rewind holds the run, and says that the shell is not undone', async () => {
    const { box, model, terminal } = await world()
    box.put('working/session_state.yaml', 'pace_mode: guided\n')
    const ui = await terminal()
    model.script(plan('Load'), 'Halfway.')
    await ui.type('load it')
    await ui.sees('Halfway.')
    await rewindLastPrompt(ui)
    await ui.sees('the effects of shell commands remain')
    await ui.sees('Held in phase 1/1 (Load)')
    show(ui.screen())
  })

  it('a rewind past a finished phase opens that phase again', async () => {
    const { box, model, terminal, heard } = await world()
    box.put('working/session_state.yaml', 'pace_mode: guided\n')
    const ui = await terminal()
    model.script(plan('Load', 'Clean', 'Chart'), done(), write('b.txt'), done())
    for (const [line, next] of [
      ['build it', '1/3'],
      ['go', '2/3'],
      ['next', '3/3'],
    ]) {
      await ui.type(line)
      await ui.sees(`Held before phase ${next}`)
    }
    await rewindLastPrompt(ui)
    await ui.sees('Held in phase 2/3 (Clean) · 1 of 3 closed')
    show(ui.screen())

    // The rewind has put "next" back in the prompt.
    model.script('Cleaning again.')
    await ui.press('Enter')
    await ui.sees('Cleaning again.')
    expect(heard()).toContain('phase 2/3 (Clean) is open')
  })
})
