import { chmodSync, copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { type BuildOptions, build, type Plugin, transform } from 'esbuild'
import { ANSWER_SCHEMAS, TOOL_SPECS } from './json-schemas.ts'
import { yamlForReading } from './yaml-for-reading.ts'

/** Importing a built-in module loads everything that it exports lazily. Requiring it does not, and starts faster. */
const requireBuiltins: Plugin = {
  name: 'require-builtins',
  setup(plugin) {
    plugin.onResolve({ filter: /^node:/ }, ({ path, namespace }) =>
      namespace === 'builtin' ? { external: true } : { path, namespace: 'builtin' },
    )
    plugin.onLoad({ filter: /./, namespace: 'builtin' }, ({ path }) => ({
      contents: `module.exports = require('${path}')`,
    }))
  },
}

/** What the command line imports only on demand is a bundle of its own, with no more than it uses. */
const bundlesApart: Plugin = {
  name: 'bundles-apart',
  setup(plugin) {
    plugin.onResolve({ filter: /^\.\/.*\.ts$/ }, ({ path, kind }) =>
      kind === 'dynamic-import' ? { path: path.replace('.ts', '.mjs'), external: true } : undefined,
    )
  },
}

/**
 * Shorter statements make the client's scan of the mod faster. The host's own files stay as written, because the scan
 * refuses a call on `on` that has been merged into an expression.
 */
const shorterStatements: Plugin = {
  name: 'shorter-statements',
  setup(plugin) {
    plugin.onLoad({ filter: /\.(?:ts|m?js)$/ }, async ({ path }) => {
      if (/[\\/]hosts[\\/]mod[\\/]/.test(path)) return undefined
      const loader = path.endsWith('.ts') ? 'ts' : 'js'
      return { contents: (await transform(readFileSync(path, 'utf8'), { loader, minifySyntax: true })).code }
    })
  },
}

const shared: BuildOptions = {
  bundle: true,
  format: 'esm',
  outdir: 'dist',
  outExtension: { '.js': '.mjs' },
  legalComments: 'none',
  lineLimit: 160,
  logLevel: 'warning',
  metafile: true,
}

rmSync('dist', { recursive: true, force: true })

// The host scans the mod's source for calls on `$`, so names and statements must survive.
const mod = await build({
  ...shared,
  entryPoints: { mod: 'scripts/hosts/mod/register.ts' },
  platform: 'browser',
  target: 'es2023',
  minifyWhitespace: true,
  plugins: [yamlForReading, shorterStatements],
  define: {
    TOOL_SPECS_JSON: JSON.stringify(JSON.stringify(TOOL_SPECS)),
    ANSWER_SCHEMAS_JSON: JSON.stringify(JSON.stringify(ANSWER_SCHEMAS)),
  },
})

const forNode = await build({
  ...shared,
  entryPoints: {
    reins: 'scripts/hosts/cli/main.ts',
    commands: 'scripts/hosts/cli/commands.ts',
    'mode-commands': 'scripts/hosts/cli/mode-commands.ts',
    'skill-loader': 'scripts/hosts/cli/skill-loader.ts',
    history: 'scripts/hosts/history/main.ts',
  },
  platform: 'node',
  target: 'node20',
  minify: true,
  plugins: [requireBuiltins, bundlesApart, yamlForReading],
  banner: {
    js: "#!/usr/bin/env node\nimport { createRequire } from 'node:module'\nconst require = createRequire(import.meta.url)",
  },
})

const inputs = [mod, forNode].flatMap(({ metafile }) => Object.keys(metafile?.inputs ?? {}))
const libraries = [
  ...new Set(inputs.flatMap((path) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [])),
].sort()
const notices = libraries.map((folder) => {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name))
  const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'))
  return `== ${name} ==\n\n${file ? readFileSync(`${folder}/${file}`, 'utf8').replaceAll('\r', '').trim() : license}\n`
})
writeFileSync('dist/LICENSES.txt', `The libraries that are bundled here, and their licences.\n\n${notices.join('\n')}`)

chmodSync('dist/reins.mjs', 0o755)
copyFileSync('plugin.json', '.claude-plugin/plugin.json')
