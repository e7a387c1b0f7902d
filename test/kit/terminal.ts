import { execFileSync, spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { PERMISSIVE } from './client.ts'
import type { Model } from './model.ts'
import { clientBinary, REPO, type Sandbox } from './sandbox.ts'

export const hasTmux = spawnSync('tmux', ['-V']).status === 0

/** Prints a screen when the tests are run with SHOW=1, for a person to look at. */
export function show(screen: string): void {
  if (process.env.SHOW) console.log(screen)
}

/** The client shows this under the prompt for as long as a turn runs. */
const AT_WORK = 'esc to interrupt'

export interface Terminal {
  /** Waits until no turn is running, then types a line and presses Enter. */
  type(line: string): Promise<void>
  /** Types a line and presses Enter at once, as a person does while the agent works. */
  interject(line: string): Promise<void>
  press(...keys: string[]): Promise<void>
  screen(...captureFlags: string[]): string
  /**
   * Waits until one screen shows all that is `wanted`, and returns it. The client draws the band, the rows and the
   * footer in separate frames, so name here everything that a test expects to find.
   */
  sees(...wanted: (string | RegExp)[]): Promise<string>
  /** Waits until no turn is running, and returns the screen. */
  idle(): Promise<string>
  close(): Promise<void>
}

/** The real terminal UI, in a tmux server of its own. `command` is another way to start the client. */
export async function startTerminal(
  box: Sandbox,
  model: Model,
  {
    plugin = REPO as string | null,
    args = [] as string[],
    rows = 70,
    columns = 100,
    permissions = PERMISSIVE,
    command = undefined as string[] | undefined,
  } = {},
): Promise<Terminal> {
  const env = { ...box.env(model.url), LANG: 'C.UTF-8', TERM: 'xterm-256color' }
  const tmux = (...words: string[]) =>
    execFileSync('tmux', ['-u', '-f', '/dev/null', '-S', join(box.base, 'tmux'), ...words], { env, encoding: 'utf8' })
  const client = command ?? [clientBinary(), ...permissions, ...(plugin ? ['--plugin-dir', plugin] : []), ...args]
  const size = ['-x', String(columns), '-y', String(rows)]
  const pid = Number(tmux('new-session', '-d', '-P', '-F', '#{pane_pid}', ...size, '-c', box.project, ...client))
  // A signal to the group 0 or 1 would reach processes that are not the client's.
  if (!(pid > 1)) throw new Error('tmux did not name the process that it started.')

  const screen = (...flags: string[]) => tmux('capture-pane', '-p', ...flags)
  async function waitFor(what: string, isShown: (screen: string) => boolean): Promise<string> {
    for (let tries = 0; tries < 300; tries++) {
      const now = screen()
      if (isShown(now)) return now
      await sleep(100)
    }
    throw new Error(`The screen never showed ${what}:\n${screen()}`)
  }
  const sees = (...wanted: (string | RegExp)[]) =>
    waitFor(wanted.join(' and '), (now) =>
      wanted.every((part) => (typeof part === 'string' ? now.includes(part) : part.test(now))),
    )
  const idle = () => waitFor('the end of the turn', (now) => !now.includes(AT_WORK))
  async function interject(line: string): Promise<void> {
    tmux('send-keys', '-l', line)
    // Enter that follows too closely is taken as part of a paste.
    await sleep(400)
    tmux('send-keys', 'Enter')
  }
  await sees(/accept edits on|for shortcuts|mode on/)
  await sleep(1000)
  return {
    screen,
    sees,
    idle,
    interject,
    async press(...keys) {
      for (const key of keys) {
        await sleep(400)
        tmux('send-keys', key)
      }
    },
    async type(line) {
      await idle()
      await interject(line)
    },
    async close() {
      process.kill(-pid, 'SIGKILL')
      await sleep(300)
    },
  }
}

/** Gives the band above the prompt the keyboard, and presses its Yes. */
export const pressYes = (ui: Terminal): Promise<void> => ui.press('C-x', 'Tab', 'y')

export async function rewindLastPrompt(ui: Terminal) {
  await ui.type('/rewind')
  await ui.sees('Restore')
  await ui.press('Up', 'Enter')
  await ui.sees('Restore conversation')
  await ui.press('Enter')
}
