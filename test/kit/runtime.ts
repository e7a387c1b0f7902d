import { Outcome } from '../../scripts/core/outcome.ts'
import { transition } from '../../scripts/engine/transition.ts'
import { nodeFiles } from '../../scripts/hosts/cli/node-files.ts'
import { runOnNode } from '../../scripts/hosts/cli/node-programs.ts'
import { openRuntime } from '../../scripts/runtime/open.ts'
import { CLI, type Sandbox } from './sandbox.ts'

/** The whole runtime on a sandbox's real files, with no client. */
export async function runtimeIn(box: Sandbox, { ports = {}, live = {}, id = 's' } = {}) {
  const project = { files: nodeFiles, root: box.project, home: box.home, configDir: `${box.home}/.claude` }
  const run = (launch) => runOnNode({ ...launch, env: { HOME: box.home, ...launch.env } })
  const setup = {
    project,
    ports: { run, ...ports },
    live: { bin: CLI, folder: box.project, ...live },
    isGuarding: true,
    transition,
  }
  const runtime = await openRuntime(setup, { id }, new Outcome())
  async function send(event) {
    const outcome = await runtime.handle(event)
    return {
      shown: outcome.shown ?? '',
      refused: outcome.text('refuse') ?? '',
      told: outcome.text('tell') ?? '',
      outcome,
    }
  }
  const phase = (input) => send({ kind: 'phase', input })
  return {
    runtime,
    send,
    phase,
    type(text: string) {
      const [, name, args] = /^\/(\S+)(.*)/s.exec(text) ?? []
      return send(name ? { kind: 'command', name, args } : { kind: 'prompt', text })
    },
    plan: (...titles: string[]) => phase({ plan: titles.map((title) => ({ title })) }),
    done: () => phase({ done: 'ok' }),
  }
}
