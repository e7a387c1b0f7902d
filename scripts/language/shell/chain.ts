import { parseCommand, QUOTED_TEXT } from './parse.ts'

const QUOTED = /"(?:\\[\s\S]|[^"\\])*"|'[^']*'/g
const HERE_DOCUMENT_IN_QUOTES = new RegExp(`"${QUOTED_TEXT.source}"`, 'g')

/**
 * Splits a command line at the last place where it runs exactly `part`, if all that follows depends on that part's
 * success. The line then exits with 0 only if the part did.
 */
export function splitAt(line: string, part: string): { before: string; after: string } | undefined {
  const at = line.lastIndexOf(part)
  if (at < 0) return undefined
  const [before, after] = [
    line.slice(0, at),
    line
      .slice(at + part.length)
      .replace(/^ 2>&1/, '')
      .trim(),
  ]
  if (!before.trim() && !after) return { before: '', after }
  const bare = (text: string): string =>
    text
      .replace(HERE_DOCUMENT_IN_QUOTES, '')
      .replace(QUOTED, '')
      .replace(/\d?>&\d/g, '')
  const isAlone =
    /(?:^|&&|;|\n)\s*$/.test(before) &&
    /^(?:&&|$)/.test(after) &&
    !/[;\n]|\|\||(?<!&)&(?!&)/.test(bare(`${part} ${after}`))
  const words = `${parseCommand({ command: part }).invocations.at(-1)?.words},`
  const { invocations } = parseCommand({ command: line })
  const isRun =
    invocations.some((each) => `${each.words},`.startsWith(words)) &&
    !invocations.some(({ program }) => /^(?:exit|export|source|\.)$/.test(program))
  return isAlone && isRun ? { before, after: after.slice(2) } : undefined
}
