import { hasCommitted } from '../../history/changes.ts'
import { hasBuildName } from '../../history/entries.ts'
import { tellAgentLater } from '../../kernel/briefs.ts'
import type { Context, Feature } from '../../kernel/context.ts'
import type { Change } from '../../kernel/events.ts'
import { livePart } from '../../kernel/part.ts'
import { refuse, type Verdict } from '../../kernel/verdict.ts'
import { splitAt } from '../../language/shell/chain.ts'
import { type Effect, isDeed } from '../../language/shell/effects.ts'
import { checkOf, folderOf } from '../../session/checks.ts'
import { effectsNow } from '../../session/effects.ts'
import { machineOf, recorderOf } from '../../session/history.ts'
import type { CheckResult } from '../../session/verdicts.ts'
import { isAtOrUnder, isSamePath, pathWithin } from '../../text/paths.ts'
import { listed } from '../../text/plain.ts'
import { excused, failureText, keepResult, offerToAccept, withOutput } from './failures.ts'
import {
  deletesOnly,
  type GitCall,
  gitCallsIn,
  leftOut,
  otherPushed,
  stagedBy,
  switchesBranch,
  upTo,
} from './git-calls.ts'
import { checkLine } from './receipt.ts'
import { placeFor, readsIndex, runOnce } from './running.ts'

const COMMITTED = livePart<{
  /** The folders in which a command has made a commit that nobody has looked at yet. */
  folders?: string[]
  /** The verdict with which the latest commit was let through. */
  letThrough?: CheckResult
  /** Why the latest commit or push was refused, if sending it again gets it through. */
  advised?: string[]
}>({})

/** Runs the check before commits. It comes after the other features, so that it does not run for a call that they refuse. */
export const commitCheck: Feature = {
  guard: guardCommit,
  on: {
    async recorded({ entries }, context) {
      if (!checkOf(context, 'before-commit')) return
      for (const entry of entries.filter(({ by, refs, isUnsure }) => by === 'shell' && refs && !isUnsure))
        if (await hasCommitted(machineOf(context), [entry]).catch(() => false))
          context.update(COMMITTED, ({ folders = [] }) => ({ folders: [...folders, entry.folder] }))
    },
    changed: ({ change }, context) => checkAfterwards(change, context),
  },
}

/** Whether an effect changes a file that the check would have to see. */
function isWriteIn(folder: string, effect: Effect): boolean {
  const path = effect.kind === 'write' ? pathWithin(folder, effect.path) : undefined
  return (
    (path !== undefined && !path.startsWith('.git/') && !hasBuildName(path)) ||
    (effect.kind === 'write' && effect.path === folder)
  )
}

const isApart = (a: string, b: string): boolean => !isAtOrUnder(a, b) && !isAtOrUnder(b, a)

/** Whether git brings in other files before a commit or a push, or stages before a check that reads what is staged. */
const changesByGit = (calls: GitCall[], check: string): boolean =>
  upTo(calls, 'commit', 'push').some(
    (call, _, all) => (call.name === 'pull' || switchesBranch(call)) && !isApart(call.folder, all.at(-1)?.folder ?? ''),
  ) ||
  (readsIndex(check) && upTo(calls, 'commit').some(stagedBy))

const asTwoCalls = (command: string, deed: string): Verdict =>
  refuse(
    `Refused: the person's check, \`${command}\`, has to see the files before a ${deed}, and this call changes or stages them first. Send the change and the ${deed} as two calls; they can share a reply.${readsIndex(command) ? ' Stage with `git add`, and give `git commit` no -a and no paths.' : ''}`,
    `the check has to see that change before the ${deed}`,
  )

/** Gives a refusal the first time, and none if the agent then asks for the same again, and so means it. */
function unlessMeant(context: Context, advice: string, reason: string): Verdict {
  const { advised = [] } = context.read(COMMITTED)
  if (advised.includes(advice)) return
  context.update(COMMITTED, { advised: [...advised, advice] })
  return refuse(`Refused, and no part of the call was run: ${advice}`, reason)
}

