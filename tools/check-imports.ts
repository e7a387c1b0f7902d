import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join, relative, sep } from 'node:path'

/** A folder may import from those on the lines below its own. */
const LAYERS = [
  ['hosts/mod', 'hosts/cli'],
  ['hosts/shared'],
  ['store'],
  ['engine'],
  ['view'],
  ['skills', 'language', 'coach'],
  ['run', 'calls', 'log'],
  ['modes'],
  ['text'],
]

const folderOf = (file: string): string | undefined => LAYERS.flat().find((folder) => file.startsWith(`${folder}/`))
const depthOf = (folder: string | undefined): number =>
  LAYERS.findIndex((layer) => layer.some((each) => each === folder))
const posix = (path: string): string => path.split(sep).join('/')

const faults: string[] = []
const graph = new Map<string, string[]>()

for (const file of readdirSync('scripts', { recursive: true, encoding: 'utf8' }).map(posix)) {
  if (!file.endsWith('.ts')) continue
  const source = readFileSync(join('scripts', file), 'utf8')
  const folder = folderOf(file)
  if (!folder) faults.push(`${file} is in no layer`)
  if (/\bDate\.now\(|new Date\(\)|Math\.random\(/.test(source) && depthOf(folder) > depthOf('store'))
    faults.push(`${file} reads a clock or a random number`)
  graph.set(file, [])
  for (const [, isType, name = ''] of source.matchAll(/^(?:import|export) (type )?[^'=(]*from '([^']+)'/gm)) {
    if (name.startsWith('node:') && folder !== 'hosts/cli')
      faults.push(`${file} imports ${name}, but only the command line has Node`)
    if (!name.startsWith('.') || name.endsWith('.json')) continue
    const target = posix(relative('.', join(dirname(file), name)))
    if (folderOf(target) !== folder && depthOf(folderOf(target)) <= depthOf(folder))
      faults.push(`${file} imports ${target}, which is not below it`)
    if (!isType) graph.get(file)?.push(target)
  }
}

const cleared = new Set<string>()
function findCycles(file: string, path: string[]): void {
  if (path.includes(file)) faults.push(`a cycle: ${[...path.slice(path.indexOf(file)), file].join(' → ')}`)
  else if (!cleared.has(file)) for (const target of graph.get(file) ?? []) findCycles(target, [...path, file])
  cleared.add(file)
}
for (const file of graph.keys()) findCycles(file, [])

console.log(faults.join('\n') || `Imports point one way in ${graph.size} files.`)
process.exitCode = faults.length ? 1 : 0
