import { chmodSync, readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, it } from 'vitest'
import which from 'which'
import { bash, done, write } from '../kit/moves.ts'
import { heldWorld, sideBySide, world } from '../kit/world.ts'

async function aCheckMayTakeItsTimeAndBeRunAtAHold() {
  const { client } = await heldWorld()
  await client.send('/reins check sleep 11')
  expect((await client.send('go', write('a.txt'), done())).shown).toContain('Check passed')
  await client.send('/reins check npm --version')
  expect((await client.send('why?', bash('npm --version'))).tools[0].isError).toBe(false)
}

async function aChangeWaitsForTheFirstSnapshot() {
  const { box, start } = await world()
  box.put('../bin/git', `#!/bin/sh\ncase "$*" in *--list*) sleep 11.5;; esac\nexec '${which.sync('git')}' "$@"\n`)
  chmodSync(box.path('../bin/git'), 0o755)
  const client = start({ env: { PATH: `${box.base}/bin:${process.env.PATH}` } })
  expect((await client.send('add it', () => sleep(400, write('a.txt')))).shown).toBe('Done.')
  expect((await client.send('/reins diff')).shown).toContain('a.txt')
}

async function theJudgeIsWaitedForWithNoBusyLoop() {
  const { box, start, model } = await world()
  box.put(
    '../home/.claude/settings.json',
    JSON.stringify({ pluginConfigs: { reins: { options: { judge_seconds: 10 } } } }),
  )
  box.put('../bin/git', `#!/bin/sh\necho "$*" >> '${box.base}/git.log'\nexec '${which.sync('git')}' "$@"\n`)
  chmodSync(`${box.base}/bin/git`, 0o755)
  const starts = () => readFileSync(`${box.base}/git.log`, 'utf8').split('\n').length
  let whileWaiting = 0
  model.judge(async () => {
    await sleep(3000)
    const before = starts()
    await sleep(9000)
    whileWaiting = starts() - before
    return { bans: [{ kind: 'edits', path: '', quote: 'no cambies nada' }] }
  })
  await start({ env: { PATH: `${box.base}/bin:${process.env.PATH}` } }).send('no cambies nada', write('a.ts'))
  expect([box.has('a.ts'), whileWaiting < 6]).toEqual([false, true])
}

it('a check, a first snapshot and the judge may each take longer than the ten seconds that a hook may', () =>
  sideBySide(aCheckMayTakeItsTimeAndBeRunAtAHold, aChangeWaitsForTheFirstSnapshot, theJudgeIsWaitedForWithNoBusyLoop))
