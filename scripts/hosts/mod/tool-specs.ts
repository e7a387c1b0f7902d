import type { ToolSpec } from 'claude-code'

const string = { type: 'string' }
const object = (properties: object, required?: string[]) => ({ type: 'object', properties, required })

/** These ride on every request, so each word counts against the budget for added characters. */
export const TOOL_SPECS: ToolSpec[] = [
  {
    name: 'phase',
    description:
      'Shows the person your progress on work of 3+ phases. Send plan first; then done or failed (one line) as each phase ends. ' +
      'One action per call. redo reopens phase n; aside is a small job during a hold.',
    inputSchema: object({
      plan: { type: 'array', items: object({ title: string, why: string, input: string }, ['title']) },
      done: string,
      failed: string,
      redo: {},
      aside: string,
    }),
  },
].map((spec) => ({ ...spec, isDeferred: false }))
