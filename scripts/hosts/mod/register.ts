import type { On, PluginOptions } from 'claude-code'
import { DEFAULT_OPTIONS } from '../../core/session.ts'
import { hookAgents } from './agent-hooks.ts'
import { hookCommands } from './command-hooks.ts'
import { mod } from './context.ts'
import { hookOwnTools } from './own-tools.ts'
import { hookPanes } from './pane-hooks.ts'
import { hookDrawing } from './render-hooks.ts'
import { hookSession } from './session-hooks.ts'
import { hookTools } from './tool-hooks.ts'
import { hookTurns } from './turn-hooks.ts'

export function register(on: On, options: PluginOptions): void {
  const changes = Number(options.changes_per_phase)
  mod.options = {
    changesPerPhase: changes >= 1 ? changes : DEFAULT_OPTIONS.changesPerPhase,
    readPrompts: options.read_prompts !== false,
    alwaysSnapshot: options.always_snapshot === true,
    checkSeconds: Number(options.check_seconds) || DEFAULT_OPTIONS.checkSeconds,
    judgeSeconds: Number(options.judge_seconds) >= 0 ? Number(options.judge_seconds) : DEFAULT_OPTIONS.judgeSeconds,
  }
  hookSession(on)
  hookCommands(on)
  hookTurns(on)
  hookTools(on)
  hookAgents(on)
  hookOwnTools(on)
  hookDrawing(on)
  hookPanes(on)
}
