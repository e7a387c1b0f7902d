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

await build({
  ...shared,
  entryPoints: { reins: 'scripts/hosts/cli/main.ts' },
  outdir: 'dist',
  outExtension: { '.js': '.mjs' },
  platform: 'browser',
  external: ['node:*'],
  target: 'node20',
  minify: true,
  lineLimit: 160,
  banner: { js: '#!/usr/bin/env node' },
})

chmodSync('dist/reins.mjs', 0o755)
copyFileSync('plugin.json', '.claude-plugin/plugin.json')
