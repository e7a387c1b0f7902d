import type { EngineInterface } from 'claude-code'
import type { Action } from '../../core/action.ts'
import { isChange } from '../../core/action.ts'
import { factsFor } from '../../features/coach/guard.ts'
import { MAX_CODE } from '../../features/coach/logic.ts'
import { snapshotSources } from '../../features/coach/sources.ts'
import { readIfThere } from '../../store/files.ts'
import { readable } from '../../text/encoding.ts'
import { pathWithin } from '../../text/names.ts'
import { mod, runtimeOf, sendAndLog } from './context.ts'

/** While it is the person's turn at level 3, shows the engine the source as it is now. */
export async function showSources($: EngineInterface, { isAgents }: { isAgents: boolean }): Promise<void> {
  const { session, project } = await runtimeOf($)
  if (!session.coach?.isPersonsTurn) return
  const snapshot = await snapshotSources(project, session.coach.baseline)
  const news = (await sendAndLog($, { kind: 'sources', snapshot, isAgents })).text('tell')
  if (news) mod.news.push(news)
}

/** Makes an edit's path relative to the project, and looks up what the coach needs to judge the action. */
export async function withFacts($: EngineInterface, given: Action): Promise<Action> {
  const { session, project } = await runtimeOf($)
  if (!isChange(given)) return given
  const { files, root } = project
  const action = given.kind === 'edit' ? { ...given, path: pathWithin(root, given.path) ?? given.path } : given
  const needed = factsFor(session, action)
  if (needed === 'sources') await showSources($, { isAgents: false })
  if (needed !== 'file' || action.kind !== 'edit' || given.kind !== 'edit') return action
  const bytes = await readIfThere(files, given.path, MAX_CODE / 2 ** 20).catch(() => undefined)
  return bytes && !given.path.endsWith('.ipynb') ? { ...action, current: readable(bytes) } : action
}
