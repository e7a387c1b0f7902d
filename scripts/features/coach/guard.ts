import type { Change, Edit } from '../../core/action.ts'
import type { Draft } from '../../core/draft.ts'
import { emit, refuse } from '../../core/draft.ts'
import type { HostEvents } from '../../core/events.ts'
import type { Session } from '../../core/session.ts'
import { baseName } from '../../text/names.ts'
import { inForce } from '../modes/in-force.ts'
import { addedLogic, isDoubtful } from './logic.ts'
import type { Working } from './memory.ts'
import { judgeShell } from './shell.ts'
import { extensionOf, isOwnSource, isTest, projectPath } from './source-files.ts'
import { REFUSALS, unknownCommand } from './texts.ts'
import { judgeUnknownTool } from './unknown-tool.ts'

/** The level that binds the agent now. */
export function bindingLevel({ modes, coach }: Session): Working | undefined {
  const level = inForce(modes, 'coach')
  return level === 'off' || coach?.isLifted ? undefined : level
}

export function guardByCoach(draft: Draft, change: Change): void {
  const level = bindingLevel(draft)
  if (!level) return
  if (change.kind === 'edit') return isOwnSource(draft.live, change.path) ? guardEdit(draft, level, change) : undefined
  const verdict = change.kind === 'shell' ? judgeShell(change, draft.live) : judgeUnknownTool(change, draft.live)
  if (verdict === 'writes-source') refuse(REFUSALS.otherWay(level))
  if (verdict === 'unknown') emit(draft, { kind: 'ask', text: unknownCommand(level) })
}

function guardEdit(draft: Draft, level: Working, edit: Edit): void {
  const { coach, live } = draft
  if (level === '1') refuse(REFUSALS.advise())
  if (coach?.isExplanationPending) refuse(REFUSALS.explanation(level))
  if (coach?.isPersonsTurn) refuse(REFUSALS.turn())
  if (level !== '2' || isTest(projectPath(live, edit.path) ?? '')) return
  const { path, text, replaces = '' } = edit
  // Taking away a comment's marks can bring logic to life, so that needs the whole file too.
  const needsFile = addedLogic(replaces, text, extensionOf(path)) || /\/\*|\*\/|"""|'''/.test(replaces)
  if (needsFile || isDoubtful(replaces, text, extensionOf(path))) emit(draft, { kind: 'read-edited', edit })
}

/** With the file's text at hand, an edit is read in its place: inside a comment or a test module it is no logic. */
export function inspectEdit(
  draft: Draft,
  { edit: { path, text, replaces }, current = '' }: HostEvents['edit-in-place'],
): void {
  const [before, after] =
    replaces === undefined
      ? [current, text]
      : current.includes(replaces)
        ? [current, current.replace(replaces, () => text)]
        : [replaces, text]
  const logic = addedLogic(before, after, extensionOf(path))
  if (logic) refuse(REFUSALS.logic(logic))
  if (text.length < MAX_JUDGED && isDoubtful(before, after, extensionOf(path)))
    emit(draft, {
      kind: 'judge-edit',
      path: baseName(path),
      before: (replaces ?? current).slice(0, MAX_JUDGED),
      after: text,
    })
}

const MAX_JUDGED = 6000
