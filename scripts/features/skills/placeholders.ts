import parse from 'shell-quote/parse.js'
import type { SkillRun } from '../../run/run.ts'

interface Filling {
  prompt: string
  /** The names of the arguments, in order. */
  names?: string[]
  variables?: Record<string, string | undefined>
}

/** The prompt's words, as a shell would split them. One whose quotes do not close is split at its spaces. */
function shellWords(prompt: string): string[] {
  const isBalanced = !/['"]/.test(prompt.replace(/\\.|'[^']*'|"(?:\\.|[^"\\])*"/g, ''))
  const words =
    isBalanced && !/\$\{|[#|&;()<>*?]/.test(prompt.replace(/'[^']*'|"[^"]*"/g, ''))
      ? parse(prompt, (name) => `$${name}`)
      : undefined
  return words?.map(String) ?? prompt.split(/\s+/).filter(Boolean)
}

/** Fills a skill's placeholders as the client does. A position that the prompt does not have stays as it is written. */
export function filled(text: string, { prompt, names = [], variables = {} }: Filling): string {
  const words = shellWords(prompt)
  return text.replace(
    /(\\*)\$(?:ARGUMENTS\[(\d+)\]|(\w+)|\{(CLAUDE_\w+)\})/g,
    (whole, slashes: string, index?: string, name = '', variable?: string) => {
      if (variable) return variables[variable] === undefined ? whole : slashes + variables[variable]
      const position = index ?? (/^\d+$/.test(name) ? name : undefined)
      if (position === undefined && name !== 'ARGUMENTS' && !names.includes(name)) return whole
      if (slashes.length === 1) return whole.slice(1)
      if (position === undefined) return slashes + (name === 'ARGUMENTS' ? prompt : (words[names.indexOf(name)] ?? ''))
      const value = words[Number(position)]
      return value === undefined ? whole : slashes + value
    },
  )
}

export function withArguments(text: string, { skill, session }: SkillRun, path = skill.path): string {
  // A plan has no placeholders, though a skill that it invokes has.
  if (skill.isPlan && path === skill.path) return text
  const source = skill.sources[path]
  const variables = {
    CLAUDE_SKILL_DIR: source?.folder,
    CLAUDE_PLUGIN_ROOT: source?.pluginRoot,
    CLAUDE_PROJECT_DIR: skill.root,
    CLAUDE_SESSION_ID: session,
  }
  return filled(text, { prompt: skill.prompt, names: source?.arguments, variables })
}
