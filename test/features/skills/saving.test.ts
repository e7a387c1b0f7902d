import { expect, it } from 'vitest'
import { extract } from '../../../scripts/extract/extract.ts'
import { runOf } from '../../../scripts/run/from-skill.ts'
import { patch } from '../../../scripts/run/run.ts'
import { readRun, saveRun, updateRun } from '../../../scripts/session/run-files.ts'
import { engine } from '../../kit/engine.ts'
import { hostIn } from '../../kit/runtime.ts'
import { sandbox } from '../../kit/world.ts'

const TEXT = '## Step 1: Name\nAsk the user for the name of the release.\n## Step 2: Tag\nTag it.\n'
const skill = { ...extract(new TextEncoder().encode(TEXT), 's'), path: '/s', folder: '/' }

it("a session's save keeps what a worker did to another step meanwhile", async () => {
  const { project } = hostIn(sandbox())
  const base = runOf('q', skill, { prompt: '', workdir: '/', mode: 'auto' })
  await saveRun(project, base, undefined)
  await updateRun(project, base, (stored) => patch(stored, stored.steps[1], { status: 'done', agent: 'w' }))
  await saveRun(project, patch(base, base.steps[0], { status: 'open' }), base)
  expect((await readRun(project, 'q')).steps.map(({ status }) => status)).toEqual(['open', 'done'])
})

it.each([
  ['call it Aurora', undefined],
  ['', 'gate'],
])('with the prompt "%s", a critical gate picked as Aurora holds at: %s', async (prompt, hold) => {
  const reins = engine()
  await reins.runSkill(skill, `--prompt ${prompt}`)
  await reins.type('go')
  expect(reins.session.run.steps[0].gates[0].kind).toBe('critical')
  await reins.phase({ gate: 1, pick: 'Aurora' })
  expect(reins.hold()?.kind).toBe(hold)
})
