import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, it } from 'vitest'
import type { Client } from '../kit/client.ts'
import { claude, copyOfRepository, installFromGit, megabytesOnDisk } from '../kit/install.ts'
import { done, plan, write } from '../kit/moves.ts'
import { CLIENT_WITHOUT_MODS, REPO } from '../kit/sandbox.ts'
import { occurrences, reins, sandbox, world } from '../kit/world.ts'

/** The main job: a plan is held, one phase is let through, and the next change is not. */
async function expectToHold(client: Client, folder: string) {
  expect((await client.send('/pace guided')).result).toContain('Pace set to guided.')
  expect((await client.send('build it', plan('A', 'B'))).result).toContain('Plan:')
  await client.send('/reins continue', write('one.txt'), [done(), write('two.txt')])
  expect(['one.txt', 'two.txt'].map((name) => existsSync(join(folder, name)))).toEqual([true, false])
}

describe('Reins holds the agent', () => {
  it('when installed from a git URL, in at most 15 MB, and loads once beside --plugin-dir', async () => {
    const { box, start, heard } = await world()
    expect(megabytesOnDisk(installFromGit(box))).toBeLessThanOrEqual(15)
    await expectToHold(start({ plugin: null }), box.project)
    await start().send('hello')
    expect(occurrences(heard(), 'the person set the pace to guided')).toBe(1)
  })

  it("when installed with the README's line, and when started inside this repository", async () => {
    const { box, start } = await world('origin')
    const repository = copyOfRepository(box)
    claude(box, 'plugin', 'marketplace', 'add', './')
    claude(box, 'plugin', 'install', 'reins@reins')
    await expectToHold(start({ plugin: null }), repository)
  })

  it('from npm pack, outside the checkout', async () => {
    const { box, start } = await world()
    const npm = (cwd: string, ...args: string[]) =>
      execFileSync('npm', args, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim()
    const tarball = npm(REPO, 'pack', '--pack-destination', box.base)
    npm(box.base, 'install', '--offline', '--no-audit', '--prefix', box.base, `./${tarball}`)
    expect(execFileSync(join(box.base, 'node_modules/.bin/reins'), ['parse', 'slow down'], { encoding: 'utf8' })).toBe(
      '{"pace":"guided"}\n',
    )
    await expectToHold(start({ plugin: join(box.base, 'node_modules/reins') }), box.project)
  })

  it('with no Node, where /run-skill says why it cannot work', async () => {
    const { box, start } = await world()
    const client = start({ env: { PATH: join(box.base, 'nothing') } })
    await expectToHold(client, box.project)
    await client.send('/abort')
    expect((await client.send('/run-skill x')).result).toContain('needs Node 20 or later on PATH')
    expect(reins(box, ['doctor'], { env: { PATH: '' } }).out).toContain(
      'everything but /run-skill and /reins revert works',
    )
  })
})

it("steps aside for a stranger's /pace, and answers as /reins:pace", async () => {
  const { box, start, heard } = await world()
  box.put('.claude/commands/pace.md', '---\ndescription: Work out my running pace\n---\nMinutes per kilometre.')
  const client = start()
  await client.send('/pace guided')
  expect(heard()).toContain('Minutes per kilometre.')
  expect((await client.send('/reins:pace guided')).result).toContain('Pace set to guided.')
})

it('passes the strict validation for the plugin directory', () => {
  const box = sandbox()
  const repository = copyOfRepository(box)
  for (const target of [repository, join(repository, '.claude-plugin/plugin.json')]) {
    expect(claude(box, 'plugin', 'validate', '--strict', '--profile', 'directory', target)).toContain(
      'Validation passed',
    )
  }
})

describe.skipIf(!existsSync(CLIENT_WITHOUT_MODS))('on a client without mods', () => {
  it('every Markdown command works through the script, and says that nothing is enforced', async () => {
    const { box, start, heard } = await world('my plugins/é/project')
    const plugin = join(box.base, 'my plugins/é/reins')
    for (const part of ['.claude', '.claude-plugin/plugin.json', 'dist', 'hooks'])
      cpSync(join(REPO, part), join(plugin, part), { recursive: true })
    cpSync(`${REPO}/test/fixtures/skills`, box.path('.claude/skills'), { recursive: true })
    const client = start({ binary: CLIENT_WITHOUT_MODS, plugin, permissions: [] })
    const expected = {
      'pace guided': "Pace set to guided. I'll pause after each phase and wait for /continue.",
      'pace don\'t stop $HOME `id` "': 'There is no pace "don\'t stop $HOME `id` ""',
      'posture consult': 'wants to be consulted',
      'intent budget': 'Intent set to budget',
      'coach 2': 'coach level 2 (scaffold)',
      'run-plan nosuch.md': 'nosuch.md',
      reins: 'Posture: consult (this session)',
      "run-skill release --prompt don't stop": "Prompt: don't stop",
      continue: 'Ask the user which part to bump',
      skip: 'Skipped step 2',
      explain: 'Explain step 1',
      abort: 'Run aborted',
    }
    expect([...new Set(Object.keys(expected).map((line) => `${line.split(' ')[0]}.md`))].sort()).toEqual(
      readdirSync(`${REPO}/.claude/commands`).sort(),
    )
    for (const [line, text] of Object.entries(expected)) {
      await client.send(`/reins:${line}`)
      const latest = heard().split('For the person:').at(-1)
      expect(latest).toContain(text)
      expect(latest).toContain('Nothing is enforced here')
    }
    const shown = /run (node .*?) phase '/.exec(heard())?.[1]
    expect(
      execFileSync('sh', ['-c', `${shown} get pace`], {
        cwd: box.project,
        env: { PATH: process.env.PATH },
        encoding: 'utf8',
      }),
    ).toBe('guided\n')
  })

  it('reins doctor says why', () => {
    const box = sandbox()
    mkdirSync(box.path('bin'))
    symlinkSync(CLIENT_WITHOUT_MODS, box.path('bin/claude'))
    const env = { ...box.env(), PATH: `${box.path('bin')}:${dirname(process.execPath)}`, CLAUDECODE: '1' }
    expect(reins(box, ['doctor'], { env })).toMatchObject({
      code: 1,
      out: expect.stringMatching(/mod is not running[\s\S]*2\.1\.229 is too old/),
    })
  })
})
