import { chmodSync, copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { type BuildOptions, build, type Plugin, transform } from 'esbuild'
import { ANSWER_SCHEMAS, TOOL_SPECS } from './json-schemas.ts'
import { yamlForReading } from './yaml-for-reading.ts'

/** Importing a built-in module loads everything that it exports lazily. Requiring it does not, and starts faster. */
const requireBuiltins: Plugin = {
  name: 'require-builtins',
  setup(plugin) {
    plugin.onResolve({ filter: /^node:/ }, ({ path, namespace, kind }) =>
      namespace === 'builtin' || kind === 'dynamic-import' ? { external: true } : { path, namespace: 'builtin' },
    )
    plugin.onLoad({ filter: /./, namespace: 'builtin' }, ({ path }) => ({
      contents: `module.exports = require('${path}')`,
    }))
  },
}

/** The Markdown stack and the request grammar are bundles of their own, loaded only by the commands that need them. */
const readersApart: Plugin = {
  name: 'readers-apart',
  setup(plugin) {
    plugin.onResolve({ filter: /^\.\/(?:skill-loader|request-reader)\.ts$/ }, ({ path }) => ({
      path: path.replace('.ts', '.mjs'),
      external: true,
    }))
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

const forNode: BuildOptions = {
  ...shared,
  platform: 'node',
  target: 'node20',
  minify: true,
  plugins: [requireBuiltins, readersApart, yamlForReading],
  banner: {
    js: "#!/usr/bin/env node\nimport { createRequire } from 'node:module'\nconst require = createRequire(import.meta.url)",
  },
}

// Unsplit, a dynamic import makes esbuild wrap every module in a function, which Node then has to parse twice.
const commandLine = await build({
  ...forNode,
  entryPoints: { reins: 'scripts/hosts/cli/main.ts' },
  splitting: true,
  chunkNames: 'reins-[name]',
})

const apart = await build({
  ...forNode,
  entryPoints: {
    'skill-loader': 'scripts/hosts/cli/skill-loader.ts',
    'request-reader': 'scripts/hosts/cli/request-reader.ts',
    history: 'scripts/hosts/history/main.ts',
  },
})

const inputs = [mod, commandLine, apart].flatMap(({ metafile }) => Object.keys(metafile?.inputs ?? {}))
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
