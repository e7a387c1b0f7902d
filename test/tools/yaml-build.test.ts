import { join } from 'node:path'
import { build } from 'esbuild'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import * as whole from '../../scripts/modes/pace-yaml.ts'
import { yamlForReading } from '../../tools/yaml-for-reading.ts'
import { REPO } from '../kit/sandbox.ts'
import { sandbox } from '../kit/world.ts'

const KEYS = ['pace_mode: ', 'a: ', '<<: ', '? [k]\n: ', '"b": ', '  c: ', '- ', '*x : ', '']
const PROPERTIES = ['', '', '', '&x ', '!mine ', '!!str ', '!!int ', '!!binary ', '!!set ', '!!omap ', '!!timestamp ']
const VALUES = ['guided', '01', '*x', '{a: 1}', '[1, {b}]', '|\n  text', '"a\\tb"', "'", '[', '', '~ # note']
const line = fc.tuple(...[KEYS, PROPERTIES, VALUES].map((words) => fc.constantFrom(...words))).map((l) => l.join(''))
const file = fc
  .tuple(fc.constantFrom('', '', '---\n', '%YAML 1.1\n---\n', '%YAML 1.2\n---\n'), fc.array(line, { maxLength: 4 }))
  .map(([head, lines]) => head + lines.join('\n'))

function outcome({ readPaceYaml, withPace }, text: string) {
  const { kind, value } = readPaceYaml(text)
  try {
    return { kind, value, edited: withPace(text, 'autopilot') }
  } catch (error) {
    return { kind, value, error: error.message }
  }
}

it('the bundled half of yaml reads and edits a state file as the whole library does', async () => {
  const outfile = sandbox().path('half.mjs')
  const entryPoints = [join(REPO, 'scripts/modes/pace-yaml.ts')]
  await build({ entryPoints, outfile, bundle: true, format: 'esm', plugins: [yamlForReading] })
  const half = await import(outfile)
  const kinds = new Set<string>()
  fc.assert(
    fc.property(file, (text) => {
      const expected = outcome(whole, text)
      kinds.add(expected.kind)
      expect(outcome(half, text)).toEqual(expected)
    }),
    { numRuns: 2000 },
  )
  expect([...kinds].sort()).toEqual(['broken', 'mapping'])
})
