import { execFileSync, spawnSync } from 'node:child_process'
import * as fs from 'node:fs'
import { dirname, join } from 'node:path'
import { leftOutIn } from '../../features/receipts/changes.ts'
import type { Differences, PutBack, PutBackResult } from '../../features/receipts/put-back.ts'
import { planPutBack } from '../../features/receipts/put-back.ts'
import { inShadow } from '../../features/receipts/shadow.ts'
import { unlessMissing } from '../../store/causes.ts'
import { baseName } from '../../text/names.ts'

// A script of its own, which takes a PutBack on stdin: the mod has no call for a mode or a link.

const job: PutBack = JSON.parse(fs.readFileSync(0, 'utf8'))
const { top } = job.shadow

function launch(
  args: string[],
  input = '',
): [string, string[], { cwd: string; env: NodeJS.ProcessEnv; input: string; maxBuffer: number }] {
  return [
    'git',
    args,
    { cwd: top, env: { ...process.env, ...inShadow(job.shadow, args, true).env }, input, maxBuffer: 2 ** 30 },
  ]
}
const git = (...args: string[]): Buffer => execFileSync(...launch(args))
const lstat = (path: string): fs.Stats | undefined => {
  try {
    return fs.lstatSync(join(top, path))
  } catch (error) {
    return unlessMissing(undefined)(error)
  }
}

const empty = git('hash-object', '-t', 'tree', '--stdin').toString().trim()

function compare(from = empty, to = empty): Differences {
  const raw = git('diff-tree', '-r', '-z', '--ignore-submodules', from, to).toString()
  const entry = (mode = '', id = '') => (/^1[02]0/.test(mode) ? `${mode} ${id}` : undefined)
  return new Map(
    [...raw.matchAll(/:(\d+) (\d+) (\w+) (\w+) \w\0([^\0]*)\0/g)].map(([, a, b, x, y, path = '']) => [
      path,
      [entry(a, x), entry(b, y)],
    ]),
  )
}

const foldersOf = (path: string): string[] => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index))

const filesUnder = (path: string): string[] =>
  lstat(path)?.isDirectory() ? fs.readdirSync(join(top, path)).flatMap((name) => filesUnder(`${path}/${name}`)) : [path]

const { wanted, conflicts } = planPutBack(job, compare)
const snapshots = [job.now, ...job.stretches.flatMap(({ from, to }) => [from, to])]
const isLeftOut = (path: string) => snapshots.some((each) => each?.tree && Object.hasOwn(each.leftOut, path))
const isNested = (path: string) => foldersOf(path).some((folder) => lstat(`${folder}/.git`))
const spared = new Set([
  ...leftOutIn(job.stretches),
  ...[...wanted.keys()].filter((path) => isLeftOut(path) || isNested(path)),
])
for (const path of spared) wanted.delete(path)

const known = compare(empty, job.now.tree)
const removals = new Set([...wanted].flatMap(([path, entry]) => (entry ? [] : path)))
const writes = [...wanted].flatMap(([path, entry]) =>
  entry ? { path, mode: entry.slice(0, 6), id: entry.slice(7) } : [],
)

/** What has to go before a file can be written: a file or a link where a folder belongs, or the reverse. */
function inTheWayOf(path: string): string[] {
  const notFolder = foldersOf(path).find((folder) => lstat(folder)?.isDirectory() === false)
  if (notFolder) return [notFolder]
  const there = lstat(path)
  return there && (there.isDirectory() || !known.has(path)) ? filesUnder(path) : []
}

const obstacles = writes
  .filter(({ path }) => inTheWayOf(path).some((other) => !removals.has(other)))
  .map(({ path }) => path)
const missing = spawnSync(
  ...launch(['cat-file', '--batch-check'], writes.map(({ id }) => `${id}\n`).join('')),
).stdout.includes('missing')
if (missing) {
  process.stderr.write('a snapshot relies on objects that the repository no longer has')
  process.exit(1)
}

function remove(path: string): void {
  if (!removals.delete(path) || foldersOf(path).some((folder) => !lstat(folder)?.isDirectory())) return
  fs.rmSync(join(top, path), { force: true })
  for (const folder of foldersOf(path).reverse()) {
    if (fs.readdirSync(join(top, folder)).length) return
    fs.rmdirSync(join(top, folder))
  }
}

/** Each file is made beside its place and renamed into it, so that a kill leaves it old or new, and no link is followed. */
function put({ path, mode, id }: (typeof writes)[number]): void {
  for (const other of inTheWayOf(path)) remove(other)
  const target = join(top, path)
  const there = lstat(path)
  // Only empty folders can be left in one by now.
  if (there?.isDirectory()) fs.rmSync(target, { recursive: true })
  fs.mkdirSync(dirname(target), { recursive: true })
  const temporary = join(dirname(target), '.reins-put-back.tmp')
  const content = git('cat-file', 'blob', id)
  fs.rmSync(temporary, { force: true })
  if (mode === '120000') fs.symlinkSync(content, temporary)
  else {
    fs.writeFileSync(temporary, content, { flag: 'wx', mode: mode === '100755' ? 0o777 : 0o666 })
    // Git knows only whether a file is executable. Who may read it stays as it is.
    const kept = there?.isFile() ? there.mode & 0o666 : undefined
    if (kept !== undefined) fs.chmodSync(temporary, mode === '100755' ? kept | ((kept & 0o444) >> 2) : kept)
  }
  fs.renameSync(temporary, target)
}

if (!job.isDryRun && !obstacles.length && (job.force || !conflicts.length)) {
  writes.forEach(put)
  for (const path of [...removals]) if (baseName(path) === '.gitignore') remove(path)
  // A phase that took a line out of .gitignore made a file look new that was only ignored.
  const ignored = spawnSync(
    ...launch(['check-ignore', '--no-index', '-z', '--stdin'], [...removals].map((path) => `./${path}\0`).join('')),
  )
  for (const path of job.restores
    ? []
    : ignored.stdout
        .toString()
        .split('\0')
        .filter(Boolean)
        .map((each) => each.slice(2))) {
    removals.delete(path)
    wanted.delete(path)
    spared.add(path)
  }
  for (const path of [...removals]) remove(path)
}

const result: PutBackResult = {
  changed: [...wanted.keys()],
  conflicts: conflicts.filter((path) => !spared.has(path)),
  obstacles,
  spared: [...spared],
}
process.stdout.write(JSON.stringify(result))
