import type { UnknownCall } from './action.ts'
import { isSource } from './source-files.ts'

const CONTENT_FIELD = /content|text|code|body|source|new|replace|insert|patch|diff|edit|data|value/i
const READS = /^(?:read|get|view|list|search|find|grep|show|stat|describe|open|inspect|lint|analy[sz]e|diagnostics?)$/
const WRITES = /(?:write|edit|patch|replace|insert|append|apply|create|update|modify|save|refactor|^put)(?:files?)?$/
const PATCHED_FILE = /^(?:\+\+\+ (?:b\/)?|\*\*\* (?:Update|Add|Delete) File: )(.+)/gm

export const patchedFiles = (patch: string): string[] =>
  [...patch.matchAll(PATCHED_FILE)].map(([, path = '']) => path.replace(/\t.*/, '').trim())

/** What can be told of a tool that Reins does not know, from its name and its arguments. */
interface CallReading {
  /** Its name, less its server's. */
  name: string
  writes: boolean
  onlyReads: boolean
  commands: string[]
  /** The files of any patch among its arguments. */
  patched: string[]
  /** The arguments that could be paths, each with its field. */
  paths: [field: string, path: string][]
  /** The arguments that could be a file's content. */
  content: string[]
}

export function readCall({ tool, texts }: UnknownCall): CallReading {
  const name = tool.split('__').at(-1) ?? tool
  const isCommand = ([field, text]: [string, string]): boolean =>
    /^(?:command|cmd|script)/i.test(field) && /\s/.test(text)
  const isPath = ([, text]: [string, string]): boolean =>
    text.length < 1000 && !text.includes('\n') && (/^\S+$/.test(text) || /^(?:[a-z]:)?[\\/]/i.test(text))
  const isContent = (each: [string, string]): boolean =>
    !isCommand(each) && !(isPath(each) && isSource(each[1])) && (CONTENT_FIELD.test(each[0]) || each[1].includes('\n'))
  const words = name.split(/[_.-]|(?<=[a-z])(?=[A-Z])/).map((word) => word.toLowerCase())
  // `get_edit_history` reads, and `get_or_create` writes.
  const isGetter =
    /^(?:get|list|read|view|show)$/.test(words[0] ?? '') && !words.some((word) => /^(?:and|or)$/.test(word))
  const writes = !isGetter && words.some((word) => WRITES.test(word))
  return {
    name,
    writes,
    onlyReads: !writes && words.some((word) => READS.test(word)),
    commands: texts.filter(isCommand).map(([, command]) => command),
    patched: texts.flatMap(([, text]) => patchedFiles(text)),
    paths: texts.filter(isPath).map(([field, path]) => [field, path.replace(/^file:\/\//, '')]),
    content: texts.filter(isContent).map(([, text]) => text),
  }
}
