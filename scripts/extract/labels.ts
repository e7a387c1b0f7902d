import { STEP_WORD } from './vocabulary.ts'

export interface Label {
  /** As written: `0`, `3.5`, `2a`. */
  n: string
  /** For ordering. */
  rank: number
  /** "step", "phase", or empty for a bare number. */
  word: string
  /** The Markdown after the label. */
  rest: string
}

const NUMERALS = [
  '零一二三四五六七八九十',
  'zero one two three four five six seven eight nine ten',
  '- i ii iii iv v vi vii viii ix x',
].map((numerals) => (numerals.includes(' ') ? numerals.split(' ') : [...numerals]))
const DIGITS = String.raw`-?\d{1,4}(?:\.\d{1,3}){0,2}(?:-?[a-z](?![a-z])(?!-)|[–-]\d{1,3}(?=[.):]))?`
const SPELLED = `(?:${NUMERALS.flat()
  .filter((numeral) => numeral !== '-')
  .join('|')}|[a-h])(?![\\p{L}\\d])`
const SEPARATOR = String.raw`(?:\s*(?:of|/)\s*\d+)?[\s*_]*(?:[:：.．、)\]|·–—→-]+\s*)*`
/** Emoji, check boxes and emphasis may come first. */
const DECORATION = String.raw`^(?:\[[ x]\]|[^\p{L}\d]){0,12}?`

const FORMS = [
  String.raw`(?<word>step|phase)s +(?<n>\d{1,3}[–-]\d{1,3})`,
  String.raw`(?<word>${STEP_WORD})[\s#_]*(?<n>${DIGITS}|(?<=\s)${SPELLED}|[一二三四五六七八九十])`,
  String.raw`第\s*(?<n>${DIGITS}|[零一二三四五六七八九十])\s*(?<word>步骤?|步驟|阶段|階段|段階|ステップ)`,
  String.raw`(?<n>\d{1,3})(?:\.? ?|-й )(?<word>단계|adım|шаг|этап)`,
  String.raw`(?<n>${DIGITS})(?:\ufe0f?\u20e3|(?=[.)．、:：]|\s+[–—-]|\s+\p{Lu}))(?<word>)`,
  String.raw`part +(?<n>\d{1,2})(?<word>)`,
  '(?<n>[一二三四五六七八九十])(?=、)(?<word>)',
].map((form) => new RegExp(`${DECORATION}${form}${SEPARATOR}`, 'iu'))

/** Reads "Step 2a: …", "第三步：…" or "4. …" at the start of a line. */
export function labelOf(text: string): Label | undefined {
  for (const form of FORMS) {
    const match = form.exec(text)
    const { n, word } = match?.groups ?? {}
    if (!match || n === undefined || word === undefined) continue
    const spelled = Math.max(...NUMERALS.map((numerals) => numerals.indexOf(n.toLowerCase())))
    const rank = /\d/.test(n) ? Number.parseFloat(n) : spelled >= 0 ? spelled : Number.parseInt(n, 36) - 9
    return {
      n: /[\da-z]/i.test(n) ? n : String(rank),
      rank,
      word: word.toLowerCase(),
      rest: text.slice(match[0].length),
    }
  }
  return undefined
}
