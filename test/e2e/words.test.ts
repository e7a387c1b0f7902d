import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, it } from 'vitest'
import { mode, plan, write } from '../kit/moves.ts'
import { hasTmux } from '../kit/terminal.ts'
import { world } from '../kit/world.ts'

describe('"slow down" typed while the agent works', () => {
  it('stops its next change, with no run', async () => {
    const { box, start } = await world()
    const client = start()
    const typedMeanwhile = async () => {
      client.type('slow down')
      await sleep(1500)
      return write('two.txt')
    }
    const turn = await client.send('build it', write('one.txt'), typedMeanwhile, write('three.txt'))
    // Without a terminal the client reads its input between tool calls, so the one in flight goes first.
    expect(['one.txt', 'three.txt'].map(box.has)).toEqual([true, false])
    expect(turn.shown).toContain('You said "slow down"')
  })

  it.skipIf(!hasTmux)('stops it in the terminal too', async () => {
    const { box, model, terminal } = await world()
    const ui = await terminal()
    const typedMeanwhile = async () => {
      await ui.interject('slow down')
      await ui.sees('You said "slow down"')
      return write('one.txt')
    }
    model.script(plan('A', 'B', 'C'), typedMeanwhile, write('two.txt'))
    await ui.type('build it')
    await ui.sees(/Write\(two\.txt\).*Held in phase 1\/3/s)
    expect(['one.txt', 'two.txt'].map(box.has)).toEqual([false, false])
  })
})

it('a prompt goes on unchanged, and a 1 MB paste is no obstacle', async () => {
  const { box, start, heard } = await world()
  const prompt = `${'some pasted prose, and more. '.repeat(36_000)}\n\nSlow Down, pause between steps!`
  await start().send(prompt, write('a.txt'))
  expect(heard()).toContain(prompt)
  expect(box.has('a.txt')).toBe(false)
})

it('the option turns the reading off', async () => {
  const { box, start } = await world()
  const settings = { pluginConfigs: { reins: { options: { read_prompts: false } } } }
  await start({ args: ['--settings', JSON.stringify(settings)] }).send('slow down', write('a.txt'))
  expect([box.has('a.txt'), box.has('working')]).toEqual([true, false])
})

describe('the agent loosens a mode only with a yes', () => {
  const answering =
    (pick) =>
    ({ input }) => ({ behavior: 'allow', updatedInput: { ...input, answers: pick(input.questions[0]) } })

  it.each([
    ['nobody can be asked', undefined, false],
    ['the dialog comes back empty', answering(() => ({})), false],
    ['the person says yes', answering(({ question, options }) => ({ [question]: options[0].label })), true],
  ])('when %s', async (_, person, isLoosened) => {
    const { box, start } = await world()
    const client = start({ person })
    await client.send('/pace guided')
    const turn = await client.send('dépêche-toi', mode({ pace: 'autopilot' }), write('a.txt'))
    expect([turn.tools[0].isError, box.has('a.txt')]).toEqual([!isLoosened, isLoosened])
    expect(box.read('working/session_state.yaml')).toBe('pace_mode: guided\n')
  })

  it.skipIf(!hasTmux)('in the terminal', async () => {
    const { model, terminal } = await world()
    const ui = await terminal()
    model.script(mode({ pace: 'autopilot' }))
    await ui.type('travaille en silence')
    await ui.sees('The agent asks to set pace to autopilot')
    await ui.press('Enter')
    await ui.sees('Pace set to autopilot')
  })
})
