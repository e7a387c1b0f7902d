import { MAX_DEPTH } from '../../extract/skill.ts'
import { type Refusal, refuseUsage } from '../../kernel/verdict.ts'
import { parseRunMode, RUN_MODES, type RunMode } from '../../modes/axes.ts'
import { quoted } from '../../text/plain.ts'

export interface SkillRequest {
  /** A name or a path. Without one, `queue` is a run to resume. */
  skill?: string
  queue?: string
  mode?: RunMode
  prompt: string
  workdir?: string
  depth: number
  workflow?: number
  isPlan?: boolean
  isFresh?: boolean
  /** It was asked for in a prompt, which goes on to the agent. */
  isSpoken?: boolean
}

/**
 * A slash command's line is not a shell's: "don't" has no closing quote, and a Windows path keeps its
 * backslashes. So a value runs to the next flag, and quotes count only around a whole value.
 */
const FIELD =
  /(?:^|\s)--(skill|mode|prompt|queue|workdir|depth|workflow|resume)(?:=|\s+|$)(?:"([^"]*)"(?=\s|$)|'([^']*)'(?=\s|$))?/g

const FRESH = /("[^"]*")|(?:^|\s)--fresh(?=\s|$)/g

export function parseSkillArguments(typed: string, isPlan = false): SkillRequest | Refusal {
  const line = typed.replace(FRESH, '$1')
  const [command, what] = isPlan ? ['/run-plan', 'file'] : ['/run-skill', 'skill']
  const usage = `Usage: ${command} <${what}> [--mode auto|assisted|guided] [--prompt <text>] [--queue <name>] [--workdir <path>] [--depth <N>] [--workflow <N>] [--fresh], or ${command} --resume <queue> [--mode …].`
  const matches = [...line.matchAll(FIELD)]
  const fields: Record<string, string> = {}
  let loose = line.slice(0, matches[0]?.index).trim()
  for (const [i, { 0: whole, 1: name = '', 2: double, 3: single, index }] of matches.entries()) {
    const after = line.slice(index + whole.length, matches[i + 1]?.index).trim()
    const [word = '', ...more] = after.split(/\s+/)
    const isOneWord = !['prompt', 'workdir'].includes(name)
    fields[name] = double ?? single ?? (isOneWord ? word : after)
    loose = `${loose} ${(double ?? single) !== undefined ? after : isOneWord ? more.join(' ') : ''}`.trim()
    if (!fields[name] && name !== 'prompt') return refuseUsage(`--${name} needs a value. ${usage}`)
  }

  const unknown = /(?:^|\s)(--[a-z][\w-]*)/.exec(loose)?.[1]
  if (unknown) return refuseUsage(`${command} has no flag ${unknown}. ${usage}`)
  const [, double, single, bare, rest = ''] =
    fields.skill || fields.resume
      ? [loose, '', '', '', loose]
      : (/^(?:"([^"]+)"|'([^']+)'|(\S+))\s*(.*)/s.exec(loose) ?? [])
  const skill = fields.skill || double || single || bare || undefined
  if (Boolean(skill) === Boolean(fields.resume)) return refuseUsage(`Name a ${what}, or a run to resume. ${usage}`)
  const mode = parseRunMode(fields.mode ?? '')
  if (fields.mode && !mode)
    return refuseUsage(`There is no mode ${quoted(fields.mode)}. Choose ${RUN_MODES.join(', ')}.`)
  const workflow = Number.parseInt(fields.workflow ?? '', 10) || undefined
  if (fields.workflow && !workflow) return refuseUsage('--workflow takes a number.')
  const depth = parseDepth(fields.depth)
  if (depth === undefined) return refuseUsage(BAD_DEPTH)
  return {
    skill,
    queue: fields.resume ?? fields.queue,
    mode,
    prompt: [rest, fields.prompt].filter(Boolean).join(' '),
    workdir: fields.workdir,
    workflow,
    isPlan,
    isFresh: line !== typed || undefined,
    depth,
  }
}

export const BAD_DEPTH = `--depth takes a whole number from 0 to the limit of ${MAX_DEPTH}.`

export const parseDepth = (text = '0'): number | undefined =>
  /^\d+$/.test(text) && Number(text) <= MAX_DEPTH ? Number(text) : undefined
