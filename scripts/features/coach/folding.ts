import type { Session } from '../../core/session.ts'
import { bindingLevel } from './guard.ts'
import { isCode } from './source-files.ts'
import { foldedNotice, MAX_SYNTAX_LINES } from './texts.ts'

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
