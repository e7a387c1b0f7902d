import type { Change, Edit } from '../../core/action.ts'
import type { Draft } from '../../core/draft.ts'
import { emit, refuse } from '../../core/draft.ts'
import type { Session } from '../../core/session.ts'
import { addedLogic, type Logic } from '../coach/logic.ts'
import type { Working } from '../coach/memory.ts'
import { judgeShell } from '../coach/shell.ts'
import { extensionOf, isSource, isTest } from '../coach/source-files.ts'
import { inForce } from '../modes/in-force.ts'
import { REFUSALS, unknownCommand } from './texts.ts'

/** The level that binds the agent now. */
export function bindingLevel({ modes, coach }: Session): Working | undefined {
  const level = inForce(modes, 'coach')
  return level === 'off' || coach?.isLifted ? undefined : level
}

export function guardByCoach(draft: Draft, change: Change): void {
  const level = bindingLevel(draft)
  if (!level) return
  const ask = () => emit(draft, { kind: 'ask', text: unknownCommand(level) })
  if (change.kind === 'other-change') {
    if (change.path && isSource(change.path)) ask()
  } else if (change.kind === 'shell') {
    const verdict = judgeShell(change, draft.live.bin)
    if (verdict === 'writes-source') refuse(REFUSALS.shell(level))
    if (verdict === 'unknown') ask()
  } else if (isSource(change.path)) gateEdit(draft, level, change)
}

function gateEdit({ coach }: Draft, level: Working, edit: Edit): void {
  if (level === '1') refuse(REFUSALS.advise())
  if (coach?.isExplanationPending) refuse(REFUSALS.explanation(level))
  if (coach?.isPersonsTurn) refuse(REFUSALS.turn())
  const logic = level === '2' ? logicIn(edit) : undefined
  if (logic) refuse(REFUSALS.logic(logic))
}

/** With the file's text at hand, an edit is read in its place: inside a comment or a test module it is no logic. */
function logicIn({ path, text, replaces, current }: Edit): Logic | undefined {
  if (isTest(path)) return undefined
  const extension = extensionOf(path)
  if (replaces === undefined) return addedLogic(current ?? '', text, extension)
  const whole = current?.replaceAll('\r\n', '\n')
  if (!whole?.includes(replaces)) return addedLogic(replaces, text, extension)
  return addedLogic(
    whole,
    whole.replace(replaces, () => text),
    extension,
  )
}

/** What the host has to look up before this change can be judged. Most changes need nothing. */
export function factsFor(session: Session, change: Change): 'file' | 'sources' | undefined {
  const level = bindingLevel(session)
  if (level === '3' && session.coach?.isPersonsTurn)
    return change.kind !== 'edit' || isSource(change.path) ? 'sources' : undefined
  if (level !== '2' || change.kind !== 'edit' || !isSource(change.path)) return undefined
  // Taking away a comment's marks can bring logic to life, so that needs the whole file too.
  return logicIn(change) || /\/\*|\*\/|"""|'''/.test(change.replaces ?? '') ? 'file' : undefined
}
