import type { Language, Token } from './tokens.ts'

/** A token in its surroundings. */
interface Place {
  tokens: Token[]
  at: number
  /** The tokens of its line, each followed by a space. */
  line: string
}

const texts = ({ tokens, at }: Place, from: number, to: number): string[] =>
  tokens.slice(Math.max(0, at + from), at + to).map(({ text }) => text)
const next = ({ tokens, at }: Place): string => tokens[at + 1]?.text ?? ''
const previous = ({ tokens, at }: Place): string => tokens[at - 1]?.text ?? ''

type Test = (place: Place) => boolean

/** Words that always begin a loop or a branch. */
const keywords = (...words: string[]): Record<string, Test> =>
  Object.fromEntries(words.map((word) => [word, () => true]))

/** `if (…)`, but not a method that is called `if`: that has a modifier, no parameters, or typed ones. */
const opensCondition: Test = (place) => {
  if (next(place) !== '(')
    return next(place) === 'await' || /^(?:\} else )?(?:if|for|while|switch) [^:=].* \{ $/.test(place.line)
  const isMethod = /^(?:async|static|public|private|protected|abstract|function)$/.test(previous(place))
  return !isMethod && !/^\( (?:\)|\w+ (?:\? )?: [^;]*?\) [:;])/.test(texts(place, 1, 40).join(' '))
}

/** `a ? b : c`. Not `x?: T`, `List<?>`, `int? x;`, `-> Image?`, nor the conditional type `A extends B ? C : D`. */
const isTernary: Test = (place) => {
  // After a comma or a bracket, it is PHP's nullable type.
  if (/^[<,(:]$/.test(previous(place)) || /^(?:[:),=>;\]]|extends|super|)$/.test(next(place))) return false
  const endsLine = place.tokens[place.at + 1]?.line !== place.tokens[place.at]?.line
  if (/^(?:[A-Z]\w*[a-z]\w*|URL|UUID|>)$/.test(previous(place)) && (endsLine || next(place) === '{')) return false
  const before = texts(place, -60, 0)
  const start = before.findLastIndex((text) => ['return', 'const', 'let', 'var', 'type', ';'].includes(text))
  const statement = before.slice(Math.max(0, start))
  const isOptionalMethod = /^\w+ \? [(<]/.test(place.line)
  const isExpression = statement.some((text) => ['=', 'return', '(', '=>', '->', '{'].includes(text))
  const ahead = texts(place, 1, 80)
  const colon = ahead.indexOf(':')
  return (
    isExpression &&
    !isOptionalMethod &&
    !statement.includes('extends') &&
    colon > 0 &&
    !ahead.slice(0, colon).includes(';')
  )
}

/** Rust's `impl Trait for Type` and `for<'a>` are no loops, and have no `in`. */
const isRustLoop: Test = (place) =>
  !/\bimpl\b/.test(place.line) && next(place) !== '<' && texts(place, 1, 30).includes('in')

const isElse: Test = (place) => ![':', '(', '?', ','].includes(next(place))
const isCase: Test = ({ line }) => /^case [^:].* (?::|->) /.test(line)
const isPythonBlock =
  (word: string): Test =>
  ({ line }) =>
    line.startsWith(`${word} `) && line.endsWith(': ') && !/^\w+ [=.,:]/.test(line)

const OVER_ITEMS =
  /^(?:map|flat_?map|filter(?:_?map|not)?|reduce|fold|inject|find(?:_?index|last)?|some|every|any|all|none|for_?each|each(?:_\w+)?|times|upto|downto|(?:to)?sort(?:ed)?(?:_?by\w*|with)?|(?:group|order|sum|min|max|associate|distinct)(?:_?(?:by|of)\w*)?|select(?:many)?|where|reject|collect|aggregate|count|first\w*|(?:take|drop|skip)_?while|partition|map\w+|(?:any|all|none)match|and_then|zip|accumulate|transform(?:_reduce)?|\w+_if)$/i
const STUB = /^(?:todo|unimplemented|notimplemented\w*|throw|raise|panic)$/i

