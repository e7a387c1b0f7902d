import { expect, it } from 'vitest'
import { done, phase, text, write } from '../kit/moves.ts'
import { heldWorld, world } from '../kit/world.ts'

it('the judge gets the words, the next phase and the last question, and nothing else; a plain "ok" costs nothing', async () => {
  const { box, client, model } = await heldWorld()
  model.judge(() => ({ reply: 'question' }))
  await client.send('why SECRET-ONE?', 'It was SECRET-TWO.\n\nShall I add it?')
  model.judge(() => ({ reply: 'go' }))
  await client.send('venga, tira', write('a.txt'), [text('Added.'), done()])
  expect(box.has('a.txt')).toBe(true)
  const asked = model.sideQuestions.at(-1)
  expect(JSON.stringify(asked.messages)).toMatch(/Add the index.*Shall I add it\?.*venga, tira/)
  expect(JSON.stringify(asked)).not.toContain('SECRET')
  await client.send('ok')
  await client.send('/reins')
  expect(model.sideQuestions).toHaveLength(2)
})

it('with a judge that hangs, the hold stays, and the person can confirm in a dialog', async () => {
  const person = ({ input }) => ({
    behavior: 'allow',
    updatedInput: { ...input, answers: { [input.questions[0].question]: 'Yes, go on' } },
  })
  const { client, model, heard } = await heldWorld(undefined, { person })
  model.judge(() => new Promise(() => {}))
  const { tools } = await client.send('venga, tira', write('early.txt'), phase({ continue: true }), write('late.txt'))
  expect(tools.map(({ isError }) => isError)).toEqual([true, false, false])
  expect(heard()).toContain('Reins could not tell')
})

it("a request in the arguments of the user's own command is heard", async () => {
  const { box, start } = await world()
  box.put('.claude/commands/implement.md', 'Implement it. $ARGUMENTS')
  expect((await start().send('/implement stop after each step and wait for me')).shown).toContain('Pace set to guided')
})
