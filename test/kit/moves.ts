import type { Block } from './model.ts'

/** The things a scripted agent can do. */
export const tool = (name: string, input: unknown): Block => ({ type: 'tool_use', name, input })
export const text = (words: string): Block => ({ type: 'text', text: words })
export const phase = (input: unknown): Block => tool('mcp__reins__phase', input)
export const mode = (input: unknown): Block => tool('mcp__reins__mode', input)
export const decide = (input: unknown): Block => tool('mcp__reins__decide', input)
export const plan = (...titles: string[]): Block => phase({ plan: titles.map((title) => ({ title })) })
export const done = (result = 'ok'): Block => phase({ done: result })
export const bash = (command: string): Block => tool('Bash', { command })
export const write = (file_path: string, content = 'x\n'): Block => tool('Write', { file_path, content })

export const spawn = (prompt: string, extra: object = {}): Block =>
  tool('Agent', { description: 'helper', prompt, subagent_type: 'general-purpose', run_in_background: false, ...extra })

export const question = (words: string, ...labels: string[]): Block =>
  tool('AskUserQuestion', {
    questions: [
      {
        question: words,
        header: 'Choice',
        multiSelect: false,
        options: labels.map((label) => ({ label, description: label })),
      },
    ],
  })

/**
 * An agent's way through the release skill in the fixtures: it loops once, goes through the nested skill, and would
 * publish. Each move is the input of a phase call, or a file to `write`.
 */
export const RELEASE_MOVES = [
  ...[{ gate: 1 }, { done: '1.0.1' }, { redo: 1, reason: 'a test failed' }],
  ...[{ gate: 1 }, { done: '1.0.1' }, { done: 'all pass' }],
  ...[{ done: '12 commits' }, { gate: 1, pick: 'by type' }, { done: '3 groups' }, { done: 'notes read' }],
  ...[{ gate: 1 }, { write: 'published.txt' }, { done: 'pushed' }, { done: 'posted' }],
]
