import type { Action } from '../../scripts/core/action.ts'
import { holdOf } from '../../scripts/core/control.ts'
import type { CommandName, Event } from '../../scripts/core/events.ts'
import { openStep } from '../../scripts/core/run/tree.ts'
import type { Live } from '../../scripts/core/session.ts'
import { newSession } from '../../scripts/engine/session.ts'
import { transition } from '../../scripts/engine/transition.ts'

/** A session of the bare engine, with short ways to send it events. */
export function engine(live: Partial<Live> = {}) {
  const self = {
    session: newSession('test', { bin: '/plugin/dist/reins.mjs', ...live }),
    now: 1_800_000_000_000,
    send(event: Event) {
      const { session, effects } = transition(self.session, { ...event, at: self.now })
      self.session = session
      const texts = (...kinds: string[]) =>
        effects
          .flatMap((effect) =>
            kinds.includes(effect.kind)
              ? (Reflect.get(effect, 'text') ?? Reflect.get(effect, 'confirmation') ?? [])
              : [],
          )
          .join('\n')
      return {
        effects,
        texts,
        said: texts('say', 'save-pace', 'save-intent'),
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
export function heldEngine() {
  const reins = engine()
  reins.type('/pace guided')
  reins.type('build it')
  reins.plan('A', 'B', 'C', 'D', 'E')
  reins.type('go')
  reins.done()
  return reins
}
