import { basename } from 'pathe'
import { changesOf, type FileChange, type NetSpan, netSpans, patchLaunches, pathsOf } from '../../history/changes.ts'
import type { Entry } from '../../history/entries.ts'
import type { Context } from '../../kernel/context.ts'
import { hasTestName, isSource, isTest } from '../../language/source-files.ts'
import { folderOf } from '../../session/checks.ts'
import { machineOf } from '../../session/history.ts'
import type { CheckResult } from '../../session/verdicts.ts'
import { readIfThere, utf8 } from '../../store/files.ts'
import { outputOf } from '../../store/programs.ts'
import { count, listed } from '../../text/plain.ts'

/** The lines that left a file and that came into it. */
type Edits = Map<string, { removed: string[]; added: string[] }>

const SKIPS =
  /\.(?:skip|skipIf|only|todo|fixme|failing)\b\s*[.(]|\b[xf](?:it|describe|test|context)\s*[("']|\bskip(?:Test|Now|f)?\s*(?:\(|: *(?:true|['"])|['"])|mark\.(?:skip|xfail)|@(?:unittest\.)?(?:skip|ignore|disabled)|#\[ignore|\[(?:Ignore|Fact\(Skip)|markTestSkipped/i
/** Lines whose removal loses no test: imports, comments and bare punctuation. */
const NOT_TEST_CODE =
  /^(?:(?:import|from|use|using|package)\s|(?:const|let|var) .*require\(|\} from |\/\/|\/?\*|# )|^\W*$/
/** Rust keeps its tests in the source. */
const INLINE_TEST = /^#\[(?:\w+::)?test\]/
const TEST_SETTINGS =
  /^(?:(?:jest|vitest|playwright|karma)\.conf\w*\.\w+|\.mocharc\.\w+|(?:pytest|tox)\.ini|phpunit\.xml.*|\.rspec)$/
const STRING_FIELD = /"([^"\\]+)"\s*:\s*"((?:[^"\\]|\\.)*)"/g
const RECIPES: Record<string, RegExp> = {
  make: /^(?:gnu)?makefile$/i,
  just: /^\.?justfile$/i,
  task: /^taskfile\.ya?ml$/i,
  rake: /^rakefile$/i,
}

async function editsIn(context: Context, net: NetSpan[], paths: string[]): Promise<Edits> {
  const edits: Edits = new Map()
  for (const path of paths) {
    const launches = await patchLaunches(context.project, net, ['-U0', '--no-renames'], [path])
    const patches = launches.map((each) => outputOf(context.ports.run, each))
    const lines = (await Promise.all(patches)).flatMap((patch) =>
      patch.slice(Math.max(0, patch.indexOf('\n@@'))).split('\n'),
    )
    const side = (sign: string): string[] =>
      lines.flatMap((line) => (line[0] === sign ? line.slice(1).trim().replace(/[,;]$/, '') : []))
    edits.set(path, { removed: side('-'), added: side('+') })
  }
  return edits
}

/** The command, and the scripts of package.json that it leads to, each with its name. */
async function packageScripts(context: Context, command: string): Promise<[string, string][]> {
  const file = `${folderOf(context, command)}/${/^cd (\S+) &&/.exec(command)?.[1] ?? '.'}/package.json`
  const all: [string, unknown][] = await readIfThere(context.project.files, file, 1)
    .then((bytes) => Object.entries(JSON.parse(utf8(bytes)).scripts))
    .catch(() => [])
  const reached: [string, string][] = [['', command]]
  for (const [, text] of reached) {
    const words = /\b(?:npm|pnpm|yarn|bun|run-[sp])\b/.test(text)
      ? text.replace(/\bnpm t\b/, 'test').split(/[\s;&|"']+/)
      : []
    for (const [name, script] of all)
      if (words.includes(name.replace(/^(?:pre|post)/, '')) || words.includes(name))
        if (!reached.some(([known]) => known === name)) reached.push([name, String(script)])
  }
  return reached
}

const MAX_READ = 40

/** Adds why a pass may prove less than it seems to: the work has taken tests away, or changed what the check runs. */
export async function withCaveats(context: Context, result: CheckResult, entries: Entry[]): Promise<CheckResult> {
  if (result.kind !== 'passed') return result
  const unread = (): string[] => ['the changes to its tests could not be read']
  return { ...result, caveats: await caveatsOf(context, entries, result.command).catch(unread) }
}

async function caveatsOf(context: Context, entries: Entry[], command: string): Promise<string[]> {
  const net = await netSpans(machineOf(context), entries)
  const scripts = await packageScripts(context, command)
  const words = scripts.flatMap(([, text]) => text.split(/[\s;&|"'=()]+/)).map((word) => word.replace(/^\.\//, ''))
  const isCheckScript = (path: string): boolean =>
    TEST_SETTINGS.test(basename(path)) ||
    words.some(
      (word) =>
        (Object.hasOwn(RECIPES, word) && RECIPES[word]?.test(basename(path))) ||
        (`/${path}`.endsWith(`/${word}`) && !hasTestName(path) && !/\.(?:txt|md|log)$/.test(path)),
    )
  const changes = changesOf(net)
  const paths = changes.flatMap(pathsOf)
  const isTestFile = (path: string): boolean => isTest(path) && !isCheckScript(path) && !/\.md$/.test(path)
  // A runner finds a test by its name, so a new name can take it out of the run.
  const isDropped = ({ path, renamedFrom: old = '' }: FileChange): boolean =>
    isTestFile(old) &&
    isSource(old) &&
    (!isTestFile(path) || !isSource(path) || (hasTestName(old) && !hasTestName(path)))
  const dropped = changes.filter(isDropped)
  const wanted = changes
    .filter((each) => !isDropped(each) && !(each.renamedFrom && each.ids[0] === each.ids[1] && isTestFile(each.path)))
    .flatMap(pathsOf)
    .filter((path) => isTestFile(path) || /(?:^|\/)package\.json$|\.rs$/.test(path))
  const edits = await editsIn(context, net, wanted.slice(0, MAX_READ))

  // A line that has only moved, within the tests, is not lost.
  const kept = new Set([...edits.values()].flatMap(({ added }) => added))
  const tests = [...edits].filter(([path]) => !path.endsWith('package.json'))
  const lost = tests.filter(([path, { removed, added }]) =>
    isTestFile(path)
      ? removed.some((line) => !NOT_TEST_CODE.test(line) && !kept.has(line))
      : removed.filter((line) => INLINE_TEST.test(line)).length > added.filter((line) => INLINE_TEST.test(line)).length,
  )
  const skipping = tests.filter(([path, { removed, added }]) =>
    added.some(
      (line) => (isTestFile(path) ? SKIPS.test(line) : line.startsWith('#[ignore')) && !removed.includes(line),
    ),
  )
  // A line may hold other fields beside a script.
  const scriptsIn = (lines: string[]): string[] =>
    [...lines.join('\n').matchAll(STRING_FIELD)].flatMap(([, key, value]) =>
      scripts.some(([name]) => name === key) ? `${key} ${value}` : [],
    )
  const changedScripts = paths.filter((path) => {
    const { removed = [], added = [] } = (path.endsWith('package.json') && edits.get(path)) || {}
    return isCheckScript(path) || scriptsIn(added).some((script) => !scriptsIn(removed).includes(script))
  })
  return [
    lost.length > 0 && `${count(lost.length, 'test file')} lost lines`,
    dropped.length > 0 && `${count(dropped.length, 'test file')} renamed, and may no longer run`,
    skipping.length > 0 && `tests skipped in ${count(skipping.length, 'file')}`,
    changedScripts.length > 0 && `its script changed: ${listed(changedScripts, 2)}`,
    wanted.length > MAX_READ && `${wanted.length - MAX_READ} more changed files were not read`,
  ].filter((caveat) => typeof caveat === 'string')
}
