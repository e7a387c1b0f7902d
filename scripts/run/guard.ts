import { type Draft, emit, isRunning, reject, setLive } from '../core/draft.ts'
import type { Change } from '../kernel/action.ts'
import { refuseHere } from './guidance.ts'
import { holdInPlace, isGuided, pausesBetweenSteps } from './holds.ts'
import { openStep } from './tree.ts'

const noPhase = (tool: string): string =>
  `Refused: the pace is guided, so changes are made only inside an open phase. First call ${tool} with ` +
  '{"plan": [{"title": "…"}, …]}; a small job is a plan of one phase. A subagent reports back instead. The person can lift this with /pace narrated.'

const MAY_ONLY_READ = 'Reins could not tell that this command only reads. If it does, use Read or a simpler command.'

const NEEDS_APPROVAL =
  "Reins: the run is held, so this command needs the person's approval. Without it, answer from what you can read."

/** Refuses a change that no open step covers. */
export function guardByPace(draft: Draft, change: Change): void {
  const { control } = draft
  const hint = change.kind === 'shell' ? MAY_ONLY_READ : undefined
  if (control.kind === 'blocked') refuseHere(draft)
  if (!isRunning(draft) && isGuided(draft))
    reject(
      `${noPhase(draft.live.toolName('phase'))} ${hint ?? ''}`.trim(),
      'the pace is guided, so changes are made only inside an open phase',
    )
  if (!isRunning(draft)) return
  if (control.kind === 'held' && control.reply === 'question' && change.kind === 'shell')
    return emit(draft, { kind: 'ask', text: NEEDS_APPROVAL })
  if (control.kind === 'held' || (isGuided(draft) && control.kind !== 'aside' && !openStep(draft.run)))
    refuseHere(draft, undefined, hint)
  if (!pausesBetweenSteps(draft)) return
  const changes = (draft.live.changes ?? 0) + 1
  setLive(draft, { changes })
  if (changes >= draft.live.options.changesPerPhase) holdInPlace(draft, 'limit')
}