/** Whether a chain such as `sed … && npm run lint && git commit` runs the check just before its commit, and stops if that fails. */
async function checksItself(context: Context, change: Change, command: string): Promise<boolean> {
  const parts = change.kind === 'shell' && splitAt(change.command, command)
  if (!parts) return false
  const read = (text: string) => effectsNow(context, { kind: 'shell', command: text })
  const [{ effects: before, runs: earlier }, { effects: after, runs }] = await Promise.all([
    read(parts.before),
    read(`${parts.before} ${parts.after}`),
  ])
  const rest = after.slice(before.length)
  if (changesByGit(gitCallsIn(runs).slice(gitCallsIn(earlier).length), '')) return false
  const isHere = rest
    .filter(isDeed)
    .every(({ folder = '' }) => isSamePath(folder.replace(/\/$/, ''), folderOf(context, command)))
  return isHere && !before.some(isDeed) && rest.slice(0, rest.findLastIndex(isDeed)).every(isDeed)
}

/** Where the check has to run for a call, each with its last commit or push. What is `unchecked` is pushed, and in no checkout. */
async function placesOf(
  context: Context,
  command: string,
  effects: Effect[],
  calls: GitCall[],
): Promise<{ deeds: Map<string, { name: string; at: number }>; unchecked: string[] }> {
  const deeds = new Map<string, { name: string; at: number }>()
  const unchecked = new Set<string>()
  for (const [at, effect] of effects.entries()) {
    if (!isDeed(effect)) continue
    const { folder = context.folder, kind, name } = effect
    if (!(await placeFor(context, command, folder))) continue
    const pushes = calls.filter((call) => call.name === 'push' && isSamePath(call.folder, folder))
    if (kind === 'push' && pushes.length > 0 && pushes.every(deletesOnly)) continue
    const others = kind === 'push' ? await otherPushed(context, folder, pushes) : []
    for (const { source, worktree } of others) if (!worktree) unchecked.add(source)
    const pushesOwn = !others.length || effect.branches.length > others.length || effect.branches.includes('*')
    for (const each of [pushesOwn && folder, ...others.map(({ worktree }) => worktree)]) {
      const place = each && (await placeFor(context, command, each))
      // `npm version` writes its own file, and cannot be split.
      if (place) deeds.set(place, { name: kind, at: name === 'version' ? at - 1 : at })
    }
  }
  return { deeds, unchecked: [...unchecked] }
}

/** Whether a call makes a worktree and commits or pushes elsewhere. Until it is made, nothing shows that its folder is the project's. */
async function entersNewWorktree(
  context: Context,
  command: string,
  effects: Effect[],
  calls: GitCall[],
): Promise<boolean> {
  for (const { name, rest, folder } of upTo(calls, 'commit', 'push')) {
    const isElsewhere = effects.some((each) => isDeed(each) && !isSamePath(each.folder ?? folder, folder))
    if (name === 'worktree' && rest[0] === 'add' && isElsewhere && (await placeFor(context, command, folder)))
      return true
  }
  return false
}

