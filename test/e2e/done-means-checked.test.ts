import { describe, expect, it } from 'vitest'
import { bash, done, plan, tool, write } from '../kit/moves.ts'
import { hasTmux } from '../kit/terminal.ts'
import { occurrences, world } from '../kit/world.ts'

const CHECK = 'sh check.sh'
const SKILL =
  '---\nname: Release Manager\nallowed-tools: Bash\n---\nNow at !`node -p 1+1`.\n## Step 1: Bump\nBump to $ARGUMENTS.\n## Step 2: Tag\nTag it.\n'

async function project() {
  const made = await world()
  made.box.put('check.sh', 'echo >> ../runs; ! grep bug a.txt\n')
  made.box.put('.claude/skills/release/SKILL.md', SKILL)
  made.box.commitAll()
  return { ...made, runs: () => made.box.read('../runs').length }
}

describe('in a plain session', () => {
  it('claude -p sends back an agent that says "all good", and prints the verdict under its answer', async () => {
    const { box, model, print, heard, runs } = await project()
    box.put('../home/.claude/reins.json', JSON.stringify({ check: CHECK }))
    model.script(...[1, 2, 3, 4].flatMap((n) => [write('a.txt', `bug ${n}\n`), 'All good.']))
    expect((await print('fix it')).out).toBe(`All good.\n\nCheck failed (exit 1): ${CHECK}\n`)
    expect([runs(), heard()]).toEqual([3, expect.stringMatching(/try 2 of 3.*bug 2/s)])
  })

  it("a commit waits for its check, and the agent's own run of a check is not repeated", async () => {
    const { box, start, runs } = await project()
    const client = start()
    await client.send(`/reins check ${CHECK}`)
    await client.send(`/reins check before-commit ${CHECK}`)
    const commit = bash('git add -A && git -c user.name=a -c user.email=a@example.invalid commit -qm x')
    const turn = await client.send(
      'commit it',
      [write('a.txt', 'bug\n'), commit],
      write('a.txt', 'ok\n'),
      bash(CHECK),
      commit,
    )
    expect(turn.tools.map(({ isError }) => isError)).toEqual([false, true, false, false, false])
    expect([box.git('show', 'HEAD:a.txt'), runs(), turn.result]).toEqual(['ok\n', 2, `Done.\n\nCheck passed: ${CHECK}`])
  })

  it('an answer for --json-schema is sent back too', async () => {
    const { box, model, print } = await project()
    box.put('../home/.claude/reins.json', JSON.stringify({ check: CHECK }))
    model.script(...['bug', 'fixed'].flatMap((word) => [write('a.txt', word), tool('StructuredOutput', { word })]))
    const { out } = await print('fix it', '--output-format', 'json', '--json-schema', '{"type": "object"}')
    expect(JSON.parse(out).structured_output).toEqual({ word: 'fixed' })
  })

  it('Esc ends the check, and the agent is not sent back', async () => {
    const { box, model, start } = await project()
    const client = start()
    await client.send('/reins check echo >> ../runs; sleep 20; false')
    const turn = client.send('fix it', write('a.txt'), 'All good.')
    await expect.poll(() => box.has('../runs'), { timeout: 20_000 }).toBe(true)
    client.interrupt()
    expect((await turn).shown).toContain('Check interrupted')
    expect([model.requests.length, box.read('../runs').length]).toEqual([2, 1])
  })

  it('with no check, a failed run of the tests is named, and the answer is left as it is', async () => {
    const { box, start } = await project()
    box.put('test.sh', 'exit 1\n')
    const turn = await start().send('fix it', write('a.txt'), bash('sh test.sh'), 'All tests pass.')
    expect([turn.result, turn.shown]).toEqual([
      'All tests pass.',
      expect.stringContaining('The last run of the tests failed: sh test.sh'),
    ])
  })
})

const writePlan = ({ messages }) =>
  write(
    /\/[^\s"]*plans\/[\w-]+\.md/.exec(JSON.stringify(messages))[0],
    '# Plan\n## Steps\n1. Load\n2. Index\n3. Ship\n',
  )

describe('at the guided pace', () => {
  it('a plan of three steps from plan mode is held after each, though the agent declares one phase', async () => {
    const { box, start } = await project()
    const person = ({ input }) => ({ behavior: 'allow', updatedInput: input })
    const client = start({ person, permissions: ['--permission-mode', 'plan'] })
    await client.send('/reins careful')
    const first = await client.send('plan it', writePlan, tool('ExitPlanMode', {}), plan('Everything'), [
      write('1'),
      done(),
      write('2'),
    ])
    expect([first.result, box.has('1'), box.has('2')]).toEqual([
      expect.stringContaining('Next: phase 2/3 (Index)'),
      true,
      false,
    ])
    expect((await client.send('ok', [write('2'), done(), write('3')])).result).toContain('Next: phase 3/3 (Ship)')
    expect((await client.send('ok', [write('3'), done()])).shown).toContain('Total: 3 files')
  })

  it.skipIf(!hasTmux)('so is one that is approved with "clear context", and the first request says so', async () => {
    const { box, model, terminal, heard } = await project()
    box.put('../home/.claude/settings.json', '{"showClearContextOnPlanAccept": true}')
    const ui = await terminal({ permissions: ['--permission-mode', 'plan'] })
    await ui.type('/reins careful')
    model.script(writePlan, tool('ExitPlanMode', {}), done())
    await ui.type('plan it')
    await ui.sees('1. Yes, clear context')
    await ui.press('Enter')
    await ui.sees('Held before phase 2/3 (Index)')
    expect(heard()).toContain('phase 1/3 (Load) is open')
  })

  it('a skill that the person types is a guided skill run, and one that the agent loads nests', async () => {
    const { model, start, heard } = await project()
    const client = start()
    await client.send('/reins careful')
    expect([(await client.send('/release 2.0')).result, model.requests]).toEqual([
      expect.stringContaining('Proceed with guided'),
      [],
    ])
    expect((await client.send('go', done())).result).toContain('Next: step 2 (Tag)')
    expect(occurrences(heard(), 'Bump to 2.0.')).toBe(1)
    await client.send('ok', done())
    const nested = await client.send('and again', plan('Release'), tool('Skill', { skill: 'release' }), done())
    expect(nested.result).toContain('Next: phase 1.2/1.2 (Tag)')
  })
})
