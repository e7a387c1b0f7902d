import { isAlias, isMap, isNode, isScalar, type Pair, parseAllDocuments, type YAMLMap } from 'yaml'

const KEY = 'pace_mode'

type PaceYaml = { kind: 'broken' } | { kind: 'mapping'; value?: string; map?: YAMLMap; pair?: Pair }

/** Finds `pace_mode` in a state file. A file with no content counts as an empty mapping. */
export function readPaceYaml(text: string): PaceYaml {
  try {
    // A lone CR ends a line too, and a no-break space is a space; one character for one keeps the ranges right.
    const documents = parseAllDocuments(text.replace(/\r(?!\n)/g, '\n').replaceAll('\u00a0', ' '), {
      uniqueKeys: false,
      prettyErrors: false,
      schema: 'failsafe',
      resolveKnownTags: false,
      logLevel: 'silent',
    })
    const [document] = documents
    if (documents.some(({ errors }) => errors.length)) return { kind: 'broken' }
    const map = document?.contents
    if (!document || !map || (isScalar(map) && map.range[0] === map.range[1])) return { kind: 'mapping' }
    if (!isMap(map)) return { kind: 'broken' }
    const pair = map.items.findLast(({ key }) => isScalar(key) && String(key.value).trim().toLowerCase() === KEY)
    const node = isAlias(pair?.value) ? pair.value.resolve(document) : pair?.value
    const value = isScalar(node) ? String(node.value ?? '') : node?.range && text.slice(node.range[0], node.range[1])
    return { kind: 'mapping', map, pair, value: value ?? undefined }
  } catch {
    // Nesting deep enough to exhaust the parser's stack.
    return { kind: 'broken' }
  }
}

/** The text with `pace_mode` set and every other byte as it was, or nothing if it is not a YAML mapping. */
export function withPace(text: string, pace: string): string | undefined {
  const yaml = readPaceYaml(text)
  if (yaml.kind === 'broken') return undefined
  const candidates = yaml.pair ? replacements(text, yaml.pair, pace) : insertions(text, yaml.map, pace)
  const keyCount = (yaml.map?.items.length ?? 0) + (yaml.pair ? 0 : 1)
  const edited = candidates.find((candidate) => {
    const again = readPaceYaml(candidate)
    return again.kind === 'mapping' && again.value === pace && again.map?.items.length === keyCount
  })
  if (edited === undefined) throw new Error(`${KEY} cannot be set without rewriting other parts of it`)
  return edited
}

const splice = (text: string, from: number, to: number, middle: string): string =>
  text.slice(0, from) + middle + text.slice(to)

function replacements(text: string, { key, value }: Pair, pace: string): string[] {
  const keyEnd = (isNode(key) && key.range?.[1]) || 0
  if (!isNode(value) || !value.range) return [splice(text, keyEnd, keyEnd, `: ${pace}`)]
  const [from, end] = value.range
  const to = from + text.slice(from, end).trimEnd().length
  const quote = /["']/.exec(text.slice(from, to).charAt(0))?.[0] ?? ''
  const word = `${quote}${pace}${quote}`
  return [word, ` ${word}`, `${word} `].map((middle) => splice(text, from, to, middle))
}

function insertions(text: string, map: YAMLMap | undefined, pace: string): string[] {
  const start = map?.range?.[0] ?? 0
  const entry = `${KEY}: ${pace}`
  if (map?.flow) {
    const first = /^\{\s*"/.test(text.slice(start)) ? `"${KEY}": "${pace}"` : entry
    return [splice(text, start + 1, start + 1, map.items.length ? `${first}, ` : first)]
  }
  const eol = /\r\n|\r|\n/.exec(text)?.[0] ?? '\n'
  const lineStart = Math.max(text.lastIndexOf('\n', start - 1), text.lastIndexOf('\r', start - 1)) + 1
  const indent = map ? (/^ */.exec(text.slice(lineStart, start))?.[0] ?? '') : ''
  const line = `${indent}${entry}${eol}`
  const afterMarker = /^---.*(?:\r\n|\r|\n)/m.exec(text)
  const top = map ? lineStart : afterMarker ? afterMarker.index + afterMarker[0].length : 0
  return [`${text}${/[^\r\n]$/.test(text.slice(-1)) ? eol : ''}${line}`, splice(text, top, top, line)]
}
