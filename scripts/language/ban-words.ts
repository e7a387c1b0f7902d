import { isSource } from './source-files.ts'

// The wordings that every kind of ban shares.

export const DONT = `(?:do ?nt|do not|never|(?:i )?dont want you to|lets not)(?: ever| actually)?`
const FILLER = /^(?:(?:ok|okay|oh|also|just|please|pls|plz|again|wait|now|for now|from now on|whatever you do) )+/i
export const TAIL =
  /(?: (?:yet|just yet|for now|right now|now|today|please|pls|plz|though|tho|at all|either|at this (?:stage|point)))*(?: (?:until|till|unless|without asking|without my|before (?:i|we|asking))\b.*)?$/i

const FILE =
  /^(?:\S+\/\**|\S*\*\S*|\.{0,2}\/\S+|\.[a-z][\w./-]*|(?:src|lib|app|tests?|docs|packages|config)\/\S+|(?:Docker|Make|Gem)file|LICENSE|\S+\.(?:json|ya?ml|toml|lock|md|txt|ini|cfg|conf|xml|csv|mod|sum|env))$/

export const bare = (source: string): string =>
  source
    .replace(/['’]|[.!?…]+$/g, '')
    .replace(/\s+/g, ' ')
    .trim()
export const withoutFiller = (words: string): string => words.replace(FILLER, '').replace(TAIL, '')

export const isPathWord = (word: string): boolean =>
  FILE.test(word) || (isSource(word) && !/^(?:node|next|vue|react|three)\.js$/i.test(word))

/** The path that some words name: "the config folder", "a.ts", "the tests". */
export function pathIn(words: string): string | undefined {
  const name = words.replace(/^(?:(?:any|the|my|our|existing) )+|^@/gi, '')
  if (/^test(?:s| files)$/i.test(name)) return 'tests'
  const [, path = '', kind = ''] = /^(\S+)(?: (files?|folder|dir|directory))?$/.exec(name) ?? []
  if (isPathWord(path)) return path
  return /^(?:folder|dir)/.test(kind) && !/^(?:that|this|other)$/i.test(path) ? `${path}/` : undefined
}
