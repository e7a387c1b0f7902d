import type { RunMode } from '../modes/axes.ts'

interface SpokenSkill {
  name: string
  mode: RunMode
  prompt: string
}

const LEAD = "^(?:(?:please|ok|okay|now|can you|could you|let[’']?s),? +){0,3}"
const NAME = '[`"\']?([^\\s`"\',;]*[^\\s`"\',;.:?!])[`"\']?'
const SKILL = `(?:(?:the )?skill ${NAME}|the ${NAME} skill\\b)`

const FORMS: [RunMode, string][] = [
  ['auto', `auto[- ]?(?:run|execute) ${SKILL}`],
  [
    'auto',
    `(?:run|execute) ${SKILL},? (?:without (?:any )?(?:prompts|prompting|asking|questions)(?: me)?|automatically|in auto mode)`,
  ],
  ['guided', `step through ${SKILL}`],
  ['guided', `(?:run|execute) ${SKILL},? (?:step[- ]by[- ]step|one step at a time|in guided mode)`],
  ['assisted', `(?:run|execute) ${SKILL},? in assisted mode`],
]

/** Reads "auto-run skill X" and its like at the start of a prompt. Whatever follows is the skill's prompt. */
export function readSkillRequest(text: string): SpokenSkill | undefined {
  const start = text.trimStart()
  if (!/skill/i.test(start.slice(0, 400))) return undefined
  for (const [mode, form] of FORMS) {
    const match = new RegExp(LEAD + form, 'i').exec(start.slice(0, 400))
    const name = match?.[1] ?? match?.[2]
    if (!match || !name) continue
    const prompt = start.slice(match[0].length).replace(/^[\s,.:;!?]*(?:(?:with the prompt|with|on|for)\b:?)?/i, '')
    return { name, mode, prompt: prompt.trim() }
  }
  return undefined
}
