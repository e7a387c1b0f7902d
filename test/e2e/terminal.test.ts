import { describe, expect, it } from 'vitest'
import { done, phase, plan, write } from '../kit/moves.ts'
import { hasTmux, type Terminal } from '../kit/terminal.ts'
import { world } from '../kit/world.ts'

const PLAN = phase({
  plan: [{ title: 'Load', why: 'raw events' }, { title: 'Clean' }, { title: 'Chart' }, { title: 'Ship' }],
})

async function rewindLastPrompt(ui: Terminal) {
  await ui.type('/rewind')
  await ui.sees('Restore')
  await ui.press('Up', 'Enter')
  await ui.sees('Restore conversation')
  await ui.press('Enter')
}

describe.skipIf(!hasTmux)('in the terminal', () => {
  it('/pace guided typed mid-turn holds at the boundary; /continue and the button go on; Esc holds', async () => {
    const { box, model, terminal, heard } = await world()
    const ui = await terminal()
    const typedMeanwhile = async () => {
      await ui.type('/pace guided')
      await ui.sees('It applies from phase 2/4')
      return write('one.txt')
    }
    model.script(PLAN, typedMeanwhile, done('12 rows'))
    await ui.type('build the funnel')
    const screen = await ui.sees('Held before phase 2/4 (Clean)')
    expect(screen).toMatch(/^▶ Phase 1\/4: Load\n {2}Why: raw events$/m)
    expect(screen).toMatch(
      /^✓ Load complete — 12 rows\n {2}No snapshot: receipts began after this phase did\n {2}Reply to proceed/m,
    )
    expect(screen).not.toMatch(/mcp__|\(MCP\)|�/)
    expect(box.has('one.txt')).toBe(true)
    await ui.sees('Paused for your reply')

    model.script(done('tidy'))
    await ui.type('/continue')
    await ui.sees('Held before phase 3/4 (Chart)')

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
    if (process.env.SHOW) console.log(ui.screen())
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
    if (process.env.SHOW) console.log(ui.screen())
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
    if (process.env.SHOW) console.log(ui.screen())

    // The rewind has put "next" back in the prompt.
    model.script('Cleaning again.')
    await ui.press('Enter')
    await ui.sees('Cleaning again.')
    expect(heard()).toContain('phase 2/3 (Clean) is open')
  })
})
