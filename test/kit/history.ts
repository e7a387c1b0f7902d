import { statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { hostIn, runtimeIn } from './runtime.ts'
import { REPO, type Sandbox } from './sandbox.ts'
import { sandbox, treeOf } from './world.ts'

export const TEMPORARY = '.reins-put-back.tmp'

export function repository(files: Record<string, string> = { 'a.txt': 'a\n', 'b.txt': 'b\n' }) {
  const box = sandbox()
  for (const [name, content] of Object.entries(files)) box.put(name, content)
  box.commitAll()
  return box
}

/** A guided run with its first phase open. */
export async function inPhase(box: Sandbox, options?) {
  const reins = await runtimeIn(box, options)
  await reins.type('/reins careful')
  await reins.plan('One', 'Two', 'Three')
  await reins.type('go')
  return reins
}

/** A session with no run, after one turn in which the agent's shell did this. */
export async function afterShell(box: Sandbox, work: string | (() => unknown), options?) {
  const reins = await runtimeIn(box, options)
  await reins.turn(() => reins.shell(work))
  return reins
}

/** All of a repository that a revert has to put back. */
export const gitStateOf = (box: Sandbox, folder = '.') => ({
  status: box.git('-C', folder, '--no-optional-locks', 'status', '--long').replace(/^HEAD detached.*/, 'detached'),
  head: box.git('-C', folder, 'rev-list', '-1', '--ignore-missing', 'HEAD', '--'),
  index: box.git('-C', folder, 'ls-files', '--stage'),
  branches: box.git('-C', folder, 'for-each-ref', '--format=%(refname) %(objectname) %(upstream)', 'refs/heads'),
  stashes: box.git('-C', folder, 'stash', 'list', '--format=%H'),
  files: treeOf(box.path(folder), { skip: ['.git', TEMPORARY] }),
})

/** The line of a revert that names what it spared. */
export const leftAlone = (shown: string): string => /^Left alone: .*/m.exec(shown)?.[0] ?? ''

export interface Fault {
  how: 'kill' | 'full disk'
  /** Which write fails, from 1. */
  at: number
  /** The writes that count, each as the name of the call and its path. */
  only?: RegExp
}

/** `options` for a runtime whose scripts fail at one write, during `failing`. */
export function faultyDisk(box: Sandbox) {
  const tally = join(box.base, 'writes')
  let env = {}
  const run = (launch) => hostIn(box).run({ ...launch, env: { ...launch.env, ...env } })
  return {
    options: { ports: { run } },
    async failing<T>({ how, at, only = /./ }: Fault, work: () => Promise<T>) {
      writeFileSync(tally, '')
      env = {
        NODE_OPTIONS: `-r ${JSON.stringify(join(REPO, 'test/kit/fault.cjs'))}`,
        FAULT: JSON.stringify({ how, at, only: only.source, tally }),
      }
      const result = await work()
      env = {}
      return { ...result, wasHit: statSync(tally).size >= at }
    },
  }
}
