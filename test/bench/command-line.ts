import { spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { extract } from '../../scripts/extract/extract.ts'
import { requestedValues } from '../../scripts/language/request.ts'
import { engine } from '../kit/engine.ts'
import { CLI, makeSandbox } from '../kit/sandbox.ts'
import { amount, type Row, race, ratio, timed } from './measure.ts'

const PARAGRAPH =
  'Read the **config** in `settings.json`, and compare it with [the schema](schema.md). Ask the user which to keep (default: both).\n\n'
const BODY =
  `${PARAGRAPH}- one thing\n- another thing\n\n\`\`\`sh\nnpm test\n\`\`\`\n\n${'Then go on with care, noting what you find along the way. '.repeat(3)}\n\n`.repeat(
    8,
  )

/** A skill of about this many kilobytes. */
const skillOf = (kilobytes: number): string =>
  Array.from(
    { length: Math.round((kilobytes * 1000) / BODY.length) },
    (_, i) => `## Step ${i + 1}: Do part ${i + 1}\n\n${BODY}`,
  ).join('')

export async function commandLine(): Promise<Row[]> {
  const box = makeSandbox()
  box.commitAll()
  box.put('working/session_state.yaml', '# shared\nother: 1\npace_mode: narrated\n')
  box.put('skill.md', skillOf(100))
  const memoryProbe = join(box.base, 'memory.cjs')
  writeFileSync(memoryProbe, "process.on('exit', () => console.error(process.resourceUsage().maxRSS))")

  function node(...args: string[]): string {
    const { status, stderr } = spawnSync(process.execPath, args, { cwd: box.project, env: {}, encoding: 'utf8' })
    if (status !== 0) throw new Error(stderr)
    return stderr
  }
  const run =
    (...args: string[]) =>
    () =>
      timed(() => node(...args))
  const fromNarrated = () => {
    box.put('working/session_state.yaml', '# shared\nother: 1\npace_mode: narrated\n')
    return run(CLI, 'pace', 'guided')()
  }
  const times = await race(
    {
      node: run('-e', '0'),
      get: run(CLI, 'get', 'pace'),
      set: fromNarrated,
      extract: run(CLI, 'extract-steps', 'skill.md', '--json'),
    },
    21,
  )
  const megabytes = Math.max(
    ...[
      ['get', 'pace'],
      ['pace', 'autopilot'],
    ].map((args) => Number(node('-r', memoryProbe, CLI, ...args)) / 1024),
  )
  box.remove()
  return [
    ratio('reins get pace, against node -e 0', times.get, times.node, 2.5),
    ratio('reins pace guided, against node -e 0', times.set, times.node, 2.5),
    amount('peak memory of those two', megabytes, 80, ' MB'),
    ratio('extracting a 100 KB skill, against node -e 0', times.extract, times.node, 20),
  ]
}

/** One plan, and a hundred boundaries in it. */
async function workThrough(phases: number): Promise<void> {
  const session = engine()
  await session.plan(...Array.from({ length: phases }, (_, i) => `Phase ${i}`))
  for (let i = 0; i < 99; i++) await session.done()
}

export async function growth(): Promise<Row[]> {
  const prompt = (unit: string) => (size: number) => {
    const text = unit.repeat((size * 200_000) / unit.length)
    return () => requestedValues(text)
  }
  const inputs: Record<string, (size: number) => () => unknown> = {
    'prose in a prompt, to 2 MB': prompt('Fix the "login" bug, and dont stop after the first test.\n'),
    'unclosed quotes, to 2 MB': prompt("'a “b `"),
    'one endless word, to 2 MB': prompt('a'),
    'skill, to 1 MB': (size) => {
      const bytes = Buffer.from(skillOf(size * 100))
      return () => extract(bytes, 'x')
    },
    'run, to 1,000 phases': (size) => () => workThrough(size * 100),
  }
  const rows: Row[] = []
  for (const [name, make] of Object.entries(inputs)) {
    const [small, large] = [make(1), make(10)]
    const times = await race({ small: () => timed(small), large: () => timed(large) }, 7)
    rows.push(ratio(`ten times the ${name}`, times.large, times.small, 12))
  }
  return rows
}
