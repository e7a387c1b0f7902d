import { hasRules, isControlFlow } from './control-flow.ts'
import { type Language, languageOf, type Token, tokensOf } from './tokens.ts'

/** More than this is generated or binary, and is let through unread. */
export const MAX_CODE = 256 * 1024

export interface Logic {
  line: number
  /** The line as written. */
  text: string
}

/** The first clear loop or branch in the lines that `after` has and `before` does not. */
export function addedLogic(before: string, after: string, extension: string): Logic | undefined {
  const language = languageOf(extension)
  if (!language || !hasRules(language) || after.length > MAX_CODE || after.includes('\0')) return undefined
  const added = logicLines(after, extension, language)
  if (!added.length) return undefined
  // Lines are counted instead of diffed, so logic that is only moved or indented is not new.
  const had = new Map<string, number>()
  for (const { key } of logicLines(before.slice(0, MAX_CODE), extension, language))
    had.set(key, (had.get(key) ?? 0) + 1)
  const fresh = added.find(({ key }) => {
    const left = had.get(key) ?? 0
    had.set(key, left - 1)
    return left <= 0
  })
  return fresh && { line: fresh.line, text: after.split('\n')[fresh.line - 1]?.trim() ?? '' }
}

function logicLines(code: string, extension: string, language: Language): { line: number; key: string }[] {
  const all = tokensOf(code, extension)
  const tokens = language === 'rust' ? withoutRustTests(all) : all
  const byLine = new Map<number, string>()
  for (const { line, text } of tokens) byLine.set(line, `${byLine.get(line) ?? ''}${text} `.slice(0, 400))
  const lines = new Set(
    tokens
      .filter(({ line }, at) => isControlFlow(language, { tokens, at, line: byLine.get(line) ?? '' }))
      .map(({ line }) => line),
  )
  return [...lines].map((line) => ({ line, key: byLine.get(line) ?? '' }))
}

const RUST_TEST = /^#\[(?:cfg\(test\)|(?:\w+::)?test)\]/

/** Rust keeps its tests in the same file, in items under `#[cfg(test)]` or `#[test]`. */
function withoutRustTests(tokens: Token[]): Token[] {
  let depth: number | undefined
  const texts = tokens.map(({ text }) => text)
  return tokens.filter(({ text }, at) => {
    if (text === '#' && RUST_TEST.test(texts.slice(at, at + 8).join(''))) depth ??= 0
    if (depth === undefined) return true
    if (text === '{') depth++
    if ((text === '}' && --depth === 0) || (text === ';' && depth === 0)) depth = undefined
    return false
  })
}

/** Over tokens joined by spaces: operators, keywords, chained calls, a call whose value is used, and nested calls. */
const COMPUTES = [
  /&&|\|\||\?\?|\? :| [-+*/%] [\w(]| [-+*/%^|&] ?= |<<|< < | [<>] ?= /,
  /\b(?:if|for|while|and|or|lambda|match|switch|reduce|catch|except|with|await|yield)\b/,
  /\) \??\. \w+ \(/,
  /(?:return|=>|->) [\w .]+ \(/,
  /\w \( [\w .,]*\w \(/,
]

/** Whether new lines compute something that may be logic or only wiring, so that the judge has to decide. */
export function mayHoldLogic(before: string, after: string, extension: string): boolean {
  const had = new Set(before.split('\n').map((line) => line.trim()))
  const added = after
    .slice(0, MAX_CODE)
    .split('\n')
    .filter((line) => !had.has(line.trim()))
  const code = tokensOf(added.join('\n'), extension)
    .map(({ kind, text }) => (kind === 'literal' ? '0' : text))
    .join(' ')
  return COMPUTES.some((sign) => sign.test(code))
}
