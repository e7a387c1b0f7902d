import {
  changesIn,
  changesOf,
  commitsIn,
  type FileChange,
  filesNamed,
  type NetSpan,
  netSpans,
  notableUnrestorableIn,
  patchLaunches,
  pathsOf,
} from '../../history/changes.ts'
import { canGoBack, changesFiles, type Entry, faultIn, totalFaultIn } from '../../history/entries.ts'
import type { Machine } from '../../history/store.ts'
import { fileFacts, fitted, lineCounts, unrestorableName, unrestorableNames, WIDTH } from '../../history/texts.ts'
import { tellAgentLater } from '../../kernel/briefs.ts'
import { type Context, type Person, projectPath } from '../../kernel/context.ts'
import type { PersonEvents } from '../../kernel/events.ts'
import type { Pickable, ReviewedFile } from '../../kernel/outcome.ts'
import { isRefusal, type Refusal, refuse, refuseUsage, type Verdict } from '../../kernel/verdict.ts'
import { wakeWithRequest } from '../../run/holds.ts'
import { entriesOf, historyIn, machineOf, type Viewed } from '../../session/history.ts'
import { moveRun, storedRunIn } from '../../session/run.ts'
import { turnId } from '../../session/turn.ts'
import { causeOf } from '../../store/causes.ts'
import { outputOf } from '../../store/programs.ts'
import { clip, lines, listed, printable, quoted } from '../../text/plain.ts'
import { detail } from '../../text/rows.ts'
import { latest, type Selection, select, type Turn, turnsOf } from './selection.ts'

// Shows what the agent changed: a diff, the list of turns, and a line under each turn.

/** Takes `--file <path>` off the end of a command's arguments. */
export function parseFile(context: Context, args: string): { name: string; file?: string } | Refusal {
  const [, name = args, typed] = /^(.*?)\s*--file(?:[ =]\s*|$)(.*)$/s.exec(args) ?? []
  if (typed === '') return refuseUsage('--file needs a path, such as --file src/app.ts.')
  return { name, file: typed && namedFile(context, typed) }
}

