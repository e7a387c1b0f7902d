import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { clientBinary, REPO, type Sandbox } from './sandbox.ts'

/** Runs one of the client's own commands, such as `plugin install`, in the sandbox. */
export const claude = (box: Sandbox, ...args: string[]): string =>
  execFileSync(clientBinary(), args, { cwd: box.project, env: box.env(), encoding: 'utf8', stdio: 'pipe' })

/** A git repository that holds the working tree as it is now. */
export function copyOfRepository(box: Sandbox): string {
  const copy = join(box.base, 'origin')
  const git = (cwd: string, ...args: string[]) => execFileSync('git', args, { cwd, encoding: 'utf8' })
  for (const name of git(REPO, 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0')) {
    if (!name || !existsSync(join(REPO, name))) continue
    mkdirSync(dirname(join(copy, name)), { recursive: true })
    cpSync(join(REPO, name), join(copy, name))
  }
  git(copy, 'init', '-q')
  git(copy, 'add', '-A')
  git(copy, '-c', 'user.name=test', '-c', 'user.email=test@example.invalid', 'commit', '-qm', 'copy')
  return copy
}

/** Installs Reins into the sandbox's home from a git URL, and returns where it went. */
export function installFromGit(box: Sandbox): string {
  const market = join(box.base, 'market')
  const source = { source: 'url', url: pathToFileURL(copyOfRepository(box)).href }
  mkdirSync(join(market, '.claude-plugin'), { recursive: true })
  writeFileSync(
    join(market, '.claude-plugin/marketplace.json'),
    JSON.stringify({ name: 'local', owner: { name: 'test' }, plugins: [{ name: 'reins', source }] }),
  )
  claude(box, 'plugin', 'marketplace', 'add', market)
  claude(box, 'plugin', 'install', 'reins@local')
  const folder: string = JSON.parse(readFileSync(join(box.home, '.claude/plugins/installed_plugins.json'), 'utf8'))
    .plugins['reins@local'][0].installPath
  // The client runs this itself, but its bare environment may not reach a registry, and then nothing would be counted.
  execFileSync('npm', ['ci', '--ignore-scripts', '--workspaces=false', '--prefer-offline', '--no-audit'], {
    cwd: folder,
    stdio: 'pipe',
  })
  return folder
}

export const megabytesOnDisk = (folder: string): number =>
  Number.parseInt(execFileSync('du', ['-sk', folder], { encoding: 'utf8' }), 10) / 1024
