import { readdirSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import { parseArgs } from 'node:util'
import { REPO } from '../kit/sandbox.ts'
import { scoreEdits } from './edits.ts'
import { scoreReplies, scoreRequests, scoreSignOffs } from './readers.ts'
import { rowsOf, type Score } from './score.ts'
import { scoreSkills } from './skills.ts'

// Usage: npm run eval -- [--errors] [data file or folder of labelled skills…]. With none, it scores the sets in ./data.
const { values, positionals } = parseArgs({ options: { errors: { type: 'boolean' } }, allowPositionals: true })
const own = join(REPO, 'test/eval/data')
const paths = positionals.length
  ? positionals
  : readdirSync(own)
      .filter((name) => !name.endsWith('.md'))
      .map((name) => join(own, name))

function score(path: string): Score {
  if (statSync(path).isDirectory()) return scoreSkills(path)
  const [first] = rowsOf(path)
  if ('after' in first) return scoreEdits(path)
  if ('reading' in first) return scoreSignOffs(path)
  return typeof first.expect === 'string' ? scoreReplies(path) : scoreRequests(path)
}

for (const path of paths) {
  const { summary, errors } = score(path)
  console.log(`${basename(path)}: ${summary}`)
  if (values.errors) for (const error of errors) console.log(`  ${error}`)
}
