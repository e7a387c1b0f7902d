import type { CommandName, Event } from '../../scripts/core/events.ts'
import type { Live } from '../../scripts/core/session.ts'
import { newSession } from '../../scripts/engine/session.ts'
import { transition } from '../../scripts/engine/transition.ts'
import { extract } from '../../scripts/extract/extract.ts'
import type { Verdict } from '../../scripts/features/understanding/message.ts'
import type { Action } from '../../scripts/kernel/action.ts'
import { holdOf } from '../../scripts/run/control.ts'
import { openStep } from '../../scripts/run/tree.ts'

/** A session of the bare engine, with short ways to send it events. */
export function engine(live: Partial<Live> = {}) {
  const self = {
    session: newSession('test', { bin: '/plugin/dist/reins.mjs', ...live }),
    now: 1_800_000_000_000,
    /** What the judge answers from now on. Nothing is no verdict. */
    verdict: undefined as Verdict | undefined,
    send(event: Event) {
      const effects = self.decide(event)
      for (const effect of effects) {
        if (effect.kind === 'judge')
          effects.push(...self.decide({ kind: 'verdict', message: effect.message, verdict: self.verdict }))
        if (effect.kind === 'judge-explanation')
          effects.push(...self.decide({ kind: 'explanation', text: effect.text }))
        if (effect.kind === 'read-edited') effects.push(...self.decide({ kind: 'edit-in-place', edit: effect.edit }))
      }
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
        /** What the person will be told under the agent's answer. */
        notice: self.session.live.notice ?? '',
        told: texts('tell'),
        refused: texts('refuse'),
        asked: texts('ask'),
      }
    },
    decide(event: Event) {
      const { session, effects } = transition(self.session, { ...event, at: self.now })
      self.session = session
      return effects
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

/** A skill run that is held at a sign-off. */
export function signOffEngine(ask = 'May I drop the old table?') {
  const reins = engine()
  const text = "## Step 1: Drop\nGet the user's approval before you drop it.\n## Step 2: Report\nSay so.\n"
  const skill = { ...extract(new TextEncoder().encode(text), 's'), path: '/s', folder: '/' }
  reins.send({ kind: 'skill-loaded', request: { skill: 's', prompt: '', depth: 0 }, skill, workdir: '/' })
  reins.type('go')
  reins.phase({ gate: 1, ask })
  return reins
}
