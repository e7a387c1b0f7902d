import { existsSync, realpathSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, resolve } from 'node:path'
import { FEATURES } from '../../app/features.ts'
import { newSession, openRuntime } from '../../app/session.ts'
import { peekRequests, takeScriptRequest } from '../../features/modes/script-requests.ts'
import type { Feature } from '../../kernel/context.ts'
import type { Event } from '../../kernel/events.ts'
import { DEFAULT_OPTIONS, type Host, type Ports } from '../../kernel/host.ts'
import { Outcome } from '../../kernel/outcome.ts'
import { NO_SESSION } from '../../kernel/records.ts'
import type { Runtime, Setup } from '../../kernel/runtime.ts'
import { findProject, type Project, projectAt, type User } from '../../store/project.ts'
import { oneLine } from '../../text/plain.ts'
import { runCheck } from '../claude/check.ts'
import { claudeUser } from '../claude/folders.ts'
import { mcpName } from '../claude/tools.ts'
import { BAD_USAGE, badUsage, type Call, Exit, FAILED, fail, flag, print, warn } from './command.ts'
import { nodeFiles, runOnNode, shellOnNode } from './node.ts'

/** This script, and the plugin folder that it lies in. */
export const BIN = realpathSync(process.argv[1] ?? '.')
export const PLUGIN_ROOT = dirname(dirname(BIN))

/** The oldest Claude Code in which all of the mod works. The tests pin it. */
export const OLDEST_CLIENT = '2.1.345'

const user = (): User => claudeUser(homedir(), process.env.CLAUDE_CONFIG_DIR)

export function projectOf(call: Call): Promise<Project> {
  const dir = flag(call, 'dir')
  if (dir !== undefined && !(existsSync(dir) && statSync(dir).isDirectory()))
    badUsage(`--dir ${oneLine(dir)} is not a folder.`)
  const { CLAUDE_PROJECT_DIR, REINS_ROOT } = process.env
  const root = dir || (!CLAUDE_PROJECT_DIR && REINS_ROOT)
  return root
    ? projectAt(nodeFiles, user(), resolve(root))
    : findProject(nodeFiles, user(), resolve(CLAUDE_PROJECT_DIR || '.'))
}

export const sessionIdOf = (call: Call): string | undefined =>
  flag(call, 'session') || process.env.CLAUDE_CODE_SESSION_ID || process.env.REINS_GUARDED || undefined

export const nodePorts = (project: Project): Ports => ({
  run: runOnNode,
  check: (job) => runCheck(shellOnNode, job),
  skills: {
    cwd: async () => process.cwd(),
    load: async (name, loading) => (await import('./skill-loader.ts')).loadSkill(name, loading, project),
  },
})

export interface Opened {
  runtime: Runtime
  hasSession: boolean
  /** The mod is running this session, so the record is not ours to write. */
  isGuarded: boolean
}

export const nodeSetup = (features: Feature[], project: Project, host: Partial<Host> = {}): Setup => ({
  project,
  ports: nodePorts(project),
  host: { options: DEFAULT_OPTIONS, bin: BIN, toolName: mcpName, ...host },
  isGuarding: false,
  features,
})

export const openSession = (call: Call): Promise<Opened> => openWith(FEATURES, call)

export async function openWith(features: Feature[], call: Call): Promise<Opened> {
  const named = sessionIdOf(call)
  const id = named ?? NO_SESSION
  const outcome = new Outcome()
  const project = await projectOf(call)
  const setup = nodeSetup(features, project, {
    folder: project.root,
    takesAgentsWord: true,
    toolName: (tool) => `\`reins ${tool}\``,
  })
  const isInside = id === process.env.REINS_GUARDED
  // A guarded session with no record started at the default pace, whatever the file says by now.
  const origin = async () => (isInside ? newSession(features, id) : undefined)
  const runtime = await openRuntime(setup, { id, posture: process.env.REINS_POSTURE, origin }, outcome)
  const isGuarded = isInside || runtime.session.record?.isGuarded === true
  // Apply what earlier commands asked of this session, even if the mod has not picked it up yet.
  for (const request of isGuarded ? await peekRequests(runtime.project, id) : [])
    await takeScriptRequest(runtime.context(), request)
  outcome.warnings.forEach(warn)
  return { runtime, hasSession: named !== undefined, isGuarded }
}

/** Handles an event without saving the session. Any other files that it changes are still written. */
export const handleUnsaved = (runtime: Runtime, event: Event): Promise<Outcome> =>
  runtime.handle(event, undefined, { keep: false })

export function refuseIfGuarded({ isGuarded, runtime }: Opened, instead: string): void {
  if (!isGuarded) return
  const resume = ` If it was killed, go on with: claude --resume ${oneLine(runtime.session.id)}`
  const hint = process.env.REINS_GUARDED ? '' : resume
  fail(`Reins is guarding this session, so the command line cannot do that. ${instead}${hint}`)
}

/** Prints an outcome, or `instead` in place of its text, and returns the exit code that goes with it. */
export function printOutcome(outcome: Outcome, instead?: string): number {
  outcome.warnings.forEach(warn)
  const { refusal } = outcome
  if (refusal) throw new Exit(refusal.isBadUsage ? BAD_USAGE : FAILED, refusal.text)
  print(instead ?? outcome.text('say'))
  return outcome.hasFailed ? FAILED : 0
}
