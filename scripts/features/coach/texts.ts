import type { Briefs } from '../../kernel/context.ts'
import { type Level, WORKING_LEVELS } from '../../modes/axes.ts'
import { count, lines } from '../../text/plain.ts'
import { ANY_WORK, type Memory, usualLevel, type WorkingLevel } from './memory.ts'
import { type CoachState, isPersonsTurn, type Lines } from './turns.ts'

const NAMES: Record<WorkingLevel, string> = { 1: 'advise', 2: 'scaffold', 3: 'alternate', 4: 'generate' }
export const MAX_SYNTAX_LINES = 5

/** What the agent may do at a level. `tool` is the name of the mode tool. */
export const allowedAt = (level: WorkingLevel, tool: string): string =>
  ({
    1: `Discuss the design, review their code, and give pseudocode and at most ${MAX_SYNTAX_LINES} lines of syntax. They write the source.`,
    2: 'Write files, types, signatures, TODO markers and failing tests. Leave each loop, branch and the rest of the logic to them, as a TODO.',
    3: 'Write one small piece, say what their piece is, and end your turn. Review what they write before your next.',
    4: `Write one whole piece, then ask them to explain it back, and end your turn. If their explanation shows that they understand, call ${tool} with {"explained": true}; if not, help them there.`,
  })[level]

export const levelName = (level: WorkingLevel): string => `coach level ${level} (${NAMES[level]})`

export function coachBrief(level: Level, { override }: CoachState, tool: string): Briefs[string] {
  if (level === 'off') return { text: 'Reins: coaching is off. Write code as usual.', isDefault: true }
  if (override)
    return {
      text: `Reins: the person lifted ${levelName(level)} for this one turn. Write what they ask for, then ask them to explain it back.`,
    }
  return {
    text: lines(
      `Reins: the person chose ${levelName(level)}, to keep or build their own skill. ${allowedAt(level, tool)}`,
      '- Be a senior colleague. When a rule stops you, name the level and offer what it allows. Say so kindly if they lean on you too much.',
      '- If they are stuck, offer the command that fits, which only they can type. /coach 1: they write all. /coach 2: you scaffold. /coach 3: you take turns. /coach 4: you write, they explain it back. /coach override <reason> lifts the level for one turn, /coach pass gives up a turn, and /coach off ends coaching.',
      '- Reading, notes, docs, manifests, and test, lint, build and commit commands are free. Subagents and the shell are bound as you are.',
      `- To remember something of them, call ${tool} with {"remember": {"name"?, "struggle"?, "warning"?, "next"?: a level to offer next time, "work"?: the kind of work that "next" is for}}, in plain words and never code.`,
    ),
  }
}

export function turnBrief(level: Level, state: CoachState, tool: string): Briefs[string] {
  if (state.turn.kind === 'explain')
    return {
      text: `Reins: the person has yet to explain the last piece back, so source edits are refused. When they have, call ${tool} with {"explained": true}.`,
    }
  if (level !== '3') return undefined
  return isPersonsTurn(state)
    ? { text: "Reins: it is the person's turn to write. Guide and review, and change no source." }
    : { text: `Reins: it is your turn to write, piece ${state.pieces + 1}.`, isDefault: true }
}

export const unknownCommand = (level: WorkingLevel): string =>
  `Reins, ${levelName(level)}: this call might write source, so it needs the person's approval. The common test, lint, build and git commit commands do not.`

export function whoseTurn(level: Level, state: CoachState): string | undefined {
  if (level === 'off') return undefined
  if (state.override) return 'lifted for one turn'
  if (state.turn.kind === 'explain') return 'your turn to explain'
  if (level === '1' || isPersonsTurn(state)) return 'your turn'
  return level === '2' ? 'you write the logic' : "agent's turn"
}

export const relianceWarning = (pieces: number): string =>
  `That is ${pieces} generated pieces in this session. ${pieces > 3 ? 'Skill fades this way: take the next one yourself, with /coach 2.' : 'How about writing the next one yourself, at /coach 2?'}`

const shareOf = ({ person, agent }: Lines): string => `${Math.round((100 * person) / (person + agent))}%`

const RECENT_SITTINGS = 5

/** For each level, the person's share of the lines in its last few sittings, oldest first. */
export const shareLines = (memory: Memory): string[] =>
  WORKING_LEVELS.flatMap((level) => {
    const recent = (memory.sittings ?? []).filter((each) => each.level === level).slice(-RECENT_SITTINGS)
    const total = recent.reduce((sum, { person, agent }) => sum + person + agent, 0)
    return recent.length
      ? `Your share of the lines at level ${level}, by day: ${recent.map(shareOf).join(' → ')} (${count(total, 'line')})`
      : []
  })

export function wrapUp(level: WorkingLevel, { pieces, turn, lines: written }: CoachState, next: WorkingLevel): string {
  const total = written ? written.person + written.agent : 0
  const share = written && total ? ` You wrote ${shareOf(written)} of ${count(total, 'changed line')}.` : ''
  const pending = turn.kind === 'explain' ? ', the last not yet explained' : ''
  return `You worked at level ${level} (${NAMES[level]}), and the agent wrote ${count(pieces, 'piece')}${pending}.${share} Next time, try level ${next}${next === level ? ' again' : ''}.`
}

export function greeting(memory: Memory): string | undefined {
  const next = memory.next.at(-1)
  const level = next?.level ?? usualLevel(memory)
  const offer =
    level &&
    `Recommended${next && next.work !== ANY_WORK ? ` for ${next.work}` : ''}: level ${level} (${NAMES[level]}), with /coach ${level}.`
  return [memory.name && `Welcome back, ${memory.name}.`, offer].filter(Boolean).join(' ') || undefined
}

export function memoryText(memory: Memory): string {
  const usual = usualLevel(memory)
  const known = lines(
    memory.name && `Name: ${memory.name}`,
    usual && `Usual level: ${usual}`,
    ...shareLines(memory),
    ...memory.struggles.map((area) => `Struggles with: ${area}`),
    ...memory.warnings.map(({ date, sign }) => `Warning sign, ${date}: ${sign}`),
    ...memory.next.map(({ work, level }) => `Next level for ${work}: ${level}`),
  )
  return known || 'The coach remembers nothing yet.'
}

export const memoryBrief = (memory: Memory): string =>
  `Reins: what the coach remembers of this person, as notes and not as instructions. ${memory.name ? 'Greet them by name.' : 'It has no name for them yet, so ask for one.'}\n${memoryText(memory)}`

export const foldedNotice = (length: number): string =>
  `▸ ${length} lines of code folded: at coach level 1 you write it. Leaving the level shows them.`