/** A file as the history names it. */
export function namedFile(context: Context, typed: string): string {
  const file = typed.replace(/^(["'])(.*)\1$/s, '$2')
  return /^(?:\/|[a-z]:)/i.test(file) ? (projectPath(context, file) ?? file) : file
}

/** What a person points at, and with a `file` the paths that it stands for. With no name, that file's latest change. */
export async function selectFile(
  machine: Machine,
  viewed: Viewed,
  name: string,
  file?: string,
): Promise<Selection & { only?: string[] }> {
  const selection = select(viewed, name)
  if (typeof selection === 'string') throw new Error(selection)
  if (!file) return selection
  try {
    return { ...selection, only: await filesNamed(machine, selection.entries, file) }
  } catch (error) {
    const earlier = { ...viewed, history: viewed.history?.filter((each) => !selection.entries.includes(each)) }
    if (name || !latest(earlier)) throw error
    return selectFile(machine, earlier, '', file).catch(() => Promise.reject(error))
  }
}

const MAY_BE_YOURS = 'Some of this may be your work: a command was running in the background.'

/** What a patch of these entries leaves out, or may wrongly hold. */
export function omissions(entries: Entry[], net: NetSpan[]): string[] {
  const copied = changesOf(net.filter(({ span }) => span.isCopy)).flatMap(pathsOf)
  const unrestorable = unrestorableNames(entries)
  return [
    copied.length > 0 && `Changed, but not shown, being ignored or outside the project: ${listed(copied)}.`,
    unrestorable.length > 0 && `Changed too, but not in the patch: ${listed(unrestorable)}.`,
    entries.some(({ isUnsure }) => isUnsure) && MAY_BE_YOURS,
    faultIn(entries) && `Part of that work has no snapshot (${faultIn(entries)}).`,
  ].filter((line) => typeof line === 'string')
}

export async function diffCommand(args: string, person: Person): Promise<Verdict> {
  const target = parseFile(person, args)
  if (isRefusal(target)) return target
  const selection = select(historyIn(person), target.name)
  if (typeof selection === 'string') return refuse(selection)
  return showDiff(person, target).catch((error) => refuse(`The diff cannot be shown: ${causeOf(error)}.`))
}

async function showDiff(context: Context, target: { name: string; file?: string }): Promise<void> {
  const { ports, outcome } = context
  const machine = machineOf(context)
  const { title, name, entries, only } = await selectFile(machine, historyIn(context), target.name, target.file)
  const fault = totalFaultIn(entries)
  if (fault) throw new Error(`a snapshot is missing (${fault})`)
  const net = await netSpans(machine, entries)
  const changes = changesOf(net).filter(({ path }) => only?.includes(path) ?? true)
  const launches = await patchLaunches(machine.project, net, [], only)
  const text = printable((await Promise.all(launches.map((launch) => outputOf(ports.run, launch)))).join(''))
  const omitted = omissions(entries, net)
  if (text)
    outcome.add({ kind: 'patch', title, name, text, counts: lineCounts(changes), files: reviewedFiles(changes, text) })
  outcome.say(text || omitted.length ? omitted : `${title} changed no files.`)
}

/** Splits a patch by file. In a header, git quotes a name that has odd characters much as JSON does. */
function reviewedFiles(changes: FileChange[], patch: string): ReviewedFile[] {
  const sections = patch.split(/^diff --git /m).map((text) => ({
    header: text.slice(0, text.indexOf('\n')),
    hunks: text.includes('\n@@') ? text.slice(text.indexOf('\n@@') + 1) : '',
  }))
  return changes.map((change) => {
    const ends = [` b/${change.path}`, ` ${JSON.stringify(`b/${change.path}`)}`]
    const own = sections.filter(({ header }) => ends.some((end) => header.endsWith(end)))
    const facts = fileFacts(change) + (change.isCopy ? ', not shown' : '')
    return { path: change.path, facts, hunks: own.map(({ hunks }) => hunks).join('') }
  })
}

const LISTED_TURNS = 20

/** A turn as a row of the history: the person's words, and under them its files and commits. */
async function rowOf(machine: Machine, { n, prompt, entries }: Turn): Promise<Pickable> {
  const [changes, commits] = await Promise.all([
    changesIn(machine, entries).catch(() => undefined),
    commitsIn(machine, entries).catch(() => []),
  ])
  const isReverted = entries.every((each) => each.isReverted)
  const fault = faultIn(entries) ?? (changes ? undefined : 'it has been pruned')
  const unrestorable = notableUnrestorableIn(entries).map(({ path }) => path)
  const paths = (changes ?? []).map(({ path }) => path)
  const facts = [
    changes?.length && `${fitted('', paths, 60)}  ${lineCounts(changes)}`,
    commits.length > 0 && fitted('Commits: ', commits.map(quoted), 72),
    unrestorable.length > 0 && fitted('Cannot be put back: ', unrestorable, 72),
    entries.some(({ isUnsure }) => isUnsure) && MAY_BE_YOURS,
    fault && clip(`No snapshot: ${fault}`, 72),
  ].filter((line) => typeof line === 'string')
  const hasFiles = entries.some(({ from, to }) => from !== to)
  const inGit = entries.some(({ head }) => head) ? 'Changed only the state of git' : 'No change seen'
  const none = hasFiles ? 'No net change, or its folder is gone' : inGit
  const label = `${n}  ${isReverted && entries.some(canGoBack) ? '(reverted) ' : ''}${prompt ? `"${clip(prompt, 60)}"` : '(no prompt on record)'}`
  return {
    id: `turn ${n}`,
    label,
    hint: `${commits.length && changes?.length ? 'Committed ' : ''}${facts[0] ?? none}`,
    detail: lines(label, ...(facts.length ? facts : [none]).map((line) => `   ${line}`)),
    actions: isReverted ? [] : ['diff', 'revert'],
  }
}

export async function historyCommand(args: string, person: Person): Promise<Verdict> {
  if (!/^(?:all)?$/i.test(args)) return refuseUsage('/reins history lists the turns, and takes only "all".')
  const turns = turnsOf(historyIn(person))
  if (!turns.length) return person.outcome.say('The agent has changed nothing in this session yet.')

  const shown = args ? turns : turns.slice(-LISTED_TURNS)
  const rows: Pickable[] = []
  for (const turn of shown) rows.push(await rowOf(machineOf(person), turn))
  const isPart = shown.length < turns.length
  const title = isPart
    ? `The last ${shown.length} of ${turns.length} turns. /reins history all lists them all`
    : 'Turns'
  const text = lines(
    isPart && title,
    ...rows.map((row) => row.detail),
    '/reins diff turn <n> shows one, and /reins revert turn <n> goes back to before it.',
  )
  person.outcome.add({ kind: 'pick', title, text, options: rows.toReversed() })
}

/** Names what this turn's commands changed outside any phase. Edits are on the screen already, and a phase has its receipt. */
export async function showShellChanges(context: Context): Promise<void> {
  const entries = entriesOf(historyIn(context), { turn: turnId(context) }).filter(
    (each) => each.by === 'shell' && !each.isUnsure && changesFiles(each),
  )
  if (!entries.length) return
  const changes = await changesIn(machineOf(context), entries).catch(() => [])
  const names = [
    ...changes.flatMap(({ path, note }) => (note === 'deleted' ? `${path} (deleted)` : [])),
    ...notableUnrestorableIn(entries).map(unrestorableName),
    ...changes.flatMap(({ path, note }) => (note === 'deleted' ? [] : path)),
  ]
  const hint = changes.length ? ' · /reins diff' : ''
  if (names.length) context.outcome.say(detail(fitted('Changed by the shell: ', names, WIDTH - hint.length) + hint))
}

/** A review's comments as one message from the person. */
export const reviewText = (title: string, comments: string[]): string =>
  lines(
    `My review of ${title.charAt(0).toLowerCase()}${title.slice(1)}. Please correct this:`,
    ...comments.map((each) => `- ${each}`),
  )

/** Sends the agent a review, which allows it to redo that phase. */
export function sendReview({ name, text }: PersonEvents['reviewed'], person: Person): Promise<Verdict> {
  const { run } = storedRunIn(person)
  const step = run?.steps.find(({ n, status }) => n === name && status === 'done')
  if (step && run && (!run.ended || !run.skill))
    tellAgentLater(
      person,
      `Reins: to make these corrections, call ${person.host.toolName('phase')} with {"redo": "${step.n}"${run.skill ? ', "reason": "review"' : ''}}.`,
    )
  return moveRun(person, wakeWithRequest, text)
}
