import type { Candidate, FoundStep } from './candidate.ts'
import { titleOf } from './from-lists.ts'
import { fromParagraphs } from './from-paragraphs.ts'
import { labelOf } from './labels.ts'
import { type Outline, sectionEnd } from './outline.ts'
import { BOX_MARK, type Box } from './skill.ts'

const BOX = new RegExp(String.raw`^(\s*)(?:[-*+]|\d+[.)]) +\[(${BOX_MARK})\](\*?) +(\S.*)`)
const TASK =
  /^[^\p{L}\d]*(?:task|tâche|tarea|tarefa|aufgabe|задача|任务|タスク|(?=T\d|U\d+[.:]))[\s#]*([A-Z]?\d+(?:[.-]\d+)*[a-z]?)\b[\s*_]*[:：.–—-]*\s*(.*)/iu
/** "T012 [P] [US1] Title", "2.1 Title" and "3. Title". */
const ID = /^\**([A-Z]{1,4}-?\d+(?:\.\d+)*|\d+(?:\.\d+)+|\d+(?=\.))[.:]?\**:? +(?:\[\w{1,5}\] +)*/

/** The check box that a line starts with. `at` is the line's index. */
export function boxAt(lines: string[], at: number, place?: string): Box | undefined {
  const [, , mark, , text] = BOX.exec(lines[at] ?? '') ?? []
  return text ? { line: at + 1, text: text.trim(), place, isTicked: mark?.toLowerCase() === 'x' } : undefined
}

/** The outermost boxes between two lines, each with the boxes under it. */
function boxesIn(outline: Outline, from: number, to: number, prefix = ''): FoundStep[] {
  const all = outline.prose.slice(from, to + 1).flatMap((line, i) => {
    const indent = BOX.exec(line.slice(0, 300))?.[1]?.length
    return indent === undefined ? [] : { start: from + i, indent }
  })
  const least = all.reduce((most, { indent }) => Math.min(most, indent), 99)
  const outer = all.filter(({ indent }) => indent < least + 2)
  return outer.map(({ start }, i) => {
    const end = Math.min((outer[i + 1]?.start ?? to + 1) - 1, sectionEnd(outline, start, 6))
    const text = boxAt(outline.prose, start)?.text.slice(0, 400) ?? ''
    const [id = '', own] = ID.exec(text) ?? []
    const n = prefix ? `${prefix}.${i + 1}` : (own ?? String(i + 1))
    const words = text
      .slice(id.length)
      .replace(/^(\**)task(?: [\w.]+)?:(\** *)/i, (_, open, close) => (close.includes('*') ? '' : open))
    const steps = prefix.split('.').length < 3 ? boxesIn(outline, start + 1, end, n) : []
    return { n, title: titleOf([words]), start, end, ...(steps.length > 0 && { steps }) }
  })
}

/** "## Phase N" sections that hold all of a list of "T001" boxes. */
function phasesOverBoxes(outline: Outline): FoundStep[] {
  const numbered = outline.prose.flatMap((line, at) =>
    /^\**T\d/.test(BOX.exec(line.slice(0, 300))?.[4] ?? '') ? at : [],
  )
  const phases = outline.headings.flatMap(({ text, start, end }, i) => {
    const { n = String(i), word, rest } = labelOf(text) ?? {}
    const isPhase = (word || /^\W*(?:final )?phase\b/i.test(text)) && numbered.some((at) => at > start && at <= end)
    return isPhase ? { n, title: rest || text, start, end, steps: boxesIn(outline, start + 1, end) } : []
  })
  const holdsAll = numbered.every((at) => phases.filter(({ start, end }) => at > start && at <= end).length === 1)
  return phases.length > 1 && holdsAll ? phases : []
}

/** Plans: "### Task N" sections with their own steps, and checklists. With `isPlan`, any list of boxes is one. */
export function fromTasks(outline: Outline, isPlan: boolean): Candidate[] {
  const { prose } = outline
  const headed = outline.headings.flatMap(({ text, start, end, depth }) => {
    const [, n, title] = TASK.exec(text) ?? []
    return n ? { n, title: title || text, start, depth, end } : []
  })
  const tasks = headed.filter(({ depth }) => depth === headed[0]?.depth)
  const phases = tasks.length ? [] : phasesOverBoxes(outline)
  const labelled = tasks.length ? fromParagraphs(outline).flatMap(({ steps }) => steps) : []
  const withSteps = tasks.map(({ depth: _depth, ...task }): FoundStep => {
    const boxes = boxesIn(outline, task.start + 1, task.end, task.n)
    const bold = labelled.filter(({ start }) => start > task.start && start <= task.end)
    const steps = boxes.length
      ? boxes
      : bold.map((step, i) => ({ ...step, n: `${task.n}.${i + 1}`, end: Math.min(step.end, task.end) }))
    // Text between the boxes of a task, under a smaller heading, belongs to the box before it.
    return steps.length
      ? { ...task, steps: steps.map((step, i) => ({ ...step, end: (steps[i + 1]?.start ?? task.end + 1) - 1 })) }
      : task
  })

  const boxes = boxesIn(outline, 0, prose.length - 1)
  const hasIds = boxes.filter(({ start }) => ID.test(boxAt(prose, start)?.text ?? '')).length * 2 > boxes.length
  const isDistinct = new Set(boxes.map(({ n }) => n)).size === boxes.length
  const steps = isDistinct ? boxes : boxes.map((box, i) => ({ ...box, n: String(i + 1) }))
  return [
    { strategy: 'task-headings', steps: tasks.length ? withSteps : phases, score: 120 },
    { strategy: 'checklist', steps: isPlan || hasIds ? steps : [], score: 115 },
  ]
}
