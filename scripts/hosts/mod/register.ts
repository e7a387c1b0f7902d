import type { On } from 'claude-code'
import { hookAgents } from './agent-hooks.ts'
import { hookCommands } from './command-hooks.ts'
import { hookOwnTools } from './own-tools.ts'
import { hookPanes } from './pane-hooks.ts'
import { hookDrawing } from './render-hooks.ts'
import { hookSession } from './session-hooks.ts'
import { hookTools } from './tool-hooks.ts'
import { hookTurns } from './turn-hooks.ts'

export function register(on: On): void {
  hookSession(on)
  hookCommands(on)
  hookTurns(on)
  hookTools(on)
  hookAgents(on)
  hookOwnTools(on)
  hookDrawing(on)
  hookPanes(on)
}
