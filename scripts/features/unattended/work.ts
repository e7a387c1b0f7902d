import type { Work } from '../../core/work.ts'
import { mayAsk } from '../../modes/in-force.ts'
import { replaceFile } from '../../store/atomic.ts'
import { ownPathToWrite } from '../../store/places.ts'
import { OWN_FOLDER } from '../../store/project.ts'
import { fileName } from '../../text/names.ts'
import { markdown } from '../../text/rows.ts'
import { appendEntry, readEntries } from './decision-log.ts'
import { decisionLog, recentLog } from './log-texts.ts'

const READS_COST = ['before-request', 'turn-start', 'answer', 'cut-short', 'prompt']

export const unattendedWork: Work = {
  facts({ kind }, { session, ports }) {
    const isCounting = session.limits !== undefined || !mayAsk(session.modes)
    if (kind !== 'command' && !(isCounting && READS_COST.includes(kind))) return undefined
    return ports.cost?.().then((cost) => cost && { kind: 'spent', ...cost })
  },
  chores: {
    log: ({ entry }, { project, outcome }) =>
      outcome.attempt(
        async () => outcome.noteBackup("Today's decision log", await appendEntry(project, entry)),
        (cause) =>
          `Couldn't write to ${OWN_FOLDER}/decisions (${cause}), so here is the entry:\n${decisionLog([entry])}`,
      ),
    'show-log': ({ isAll }, { project, outcome }) =>
      outcome.attempt(
        async () => {
          const { entries, warnings } = await readEntries(project)
          outcome.warnings.push(...warnings)
          return markdown(recentLog(entries, isAll))
        },
        (cause) => `Couldn't read ${OWN_FOLDER}/decisions (${cause}).`,
      ),
    'save-report'({ text }, { project, session, outcome }) {
      const name = `reports/${fileName(session.id)}-${project.files.now()}.md`
      return outcome.attempt(
        async () => replaceFile(project.files, await ownPathToWrite(project, name), () => `${text}\n`),
        (cause) => `Couldn't write ${OWN_FOLDER}/${name} (${cause}).`,
      )
    },
  },
}
