import { chmodSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { postureTexts } from '../../scripts/features/modes/briefs.ts'
import { mcpName } from '../../scripts/hosts/claude/tools.ts'
import { PERMISSIVE } from '../kit/client.ts'
import { bash, decide, done, phase, plan, question, write } from '../kit/moves.ts'
import { CLI, clientBinary, REPO } from '../kit/sandbox.ts'
import { hasTmux, startTerminal } from '../kit/terminal.ts'
import { exec, occurrences, reins, world } from '../kit/world.ts'

/** A world whose PATH has the pinned client, or a shell script, as `claude`. */
async function dispatcher(script?: string) {
  const w = await world()
  const bin = join(w.box.base, 'bin')
  mkdirSync(bin)
  if (script) {
    writeFileSync(join(bin, 'claude'), `#!/bin/sh\n${script}\n`)
    chmodSync(join(bin, 'claude'), 0o755)
  } else symlinkSync(clientBinary(), join(bin, 'claude'))
  const env = { ...w.box.env(w.model.url), PATH: `${bin}:${dirname(process.execPath)}:/usr/bin:/bin` }
  const jobs = () => JSON.parse(reins(w.box, ['dispatch', 'list', '--json']).out)
  return {
    ...w,
    jobs,
    path: env.PATH,
    dispatch: (...args: string[]) => exec(process.execPath, [CLI, 'dispatch', ...args], { cwd: w.box.project, env }),
  }
}

describe('reins dispatch headless', () => {
  it('--wait runs three phases through a saved guided pace, and reports', async () => {
    const { box, model, dispatch, heard, jobs } = await dispatcher()
    box.put('working/session_state.yaml', 'pace_mode: guided\n')
    const choice = decide({ chose: 'A', over: 'B', because: 'c', risk: 'd', fix: 'e' })
    model.script(
      plan('One', 'Two', 'Three'),
      write('a.txt'),
      done(),
      choice,
      question('Which name?', 'x', 'y'),
      'Is that right?',
      done(),
      done(),
      'May I delete the old data?',
      'May I delete the old data?',
    )
    const { code, out } = await dispatch('headless', '--wait', 'slow down and build it', '--', ...PERMISSIVE)
    expect([code, box.has('a.txt'), jobs()[0].state]).toEqual([0, true, 'done'])
    expect(out).toMatch(
      /Phase 3: Three[\s\S]*Chose A over B because c\.[\s\S]*Parked question:\*\* Which name\?[\s\S]*Parked question:\*\* May I delete/,
    )
    expect(occurrences(heard(), postureTexts(mcpName).headless)).toBe(1)
    expect(occurrences(heard(), 'the question is parked')).toBe(1)
    expect(readFileSync(jobs()[0].log, 'utf8').slice(-out.length)).toBe(out)
  })

  it('exits 1 when the skill that is its task never ran', async () => {
    const { dispatch, jobs } = await dispatcher()
    const { code, err } = await dispatch('headless', '--wait', '/run-skill relase')
    expect([code, jobs()[0].state, err]).toEqual([1, 'failed', expect.stringContaining('There is no skill "relase"')])
  })

  it('exits 0 when the run that it is to resume had finished', async () => {
    const { box, dispatch } = await dispatcher()
    reins(box, ['queue', 'bulk-plan', '--queue', 'q'], { input: '[{"slug": "a", "title": "A"}]' })
    reins(box, ['queue', 'finished', '--task', 'q.1'])
    expect((await dispatch('headless', '--wait', '/run-skill --resume q')).code).toBe(0)
  })

  it('grants no permission, and exits 1 for a failed run', async () => {
    const { box, model, dispatch } = await dispatcher()
    model.script(plan('One', 'Two'), write('a.txt'), phase({ failed: 'no access' }))
    expect(await dispatch('headless', '--wait', 'build it', '--', '--permission-mode', 'default')).toMatchObject({
      code: 1,
      err: expect.stringContaining('"One" failed: no access'),
    })
    expect(box.has('a.txt')).toBe(false)
  })

  it('fails when every change is denied, and names the calls and the flag', async () => {
    const { model, dispatch, jobs } = await dispatcher()
    model.script(write('a.txt'), 'I could not.')
    const { code, out, err } = await dispatch('headless', '--wait', 'build it', '--', '--permission-mode', 'default')
    expect([code, jobs()[0].state]).toEqual([1, 'failed'])
    for (const text of [out, err]) expect(text).toMatch(/Write\(.*a\.txt\).*--allowedTools 'Write'/)
  })

  it('fails when its changes are refused, because no plan marks the stop point', async () => {
    const { model, dispatch } = await dispatcher()
    model.script(write('a.txt'), 'I could not.')
    const task = 'migrate, but stop before you drop the table'
    const { code, err } = await dispatch('headless', '--wait', task, '--', ...PERMISSIVE)
    expect([code, err]).toEqual([1, expect.stringMatching(/changes were refused.*drop the table/)])
  })

  it('has a log that grows as it runs, and a report even if it is killed', async () => {
    const { model, dispatch, jobs } = await dispatcher()
    model.script(plan('One', 'Two', 'Three'), done(), bash('kill -9 $PPID'))
    const ended = dispatch('headless', '--wait', 'build it', '--', ...PERMISSIVE)
    expect((await ended).code).toBe(1)
    expect(readFileSync(jobs()[0].log, 'utf8')).toMatch(
      /✓ One complete[\s\S]*### Done\n\n- Phase 1[\s\S]*### Not done\n\n- Phase 2/,
    )
  })

  it('outlives its parent', async () => {
    const { box, model, dispatch, jobs } = await dispatcher()
    let parentHasGone = (_: unknown) => {}
    const gone = new Promise((resolve) => {
      parentHasGone = resolve
    })
    model.script(() => gone.then(() => write('late.txt')), 'Finished.')
    const { out } = await dispatch('headless', 'build it', '--', ...PERMISSIVE)
    expect(jobs()[0].state).toBe('running')
    parentHasGone(true)
    await expect.poll(() => jobs()[0].state, { interval: 300 }).toBe('done')
    expect([box.has('late.txt'), readFileSync(/Log: (.*)/.exec(out)[1], 'utf8')]).toEqual([
      true,
      expect.stringMatching(/^\[Write\] .*late\.txt\nFinished\.\n$/),
    ])
  })

  it('reports a client that dies, and leaves its log', async () => {
    const { dispatch, jobs } = await dispatcher('echo out of luck >&2; kill -9 $$')
    expect(await dispatch('headless', '--wait', 'x')).toMatchObject({
      code: 1,
      err: expect.stringContaining('was killed by SIGKILL: out of luck'),
    })
    expect(readFileSync(jobs()[0].log, 'utf8')).toContain('out of luck')
  })
})

describe('reins dispatch', () => {
  it.each(['--help me', '-x', '$(touch a) `touch b`; "c\'\n d'])(
    'keeps the task %j as text, and loads Reins once',
    async (task) => {
      const { dispatch } = await dispatcher('printf "%s\\0" "$REINS_POSTURE" "$@"')
      expect((await dispatch('interactive', '--print-prompt', task)).out).toBe(task)
      for (const extra of [[], ['--', '--plugin-dir', REPO]]) {
        expect((await dispatch('interactive', task, ...extra)).out.split('\0')).toEqual([
          'watch',
          '--plugin-dir',
          REPO,
          '--',
          task,
          '',
        ])
      }
    },
  )

  it('names the cause of bad input', async () => {
    const { box, dispatch } = await dispatcher('true')
    expect(await dispatch('headless', '--posture', 'consult', 'x')).toMatchObject({
      code: 2,
      err: expect.stringContaining('is headless'),
    })
    expect(await dispatch('headless', '--wiat', 'x')).toMatchObject({
      code: 2,
      err: expect.stringContaining('no option --wiat'),
    })
    expect(await dispatch('headless')).toMatchObject({ code: 2, err: expect.stringContaining('needs a task') })
    expect(reins(box, ['dispatch', 'headless', 'x'], { env: { PATH: box.project } })).toMatchObject({
      code: 1,
      err: expect.stringContaining('no `claude` on PATH'),
    })
  })
})

it.skipIf(!hasTmux)('reins dispatch interactive opens the terminal UI on the task, under its posture', async () => {
  const { box, model, path, heard } = await dispatcher()
  const task = "Design the billing schema, don't build it"
  const words = ['dispatch', 'interactive', '--posture', 'consult', task, '--', ...PERMISSIVE]
  const command = ['env', `PATH=${path}`, process.execPath, CLI, ...words]
  const terminal = await startTerminal(box, model, { command })
  try {
    await terminal.sees(task)
    await terminal.type('/reins')
    await terminal.sees(/Posture: consult/)
    expect(heard()).toContain(postureTexts(mcpName).consult)
  } finally {
    await terminal.close()
  }
})
