import { basename } from 'pathe'
import { type Draft, emit, refuse } from '../../core/draft.ts'
import type { HostEvents } from '../../core/events.ts'
import type { Session } from '../../core/session.ts'
import type { Change, Edit } from '../../kernel/action.ts'
import { extensionOf, isCode, isTest } from '../../language/source-files.ts'
import { inForce } from '../../modes/in-force.ts'
import { isOwnSource, projectPath } from '../../session/project-paths.ts'
import { quoted } from '../../text/plain.ts'
import { addedLogic, type Logic, mayHoldLogic } from './logic.ts'
import type { WorkingLevel } from './memory.ts'
import { writesSource } from './shell.ts'
import { isPersonsTurn } from './state.ts'
import { allowedAt, foldedNotice, levelName, MAX_SYNTAX_LINES, unknownCommand } from './texts.ts'

/** The most characters of an edit that go to the judge. */
const MAX_JUDGED = 6000

/** The level that binds the agent now. */
function bindingLevel({ modes, coach }: Session): WorkingLevel | undefined {
  const level = inForce(modes, 'coach')
  return level === 'off' || coach?.override ? undefined : level
}

export function guardByCoach(draft: Draft, change: Change): void {
  const level = bindingLevel(draft)
  if (!level) return
  if (change.kind === 'edit') return isOwnSource(draft.live, change.path) ? guardEdit(draft, level, change) : undefined
  const verdict = writesSource(change, draft.live)
  if (verdict === 'writes-source')
    refuseAt(level, 'this writes source, by the shell or another tool', {
      instead: `${level === '1' ? '' : 'Use Edit or Write instead. '}${allowedAt(level, draft.live.toolName('mode'))}`,
    })
  if (verdict === 'unknown') emit(draft, { kind: 'ask', text: unknownCommand(level) })
}

function guardEdit(draft: Draft, level: WorkingLevel, edit: Edit): void {
  const { coach, live } = draft
  if (level === '1')
    refuseAt('1', 'source files are for the person to write', { why: 'source files are for you to write' })
  if (coach?.turn.kind === 'explain')
    refuseAt(level, 'the last piece has not been explained back', {
      instead: `Ask the person to explain it in their own words. Once they have, call ${live.toolName('mode')} with {"explained": true}. They can also use /coach pass.`,
    })
  if (isPersonsTurn(coach))
    refuseAt('3', "it is the person's turn", {
      why: 'it is your turn',
      instead:
        'Tell them what their piece is, and review it once they have written it. They can also hand the turn back with /coach pass.',
    })
  if (level !== '2' || isTest(projectPath(live, edit.path) ?? '')) return
  const { path, text, replaces = '' } = edit
  // Removing a comment's marks can turn its text into code, so that needs the whole file too.
  const needsFile = addedLogic(replaces, text, extensionOf(path)) || /\/\*|\*\/|"""|'''/.test(replaces)
  if (needsFile || mayHoldLogic(replaces, text, extensionOf(path))) emit(draft, { kind: 'read-edited', edit })
}

/** With the file's text at hand, an edit is read in its place: inside a comment or a test module it is no logic. */
export function inspectEdit(
  draft: Draft,
  { edit: { path, text, replaces }, current = '' }: HostEvents['edit-in-place'],
): void {
  const isInFile = replaces !== undefined && current.includes(replaces)
  const before = isInFile ? current : (replaces ?? current)
  const after = isInFile ? current.replace(replaces, () => text) : text
  const logic = addedLogic(before, after, extensionOf(path))
  if (logic) refuseLogic(logic)
  if (text.length < MAX_JUDGED && mayHoldLogic(before, after, extensionOf(path)))
    emit(draft, {
      kind: 'judge-edit',
      path: basename(path),
      before: (replaces ?? current).slice(0, MAX_JUDGED),
      after: text,
    })
}

/** `reason` is for the agent, and for the person too unless there is a `why` for them. */
function refuseAt(level: WorkingLevel, reason: string, { why = reason, instead = allowedAt(level, '') } = {}): never {
  const wayOut = 'The person can use /coach override <reason> or /coach off.'
  refuse(`Reins, ${levelName(level)}: ${reason}. ${instead} ${wayOut}`, `${levelName(level)}: ${why}`)
}

export const refuseLogic = ({ line, text }: Logic): never =>
  refuseAt('2', `line ${line}, ${quoted(text)}, adds a loop, a branch or other logic`)

interface CodeBlock {
  source: string
  language?: string
  isClosed?: boolean
}

/** What level 1 shows in place of a block, if it hides it. An open fence is held back, since its length is not known yet. */
export function folded(session: Session, { source, language, isClosed }: CodeBlock): string | undefined {
  if (bindingLevel(session) !== '1') return undefined
  if (!isClosed) return ''
  const { length } = source.trimEnd().split('\n')
  return length > MAX_SYNTAX_LINES && isCode(source, language) ? foldedNotice(length) : undefined
}
