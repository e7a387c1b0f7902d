import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const REPO = fileURLToPath(new URL('../..', import.meta.url)).replace(/[\\/]$/, '')
export const CLI = join(REPO, 'dist/reins.mjs')
const KEY = 'sk-ant-made-up-for-the-scripted-model'

/** The oldest client that Reins runs in, and one from before mods. They are pinned, and installed on Linux x64 only. */
export const OLDEST_CLIENT = join(REPO, 'node_modules/claude-code-oldest/claude')
export const CLIENT_WITHOUT_MODS = join(REPO, 'node_modules/claude-code-without-mods/claude')

/**
 * The pinned client's binary, or with CLIENT=oldest that of the oldest. It is taken from the platform package, so no
 * install script has to run.
 */
export function clientBinary(): string {
  if (process.env.CLIENT === 'oldest') return OLDEST_CLIENT
  const require = createRequire(import.meta.url)
  const platform = `@anthropic-ai/claude-code-${process.platform}-${process.arch}`
  for (const candidate of [platform, `${platform}-musl`]) {
    try {
      const folder = dirname(require.resolve(`${candidate}/package.json`))
      return join(folder, process.platform === 'win32' ? 'claude.exe' : 'claude')
    } catch {}
  }
  throw new Error(`${platform} is not installed. Run npm ci without --omit=optional.`)
}

export interface Sandbox {
  base: string
  home: string
  project: string
  path(name: string): string
  has(name: string): boolean
  read(name: string): string
  put(name: string, content: string | Uint8Array): void
  /** Runs git in the project. */
  git(...args: string[]): string
  /** Makes the project a repository, with what it holds as the first commit. */
  commitAll(): void
  /** A fresh environment for the client: only PATH comes from ours. */
  env(modelUrl?: string): Record<string, string>
  remove(): void
}

/** A scratch home and an empty project that the client already trusts. */
export function makeSandbox(projectName = 'project'): Sandbox {
  const base = realpathSync(mkdtempSync(join(tmpdir(), 'reins-')))
  const home = join(base, 'home')
  const project = join(base, projectName)
  for (const folder of [home, project]) mkdirSync(folder, { recursive: true })
  writeFileSync(
    join(home, '.claude.json'),
    JSON.stringify({
      hasCompletedOnboarding: true,
      customApiKeyResponses: { approved: [KEY.slice(-20)], rejected: [] },
      projects: { [project]: { hasTrustDialogAccepted: true } },
    }),
  )
  const path = (name: string) => join(project, name)
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid', ...args], {
      cwd: project,
      env: { PATH: process.env.PATH, HOME: home },
      encoding: 'utf8',
      stdio: 'pipe',
    })
  return {
    git,
    commitAll() {
      for (const args of [
        ['init', '-q'],
        ['add', '-A'],
        ['commit', '-qm', 'start', '--allow-empty'],
      ])
        git(...args)
    },
    base,
    home,
    project,
    path,
    has: (name) => existsSync(path(name)),
    read: (name) => readFileSync(path(name), 'utf8'),
    put(name, content) {
      mkdirSync(dirname(path(name)), { recursive: true })
      writeFileSync(path(name), content)
    },
    env: (modelUrl = 'http://127.0.0.1:9') => ({
      PATH: process.env.PATH ?? '',
      HOME: home,
      ANTHROPIC_API_KEY: KEY,
      ANTHROPIC_BASE_URL: modelUrl,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL: '1',
      DISABLE_AUTOUPDATER: '1',
    }),
    remove: () => rmSync(base, { recursive: true, force: true, maxRetries: 5 }),
  }
}
