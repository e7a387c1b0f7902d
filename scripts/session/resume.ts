import type { Entry } from '../history/entries.ts'
import type { Person } from '../kernel/context.ts'
import { isRefusal, type Verdict } from '../kernel/verdict.ts'
import { setting } from '../modes/axes.ts'
import { valueOn } from '../modes/modes.ts'
import { isGuided } from '../run/holds.ts'
import type { Run } from '../run/run.ts'
import { type Resuming, takeUp } from '../run/start.ts'
import { chosenCheck, eachCheck, setChecks } from './checks.ts'
import { addEntries, historyIn, type Viewed } from './history.ts'
import { choose, modesIn } from './modes.ts'
import { withoutTrail } from './old-formats.ts'
import { moveRun, runIn, storedRunIn, tryMove } from './run.ts'

/**
 * Takes up a run that another session left, with what that session recorded of it. One that starts held also gets that
 * session's hold, guided pace, check and stop points.
 */
export async function resumeRun(person: Person, run: Run, how: Resuming): Promise<Verdict> {
  const from = await person.records.byId(run.session)
  const last = how.startsHeld && from && storedRunIn(from).run?.id === run.id ? from : undefined
  const left = last && storedRunIn(last)
  const tried = tryMove(person, takeUp, run, how, left)
  if (isRefusal(tried)) return tried

  if (last && !run.skill && valueOn(modesIn(last), 'pace') === 'guided' && !isGuided(runIn(person)))
    await choose(person, [setting('pace', 'guided')])
  if (last)
    setChecks(
      person,
      eachCheck((kind) => chosenCheck(person, kind) ?? chosenCheck(last, kind)),
    )

  const ofRun = ({ history = [] }: Viewed): Entry[] => history.filter((entry) => entry.run === run.id)
  const theirs = from ? ofRun(historyIn(from)) : []
  const known = new Set(ofRun(historyIn(person)).map((entry) => `${entry.from} ${entry.to}`))
  const entries = theirs.length ? theirs : ofRun(withoutTrail(run))
  const missing = entries.filter((entry) => !entry.isReverted && !known.has(`${entry.from} ${entry.to}`))
  addEntries(person, missing)
  return moveRun(person, takeUp, run, how, left)
}
