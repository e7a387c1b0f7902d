import { chmodSync, copyFileSync, rmSync } from 'node:fs'
import { type BuildOptions, build } from 'esbuild'

const shared: BuildOptions = {
  bundle: true,
  format: 'esm',
  charset: 'utf8',
  legalComments: 'none',
  logLevel: 'warning',
}

rmSync('dist', { recursive: true, force: true })

// The host scans the mod's source for calls on `$`, so names must survive.
await build({
  ...shared,
  entryPoints: { mod: 'scripts/hosts/mod/register.ts' },
  outdir: 'dist',
  outExtension: { '.js': '.mjs' },
  platform: 'browser',
  target: 'es2023',
  minifySyntax: true,
  minifyWhitespace: true,
  lineLimit: 160,
})

// The Markdown stack becomes a chunk of its own, which only the commands that read a skill load.
await build({
  ...shared,
  entryPoints: { reins: 'scripts/hosts/cli/main.ts' },
  outdir: 'dist',
  outExtension: { '.js': '.mjs' },
  splitting: true,
  chunkNames: '[name]',
  platform: 'node',
  target: 'node20',
  // The module build of yaml is the smaller one.
  alias: { yaml: './node_modules/yaml/browser/index.js' },
  minify: true,
  lineLimit: 160,
  banner: {
    js: "#!/usr/bin/env node\nimport { createRequire } from 'node:module'\nconst require = createRequire(import.meta.url)",
  },
})

chmodSync('dist/reins.mjs', 0o755)
copyFileSync('plugin.json', '.claude-plugin/plugin.json')
