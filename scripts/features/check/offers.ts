import type { Context, Message, Person } from '../../kernel/context.ts'
import { offer } from '../../kernel/offer.ts'
import { readCheckRequests, type Task, type Wanted } from '../../language/check-request.ts'
import { CHECK_KINDS, type Checks, nobodyIsThere } from '../../modes/modes.ts'
import { checkOf } from '../../session/checks.ts'
import { modesIn } from '../../session/modes.ts'
import { readIfThere } from '../../store/files.ts'
import { readable } from '../../text/encoding.ts'
import { oneLine } from '../../text/plain.ts'

// A check that is asked for in words is offered, with its exact command. Nothing runs before the person's yes.

/** For each file that can define a task: the command for it, given the file's text and the names beside it. */
const DEFINED_IN: Record<string, (task: Task, text: string, names: string[]) => string | false | undefined> = {
  'package.json'(task, text, names) {
    const script = Object.keys(JSON.parse(text).scripts ?? {}).find((name) => name.replace(/[:-]/, '') === task)
    const manager = ['pnpm', 'yarn', 'bun'].find((each) =>
      names.some((name) => name.match(/^(\w+)[.-]lock/)?.[1] === each),
    )
    return script && (script === 'test' && !manager ? 'npm test' : `${manager ?? 'npm'} run ${script}`)
  },
  Makefile: (task, text) => new RegExp(`^${task} *:`, 'm').test(text) && `make ${task}`,
  justfile: (task, text) => new RegExp(`^${task} *:`, 'm').test(text) && `just ${task}`,
  'Cargo.toml': (task) => `cargo ${{ lint: 'clippy', typecheck: 'check', test: 'test', build: 'build' }[task]}`,
  'go.mod': (task) => `go ${{ lint: 'vet', typecheck: 'vet', test: 'test', build: 'build' }[task]} ./...`,
  'pyproject.toml'(task, text, names) {
    const command = { lint: 'ruff check', typecheck: 'mypy .', test: 'pytest', build: '' }[task]
    const runner = ['uv', 'poetry'].find((each) => names.includes(`${each}.lock`))
    return (
      command !== '' && text.includes(command.split(' ')[0] ?? '') && (runner ? `${runner} run ${command}` : command)
    )
  },
}

async function commandFor({ project, folder }: Context, wanted: Wanted): Promise<string | undefined> {
  if ('command' in wanted) return oneLine(wanted.command)
  const names = (await project.files.list(folder)).map(({ name }) => name)
  for (const [name, commandIn] of Object.entries(DEFINED_IN).filter(([name]) => names.includes(name))) {
    const command = await readIfThere(project.files, `${folder}/${name}`, 1)
      .then((bytes) => bytes && commandIn(wanted.task, readable(bytes), names))
      .catch(() => undefined)
    if (command) return command
  }
}

const WHEN = { check: 'whenever the agent has changed files', 'before-commit': 'before every commit and push' }

export async function offerChecks({ text, command }: Message, person: Person): Promise<void> {
  if (!person.host.options.readPrompts || command || nobodyIsThere(modesIn(person))) return
  const asked = readCheckRequests(text)
  const checks: Checks = {}
  for (const kind of CHECK_KINDS.filter((each) => asked[each])) {
    const parts = await Promise.all((asked[kind] ?? []).map((wanted) => commandFor(person, wanted)))
    const now = checkOf(person, kind)
    if (parts.every(Boolean) && !parts.every((part) => now?.split(' && ').includes(part ?? '')))
      checks[kind] = parts.join(' && ')
    else if (!now)
      person.outcome.say(
        `To have Reins run that ${WHEN[kind]}, name it: /reins check ${kind === 'check' ? '' : `${kind} `}<command>`,
      )
  }
  const parts = CHECK_KINDS.flatMap((kind) => {
    const now = checkOf(person, kind)
    return checks[kind] ? `\`${checks[kind]}\` ${WHEN[kind]}${now ? `, in place of \`${oneLine(now)}\`` : ''}` : []
  })
  if (!parts.length) return
  const question = `Have Reins run ${parts.join(', and ')}?`
  offer(person, { question, command: 'offered checks', args: JSON.stringify(checks) })
  person.outcome.say(`${question} /reins yes sets that.`)
}
