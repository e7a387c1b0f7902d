import { cpus, release, type } from 'node:os'
import { installFromGit, megabytesOnDisk } from '../kit/install.ts'
import { makeSandbox } from '../kit/sandbox.ts'
import { commandLine, growth } from './command-line.ts'
import { inbox } from './inbox.ts'
import { amount, type Row } from './measure.ts'
import { snapshots } from './snapshots.ts'
import { requestCosts, startUp } from './start-up.ts'
import { terminalRounds, toolRounds } from './tool-round.ts'
import { quickTurns, turns } from './turns.ts'

async function install(): Promise<Row[]> {
  const box = makeSandbox()
  const megabytes = megabytesOnDisk(installFromGit(box))
  box.remove()
  return [amount('disk used by an install from git', megabytes, 15, ' MB')]
}

// Usage: npm run bench -- [part…]. It exits 1 if a budget does not hold.
const PARTS = {
  toolRounds,
  terminalRounds,
  startUp,
  requestCosts,
  commandLine,
  growth,
  snapshots,
  turns,
  quickTurns,
  inbox,
  install,
}
const named = process.argv.slice(2)
// The terminal takes longer than all the rest together, so it is measured only when it is named.
const wanted = named.length ? named : Object.keys(PARTS).filter((name) => name !== 'terminalRounds')
const unknown = wanted.find((name) => !Object.hasOwn(PARTS, name))
if (unknown) throw new Error(`There is no part ${unknown}. The parts are: ${Object.keys(PARTS).join(', ')}.`)

console.log(`${type()} ${release()}, ${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}\n`)
console.log('| what | measured | at most |\n| --- | --- | --- |')
for (const [name, part] of Object.entries(PARTS)) {
  if (!wanted.includes(name)) continue
  for (const { what, value, budget } of await part()) {
    console.log(`| ${what} | ${value} | ${budget?.limit ?? ''}${budget?.holds === false ? ' OVER' : ''} |`)
    if (budget?.holds === false) process.exitCode = 1
  }
}
