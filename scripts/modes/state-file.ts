import { basename } from 'pathe'
import { keepBroken, replaceFile } from '../store/atomic.ts'
import { causeOf } from '../store/causes.ts'
import { type Files, readIfThere } from '../store/files.ts'
import { hideSharedFile, type Project, STATE_FILE } from '../store/project.ts'
import { decode, encode } from '../text/encoding.ts'
import { quoted } from '../text/plain.ts'
import { type Pace, parseValue } from './axes.ts'
import { readPaceYaml, withPace } from './pace-yaml.ts'

const LIMIT_MB = 1

/** The saved pace. Reading never changes the file, and whatever is wrong with it comes back as a warning. */
export async function readPace(project: Project): Promise<{ pace?: Pace; warning?: string }> {
  const own = await readPaceIn(project.files, project.root)
  // The file is seldom committed, so a worktree starts without it.
  return own.pace || own.warning || !project.mainRoot ? own : readPaceIn(project.files, project.mainRoot)
}

async function readPaceIn(files: Files, root: string): Promise<{ pace?: Pace; warning?: string }> {
  const ignored = (why: string) => ({ warning: `${STATE_FILE} ${why}, so the default pace applies.` })
  try {
    const bytes = await readIfThere(files, `${root}/${STATE_FILE}`, LIMIT_MB)
    if (!bytes) return {}
    const yaml = readPaceYaml(decode(bytes).text)
    if (yaml.kind === 'broken') return ignored('is not a YAML mapping')
    if (!yaml.value?.trim()) return {}
    const pace = parseValue('pace', yaml.value)
    return pace ? { pace } : ignored(`has the unknown pace_mode ${quoted(yaml.value)}`)
  } catch (error) {
    return ignored(`could not be read (${causeOf(error)})`)
  }
}

/** Saves the pace. If the file was broken, returns the name of its backup. */
export async function savePace(project: Project, pace: Pace): Promise<string | undefined> {
  const { files } = project
  const path = await pathToWrite(project)
  let backup: string | undefined
  // Fail on a file that is unreadable or too large before anything is written.
  await readIfThere(files, path, LIMIT_MB)
  await hideSharedFile(project, STATE_FILE)
  async function edited(): Promise<string | Uint8Array | undefined> {
    const bytes = (await readIfThere(files, path, LIMIT_MB)) ?? new Uint8Array()
    const before = decode(bytes)
    const text = withPace(before.text, pace)
    if (text !== undefined) return text === before.text ? undefined : encode({ ...before, text })
    backup = STATE_FILE + (await keepBroken(files, path, bytes))
    return `pace_mode: ${pace}\n`
  }
  await replaceFile(files, path, edited, { isShared: true })
  return backup
}

/** A link is followed only to another state file, so a repository cannot aim our write at something else. */
async function pathToWrite({ files, root }: Project): Promise<string> {
  const path = `${root}/${STATE_FILE}`
  const info = await files.stat(path)
  if (!info?.isLink) return path
  if (info.realPath && basename(info.realPath) === basename(STATE_FILE)) return info.realPath
  throw new Error(`it is a link to something that is not named ${basename(STATE_FILE)}`)
}
