/** The placeholder for code or a quotation. No phrase contains it, so its clause is never read as plain conversation. */
export const SET_ASIDE = '§'

const FENCE = /^\s*(`{3,}|~{3,}|"""|''')(?!.*\1)/
const TAG = /^\s*<([a-z][\w-]{0,30})(?: [^>]{0,200})?>(?!.*<\/)/i
/** Pastes that have a first and a last line of their own. */
const BLOCKS: [opens: RegExp, closer: string][] = [
  [/^<{7}/, '>>>>>>>'],
  [/^Traceback \(most recent/, 'Error'],
]
const SETTING = /^\s*[\w.-]+ ?[:=] ?\S+\s*$/
const OTHER_SETTING =
  /^\s*(?!pace|posture|intent|coach)[\w.-]+ ?[:=]\s*\S*\s*$|^={7}|^\s*[\^~]+\s*$|^\s*File "|(?:Error|Exception)\b.*:/i
const DIFF_START = /^(?:diff --git |@@ |--- \S|\+\+\+ \S|\+ )/
const NOT_PROSE =
  /^(?:>|[$#%] |\/\/|\/\*|--|[+-][^\s-]|\+|[✓✔✕✗×●⏺⎿|{<]|\[?\d{4}-\d\d-\d\d|\[?\d\d:\d\d|\[[\w :.-]{1,30}\]|(?:INFO|WARN|WARNING|ERROR|DEBUG|TRACE|FATAL|FAIL|PASS|TODO|FIXME)\b|(?:remote|fatal|error|warning|hint|npm|std(?:out|err)):|.{0,24}\d\d:\d\d:\d\d|at \S+ \(|[0-9a-f]{7,40} )/

/** Each span is bounded, so an opening mark that is never closed costs a fixed amount. */
const INLINE =
  /`{1,3}[^`]{0,600}`{0,3}|"[^"]{0,600}"?|[“„«「][^“”„«»「」]{0,600}[”“»」]?|(?<![\p{L}\d])['‘](?=\p{L})(?:[^'‘’\n]|['’](?=\p{L})){1,300}['’](?![\p{L}\d])/gu

/** The lines that the person wrote as their own words. Code, quotes, logs and diffs are set aside. */
export function proseLines(text: string): string[] {
  const lines = text.trim().split(/\r\n?|\n/)
  const hasDiff = lines.some((line) => DIFF_START.test(line))
  let closer: string | undefined
  const kept = lines.map((line, i) => {
    if (closer) {
      if (line.includes(closer)) closer = undefined
      return SET_ASIDE
    }
    const start = line.slice(0, 300)
    const tag = TAG.exec(start)?.[1]
    closer = FENCE.exec(start)?.[1] ?? (tag && `</${tag}`) ?? BLOCKS.find(([opens]) => opens.test(start))?.[1]
    // Among other `key: value` lines, even "pace: autopilot" is a file's content.
    const isSetting = (other = '') => OTHER_SETTING.test(other.slice(0, 300))
    if (SETTING.test(start) && (isSetting(lines[i - 1]) || isSetting(lines[i + 1]))) return SET_ASIDE
    const isIndented = /^(?: {4}|\t)/.test(line) || (hasDiff && /^[- ]/.test(line))
    return closer || isIndented || NOT_PROSE.test(start.trimStart()) ? SET_ASIDE : line
  })
  return bothEndsOf(kept.filter((line, i) => line !== SET_ASIDE || kept[i - 1] !== SET_ASIDE).join('\n')).flatMap(
    (part) => part.replace(INLINE, ` ${SET_ASIDE} `).split('\n'),
  )
}

const END_LENGTH = 4000

/** What a person says stands before or after a long paste, not in the middle of it, so only the two ends are read. */
function bothEndsOf(prose: string): string[] {
  if (prose.length <= 2 * END_LENGTH) return [prose]
  return [`${prose.slice(0, END_LENGTH)} ${SET_ASIDE}`, `${SET_ASIDE} ${prose.slice(-END_LENGTH)}`]
}