async function guardCommit(change: Change, context: Context): Promise<Verdict> {
  const command = checkOf(context, 'before-commit')
  if (!command || change.kind === 'edit') return
  const { effects, runs } = await effectsNow(context, change)
  if (!effects.some(isDeed)) return
  const calls = gitCallsIn(runs)
  const isInChain = await checksItself(context, change, command)
  if (await entersNewWorktree(context, command, effects, calls)) return asTwoCalls(command, 'commit')
  const { deeds, unchecked } = await placesOf(context, command, effects, calls)
  const isChangedByGit = changesByGit(calls, command)
  const [, early] =
    [...deeds].find(
      ([place, { at }]) => isChangedByGit || effects.slice(0, at).some((each) => isWriteIn(place, each)),
    ) ?? []
  if (!isInChain && (early || (isChangedByGit && unchecked.length > 0)))
    return asTwoCalls(command, early?.name ?? 'push')
  const others = listed(unchecked, 3)
  const unseen =
    unchecked.length > 0 &&
    unlessMeant(
      context,
      `the person's check, \`${command}\`, judges the files on disk, and this call pushes ${others}, which is not checked out. Switch to it, and push in a call of its own. If you cannot, send the same call again, and the person is told that it went unchecked.`,
      `the check has to see ${others} before the push`,
    )
  if (unseen) return unseen
  for (const [place, { name }] of deeds) {
    const { stale, all } = readsIndex(command) ? { stale: [], all: [] } : await leftOut(context, place, calls)
    const refusal =
      stale.length > 0 &&
      unlessMeant(
        context,
        `the person's check, \`${command}\`, judges the files on disk, and what is staged of ${listed(stale, 8)} is not what is there. Run \`git add\` on that first. If you mean to commit only what is staged, send the same call again.`,
        'what is staged is not what the check sees',
      )
    if (refusal) return refusal
    if (isInChain) continue
    const verdict = await runOnce(context, command, place)
    const caveats = all.length ? [`it ran with changes that are not in the ${name}: ${listed(all, 2)}`] : []
    const result = excused(context, verdict.kind === 'passed' ? { ...verdict, caveats } : verdict, 'commit')
    if (result.kind === 'interrupted')
      return refuse(`Refused: the check before the ${name} was interrupted.`, 'the check was interrupted')
    const line = checkLine(result, `before the ${name}`)
    if (!keepResult(context, result, 'commit')) {
      context.outcome.say({ kind: 'detail', text: line })
      tellAgentLater(context, `Reins: ${line}`)
      context.update(COMMITTED, { letThrough: verdict })
      continue
    }
    context.outcome.say({ kind: 'failed', text: line })
    context.update(COMMITTED, { advised: [] })
    offerToAccept(context)
    const advice =
      result.kind === 'could not run' ? 'Tell the person.' : 'Fix the cause and try again, or tell the person.'
    return refuse(
      withOutput(
        result,
        `Refused, and no part of the call was run: before a ${name}, ${failureText(result)}.`,
        `${advice} Do not work around it. They can let one ${name} through with /reins check accept.`,
      ),
      `no ${name} while the check fails`,
    )
  }
  context.update(COMMITTED, { advised: [] })
  if (!unchecked.length) return
  const line = checkLine({ command, kind: 'not run', detail: `${others} is not checked out` }, 'before the push')
  context.outcome.say({ kind: 'detail', text: line })
}

/** A script can commit, or change the files before a commit, where no reading of its command would tell. */
async function checkAfterwards(change: Change, context: Context): Promise<void> {
  const command = checkOf(context, 'before-commit')
  if (!command || change.kind === 'edit') return
  await recorderOf(context).settle()
  const { folders = [], letThrough } = context.read(COMMITTED)
  if (!folders.length) return
  context.update(COMMITTED, { folders: [] })
  const { effects, runs } = await effectsNow(context, change)
  const calls = gitCallsIn(runs)
  // The files are then another branch's, and no longer those that were committed.
  if (calls.slice(upTo(calls, 'commit', 'merge', 'cherry-pick', 'revert').length).some(switchesBranch)) return
  if (readsIndex(command) && effects.some((each) => each.kind === 'commit')) return
  const when = 'after a commit that Reins could not hold back'
  for (const place of new Set(await Promise.all(folders.map((folder) => placeFor(context, command, folder))))) {
    const result = place && (await runOnce(context, command, place))
    if (!result || result === letThrough) continue
    if (result.kind === 'passed' && readsIndex(command)) {
      const caveats = ['if it reads only what is staged, it did not see that commit']
      context.outcome.say({ kind: 'detail', text: checkLine({ ...result, caveats }, when) })
    }
    if (!keepResult(context, result, 'commit')) continue
    context.outcome.say({ kind: 'failed', text: checkLine(result, when) })
    const text = `Reins: that command made a commit, and on its files ${failureText(result)}. Fix that, or tell the person.`
    return tellAgentLater(context, withOutput(result, text))
  }
}
