import { expect, it } from 'vitest'
import { writesSource } from '../../../scripts/features/coach/guard.ts'
import { isPerson, toAction } from '../../../scripts/hosts/mod/adapter.ts'
import { hostFiles } from '../../../scripts/hosts/mod/host-files.ts'
import { isOwnReport } from '../../../scripts/language/shell/own-command.ts'
import { pathWithin } from '../../../scripts/text/paths.ts'
import { engine } from '../../kit/engine.ts'

const powerShell = (command) => toAction({ tool: 'PowerShell', input: { command } }, undefined)

it('reads PowerShell with its backslashes, and Windows paths without case', async () => {
  expect(isOwnReport(powerShell('node C:\\p\\reins.mjs status'), 'c:\\P/reins.mjs')).toBe(true)
  expect(await writesSource(powerShell('.\\gradlew.bat test'), engine().runtime.context())).toBe('free')
  expect([pathWithin('C:\\Work', 'c:\\work\\src\\A.ts'), pathWithin('/Work', '/work/a.ts')]).toEqual([
    'src/A.ts',
    undefined,
  ])
})

it('takes a report with a comment or a fallback for no change, and nothing that runs more', () => {
  const get = 'node "$REINS_BIN" get may-ask'
  const reports = [`${get}    # true or false`, `${get} # it's \`true\``, `[ -n "$REINS_BIN" ] && ${get} || echo true`]
  const others = [`${get} # a\nrm b`, `${get}#; rm b`, `${get} " #"; rm b`, `${get} \\ #; rm b`, `${get} || echo a > b`]
  const isReport = (command) => isOwnReport({ kind: 'shell', command }, '/reins.mjs')
  expect([...reports, ...others].filter(isReport)).toEqual(reports)
})

it('starts no `cp` on Windows, which has no modes to keep', async () => {
  const started = []
  const files = hostFiles({ process: { run: async (argv) => started.push(argv) } })
  await files.copyPermissions('C:\\p\\a.yaml', 'C:\\p\\a.tmp')
  await files.copyPermissions('/p/a.yaml', '/p/a.tmp')
  expect(started).toEqual([['cp', '-p', '--', '/p/a.yaml', '/p/a.tmp']])
})

it("takes the owner's reply from Slack for the person, and a channel's message for a machine", () => {
  expect(['slack-ping', 'channel'].map((kind) => isPerson({ kind }))).toEqual([true, false])
})
