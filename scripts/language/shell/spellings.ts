import { gitCall } from './git.ts'
import { programName } from './parse.ts'

// Gives a command one spelling, so that two can be compared.

export const PACKAGE_MANAGERS = /^(?:npm|pnpm|yarn|bun)$/

/** A package manager's arguments before its command or script, and from there on: `-C web run`, and `dev`. */
export function splitAtCommand(program: string, args: string[]): [before: string[], rest: string[]] {
  const takesValue = (option = ''): boolean =>
    /^(?:-[CF]|--(?:prefix|filter|workspace|cwd|dir)|workspace)$/.test(option) || (program === 'npm' && option === '-w')
  const at = args.findIndex((arg, i) => !/^-|^(?:run|run-script|workspace)$/.test(arg) && !takesValue(args[i - 1]))
  return at < 0 ? [args, []] : [args.slice(0, at), args.slice(at)]
}

/** A script with one of these names is not the package manager's own command. */
const OWN_COMMANDS = /^(?:install|update|upgrade|publish|ci|add|remove|link|audit|version|pack|init)$/

/** `npm run dev` is `npm dev`, and `yarn --frozen-lockfile` is an install. */
function managersArguments(program: string, args: string[]): string[] {
  const [before, rest] = splitAtCommand(program, args)
  const [name] = rest
  if (!name) return program === 'yarn' && args.length && !args.includes('-v') ? ['install', ...args] : args
  const isOwn = OWN_COMMANDS.test(name) || (program === 'bun' && /^(?:test|build)$/.test(name))
  return [...(isOwn && before.includes('run') ? ['run'] : []), ...rest, ...before.filter((arg) => arg.startsWith('-'))]
}

/** Other names for a command or an option, by its program. */
const SAME_AS: Record<string, Record<string, string>> = {
  npm: { i: 'install', add: 'install', t: 'test', rm: 'uninstall', remove: 'uninstall', '--global': '-g' },
  pnpm: { i: 'install', t: 'test', rm: 'remove', '--global': '-g' },
  bun: { i: 'install', a: 'add', rm: 'remove', '--global': '-g' },
  rm: { '--recursive': '-r', '--force': '-f' },
  docker: { '--volumes': '-v' },
  'git add': { '--all': '-A', '--force': '-f' },
  'git clean': { '--force': '-f' },
  'git commit': { '--all': '-a', '--no-verify': '-n', '--signoff': '-s' },
  'git push': { '--force': '-f', '--delete': '-d' },
  'git rebase': { '--interactive': '-i' },
}

const withoutValues = (args: string[], option: RegExp): string[] =>
  args.filter((_, i) => !option.test(args[i - 1] ?? ''))

export function canonical([first = '', ...given]: string[]): { program: string; args: string[] } {
  const program = programName(first)
  if (program === 'docker-compose') return canonical(['docker', 'compose', ...given])
  const { name, rest } = gitCall(program === 'git' ? given : [])
  let args = name ? [name, ...withoutValues(rest, /^(?:-a?m|--message)$/)] : given
  if (PACKAGE_MANAGERS.test(program)) args = managersArguments(program, args)
  if (program === 'make') args = withoutValues(args, /^-[Cf]$/)
  if (program === 'rm') args = args.map((arg) => (/^-\w+$/.test(arg) ? arg.replace('R', 'r') : arg))
  if (name === 'push') args = args.flatMap((arg) => (arg.startsWith('+') ? ['-f', arg.slice(1)] : arg))
  const same = new Map(Object.entries(SAME_AS[name ? `git ${name}` : program] ?? {}))
  const spelled = args.flatMap((arg) => /^(--[\w-]+)=(.*)/s.exec(arg)?.slice(1) ?? arg)
  return { program, args: spelled.map((arg, i) => ((i === 0 || arg.startsWith('-')) && same.get(arg)) || arg) }
}
