import type { Pickable } from '../../core/effects.ts'
import type { Bare } from '../../core/events.ts'
import type { StoredSession } from '../../core/session.ts'
import { orRefusal, type Work } from '../../core/work.ts'
import { causeOf, codeOf } from '../../store/causes.ts'
import { projectAt } from '../../store/project.ts'
import { lines, oneLine } from '../../text/plain.ts'
import { readRun } from '../skill-run/run-files.ts'
import { readEntries } from '../unattended/decision-log.ts'
import { markDeadJobs } from '../unattended/jobs.ts'
import { answerable, closeItems, dismiss, findItem, readEveryInbox, readInbox, takeAnswers } from './inbox-file.ts'
import type { ItemKind } from './items.ts'
import { whatWaits } from './tally.ts'
import { answerBrief, inboxText, itemLine, waitingLine, whence } from './texts.ts'

declare module '../../core/effects.ts' {
  interface Chores {
    'show-inbox': { isAll: boolean; limit: number }
    'answer-item': { id: string; words: string }
    'show-waiting': Bare
    dismiss: { id: string }
    /** With no id, the run that was last taken up. */
    'find-run': { id: string }
  }
}

declare module '../../core/work.ts' {
  interface Context {
    /** What another session has stored. */
    otherSession(id: string): Promise<StoredSession | undefined>
  }
}

const ACTIONS: Record<ItemKind, Pickable['actions']> = {
  run: ['resume', 'dismiss'],
  question: ['answer', 'dismiss'],
  decision: ['answer', 'dismiss'],
  job: ['dismiss'],
}

const explain = (error: Error): string =>
  codeOf(error) ? `That could not be saved (${causeOf(error)}).` : error.message

export const inboxWork: Work = {
  facts: (event, { session, project, warnOnce }) =>
    event.kind === 'prompt' && !session.live.hasAnswers
      ? takeAnswers(project).then(
          (briefs) => ({ kind: 'answered', briefs }),
          (error) => warnOnce(`The answers from your terminal could not be collected (${causeOf(error)}).`),
        )
      : undefined,
  chores: {
    async 'show-inbox'({ isAll, limit }, { project, ports, outcome }) {
      await markDeadJobs(project, ports.run).catch(() => {})
      const { items, warnings } = await (isAll ? readEveryInbox : readInbox)(project)
      const now = project.files.now()
      const text = inboxText(items, now, { limit, withRoots: isAll })
      const options = items.slice(0, limit).map((item) => ({
        id: item.id,
        label: itemLine(item, now),
        detail: lines(item.detail, whence(item, isAll)),
        actions: ACTIONS[item.kind],
      }))
      const title =
        items.length > limit
          ? `Inbox: the newest ${limit} of ${items.length}. --limit ${items.length} shows all`
          : 'Inbox'
      outcome.warnings.push(...warnings.slice(0, 3))
      outcome.answers.push(items.length ? { kind: 'pick', title, text, options } : { kind: 'say', text })
    },
    'show-waiting': (_, { project, session, outcome }) =>
      outcome.attempt(
        async () => waitingLine(await whatWaits(project, session.id)),
        (cause) => `Couldn't look at what waits (${cause}).`,
      ),
    dismiss: ({ id }, context) =>
      orRefusal(
        context,
        explain,
        async () => void context.outcome.answers.push({ kind: 'say', text: await dismiss(context.project, id) }),
      ),
    'answer-item': ({ id, words }, context) =>
      orRefusal(context, explain, async () => {
        const { project, outcome } = context
        const item = answerable(await findItem(project, id))
        const isHere = item.root === project.root
        await closeItems(
          await projectAt(project.files, project, item.root),
          [item.id],
          isHere ? undefined : answerBrief(item, words),
        )
        outcome.answers.push({
          kind: 'say',
          text: `Answered: ${item.text}${isHere ? '' : `\nThe next session in ${oneLine(item.root)} gets it.`}`,
        })
        return isHere ? { kind: 'answered', briefs: [answerBrief(item, words)], words } : undefined
      }),
    'find-run': ({ id }, context) =>
      orRefusal(context, explain, async () => {
        const { project } = context
        const item = id
          ? await findItem(project, id)
          : (await readInbox(project)).items.find(({ kind }) => kind === 'run')
        if (item && item.root !== project.root)
          throw new Error(`That is in ${oneLine(item.root)}. Take it up in a session there.`)
        const run = item?.run === undefined ? undefined : await readRun(project, item.run)
        if (!run)
          throw new Error(
            id ? `That is a ${item?.kind}, and only a run can be resumed.` : 'No unfinished run waits in this project.',
          )
        const [from, { entries }] = await Promise.all([
          run.session ? context.otherSession(run.session) : undefined,
          readEntries(project),
        ])
        return { kind: 'run-found', run, from, entries: entries.filter(({ session }) => session === run.session) }
      }),
  },
}
