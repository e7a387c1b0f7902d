import { describe, expect, it } from 'vitest'
import { repository } from '../../kit/history.ts'
import { runtimeIn } from '../../kit/runtime.ts'

const PLAN =
  '# Plan\n\n## Context\nTotals are wrong.\n\n## Steps\n1. Fix the loader\n2. Add the report\n3. Write the docs\n'
const SKILL = '## Step 1: Bump\nBump it.\n## Step 2: Tag\nTag it.\n'

async function at(pace, text) {
  const box = repository()
  box.put('../home/file.md', text)
  const reins = await runtimeIn(box)
  await reins.type(`/pace ${pace}`)
  await reins.begin('do it')
  const use = (kind) => reins.send({ kind, path: `${box.home}/file.md`, args: 'v2' })
  const steps = () => reins.runtime.session.state.run?.steps.map(({ n, title, status }) => `${n} ${title} ${status}`)
  return { reins, use, steps }
}

describe('a plan that is approved at the guided pace', () => {
  it('is the run, whatever plan the agent reports, and is held after each step', async () => {
    const { reins, use } = await at('guided', PLAN)
    expect((await use('plan-approved')).shown).toContain('▶ Phase 1/3: Fix the loader')
    expect(await reins.plan('Everything')).toMatchObject({ refused: '', told: expect.stringContaining('not needed') })
    for (const next of ['2/3 (Add the report)', '3/3 (Write the docs)']) {
      expect((await reins.done()).shown).toContain(`Next: phase ${next}`)
      expect(await reins.refusesEdit('a.txt')).toContain('held')
      await reins.begin('ok')
    }
  })

  it('takes the place of what is left of a held run', async () => {
    const { reins, use, steps } = await at('guided', PLAN)
    await reins.plan('Look', 'Guess')
    await reins.begin('go')
    await reins.done()
    await use('plan-approved')
    expect(steps()).toEqual([
      '1 Look done',
      '2 Fix the loader open',
      '3 Add the report pending',
      '4 Write the docs pending',
    ])
  })

  it('does so in the middle of a phase too, and repeats no step that is done', async () => {
    const { reins, use, steps } = await at('guided', PLAN.replace('the loader', 'the loader (done)'))
    await reins.plan('Fix the loader', 'Guess', 'Ship')
    await reins.begin('go')
    await reins.done()
    await reins.begin('ok')
    await use('plan-approved')
    expect(steps()).toEqual(['1 Fix the loader done', '2 Add the report open', '3 Write the docs pending'])
  })

  it('keeps its steps after a go-ahead, and changes when the person asks', async () => {
    const { reins, use, steps } = await at('guided', PLAN)
    await use('plan-approved')
    await reins.done()
    await reins.begin('ok')
    await reins.plan('Everything else')
    expect(steps()).toEqual(['1 Fix the loader done', '2 Add the report open', '3 Write the docs pending'])
    await reins.begin('do the docs first')
    await reins.plan('Write the docs', 'Add the report')
    expect(steps().join()).toMatch(/2 Write the docs \w+,3 Add the report/)
  })

  it.each([
    ['## Changes\n### 1. Limiter\nA bucket.\n### 2. App\nWire it in.\n', ['1 Limiter open', '2 App pending']],
    ['## Changes\n1. **Limiter**: a bucket\n2. **App**: wire it in\n', ['1 Limiter open', '2 App pending']],
    ['## Approach\nAdd a bucket.\n', undefined],
  ])('does not take its list of checks for the steps: %j', async (changes, expected) => {
    for (const checks of [
      '## Verification\n1. Run the tests\n2. Open the page\n3. Check it',
      '## Test plan\n- [ ] 429\n- [ ] resets',
    ]) {
      const { use, steps } = await at('guided', `# Limit\n## Context\nAbuse.\n${changes}${checks}`)
      await use('plan-approved')
      expect(steps()).toEqual(expected)
    }
  })

  it('stops before a step that needs a sign-off, even after "finish the rest"', async () => {
    const { reins, use } = await at(
      'guided',
      PLAN.replace('Write the docs', "Get the user's approval, then drop the table"),
    )
    await use('plan-approved')
    await reins.done()
    await reins.begin('finish the rest')
    await reins.done()
    expect(await reins.refusesEdit('a.txt')).toContain('held before phase 3/3')
  })

  it("leaves the planning to the agent if it has no steps, and the agent's plan needs no approval", async () => {
    const { reins, use } = await at('guided', 'Just rename the function.')
    await use('plan-approved')
    expect((await reins.plan('Rename', 'Test')).shown).toBe('▶ Phase 1/2: Rename')
  })
})

describe('a skill at the guided pace', () => {
  it('runs step by step when the person invokes it, and its text is not sent twice', async () => {
    const { reins, use } = await at('guided', SKILL)
    await use('skill-invoked')
    expect((await reins.send({ kind: 'before-request' })).outcome.text('end-turn')).toMatch(
      /Prompt: v2.*Bump.*Tag.*Proceed with guided/s,
    )
    await reins.begin('go')
    expect(await reins.briefs()).not.toContain('Bump it.')
    expect((await reins.done()).shown).toContain('Next: step 2 (Tag)')
  })

  it('nests once in the phase in which the agent loads it', async () => {
    const { reins, use, steps } = await at('guided', SKILL)
    await reins.plan('Release')
    for (const _ of [1, 2]) {
      await reins.send({ kind: 'action', action: { kind: 'load-skill' } })
      await use('skill-loaded')
    }
    await reins.plan('All of it')
    expect(steps()).toEqual(['1 Release open', '1.1 Bump open', '1.2 Tag pending'])
    expect((await reins.done()).shown).toContain('Next: phase 1.2/1.2 (Tag)')
  })

  it('is held before a first step that needs a sign-off, when it nests', async () => {
    const { reins, use } = await at('guided', SKILL.replace('Bump it', "Get the user's approval first"))
    await reins.plan('Release')
    await use('skill-loaded')
    expect(await reins.refusesEdit('a.txt')).toContain('held before phase 1.1')
  })

  it('is left alone if it has no procedure', async () => {
    const { use, steps } = await at('guided', 'Our colours are red and blue.')
    expect([(await use('skill-invoked')).shown, steps()]).toEqual(['', undefined])
  })
})

it.each(['narrated', 'autopilot'])(
  'at the %s pace, neither a plan nor a skill starts or changes a run',
  async (pace) => {
    const { reins, use, steps } = await at(pace, SKILL)
    for (const kind of ['plan-approved', 'skill-invoked']) await use(kind)
    expect(steps()).toBeUndefined()
    await reins.plan('Release')
    await use('skill-loaded')
    expect(steps()).toEqual(['1 Release open'])
  },
)
