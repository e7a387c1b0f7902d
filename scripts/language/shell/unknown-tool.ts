import type { UnknownCall } from '../../kernel/events.ts'
import { unlessEmpty } from '../../kernel/part.ts'
import { resolvedPath } from '../../text/paths.ts'
import { isCode, isSource } from '../source-files.ts'
import type { Authoring } from './authoring.ts'
import { commit, type Effect, onTheRemote, patchedFiles, push, type Target, write } from './effects.ts'

const CONTENT_FIELD = /content|text|code|body|source|new|replace|insert|patch|diff|edit|data|value/i
const READS = /^(?:read|get|view|list|search|find|grep|show|stat|describe|open|inspect|lint|analy[sz]e|diagnostics?)$/
const WRITES = /(?:write|edit|patch|replace|insert|append|apply|create|update|modify|save|refactor|^put)(?:files?)?$/

/** What can be told of a tool that Reins does not know, from its name and its arguments, whatever their fields are called. */
export function readUnknownTool(
  { name, texts }: UnknownCall,
  cwd: string,
): { effects: Effect[]; targets: Target[]; authoring: Authoring[]; mentions: string[]; commands: string[] } {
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
  const onlyReads = !writes && words.some((word) => READS.test(word))
  const removes = /delete|remove|move|rename/i.test(name)

  const content = texts.filter(isContent).map(([, text]) => text)
  const patched = texts.flatMap(([, text]) => patchedFiles(text))
  const pathsWhere = (isWanted: (field: string, path: string) => boolean): string[] =>
    texts.flatMap((each) => (isPath(each) && isWanted(...each) ? each[1].replace(/^file:\/\//, '') : []))
  const changed =
    !onlyReads && !/git/i.test(name) && (writes || removes || content.length > 0)
      ? pathsWhere((field, path) => /path|file|^(?:source|destination|target|uri)$/i.test(field) || isSource(path))
      : []
  const mentions = [...pathsWhere((field) => /path|file/i.test(field)), ...patched].map((path) =>
    resolvedPath(cwd, path),
  )
  const named = onlyReads ? [] : pathsWhere(() => true)
  const mayBringCode =
    writes && !texts.some(([field]) => /path|file/i.test(field)) && content.some((text) => isCode(text))
  const branches = texts.flatMap(([field, text]) => (field === 'branch' ? text : []))
  const git = /^(?:git[_-]?)?(commit|push)$/i.exec(name)?.[1]?.toLowerCase()
  return {
    effects: [
      ...[...patched, ...changed].map((path) => ({ ...write(resolvedPath(cwd, path), removes), isByHand: !removes })),
      ...(/^(?:push_files|create_or_update_file|merge_pull_request)$/.test(name) ? onTheRemote(branches) : []),
      ...(git ? [git === 'push' ? push('push', unlessEmpty(branches)) : commit()] : []),
    ],
    targets: writes ? mentions.map((path) => ({ path })) : [],
    authoring: [
      { named: patched, isUnsure: mayBringCode },
      content.length ? { named } : { named: [], mayWrite: named },
    ],
    mentions,
    commands: texts.filter(isCommand).map(([, command]) => command),
  }
}
