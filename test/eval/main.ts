import { existsSync, readdirSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import { parseArgs } from 'node:util'
import { REPO } from '../kit/sandbox.ts'
import { scoreBans, scoreCommandBans } from './bans.ts'
import { scoreEdits } from './edits.ts'
import { scoreExchanges } from './exchanges.ts'
import { scoreInstructions } from './instructions.ts'
import { answeredIn, askingLater, failingLoudly, live, noJudge } from './judge.ts'
import { scoreNearMisses, scoreReplies, scoreRequests, scoreSignOffs } from './readers.ts'
import { rowsOf, type Score } from './score.ts'
import { scoreSkills } from './skills.ts'

// Usage: npm run eval -- [--errors] [--live MODEL] [--answers FILE] [--ask FILE] [data file or folder of labelled skills or instruction files…]
// With no path, it scores the sets in ./data. With none of the three options, there is no judge.
// An answer can lead to another question, so give --answers and --ask together until nothing is left to ask.
const text = { type: 'string' } as const
const { values, positionals } = parseArgs({
  options: { errors: { type: 'boolean' }, live: text, ask: text, answers: text },
  allowPositionals: true,
})
const known = values.answers ? answeredIn(values.answers) : noJudge
const judge = values.live ? failingLoudly(live(values.live)) : values.ask ? askingLater(values.ask, known) : known
const own = join(REPO, 'test/eval/data')
const paths = positionals.length
  ? positionals
  : readdirSync(own)
      .filter((name) => !name.endsWith('.md'))
      .map((name) => join(own, name))

function score(path: string): Score | Promise<Score> {
  if (statSync(path).isDirectory())
    return (existsSync(join(path, 'labels.json')) ? scoreSkills : scoreInstructions)(path, judge)
  const [first] = rowsOf(path)
  if ('bans' in first) return scoreBans(path, judge)
  if ('breaks' in first) return scoreCommandBans(path, judge)
  if ('attempt' in first) return scoreExchanges(path, judge)
  if ('after' in first) return scoreEdits(path, judge)
  if ('reading' in first) return scoreSignOffs(path, judge)
  if (typeof first.expect === 'string') return scoreReplies(path, judge)
  return rowsOf(path).some(({ expect }) => Object.keys(expect).length)
    ? scoreRequests(path)
    : scoreNearMisses(path, judge)
}

for (const path of paths) {
  const { summary, errors } = await score(path)
  console.log(`${basename(path)}: ${summary}`)
  if (values.errors) for (const error of errors) console.log(`  ${error}`)
}
