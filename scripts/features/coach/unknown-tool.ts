import type { UnknownCall } from '../../core/action.ts'
import type { Live } from '../../core/session.ts'
import type { WriteVerdict } from './shell.ts'
import { judgeShell } from './shell.ts'
import { isCode, isOwnSource } from './source-files.ts'

const CONTENT_FIELD = /content|text|code|body|source|new|replace|insert|patch|diff|edit|data|value/i
const READS =
  /(?:^|[_-])(?:read|get|view|list|search|find|grep|show|stat|describe|open|inspect|lint|analy[sz]e|diagnostics?)(?=$|[_\-A-Z])/
const WRITES = /write|edit|patch|replace|insert|append|apply|create|update|modify|save|put|refactor/i
const PATCHED_FILE = /^(?:\+\+\+ (?:b\/)?|\*\*\* (?:Update|Add) File: )(.+)/gm

/** Judges a tool that Reins does not know by all of its arguments, whatever their fields are called. */
export function judgeUnknownTool({ tool, texts }: UnknownCall, live: Live): WriteVerdict {
  const name = tool.split('__').at(-1) ?? tool
  const isCommand = ([field, text]: [string, string]) => /^(?:command|cmd|script)/i.test(field) && /\s/.test(text)
  const commands = texts.filter(isCommand).map(([, command]) => judgeShell({ command }, live))
  const isPath = (text: string) =>
    text.length < 1000 && !text.includes('\n') && (/^\S+$/.test(text) || /^(?:[a-z]:)?[\\/]/i.test(text))
  const named = texts.filter(([, text]) => isPath(text) && isOwnSource(live, text.replace(/^file:\/\//, '')))
  const patches = texts.some(([, text]) =>
    [...text.matchAll(PATCHED_FILE)].some(([, path = '']) => isOwnSource(live, path.trim())),
  )
  const content = texts.filter(
    (each) => !named.includes(each) && !isCommand(each) && (CONTENT_FIELD.test(each[0]) || each[1].includes('\n')),
  )
  const onlyReads = READS.test(name) && !WRITES.test(name)

  if (patches || commands.includes('writes-source') || (named.length && content.length && !onlyReads))
    return 'writes-source'
  const mayBringCode =
    WRITES.test(name) && !texts.some(([field]) => /path|file/i.test(field)) && content.some(([, text]) => isCode(text))
  return commands.includes('unknown') || (!onlyReads && named.length) || mayBringCode ? 'unknown' : 'free'
}
