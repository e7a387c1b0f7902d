import type { ToolSpec } from 'claude-code'
import { AXES, VALUES } from '../../core/axes.ts'

const string = { type: 'string' }
const object = (properties: object, required?: string[]) => ({ type: 'object', properties, required })

/** These ride on every request, so each word counts against the budget for added characters. */
export const TOOL_SPECS: ToolSpec[] = [
  {
    name: 'phase',
    description:
      'Shows the person your progress on work of 3+ phases. Send plan first; then done or failed (one line) as each phase ends. stop: true waits for them before a phase. ' +
      'Exactly one action per call; other calls can share its reply. Use redo (a phase number) and the other fields only when Reins offers them.',
    inputSchema: object({
      plan: {
        type: 'array',
        items: object({ title: string, why: string, input: string, stop: { type: 'boolean' } }, ['title']),
      },
      done: string,
      failed: string,
      redo: {},
      aside: string,
      continue: { type: 'boolean' },
      // These are for a skill run, whose brief explains them.
      gate: {},
      ask: string,
      gates: { type: 'array', items: { type: 'object' } },
      deviation: string,
      reason: string,
      skip: string,
      finish: string,
    }),
  },
  {
    name: 'mode',
    description: 'Pass on a request from the person to change how you work with them, if Reins has not confirmed it.',
    inputSchema: object({
      ...Object.fromEntries(AXES.map((axis) => [axis, { enum: VALUES[axis] }])),
      explained: { type: 'boolean' },
      remember: { type: 'object' },
    }),
  },
  {
    name: 'decide',
    description:
      'Logs a choice you made for the person when told to work without asking. It needs all of chose, over, because (phrases of one sentence), risk and fix; or park alone, a question for them.',
    inputSchema: object({ chose: string, over: string, because: string, risk: string, fix: string, park: string }),
  },
].map((spec) => ({ ...spec, isDeferred: false }))

export const OWN_TOOLS = TOOL_SPECS.map(({ name }) => `mcp__reins__${name}`)
