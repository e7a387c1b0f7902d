import * as v from 'valibot'
import type { Axis, Value } from '../../core/axes.ts'
import { isAxis, parseValue, VALUES, WORKING_LEVELS } from '../../core/axes.ts'
import { replaceFile } from '../../store/atomic.ts'
import { causeOf } from '../../store/causes.ts'
import type { Files } from '../../store/files.ts'
import { readIfThere } from '../../store/files.ts'
import { projectHomePath } from '../../store/places.ts'
import type { Project } from '../../store/project.ts'
import { tryRecord, updateRecord } from '../../store/record.ts'
import { readable } from '../../text/encoding.ts'
import { messageOf, oneLine, quoted } from '../../text/plain.ts'
import type { Defaults, Given } from './modes.ts'
import { PROJECT_DEFAULTS } from './modes.ts'
export type Scope = 'user' | 'project'

const KEYS = ['pace', 'posture', 'coach', 'check']

/** A repository can only tighten, and no file can make a session headless. */
const ALLOWED: Record<Scope, Partial<Record<Axis, Value[]>>> = {
  user: { pace: [...VALUES.pace], posture: ['watch', 'consult'], coach: [...VALUES.coach] },
  project: { pace: ['guided'], posture: ['consult'], coach: [...WORKING_LEVELS] },
}

export const isAllowed = (scope: Scope, axis: Axis, value: Value): boolean =>
  ALLOWED[scope][axis]?.includes(value) === true

export const defaultsPath = ({ configDir, root }: Project, scope: Scope): string =>
  scope === 'user' ? `${configDir}/reins.json` : `${root}/${PROJECT_DEFAULTS}`

/** The file's keys and values. Whatever keeps it from being a JSON object is thrown. */
async function readObject(files: Files, path: string): Promise<Record<string, unknown>> {
  const text = readable((await readIfThere(files, path, 1)) ?? new Uint8Array()).trim()
  const json: unknown = await (async () => JSON.parse(text || '{}'))().catch((error) => {
    throw new Error(`it is not valid JSON: ${messageOf(error)}`)
  })
  if (!json || typeof json !== 'object' || Array.isArray(json)) throw new Error('it is not a JSON object')
  return json as Record<string, unknown>
}

const keyOf = (written: string): string => written.trim().toLowerCase()

async function readScope(project: Project, scope: Scope): Promise<{ values?: Defaults; warning?: string }> {
  const path = defaultsPath(project, scope)
  const values: Record<string, string> = {}
  try {
    const faults = Object.entries(await readObject(project.files, path)).flatMap(([written, raw]) => {
      const key = keyOf(written)
      if (!KEYS.includes(key)) return `the key ${quoted(written)} is unknown`
      const value = isAxis(key)
        ? parseValue(key, String(raw))
        : typeof raw === 'string' && oneLine(raw) === raw.trim() && raw.trim()
      if (typeof value === 'string' && (!isAxis(key) || isAllowed(scope, key, value as Value))) values[key] = value
      else
        return `${key} cannot be ${quoted(String(raw))} there, only ${isAxis(key) ? ALLOWED[scope][key]?.join(' or ') : 'a command on one line'}`
      return []
    })
    const warning = faults.length ? `In ${path}, ${faults.join('; ')}. That part is ignored.` : undefined
    return { values: Object.keys(values).length ? values : undefined, warning }
  } catch (error) {
    return { warning: `${path} is ignored: ${causeOf(error)}.` }
  }
}

const Approvals = v.object({ checks: v.array(v.string()) })
const approvalsPath = (project: Project): string => projectHomePath(project, 'approved.json')

export const approveCheck = (project: Project, check: string): Promise<unknown> =>
  updateRecord(project.files, approvalsPath(project), Approvals, (stored) => ({
    checks: [...new Set([...(stored?.checks ?? []), check])],
  }))

/** Both files. A project's check is set aside until the person has approved that very command. */
export async function readDefaults(project: Project): Promise<{ given: Given; warnings: string[] }> {
  // In the home folder the two are one file.
  const isOneFile = defaultsPath(project, 'user') === defaultsPath(project, 'project')
  const [user, own] = await Promise.all([
    readScope(project, 'user'),
    isOneFile ? undefined : readScope(project, 'project'),
  ])
  const { check, coach } = own?.values ?? {}
  const isApproved =
    check && (await tryRecord(project.files, approvalsPath(project), Approvals)).value?.checks.includes(check)
  const usersCoach = user.values?.coach
  const values = own?.values && {
    ...own.values,
    check: isApproved ? check : undefined,
    coach: coach && usersCoach && usersCoach < coach ? undefined : coach,
  }
  return {
    given: { user: user.values, project: values, unapprovedCheck: isApproved ? undefined : check },
    warnings: [user.warning, own?.warning].filter((warning) => warning !== undefined),
  }
}

/** Writes some keys and keeps the others. One that is `undefined` is taken out. A file that cannot be read is left alone. */
export async function saveDefaults(project: Project, scope: Scope, values: Defaults): Promise<void> {
  const { files } = project
  const link = defaultsPath(project, scope)
  const info = await files.stat(link)
  // The user's own file may be a link into their dotfiles. A repository's could lead anywhere.
  if (info?.isLink && scope === 'project') throw new Error('it is a link')
  const path = info?.realPath ?? link
  async function merged(): Promise<string> {
    const kept = Object.entries(await readObject(files, path)).filter(([key]) => !Object.hasOwn(values, keyOf(key)))
    return `${JSON.stringify({ ...Object.fromEntries(kept), ...values }, null, 2)}\n`
  }
  await replaceFile(files, path, merged, { isShared: true })
}
