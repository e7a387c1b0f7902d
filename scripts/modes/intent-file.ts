import { replaceFile } from '../store/atomic.ts'
import { causeOf } from '../store/causes.ts'
import { readIfThere } from '../store/files.ts'
import { hideSharedFile, INTENT_FILE, type Project } from '../store/project.ts'
import { readable } from '../text/encoding.ts'
import { quoted } from '../text/plain.ts'
import { type Intent, parseValue } from './axes.ts'
import type { Configured } from './modes.ts'

const LIFE_MS = 24 * 60 * 60 * 1000
const NONE: Configured = { intent: undefined, budgetUntil: undefined }

/** The value in an intent file, as written. As in a shell, the last assignment counts. */
function intentText(text: string): string {
  const meant = text
    .split('\n')
    .map((line) => line.split('#')[0]?.trim() ?? '')
    .filter(Boolean)
  const assignment = meant.findLast((line) => /^(?:export\s+)?execution_intent\s*=/i.test(line))
  if (!assignment) return meant[0] ? `${meant[0]} (no EXECUTION_INTENT=)` : ''
  const value = assignment.slice(assignment.indexOf('=') + 1)
  return value.replace(/;$/, '').trim()
}

export async function readIntent({ files, root }: Project): Promise<{ configured: Configured; warning?: string }> {
  const path = `${root}/${INTENT_FILE}`
  const ignored = (why: string) => ({ configured: NONE, warning: `${INTENT_FILE} ${why}, so it means fast.` })
  try {
    const info = await files.stat(path)
    if (!info || files.now() - info.mtimeMs > LIFE_MS) return { configured: NONE }
    const text = intentText(readable((await readIfThere(files, path, 1)) ?? new Uint8Array()))
    const intent = parseValue('intent', text)
    if (!intent) return text ? ignored(`has the unknown value ${quoted(text)}`) : { configured: NONE }
    return { configured: { intent, budgetUntil: intent === 'budget' ? info.mtimeMs + LIFE_MS : undefined } }
  } catch (error) {
    return ignored(`could not be read (${causeOf(error)})`)
  }
}

/** Writes the intent file, or with no intent removes it. */
export async function saveIntent(project: Project, intent: Intent | undefined): Promise<void> {
  const path = `${project.root}/${INTENT_FILE}`
  if (!intent) return project.files.remove(path)
  await hideSharedFile(project, INTENT_FILE)
  await replaceFile(project.files, path, () => `EXECUTION_INTENT=${intent}\n`, { isShared: true })
}
