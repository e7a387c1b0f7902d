import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import type { Plugin } from 'esbuild'

const ROOT = fileURLToPath(new URL('..', import.meta.url))

/** The library's modules that write YAML or turn its nodes into plain values. */
const UNUSED = /[\\/](?:stringify[\\/]\w+|createNode|applyReviver|toJS|addPairToJSMap)\.js$/
const TAGS = /[\\/]schema[\\/]tags\.js$/

const FAILSAFE_TAGS = `
import { map } from './common/map.js'
import { seq } from './common/seq.js'
import { string } from './common/string.js'
export const coreKnownTags = {}
export const getTags = () => [map, seq, string]`

/** A module with the same exports, each of which throws if it is ever called. */
function leftOut(path: string): string {
  const names = /^export \{(.*)\}/m.exec(readFileSync(path, 'utf8'))?.[1]?.split(',')
  if (!names) throw new Error(`${path} has no export list. Has yaml changed its layout?`)
  return `const absent = () => { throw new Error('this build of yaml only reads') }
export { ${names.map((name) => `absent as ${name}`)} }`
}

/**
 * Bundles only the half of `yaml` that parses with the failsafe schema, which is all that Reins uses. Tree shaking
 * cannot drop the rest, because the node classes refer to it, and the client scans every line of a mod at each start.
 */
export const yamlForReading: Plugin = {
  name: 'yaml-for-reading',
  setup(plugin) {
    // The module build is the smaller one.
    plugin.onResolve({ filter: /^yaml$/ }, ({ kind }) =>
      plugin.resolve('./node_modules/yaml/browser/index.js', { kind, resolveDir: ROOT }),
    )
    plugin.onLoad({ filter: /[\\/]yaml[\\/]browser[\\/]/ }, ({ path }) => {
      if (TAGS.test(path)) return { contents: FAILSAFE_TAGS }
      return UNUSED.test(path) ? { contents: leftOut(path) } : undefined
    })
  },
}
