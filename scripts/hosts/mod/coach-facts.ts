import type { EngineInterface } from 'claude-code'
import { type Action, isChange } from '../../calls/action.ts'
import { MAX_CODE } from '../../coach/logic.ts'
import { factsFor } from '../../engine/coach-gate.ts'
import { readIfThere } from '../../store/files.ts'
import { snapshotSources } from '../../store/sources.ts'
import { readable } from '../../text/encoding.ts'
import { mod, runtimeOf, sendAndLog } from './context.ts'

/** While it is the person's turn at level 3, shows the engine the source as it is now. */
export async function showSources($: EngineInterface, { isAgents }: { isAgents: boolean }): Promise<void> {
  const { session, setup } = await runtimeOf($)
  if (!session.coach?.isPersonsTurn) return
  const snapshot = await snapshotSources(setup.project, session.coach.baseline)
  const news = (await sendAndLog($, { kind: 'sources', snapshot, isAgents })).text('tell')
  if (news) mod.news.push(news)
}

/** Makes an edit's path relative to the project, and looks up what the coach needs to judge the action. */
export async function withFacts($: EngineInterface, given: Action): Promise<Action> {
  const { session, setup } = await runtimeOf($)
  if (!isChange(given)) return given
  const { files, root } = setup.project
  const isInside = given.kind === 'edit' && given.path.startsWith(root) && /[\\/]/.test(given.path.charAt(root.length))
  const action = isInside ? { ...given, path: given.path.slice(root.length + 1) } : given
  const needed = factsFor(session, action)
  if (needed === 'sources') await showSources($, { isAgents: false })
  if (needed !== 'file' || action.kind !== 'edit' || given.kind !== 'edit') return action
  const bytes = await readIfThere(files, given.path, MAX_CODE / 2 ** 20).catch(() => undefined)
  return bytes && !given.path.endsWith('.ipynb') ? { ...action, current: readable(bytes) } : action
}
