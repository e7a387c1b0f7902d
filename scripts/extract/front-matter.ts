import matter from 'gray-matter'

/** gray-matter would evaluate `---js` front matter, so its `js` and `javascript` engines are replaced with one that reads nothing. */
const inert = () => ({})
const OPTIONS = { engines: { js: inert, javascript: inert } }

export interface FrontMatter {
  name?: string
  arguments?: string[]
  /** How many lines it takes, delimiters included. */
  length: number
}

/** Front matter is often not valid YAML. Then only its `name:` line is read. */
export function frontMatter(lines: string[]): FrontMatter {
  const close = /^---[a-z]*\s*$/i.test(lines[0] ?? '')
    ? lines.findIndex((line, i) => i > 0 && /^---\s*$/.test(line))
    : -1
  const block = lines.slice(0, close + 1)
  // A document may also open with a rule, and have another further down.
  const isProse =
    lines[0]?.trim() === '---' &&
    !block.some((line) => /^[\w-]+ *:/.test(line)) &&
    block.some((line) => /^#{1,6} /.test(line))
  if (close < 0 || isProse) return { length: 0 }
  let name: unknown
  let names: unknown
  try {
    ;({ name, arguments: names } = matter(block.join('\n'), OPTIONS).data)
  } catch {
    name = block
      .find((line) => line.startsWith('name:'))
      ?.slice('name:'.length)
      .trim()
      .replace(/^(["'])(.*)\1$/, '$2')
  }
  const listed = [names].flat().flatMap((each) => (typeof each === 'string' ? each.split(/\s+/) : []))
  return {
    length: block.length,
    arguments: listed.length ? listed : undefined,
    name: typeof name === 'string' && name.trim() ? name.trim() : undefined,
  }
}
