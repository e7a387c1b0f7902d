import * as v from 'valibot'
import { readRuns } from '../../session/run-files.ts'
import { whenShutOut } from '../../store/causes.ts'
import { knownRoots, ownPath, ownPathToWrite, type Project, projectAt, projectHomePath } from '../../store/project.ts'
import { tryRecord, updateRecord } from '../../store/record.ts'
import { count, lines, quoted } from '../../text/plain.ts'
import { readEntries } from './decision-log.ts'
import { answerBrief, type Item, inboxText, itemsOf } from './inbox-items.ts'
import { type IsAlive, readJobs } from './jobs.ts'

/** The ids that the person has dealt with, and the answers that no agent has been given yet. */
const InboxSchema = v.object({ closed: v.array(v.string()), answers: v.array(v.string()) })

const NAME = 'inbox.json'
export const inboxPaths = (project: Project): string[] => [projectHomePath(project, NAME), ownPath(project, NAME)]

export async function closeItems(project: Project, ids: string[], answer?: string): Promise<void> {
  const update = (path: string) =>
    updateRecord(project.files, path, InboxSchema, (stored) => ({
      closed: [...new Set([...(stored?.closed ?? []), ...ids])],
      answers: [...(stored?.answers ?? []), ...(answer ? [answer] : [])],
    }))
  await update(projectHomePath(project, NAME)).catch(
    whenShutOut(async () => update(await ownPathToWrite(project, NAME))),
  )
}

/** Hands over the waiting answers, each to one session only. */
export async function takeAnswers(project: Project): Promise<string[]> {
  const taken = inboxPaths(project).map(async (path) => {
    let answers = (await tryRecord(project.files, path, InboxSchema)).value?.answers ?? []
    if (!answers.length) return answers
    await updateRecord(project.files, path, InboxSchema, (stored) => {
      answers = stored?.answers ?? []
      return stored && { ...stored, answers: [] }
    })
    return answers
  })
  return (await Promise.all(taken)).flat()
}

interface Inbox {
  items: Item[]
  warnings: string[]
}

/** What waits in one project, newest first, and how many records were read for it. */
export async function readInbox(project: Project, isAlive?: IsAlive): Promise<Inbox & { records: number }> {
  const [runs, log, jobs, ...inboxes] = await Promise.all([
    readRuns(project),
    readEntries(project),
    readJobs(project, isAlive),
    ...inboxPaths(project).map((path) => tryRecord(project.files, path, InboxSchema)),
  ])
  const closed = new Set(inboxes.flatMap(({ value }) => value?.closed ?? []))
  const all = itemsOf(project.root, runs.runs, log.entries, jobs.jobs)
  const faults = inboxes.flatMap(({ fault }) => (fault ? `The list of closed items is not used: ${fault}.` : []))
  const warnings = [...runs.warnings, ...log.warnings, ...jobs.warnings, ...faults]
  return {
    items: all.filter(({ id }) => !closed.has(id)),
    warnings,
    records: runs.runs.length + log.entries.length + jobs.jobs.length + warnings.length,
  }
}

export async function readEveryInbox(project: Project, isAlive?: IsAlive): Promise<Inbox> {
  const roots = new Set([project.root, ...(await knownRoots(project))])
  const all = await Promise.all(
    [...roots].map(async (root) => readInbox(await projectAt(project.files, project, root), isAlive)),
  )
  // Worktrees of one project share its paced runs.
  const items = all.flatMap((each) => each.items).reverse()
  const byId = new Map(items.map((item) => [item.id, item]))
  return { items: [...byId.values()].sort((a, b) => b.at - a.at), warnings: all.flatMap(({ warnings }) => warnings) }
}

/** The open item with this id, or the only one whose id starts so. This project's come first. */
export async function findItem(project: Project, id: string, isAlive?: IsAlive): Promise<Item> {
  const pick = (items: Item[]) => items.filter((item) => item.id.startsWith(id.toLowerCase()))
  const { items } = await readInbox(project, isAlive)
  const [item, other] = pick(items).length ? pick(items) : pick((await readEveryInbox(project, isAlive)).items)
  if (item && !other && id.length >= 3) return item
  throw new Error(lines(`${quoted(id)} is not the id of one open item.`, inboxText(items, project.files.now(), {})))
}

/** Closes one item, or all of this project's, and says what it did. */
export async function dismiss(project: Project, id: string, isAlive?: IsAlive): Promise<string> {
  const items = /^all$/i.test(id) ? (await readInbox(project, isAlive)).items : [await findItem(project, id, isAlive)]
  const [first] = items
  const ids = items.map((item) => item.id)
  if (first) await closeItems(await projectAt(project.files, project, first.root), ids)
  return items.length === 1 ? `Dismissed: ${first?.text}` : `Dismissed ${count(items.length, 'item')}.`
}

/**
 * Closes an item with the person's answer. If the item is in the project at `here`, the brief for the agent is
 * returned. Otherwise it is stored for the next session in the item's project.
 */
export async function answerItem(
  project: Project,
  id: string,
  words: string,
  { here, isAlive }: { here?: string; isAlive?: IsAlive },
): Promise<{ item: Item; brief?: string }> {
  const item = await findItem(project, id, isAlive)
  const { kind } = item
  if (kind === 'run' || kind === 'job')
    throw new Error(
      `That is a ${kind}, which takes no answer. ${kind === 'run' ? `/reins resume ${item.id} takes it up, and ` : ''}/reins dismiss ${item.id} closes it.`,
    )
  const brief = answerBrief(item, words)
  const isHere = item.root === here
  await closeItems(await projectAt(project.files, project, item.root), [item.id], isHere ? undefined : brief)
  return { item, brief: isHere ? brief : undefined }
}
