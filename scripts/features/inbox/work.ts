import { type Pickable, saying } from '../../core/effects.ts'
import { orRefusal, type Work } from '../../core/work.ts'
import { causeOf, codeOf } from '../../store/causes.ts'
import { lines, oneLine } from '../../text/plain.ts'
import { markdown } from '../../text/rows.ts'
import { readRun } from '../skill-run/run-files.ts'
import { readEntries } from '../unattended/decision-log.ts'
import { markDeadJobs } from '../unattended/jobs.ts'
import { closeAnswered } from './answers.ts'
import { answerItem, dismiss, findItem, readEveryInbox, readInbox, takeAnswers } from './inbox-file.ts'
import type { ItemKind } from './items.ts'
import { fullReport } from './report.ts'
import { whatWaits } from './tally.ts'
import { inboxText, itemLine, originText, waitingLine } from './texts.ts'

const ACTIONS: Record<ItemKind, Pickable['actions']> = {
  run: ['resume', 'dismiss'],
  question: ['answer', 'dismiss'],
  decision: ['answer', 'dismiss'],
  job: ['dismiss'],
}

const explain = (error: Error): string =>
  codeOf(error) ? `That could not be saved (${causeOf(error)}).` : error.message

export const inboxWork: Work = {
  facts(event, { session, project, warnOnce }) {
    if (event.kind !== 'prompt' || session.live.hasReadInbox) return undefined
    return takeAnswers(project).then(
      (briefs) => ({ kind: 'answered', briefs }),
      (error) => warnOnce(`The answers from your terminal could not be collected (${causeOf(error)}).`),
    )
  },
  chores: {
    'show-report': (chore, context) =>
      orRefusal(
        context,
        (error) => `There is no report: ${causeOf(error)}.`,
        async () => context.outcome.say(markdown(await fullReport(chore, context))),
      ),
    async 'show-inbox'({ isAll, limit }, { project, ports, outcome }) {
      await markDeadJobs(project, ports.run).catch(() => {})
      const { items, warnings } = await (isAll ? readEveryInbox : readInbox)(project)
      const now = project.files.now()
      const text = inboxText(items, now, { limit, withRoots: isAll })
      const options = items.slice(0, limit).map((item) => ({
        id: item.id,
        label: itemLine(item, now),
        detail: lines(item.detail, originText(item, isAll)),
        actions: ACTIONS[item.kind],
      }))
      const title =
        items.length > limit
          ? `Inbox: the newest ${limit} of ${items.length}. --limit ${items.length} shows all`
          : 'Inbox'
      outcome.warnings.push(...warnings.slice(0, 3))
      outcome.answers.push(items.length ? { kind: 'pick', title, text, options } : saying(text))
    },
    'show-waiting': (_, { project, session, outcome }) =>
      outcome.attempt(
        async () => waitingLine(await whatWaits(project, session.id)),
        (cause) => `Couldn't look at what waits (${cause}).`,
      ),
    dismiss: ({ id }, context) =>
      orRefusal(context, explain, async () => context.outcome.say(await dismiss(context.project, id))),
    'answer-item': ({ id, words }, context) =>
      orRefusal(context, explain, async () => {
        const { project, outcome } = context
        const { item, brief } = await answerItem(project, id, words, { here: project.root })
        outcome.say([`Answered: ${item.text}`, !brief && `The next session in ${oneLine(item.root)} gets it.`])
        return brief ? { kind: 'answered', briefs: [brief], words } : undefined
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
        const [from, { entries }] = await Promise.all([context.sessions.byId(run.session), readEntries(project)])
        return { kind: 'run-found', run, from, entries: entries.filter(({ session }) => session === run.session) }
      }),
  },
}

export const answerWork: Work = {
  facts: (event, context) =>
    event.kind === 'prompt' && !event.command && context.session.parked
      ? closeAnswered(context, event.text).catch((error) =>
          context.warnOnce(`The inbox could not be updated (${causeOf(error)}).`),
        )
      : undefined,
}
