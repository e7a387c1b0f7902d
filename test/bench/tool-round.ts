import { writeFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { startClient } from '../kit/client.ts'
import { type Model, type Reply, startModel } from '../kit/model.ts'
import { plan, tool, write } from '../kit/moves.ts'
import { makeSandbox, REPO, type Sandbox } from '../kit/sandbox.ts'
import { hasTmux, startTerminal } from '../kit/terminal.ts'
import { median, type Row, race, ratio } from './measure.ts'
import { EMPTY_SHELL, NO_SNAPSHOTS, withOptions, yardsticks } from './yardsticks.ts'

const CALLS = 8
const TURNS = 4
const SITTINGS = 7
const AT_DEFAULTS = 'Reins at the defaults'

interface Setup {
  plugin: string | null
  options?: object
  commands?: string[]
  /** The agent's replies to the first prompt. */
  opening?: Reply[]
}

interface Session {
  send(line: string, ...replies: Reply[]): Promise<unknown>
  close(): Promise<void>
}

type Surface = (box: Sandbox, model: Model, plugin: string | null, args: string[]) => Promise<Session>

const piped: Surface = async (box, model, plugin, args) => startClient(box, model, { plugin, args })

const terminal: Surface = async (box, model, plugin, args) => {
  const ui = await startTerminal(box, model, { plugin, args })
  return {
    close: ui.close,
    async send(line, ...replies) {
      const ended = new Promise<void>((resolve) => {
        model.script(...replies, () => {
          resolve()
          return 'Done.'
        })
      })
      await ui.type(line)
      if (!line.startsWith('/')) await ended
      await sleep(200)
    },
  }
}

/** A round is the time from one model request to the next. This is the mean of a read's and a write's, in one turn. */
async function roundTime(session: Session, box: Sandbox, model: Model): Promise<number> {
  const stamps: number[] = []
  const written: string[] = []
  const call = (i: number) => () => {
    stamps.push(performance.now())
    const name = `${stamps[i]}.md`
    if (i < CALLS) writeFileSync(box.path(name), `${i}\n`)
    else written.push(name)
    return i < CALLS ? tool('Read', { file_path: box.path(name) }) : write(box.path(name))
  }
  await session.send('next file', ...Array.from({ length: 2 * CALLS + 1 }, (_, i) => call(i)))
  if (!written.length || !written.every(box.has)) throw new Error('A write was refused, so its round does not count.')
  model.requests.length = 0
  const rounds = stamps.slice(1).map((stamp, i) => stamp - stamps[i])
  return (median(rounds.slice(0, CALLS)) + median(rounds.slice(CALLS))) / 2
}

/** Opens a session for each setup. They take turns, so their conversations grow alike. */
async function oneSitting(surface: Surface, setups: Record<string, Setup>, model: Model) {
  const contenders: Record<string, () => Promise<number>> = {}
  const opened: [Session, Sandbox][] = []
  try {
    for (const [name, { plugin, options, commands = [], opening = [] }] of Object.entries(setups)) {
      const box = makeSandbox()
      const session = await surface(box, model, plugin, withOptions({ changes_per_phase: 10_000, ...options }))
      opened.push([session, box])
      for (const command of commands) await session.send(command)
      await session.send('hello', ...opening)
      contenders[name] = () => roundTime(session, box, model)
    }
    return await race(contenders, TURNS)
  } finally {
    for (const [session, box] of opened) await session.close().then(box.remove)
  }
}

async function rounds(where: string, surface: Surface): Promise<Row[]> {
  const [box, model] = [makeSandbox(), await startModel()]
  const setups: Record<string, Setup> = {
    'no plugin': { plugin: null },
    ...Object.fromEntries(Object.entries(yardsticks(box)).map(([name, plugin]) => [name, { plugin }])),
    [AT_DEFAULTS]: { plugin: REPO },
    'Reins with no snapshots': { plugin: REPO, options: NO_SNAPSHOTS },
    'Reins guided, coach 2': { plugin: REPO, commands: ['/reins careful', '/coach 2'], opening: [plan('Work')] },
    'Reins headless, autonomous': { plugin: REPO, commands: ['/reins away', '/intent autonomous'] },
  }
  // One process can be a few percent faster than another for its whole life, hence several sittings.
  const times: Record<string, number>[] = []
  for (let i = 0; i < SITTINGS; i++) times.push(await oneSitting(surface, setups, model))
  model.close()
  box.remove()
  const timeOf = (name: string) => median(times.map((sitting) => sitting[name]))
  return Object.keys(setups)
    .slice(1)
    .map((name) =>
      setups[name].plugin === REPO
        ? ratio(
            `${where}, ${name}, against the empty shell`,
            timeOf(name),
            timeOf(EMPTY_SHELL),
            name === AT_DEFAULTS ? 1.15 : undefined,
          )
        : ratio(`${where}, ${name}`, timeOf(name), timeOf('no plugin')),
    )
}

export const toolRounds = (): Promise<Row[]> => rounds('tool round', piped)

export function terminalRounds(): Promise<Row[]> {
  if (!hasTmux) throw new Error('Measuring the terminal needs tmux.')
  return rounds('tool round in the terminal', terminal)
}
