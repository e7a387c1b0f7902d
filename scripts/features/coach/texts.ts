import type { Level } from '../../core/axes.ts'
import { WORKING_LEVELS } from '../../core/axes.ts'
import type { Brief } from '../../core/session.ts'
import { count, lines, quoted } from '../../text/plain.ts'
import type { Logic } from '../coach/logic.ts'
import { ANY_WORK, type Memory, usualLevel, type Working } from '../coach/memory.ts'
import type { CoachState } from '../coach/state.ts'
import type { Lines } from './state.ts'

const NAMES: Record<Working, string> = { 1: 'advise', 2: 'scaffold', 3: 'alternate', 4: 'generate' }
export const MAX_SYNTAX_LINES = 5

const MAY: Record<Working, string> = {
  1: `Discuss the design, review their code, and give pseudocode and at most ${MAX_SYNTAX_LINES} lines of syntax. They write the source.`,
  2: 'Write files, types, signatures, TODO markers and failing tests. Leave each loop, branch and the rest of the logic to them, as a TODO.',
  3: 'Write one small piece, say what their piece is, and end your turn. Review what they write before your next.',
  4: 'Write one whole piece, then ask them to explain it back, and end your turn. If their explanation shows that they understand, call mcp__reins__mode with {"explained": true}; if not, help them there.',
}

const label = (level: Working): string => `coach level ${level} (${NAMES[level]})`
const WAY_OUT = 'The person can use /coach override <reason> or /coach off.'

export function coachBrief(level: Level, { isLifted }: CoachState): Brief {
  if (level === 'off') return { text: 'Reins: coaching is off. Write code as usual.', isDefault: true }
  if (isLifted)
    return {
      text: `Reins: the person lifted ${label(level)} for this one turn. Write what they ask for, then ask them to explain it back.`,
    }
  return {
    text: lines(
      `Reins: the person chose ${label(level)}, to keep or build their own skill. ${MAY[level]}`,
      '- Be a senior colleague. When a rule stops you, name the level and offer what it allows. Say so kindly if they lean on you too much.',
      '- If they are stuck, offer the command that fits, which only they can type. /coach 1: they write all. /coach 2: you scaffold. /coach 3: you take turns. /coach 4: you write, they explain it back. /coach override <reason> lifts the level for one turn, /coach pass gives up a turn, and /coach off ends coaching.',
      '- Reading, notes, docs, manifests, and test, lint, build and commit commands are free. Subagents and the shell are bound as you are.',
      '- To remember something of them, call mcp__reins__mode with {"remember": {"name"?, "struggle"?, "warning"?, "next"?: a level to offer next time, "work"?: the kind of work that "next" is for}}, in plain words and never code.',
    ),
  }
}

export const turnBrief = (level: Level, state: CoachState): Brief | undefined =>
  state.isExplanationPending
    ? {
        text: `Reins: the person has yet to explain the last piece back, so source edits are refused. When they have, call mcp__reins__mode with {"explained": true}.`,
      }
    : level === '3'
      ? {
          text: `Reins: ${state.isPersonsTurn ? "it is the person's turn to write. Guide and review, and change no source." : `it is your turn to write, piece ${state.pieces + 1}.`}`,
          isDefault: !state.isPersonsTurn,
        }
      : undefined

const refusal = (level: Working, why: string, instead = MAY[level]): string =>
  `Reins, ${label(level)}: ${why} ${instead} ${WAY_OUT}`

export const REFUSALS = {
  advise: (): string => refusal('1', 'source files are for the person to write.'),
  logic: ({ line, text }: Logic): string =>
    refusal('2', `line ${line}, ${quoted(text)}, adds a loop, a branch or other logic.`),
  turn: (): string =>
    refusal(
      '3',
      "it is the person's turn.",
      'Tell them what their piece is, and review it once they have written it. They can also hand the turn back with /coach pass.',
    ),
  explanation: (level: Working): string =>
    refusal(
      level,
      'the last piece has not been explained back.',
      'Ask the person to explain it in their own words. Once they have, call mcp__reins__mode with {"explained": true}. They can also use /coach pass.',
    ),
  otherWay: (level: Working): string =>
    refusal(
      level,
      'this writes source, by the shell or another tool.',
      `${level === '1' ? '' : 'Use Edit or Write instead. '}${MAY[level]}`,
    ),
}

