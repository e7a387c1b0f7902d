import { type Draft, emit, setLive } from '../../core/draft.ts'
import type { Work } from '../../core/work.ts'
import { listed, quoted } from '../../text/plain.ts'
import { detail } from '../../text/rows.ts'

/** "Stop" and /abort reach the subagents too. Each is ended, and whatever it still tries is refused. */
export function stopAgents(draft: Draft): void {
  setLive(draft, { toldToStop: draft.live.toldToStop ?? 'subagents' })
  emit(draft, { kind: 'stop-agents' })
}

export const agentWork: Work = {
  chores: {
    async 'stop-agents'(_, { ports, outcome }) {
      const agents = (await ports.agents?.()) ?? []
      const results = await Promise.allSettled(agents.map((agent) => agent.stop()))
      const named = (status: string): string =>
        listed(agents.flatMap(({ name }, i) => (results[i]?.status === status ? quoted(name) : [])))
      outcome.say([
        named('fulfilled') && `Stopped ${named('fulfilled')}.`,
        named('rejected') && `Reins could not stop ${named('rejected')}.`,
      ])
      return agents.length ? { kind: 'agents-stopped' } : undefined
    },
    async 'name-unheld'(_, { ports, outcome }) {
      const names = ((await ports.agents?.()) ?? []).flatMap(({ name, hasOwnPane }) => (hasOwnPane ? name : []))
      outcome.say(
        names.length > 0 && detail(`Not held, since a teammate in its own pane is another process: ${listed(names)}.`),
      )
    },
  },
}
