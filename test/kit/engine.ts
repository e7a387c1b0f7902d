import { ENFORCING } from '../../scripts/app/enforcing.ts'
import { newRuntime, newSession } from '../../scripts/app/session.ts'
import { extract } from '../../scripts/extract/extract.ts'
import { takeScriptRequest } from '../../scripts/features/modes/script-requests.ts'
import { claudeUser } from '../../scripts/hosts/claude/folders.ts'
import { mcpName } from '../../scripts/hosts/claude/tools.ts'
import type { Action, CommandName } from '../../scripts/kernel/events.ts'
import { DEFAULT_OPTIONS } from '../../scripts/kernel/host.ts'
import { holdOf } from '../../scripts/run/control.ts'
import { openStep } from '../../scripts/run/steps.ts'
import { takeConfigured } from '../../scripts/session/modes.ts'
import { runIn } from '../../scripts/session/run.ts'
import type { Judge } from '../eval/judge.ts'
import { memoryFiles } from './memory-files.ts'

/** A session on a disk in memory, with no client and no git, and short ways to send it events. */
export function engine({ options = {}, judge = undefined as Judge | undefined, features = ENFORCING, ...more } = {}) {
  const files = memoryFiles(() => self.now)
  let judged: string[] = []
  const ports = {
    run: async () => ({ exitCode: 1, stdout: '', stderr: 'no programs here' }),
    async judge(question) {
      judged.push(question.name)
      return (judge ? await judge(question) : question.name === 'message' && JSON.stringify(await self.verdict)) || ''
    },
    cost: async () => (self.usd === undefined ? undefined : { usd: self.usd }),
    ask: async (question, options) => self.answerDialog(question, options),
    lastWords: async () => self.agentsWords,
    skills: { cwd: async () => '/', load: async () => (typeof self.skill === 'function' ? self.skill() : self.skill) },
  }
  const project = { files, root: '/project', ...claudeUser('/home') }
  const host = {
    bin: '/plugin/dist/reins.mjs',
    toolName: mcpName,
    options: { ...DEFAULT_OPTIONS, ...options },
    ...more,
  }
  const runtime = newRuntime({ project, ports, host, isGuarding: true, features }, newSession(features, 'test'))

  const self = {
    runtime,
    files,
    get session() {
      return runtime.session.state
    },
    set session(session) {
      runtime.session.state = session
    },
    now: 1_800_000_000_000,
    /** What the judge makes of a message from now on. Nothing is no verdict. */
    verdict: undefined,
    /** How the agent's last answer ended, and the skill that any name leads to. */
    agentsWords: '',
    skill: undefined,
    /** The session's cost so far, and what the person picks in a dialog of Reins'. */
    usd: undefined,
    answerDialog: (_question, _options) => undefined,
    /** Runs a skill that has been read already, or that a function gives. */
    runSkill(skill, flags = '') {
      self.skill = skill
      return self.type(`/run-skill s ${flags}`)
    },
    /** The files or the environment say this. */
    configure: (configured) => takeConfigured(runtime.context(), configured),
    /** The agent's shell has asked for this. */
    script: (request) => takeScriptRequest(runtime.context(), request),
    /** The text of a file, if Reins has written it. */
    file: (end: string) => [...files.disk].find(([path]) => path.includes(end))?.[1].toString(),
    async send(event) {
      judged = []
      const { answers } = await runtime.handle(event, undefined, { keep: false })
      const texts = (...kinds: string[]) =>
        answers.flatMap(({ kind, text }) => (kinds.includes(kind) ? (text ?? []) : [])).join('\n')
      return {
        answers,
        texts,
        /** The names of the questions that went to the judge. */
        judged,
        said: texts('say'),
        /** What the person will be told under the agent's answer. */
        notice: runIn(runtime.context()).turn.notice ?? '',
        told: texts('tell'),
        refused: texts('refuse'),
        asked: texts('ask'),
      }
    },
    /** Whatever the person types: a prompt, or a slash command. */
    type(text: string, isMidTurn = false) {
      const [, name, args] = /^\/(\S+)(.*)/s.exec(text) ?? []
      return self.send(
        name ? { kind: 'command', name: name as CommandName, args } : { kind: 'prompt', text, isMidTurn },
      )
    },
    /** The ids of the phase calls so far. */
    calls: [] as string[],
    phase(input: unknown) {
      const call = `call-${self.calls.length}`
      self.calls.push(call)
      return self.send({ kind: 'phase', input, call })
    },
    /** Rewinds the conversation past its last phase calls. */
    rewind: (count: number) => self.send({ kind: 'rewind', calls: self.calls.slice(-count) }),
    hold: () => holdOf(self.session),
    plan: (...titles: string[]) => self.phase({ plan: titles.map((title) => ({ title })) }),
    done: (result = 'ok') => self.phase({ done: result }),
    act: (action: Action) => self.send({ kind: 'action', action }),
    edit: (path = 'a.ts', text = 'x') => self.act({ kind: 'edit', path, text }),
    shell: (command: string) => self.act({ kind: 'shell', command }),
    open: () => self.session.run && openStep(self.session.run)?.n,
    statuses: () => self.session.run?.steps.map(({ n, status }) => `${n} ${status}`),
  }
  return self
}

/** A guided run of five phases, held after the first. */
export async function heldEngine() {
  const reins = engine()
  await reins.type('/pace guided')
  await reins.type('build it')
  await reins.plan('A', 'B', 'C', 'D', 'E')
  await reins.type('go')
  await reins.done()
  return reins
}

/** A skill run that is held at a sign-off. */
export async function signOffEngine(ask = 'May I drop the old table?', judge?: Judge) {
  const reins = engine({ judge })
  const text = "## Step 1: Drop\nGet the user's approval before you drop it.\n## Step 2: Report\nSay so.\n"
  const skill = { ...extract(new TextEncoder().encode(text), 's'), path: '/s', folder: '/' }
  await reins.runSkill(skill)
  await reins.type('go')
  await reins.phase({ gate: 1, ask })
  return reins
}

/** Does something several times, one after the other, and gives the results. */
export async function times<T>(count: number, work: () => Promise<T>): Promise<T[]> {
  const results = []
  while (results.length < count) results.push(await work())
  return results
}