/** A call that goes over the items of something, with a callback that is written out or names a method, and is no stub. */
function hasCallback(place: Place): boolean {
  // Ruby's block may follow the arguments: `1.upto(3) do |i|`.
  if (previous(place) === '.' && /^\([^()]*\) (?:do|\{) \|/.test(texts(place, 1, 12).join(' '))) return true
  const opener = texts(place, 1, 3).find((text) => text !== '?') ?? ''
  if (!['(', '{', 'do'].includes(opener)) return false
  let depth = 0
  const ahead = texts(place, 1, 60)
  const end = ahead.findIndex((text) =>
    /^(?:[({]|do)$/.test(text) ? !++depth : /^(?:[)}]|end)$/.test(text) && !--depth,
  )
  const inside = ahead.slice(1, end < 0 ? undefined : end)
  const isMethod = ['.', '?.'].includes(previous(place))
  const args = inside.join(' ')
  const isGiven =
    /\blambda\b|=>|\bfunc(?:tion)? \(|\] \(/.test(args) || (isMethod && (opener !== '(' || /->|\||::|& :/.test(args)))
  const isDeclaration = !isMethod && /^\w+ (?:\? )?:/.test(args)
  return isGiven && !isDeclaration && inside.length > 0 && !inside.some((text) => STUB.test(text))
}

/** One step of a chain that ends in a value: `xs.map(f).sum()`, `sum(map(f, xs))`. A lone `rows.map(toUser)` is wiring. */
const isInPipeline: Test = (place) =>
  /^(?:map|flat_?map|filter|reduce|fold)$/i.test(place.tokens[place.at]?.text ?? '') &&
  next(place) === '(' &&
  (/^(?:sum|list|set|sorted|max|min|any|all|join) \($/.test(texts(place, -2, 0).join(' ')) ||
    (previous(place) === '.' && /^\( [\w .]+ \) \. \w+/.test(texts(place, 1, 12).join(' '))))

/** `ready && send()` as a statement, and `x ?? fail()`: a branch with no keyword. A plain default is none. */
const isGuard: Test = (place) =>
  /^(?:throw|raise|return)$/.test(next(place)) ||
  (!/(?:^| )(?:=|return|=>|->|:) /.test(place.line.split(/&&|\|\||\?\?/)[0] ?? '') &&
    /(?:&&|\|\||\?\?) .*\( /.test(place.line))

const BRACES = {
  '&&': isGuard,
  '||': isGuard,
  '??': isGuard,
  if: opensCondition,
  for: opensCondition,
  while: opensCondition,
  switch: opensCondition,
  else: isElse,
  case: isCase,
  '?': isTernary,
}

const RULES: Partial<Record<Language, Record<string, Test>>> = {
  js: BRACES,
  'c-like': {
    ...BRACES,
    foreach: opensCondition,
    guard: ({ line }) => line.includes(' else '),
    // C#'s query syntax, and its `x switch { … }`.
    from: ({ line }) => /\bfrom \w+ in /.test(line),
    switch: (place) => opensCondition(place) || next(place) === '{',
    when: ({ line }) => /\bwhen (?:\(.*\) )?\{ /.test(line),
  },
  python: {
    // `if __name__ == …` and `if TYPE_CHECKING` are boilerplate, not logic.
    if: ({ line }) => !/^if (?:__name__ = = |(?:typing \. )?TYPE_CHECKING )/.test(line),
    ...keywords('elif', 'for', 'while'),
    match: isPythonBlock('match'),
    case: isPythonBlock('case'),
  },
  ruby: {
    ...keywords('if', 'elsif', 'unless', 'while', 'until', 'case'),
    for: ({ line }) => /^for [\w ,]+ in /.test(line),
    loop: (place) => ['do', '{'].includes(next(place)),
    '? ': ({ line }) => /\? {2}.* : /.test(line),
    '&&': isGuard,
    '||': isGuard,
  },
  go: keywords('if', 'else', 'for', 'switch', 'select', 'case'),
  rust: { ...keywords('if', 'else', 'while', 'loop', 'match'), for: isRustLoop },
}

export const hasRules = (language: Language): boolean => language in RULES

/** Whether a token clearly starts a loop, a branch, a guard or a callback with logic. A word after a dot is only a name. */
export function isControlFlow(language: Language, place: Place): boolean {
  const token = place.tokens[place.at]
  const rules = RULES[language]
  if (!token || token.kind === 'literal' || !rules) return false
  if (OVER_ITEMS.test(token.text) && (hasCallback(place) || isInPipeline(place))) return true
  if (!Object.hasOwn(rules, token.text)) return false
  return !['.', '?.', '::'].includes(previous(place)) && rules[token.text]?.(place) === true
}
