import type { EngineInterface } from 'claude-code'
import type { Ports } from '../../kernel/host.ts'
import type { Launch, Ran } from '../../store/programs.ts'
import { lines, messageOf } from '../../text/plain.ts'
import { type RunInShell, runCheck, type Scripts } from '../claude/check.ts'
import { INTERRUPTED, TIMED_OUT } from './adapter.ts'
import { mod } from './context.ts'
import { judgePort } from './judge-port.ts'

const NO_PROGRAMS = 'this client lets no mod run a program'
const MAX_OUTPUT = 2 ** 26

/** What the features can reach beyond files, on the calls that the host gives a mod. */
export function hostPorts($: EngineInterface, bin: string): Ports {
  return {
    run: (launch) => runProgram($, launch),
    check: (job) => runCheck((scripts, timeoutMs) => runInShell($, scripts, timeoutMs), job),
    async ask(question, options) {
      const answer = await $.ui.ask(question, { header: 'Reins', options }).catch(() => undefined)
      return mod.hasDialogTimedOut ? undefined : answer
    },
    cost: async () => (await $.session.usage().catch(() => undefined))?.cost,
    async workplace() {
      // In a subagent's hook, `cwd` is the subagent's own.
      const [cwd, added] = await Promise.all([$.session.cwd(), addedFolders($)])
      return { cwd, added }
    },
    async instructionFiles(folders, names) {
      const [{ context }, ...stacks] = await Promise.all([
        $.session.usage({ breakdown: 'summary' }),
        ...folders.map((folder) => $.fs.ancestors({ names, of: `${folder}/-` }).catch(() => [])),
      ])
      // The agent writes its own memory, so nothing in that is the person's rule.
      const loaded = (context.breakdown?.memoryFiles ?? []).filter(({ type }) => !type.endsWith('Mem'))
      return [
        ...stacks.flat().flatMap(({ dir, parts }) => parts.map(({ path }) => ({ path, folder: dir }))),
        ...loaded.map(({ path, type }) => ({ path, isUsers: type === 'User' || type === 'Managed' })),
      ]
    },
    agents: () => agentsAtWork($),
    waitFor: (work) => waitFor($, work),
    progress: (text) => void $.ui.log(text),
    judge: judgePort($),
    async lastWords() {
      const messages = await $.session.messages().catch(() => [])
      const spoke = messages.findLastIndex(
        ({ role, toolResults }, i) => role === 'user' && !toolResults?.length && messages[i + 1]?.role === 'assistant',
      )
      return lines(...messages.slice(spoke + 1).map(({ role, text }) => role === 'assistant' && text))
    },
    // The Markdown stack would double the mod's start-up, so the command line reads skills for it.
    skills: {
      cwd: () => $.session.cwd(),
      async load(name, loading) {
        const argv = ['node', bin, 'extract-steps', '--json', '--for-run', '--', name]
        const env = { REINS_ADDED_DIRS: (await addedFolders($)).join('\n') }
        const launch = { argv, env, stdin: JSON.stringify(loading), timeoutMs: 60_000 }
        const { exitCode, stdout, stderr, isStdoutTruncated } = await runProgram($, launch).catch((error) => {
          throw new Error(
            `/run-skill needs Node 20 or later on PATH to read a skill, and could not run it (${messageOf(error)}). Apart from that and a revert, Reins works without Node.`,
          )
        })
        if (exitCode !== 0)
          throw new Error(stderr.trim() || `Node could not read the skill, and exited with code ${exitCode}.`)
        if (isStdoutTruncated)
          throw new Error('The skill and the skills it invokes are too large to hand over. Use a smaller --depth.')
        return JSON.parse(stdout)
      },
    },
  }
}

/** The folders that the person has added to the session, by a flag, a command or a setting. */
async function addedFolders($: EngineInterface): Promise<string[]> {
  const { value: rules } = await $.state.get({ plugin: 'engine', key: 'rules' })
  return (rules?.directories ?? []).map(({ path }) => path)
}

async function runProgram($: EngineInterface, { argv, ...init }: Launch): Promise<Ran> {
  if (mod.isWorkspaceRemote) throw new Error('the workspace is remote, on another machine')
  const ran = await (async () => $.process.run(argv, init))().catch((error) => {
    throw error instanceof TypeError ? new Error(NO_PROGRAMS) : error
  })
  if (!ran.isStdoutTruncated) return ran
  // `run` returns at most 4 MiB. Only our read-only programs print more, so it is safe to run again and stream.
  let stdout = ''
  for await (const { stream, text } of $.process.spawn({ argv, cwd: init.cwd, env: init.env, input: init.stdin })) {
    if (stream === 'stdout') stdout += text
    if (stdout.length > MAX_OUTPUT) return ran
  }
  return { ...ran, stdout, isStdoutTruncated: false }
}

/** Runs a check in the agent's shell tool, for its environment and sandbox. Nobody is asked for permission. */
async function runInShell($: EngineInterface, scripts: Scripts, timeout: number): ReturnType<RunInShell> {
  const names = (await $.tool.list()).map(({ name }) => name)
  const tool = ['Bash', 'PowerShell'].find((name) => names.includes(name))
  if (!tool) throw new Error('the agent has no shell')
  const command = tool === 'Bash' ? scripts.bash : scripts.powerShell
  const answer = await $.tool
    .call({ tool: tool as 'Bash', command, timeout, description: 'The check' })
    .catch(() => undefined)
  if (INTERRUPTED.test(answer?.deny ?? '')) return { text: '', ending: 'interrupted' }
  if (answer?.deny !== undefined) throw new Error(answer.deny)
  const { stdout, interrupted, backgroundTaskId, timedOutAfterMs } = Object(answer?.result)
  if (backgroundTaskId) await $.tool.call({ tool: 'TaskStop', task_id: backgroundTaskId }).catch(() => {})
  const text = stdout ?? answer?.text ?? ''
  // The person's own settings can end a command sooner than was asked for.
  const isLate = timedOutAfterMs || (answer?.isError && TIMED_OUT.test(text))
  if (isLate) return { text: '', ending: 'late' }
  return { text, ending: !answer || interrupted || backgroundTaskId ? 'interrupted' : undefined }
}

async function agentsAtWork($: EngineInterface): ReturnType<NonNullable<Ports['agents']>> {
  const agents = (await $.agent.list()).filter(({ status }) => ['pending', 'running', 'waiting'].includes(status))
  return agents.map(({ id, teammateId, description }) => ({
    name: description,
    hasOwnPane: id === teammateId,
    async stop() {
      const { deny, isError, text } = await $.tool.call({ tool: 'TaskStop', task_id: teammateId ?? id })
      if (deny !== undefined || isError) throw new Error(deny ?? text)
    },
  }))
}

/** Git brings a shell and `sleep` to every system. */
const PAUSE = ['git', '-c', 'alias.reins-pause=!sleep 4', 'reins-pause']

/**
 * Keeps a hook alive until `work` is done. The host gives up on a hook that waits ten seconds with no call of its own
 * under way, and a program that sleeps is such a call.
 */
async function waitFor($: EngineInterface, work: Promise<unknown>): Promise<void> {
  let isOver = false
  const over = work.finally(() => {
    isOver = true
  })
  await Promise.race([over, $.clock.sleep(2000)])
  while (!isOver) if ((await $.process.run(PAUSE)).exitCode) return
}
