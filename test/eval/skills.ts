import { mkdtempSync, readFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { isRequiredSignOff } from '../../scripts/extract/skill.ts'
import { loadAndRead } from '../../scripts/features/skills/reading.ts'
import { nodeFiles } from '../../scripts/hosts/cli/node.ts'
import { loadSkill } from '../../scripts/hosts/cli/skill-loader.ts'
import { DEFAULT_OPTIONS } from '../../scripts/kernel/host.ts'
import type { Judge } from './judge.ts'
import { type Score, share } from './score.ts'

interface Labels {
  file: string
  kind?: 'skill' | 'plan'
  language?: string
  steps: string[]
  /** Positions from 1. */
  mandatory: number[]
  asks: number[]
  signOffs?: number[]
}

const letters = (title: string): string => title.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '')
const startsAlike = (a: string, b: string): boolean =>
  letters(a).startsWith(letters(b)) || letters(b).startsWith(letters(a))
/** A label may keep a task's id and tags, which Reins takes for its number. */
const isSameTitle = (title: string, label: string): boolean =>
  startsAlike(title, label) || startsAlike(title, label.replace(/^[A-Z]*[\d.]+\s+(?:\[\w+\]\s*)*/, ''))

const gatesOf = (step) => [...step.gates, ...(step.steps ?? []).flatMap(gatesOf)]
const hasSignOff = (step) => gatesOf(step).some(isRequiredSignOff)

/** Scores a folder of skill files with a labels.json. In a file whose steps are wrong, only sign-offs can count as found. */
export async function scoreSkills(folder: string, judge: Judge): Promise<Score> {
  const all: Labels[] = JSON.parse(readFileSync(join(folder, 'labels.json'), 'utf8'))
  const home = mkdtempSync(join(tmpdir(), 'reins-eval-'))
  const errors: string[] = []
  const tally = Object.fromEntries(
    ['asks', 'english', 'signOffs', 'mandatory'].map((mark) => [mark, { found: 0, of: 0, extra: 0 }]),
  )
  let [right, silent, stepCount, withBranch] = [0, 0, 0, 0]
  for (const labels of all) {
    const path = resolve(folder, labels.file)
    // A set keeps the files that a skill expects in the user's Claude Code folder beside it.
    const places = { root: dirname(path), configDir: dirname(path), home }
    const context = {
      project: { files: nodeFiles, configDir: home },
      ports: {
        judge: async (question) => (await judge(question)) ?? '',
        skills: { load: async (name, loading) => loadSkill(name, loading, places) },
      },
      host: { options: DEFAULT_OPTIONS },
      warnOnce() {},
    }
    const { strategy, gaps, workflows, ...skill } = await loadAndRead(context, path, {
      depth: 0,
      isPlan: labels.kind === 'plan',
    })
    // The labels have the steps that must be done, so a branch that Reins marks as optional may be there or not.
    const steps = skill.steps.filter(
      ({ title, isAlternative }) => !isAlternative || labels.steps.some((label) => isSameTitle(title, label)),
    )
    const wanted = { ...labels, english: (labels.language ?? 'en') === 'en' ? labels.asks : undefined }
    for (const mark in tally) tally[mark].of += wanted[mark]?.length ?? 0
    if (
      steps.length !== labels.steps.length ||
      !steps.every(({ title }, i) => isSameTitle(title, labels.steps[i] ?? ''))
    ) {
      const isSilent = steps.length > 0 && !gaps?.length && !workflows
      silent += Number(isSilent)
      errors.push(
        `${labels.file}${isSilent ? ', SILENT' : ''}: wanted ${JSON.stringify(labels.steps)}, got ${strategy} ${JSON.stringify(steps.map(({ title }) => title))}`,
      )
      // A step too many loses no sign-off, so these are looked up by their step's title.
      for (const title of labels.signOffs?.map((n) => labels.steps[n - 1]) ?? []) {
        if (steps.some((step) => isSameTitle(step.title, title) && hasSignOff(step))) tally.signOffs.found++
        else errors.push(`${labels.file}: missed signOffs in ${title}`)
      }
      continue
    }
    right++
    withBranch += Number(steps.length < skill.steps.length)
    stepCount += steps.length
    steps.forEach((step, i) => {
      const gates = gatesOf(step)
      const has = {
        asks: gates.length > 0,
        english: gates.length > 0,
        signOffs: hasSignOff(step),
        mandatory: step.mandatory,
      }
      for (const mark of Object.keys(tally).filter((each) => wanted[each])) {
        const isWanted = wanted[mark].includes(i + 1)
        if (has[mark]) tally[mark][isWanted ? 'found' : 'extra']++
        if (has[mark] !== isWanted && mark !== 'english')
          errors.push(
            `${labels.file} step ${step.n}: ${has[mark] ? 'false' : 'missed'} ${mark} ${gates[0]?.text ?? ''}`,
          )
      }
    })
  }
  await nodeFiles.removeFolder(home)
  const line = (mark: string) => `${share(tally[mark].found, tally[mark].of)}, false on ${tally[mark].extra}`
  const summary = `right steps ${share(right, all.length)}, ${withBranch} with an optional step added, wrong in silence ${silent}; of ${stepCount} steps, asking found ${line('asks')} (in English ${line('english')}); sign-offs ${line('signOffs')}; mandatory ${line('mandatory')}`
  return { summary, errors }
}