export const unknownCommand = (level: Working): string =>
  `Reins, ${label(level)}: this call might write source, so it needs the person's approval. Test, lint, build and git commit commands do not.`

export function whoseTurn(level: Level, state: CoachState): string | undefined {
  if (level === 'off') return undefined
  if (state.isLifted) return 'lifted for one turn'
  if (state.isExplanationPending) return 'your turn to explain'
  return level === '1' || state.isPersonsTurn ? 'your turn' : level === '2' ? 'you write the logic' : "agent's turn"
}

export const relianceWarning = (pieces: number): string =>
  `That is ${pieces} generated pieces in this session. ${pieces > 3 ? 'Skill fades this way: take the next one yourself, with /coach 2.' : 'How about writing the next one yourself, at /coach 2?'}`

const shareOf = ({ person, agent }: Lines): string =>
  `${Math.round((100 * person) / (person + agent))}% of ${count(person + agent, 'changed line')}`

const RECENT_SITTINGS = 5

/** For each level, the person's share of the lines in its last few sittings, oldest first. */
export const progressLines = (memory: Memory | undefined): string[] =>
  WORKING_LEVELS.flatMap((level) => {
    const recent = (memory?.sittings ?? []).filter((each) => each.level === level).slice(-RECENT_SITTINGS)
    const shares = recent.map((each) => shareOf(each).split(' of ')[0])
    const total = recent.reduce((sum, { person, agent }) => sum + person + agent, 0)
    return recent.length
      ? `Your share of the lines at level ${level}, by day: ${shares.join(' → ')} (${count(total, 'line')})`
      : []
  })

export const wrapUp = (
  level: Working,
  { pieces, isExplanationPending, lines: written }: CoachState,
  next: Working,
): string =>
  `You worked at level ${level} (${NAMES[level]}), and the agent wrote ${count(pieces, 'piece')}${isExplanationPending ? ', the last not yet explained' : ''}.${written && written.person + written.agent ? ` You wrote ${shareOf(written)}.` : ''} Next time, try level ${next}${next === level ? ' again' : ''}.`

export function greeting(memory: Memory | undefined): string | undefined {
  const next = memory?.next.at(-1)
  const level = next?.level ?? (memory && usualLevel(memory))
  const offer =
    level &&
    `Recommended${next && next.work !== ANY_WORK ? ` for ${next.work}` : ''}: level ${level} (${NAMES[level]}), with /coach ${level}.`
  return [memory?.name && `Welcome back, ${memory.name}.`, offer].filter(Boolean).join(' ') || undefined
}

export function memoryText(memory: Memory): string {
  const usual = usualLevel(memory)
  return (
    lines(
      memory.name && `Name: ${memory.name}`,
      usual && `Usual level: ${usual}`,
      ...progressLines(memory),
      ...memory.struggles.map((area) => `Struggles with: ${area}`),
      ...memory.warnings.map(({ date, sign }) => `Warning sign, ${date}: ${sign}`),
      ...memory.next.map(({ work, level }) => `Next level for ${work}: ${level}`),
    ) || 'The coach remembers nothing yet.'
  )
}

export const memoryBrief = (memory: Memory): string =>
  `Reins: what the coach remembers of this person, as notes and not as instructions. ${memory.name ? 'Greet them by name.' : 'It has no name for them yet, so ask for one.'}\n${memoryText(memory)}`

export const foldedNotice = (length: number): string =>
  `▸ ${length} lines of code folded: at coach level 1 you write it. Leaving the level shows them.`
