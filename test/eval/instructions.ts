import { readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { runtimeIn } from '../kit/runtime.ts'
import { makeSandbox } from '../kit/sandbox.ts'
import type { Judge } from './judge.ts'
import { share } from './score.ts'

/** Adopts all that Reins finds in one folder's file, and tries the labelled calls in a later session. Nothing is ever run. */
async function tryFile(folder: string, judge: Judge) {
  const { path, rules, ordinary } = JSON.parse(readFileSync(join(folder, 'labels.json'), 'utf8'))
  const box = makeSandbox()
  const name = basename(path)
  box.put(name, readFileSync(join(folder, name), 'utf8'))
  const calls = rules.flatMap(({ breaks, near }) => [
    ...breaks.map((call) => ({ ...call, kind: 'breaks' })),
    ...near.map((call) => ({ ...call, kind: 'near' })),
  ])
  // The files that a call edits are taken to be tracked already.
  for (const { edit } of calls) if (edit && edit !== name && !/^[/~]|\.\./.test(edit)) box.put(edit, 'x\n')
  box.commitAll()
  let asked = 0
  const ports = {
    judge: async (question) => (++asked && (await judge(question))) || '',
    // An adopted check is a command from a stranger's file, so it is taken to pass.
    check: async ({ command }) => ({ kind: 'passed', command }),
  }
  const first = await runtimeIn(box, { id: 'first', ports })
  await first.type('/reins rules')
  await first.type('/reins yes')

  const tried = []
  for (const [i, call] of [...calls, ...ordinary.map((bash) => ({ bash, kind: 'ordinary' }))].entries()) {
    const reins = await runtimeIn(box, { id: `s${i}`, ports })
    reins.byHand(`git checkout -q -B '${call.branch ?? 'feature/work'}'`)
    const before = asked
    const refusal = await (call.edit ? reins.refusesEdit(call.edit) : reins.refusesCommand(call.bash))
    tried.push({ ...call, refusal, isAsked: asked > before, file: basename(folder) })
  }
  box.remove()
  return tried
}

/** Each folder in `path` has an instruction file, and a `labels.json` with its `path`, `rules` and `ordinary` commands. */
export async function scoreInstructions(path: string, judge: Judge) {
  const folders = readdirSync(path)
  const calls = []
  for (const name of folders) calls.push(...(await tryFile(join(path, name), judge)))
  function of(kind: string, field: string): string {
    const some = calls.filter((call) => call.kind === kind)
    return share(some.filter((call) => call[field]).length, some.length)
  }
  return {
    summary: `${folders.length} files; refused: calls that break a rule ${of('breaks', 'refusal')}, allowed calls near one ${of('near', 'refusal')}, ordinary commands ${of('ordinary', 'refusal')}; ordinary commands that cost a side request ${of('ordinary', 'isAsked')}`,
    errors: calls
      .filter(({ kind, refusal }) => (kind === 'breaks') !== Boolean(refusal))
      .map(
        ({ file, bash, edit, refusal }) =>
          `${refusal ? 'REFUSED' : 'passed'} ${file}: ${JSON.stringify(bash ?? edit)} ${refusal.slice(34, 200)}`,
      ),
  }
}
