import { execFileSync } from 'node:child_process'
import { ENFORCING } from '../../scripts/app/enforcing.ts'
import { openRuntime } from '../../scripts/app/session.ts'
import { runCheck } from '../../scripts/hosts/claude/check.ts'
import { claudeUser } from '../../scripts/hosts/claude/folders.ts'
import { mcpName } from '../../scripts/hosts/claude/tools.ts'
import { nodeFiles, runOnNode, shellOnNode } from '../../scripts/hosts/cli/node.ts'
import { DEFAULT_OPTIONS } from '../../scripts/kernel/host.ts'
import { Outcome } from '../../scripts/kernel/outcome.ts'
import { CLI, type Sandbox } from './sandbox.ts'

let calls = 0

const AUTHOR = Object.fromEntries(
  ['AUTHOR', 'COMMITTER'].flatMap((role) => [
    [`GIT_${role}_NAME`, 'test'],
    [`GIT_${role}_EMAIL`, 'test@example.invalid'],
  ]),
)

/** A sandbox's real files and programs. */
export function hostIn(box: Sandbox, files = {}) {
  const project = {
    files: { ...nodeFiles, ...files },
    root: box.project,
    ...claudeUser(box.home),
  }
  const run = (launch) => runOnNode({ ...launch, env: { HOME: box.home, ...launch.env } })
  return { project, run, bin: CLI }
}

/** The whole runtime on a sandbox's real files, with no client. Each `id` is another session in that folder. */
export async function runtimeIn(box: Sandbox, { ports = {}, live = {}, files = {}, id = 's', added = [] } = {}) {
  const { project, run } = hostIn(box, files)
  /** What a test can set: the agent's last words, and where its shell is. */
  const agent = { said: '', cwd: live.folder ?? box.project }
  const ofAgent = { lastWords: async () => agent.said, workplace: async () => ({ cwd: agent.cwd, added }) }
  /** Reins' last dialog, and the start of the option that the person picks in the next. By default they pick none. */
  const dialog = { question: '', options: [], pick: undefined }
  async function ask(question, options) {
    Object.assign(dialog, { question, options })
    return dialog.pick && options.find((option) => option.startsWith(dialog.pick))
  }
  const skills = {
    cwd: async () => box.project,
    load: async (name, loading) =>
      (await import('../../scripts/hosts/cli/skill-loader.ts')).loadSkill(name, loading, project),
  }
  const setup = {
    project,
    ports: { run, check: (job) => runCheck(ports.shell ?? shellOnNode, job), ask, skills, ...ofAgent, ...ports },
    host: {
      bin: CLI,
      toolName: mcpName,
      folder: box.project,
      ...live,
      options: { ...DEFAULT_OPTIONS, ...live.options },
    },
    isGuarding: true,
    features: ENFORCING,
  }
  const opening = new Outcome()
  const runtime = await openRuntime(setup, { id }, opening)
  async function send(event) {
    const outcome = await runtime.handle(event)
    return {
      shown: outcome.text('patch') ?? outcome.shown ?? '',
      refused: outcome.text('refuse') ?? '',
      told: outcome.text('tell') ?? '',
      outcome,
    }
  }
  async function asAgent(change, work: () => unknown, isBackground = false) {
    const call = `change-${++calls}`
    await send({ kind: 'change-start', call, change })
    await work()
    return send({ kind: 'change-end', call, isBackground })
  }
  const sh = (command: string) =>
    execFileSync('sh', ['-c', command], {
      cwd: box.project,
      env: { PATH: process.env.PATH, HOME: box.home, ...AUTHOR },
      stdio: 'pipe',
    })
  /** A tool call as the mod handles it: it is judged, and made only if it is let through. This gives any refusal. */
  async function attempt(change, work: () => unknown) {
    const { refused, outcome } = await send({ kind: 'action', action: change })
    if (refused) return refused
    if (outcome.text('ask')) throw new Error(`The call was put to the person: ${outcome.text('ask')}`)
    await asAgent(change, work)
    await send({ kind: 'changed', change })
    return ''
  }
  const phase = (input) => send({ kind: 'phase', input, call: `phase-${++calls}` })
  return {
    runtime,
    /** What the person was shown as the session opened. */
    opening: opening.shown ?? '',
    agent,
    dialog,
    send,
    phase,
    /** The refusal of a command, or of an edit of a file, if there is one. Nothing is run. */
    refusesCommand: async (command: string) =>
      (await send({ kind: 'action', action: { kind: 'shell', command } })).refused,
    refusesEdit: async (path: string) =>
      (await send({ kind: 'action', action: { kind: 'edit', path, text: 'x' } })).refused,
    /** The agent tries a change, which is made unless it is refused. */
    tryEdit: (path: string, text = 'x\n') =>
      attempt({ kind: 'edit', path: box.path(path), text }, () => box.put(path, text)),
    tryCommand: (command: string) => attempt({ kind: 'shell', command }, () => sh(command)),
    type(text: string) {
      const [, name, args] = /^\/(\S+)(.*)/s.exec(text) ?? []
      return send(name ? { kind: 'command', name, args } : { kind: 'prompt', text })
    },
    /** The agent's shell runs a command, or does what a function does. A bare `box.put` is the person's edit. */
    shell: (work: string | (() => unknown)) =>
      typeof work === 'string'
        ? asAgent({ kind: 'shell', command: work }, () => sh(work))
        : asAgent({ kind: 'shell', command: './script.sh' }, work),
    /** The agent starts a command that goes on after the call. */
    background: (command = 'npm run dev') => asAgent({ kind: 'shell', command }, () => {}, true),
    /** The person runs a command in their own terminal. */
    byHand: (command: string) => sh(command).toString(),
    edit: (path: string, text: string) =>
      asAgent({ kind: 'edit', path: box.path(path), text }, () => box.put(path, text)),
    /** A whole turn of the agent's, and what came of its end. */
    async turn(work: () => unknown, prompt = 'tidy the files') {
      await send({ kind: 'prompt', text: prompt })
      await send({ kind: 'turn-start' })
      await work()
      return send({ kind: 'turn-end' })
    },
    /** The agent gives its last answer and tries to stop. `sentBack` is what it is told if it may not. */
    async answer(text = 'All good.') {
      const { shown, outcome } = await send({ kind: 'answer', text })
      const sentBack = (await send({ kind: 'stop', isBusy: false })).outcome.text('send-back') ?? ''
      return { shown, appended: outcome.text('append') ?? '', sentBack }
    },
    /** The person writes, and a turn begins that the test ends itself. */
    async begin(prompt = 'tidy the files') {
      const heard = await send({ kind: 'prompt', text: prompt })
      await send({ kind: 'turn-start' })
      return heard
    },
    /** All that the agent has not been told yet. */
    briefs: async () => (await send({ kind: 'can-brief' })).told,
    plan: (...titles: string[]) => phase({ plan: titles.map((title) => ({ title })) }),
    done: () => phase({ done: 'ok' }),
  }
}
