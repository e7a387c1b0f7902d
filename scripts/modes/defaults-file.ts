import * as v from 'valibot'
import { unlessEmpty } from '../kernel/part.ts'
import { replaceFile } from '../store/atomic.ts'
import { causeOf } from '../store/causes.ts'
import { type Files, readIfThere } from '../store/files.ts'
import { PROJECT_DEFAULTS, type Project, projectHomePath } from '../store/project.ts'
import { tryRecord, updateRecord } from '../store/record.ts'
import { readable } from '../text/encoding.ts'
import { messageOf, oneLine, quoted } from '../text/plain.ts'
import { type Axis, isAxis, parseValue, VALUES, type Value, WORKING_LEVELS } from './axes.ts'
import { CHECK_KINDS, type Checks, type Configured, type Defaults } from './modes.ts'

export type Scope = 'user' | 'project'

/** The key under which a file lists its rules. The rules feature reads what is in it. */
const RULES = 'forbid'

/** What each file has under that key. */
export type SavedRules = Record<Scope, unknown[]>

const rulesIn = (stored: Record<string, unknown>): unknown[] =>
  Object.entries(stored).flatMap(([key, value]) => (keyOf(key) === RULES ? (value ?? []) : []))

const KEYS = ['pace', 'posture', 'coach', ...CHECK_KINDS]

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
  // JSON keeps the last of two, as a merge can leave them.
  if (text.split(`"${RULES}":`).length > 2) throw new Error(`it has the key "${RULES}" twice`)
  return json as Record<string, unknown>
}

const keyOf = (written: string): string => written.trim().toLowerCase()

/** The value for a known key, or nothing if this scope's file may not hold it. */
function allowedValue(scope: Scope, key: string, raw: unknown): string | undefined {
  if (!isAxis(key)) return typeof raw === 'string' && oneLine(raw) === raw.trim() ? raw.trim() : undefined
  const value = parseValue(key, String(raw))
  return value && isAllowed(scope, key, value) ? value : undefined
}

async function readScope(
  project: Project,
  scope: Scope,
): Promise<{ values?: Defaults; rules?: unknown[]; warning?: string }> {
  const path = defaultsPath(project, scope)
  const values: Record<string, string> = {}
  const faults: string[] = []
  try {
    const stored = await readObject(project.files, path)
    for (const [written, raw] of Object.entries(stored)) {
      const key = keyOf(written)
      if (key === RULES) continue
      const value = KEYS.includes(key) ? allowedValue(scope, key, raw) : undefined
      const expected = isAxis(key) ? ALLOWED[scope][key]?.join(' or ') : 'a command on one line'
      if (value !== undefined) values[key] = value
      else if (KEYS.includes(key)) faults.push(`${key} cannot be ${quoted(String(raw))} there, only ${expected}`)
      else faults.push(`the key ${quoted(written)} is unknown`)
    }
    const warning = faults.length ? `In ${path}, ${faults.join('; ')}. That part is ignored.` : undefined
    return { values: Object.keys(values).length ? values : undefined, rules: rulesIn(stored), warning }
  } catch (error) {
    return { warning: `${path} is ignored: ${causeOf(error)}. No rule in it is held.` }
  }
}

const Approvals = v.object({ checks: v.array(v.string()) })
const approvalsPath = (project: Project): string => projectHomePath(project, 'approved.json')

export const approveChecks = (project: Project, commands: string[]): Promise<unknown> =>
  updateRecord(project.files, approvalsPath(project), Approvals, (stored) => ({
    checks: [...new Set([...(stored?.checks ?? []), ...commands])],
  }))

/**
 * Reads the user's and the project's defaults. A project's check is set aside until the person has approved that very
 * command, and its coach level applies only if it is at least as strict as the user's.
 */
export async function readDefaults(
  project: Project,
): Promise<{ configured: Configured; unapproved: Checks; rules: SavedRules; warnings: string[] }> {
  // In the home folder the two are one file.
  const isOneFile = defaultsPath(project, 'user') === defaultsPath(project, 'project')
  const [user, own] = await Promise.all([
    readScope(project, 'user'),
    isOneFile ? undefined : readScope(project, 'project'),
  ])
  const { coach } = own?.values ?? {}
  const asked = CHECK_KINDS.filter((kind) => own?.values?.[kind])
  const approvals = asked.length ? await tryRecord(project.files, approvalsPath(project), Approvals) : undefined
  const approved = approvals?.value?.checks ?? []
  const waiting = asked.filter((kind) => !approved.includes(own?.values?.[kind] ?? ''))
  const usersCoach = user.values?.coach
  const values = own?.values && {
    ...own.values,
    ...Object.fromEntries(
      CHECK_KINDS.map((kind) => [kind, (!waiting.includes(kind) && own.values?.[kind]) || undefined]),
    ),
    coach: coach && usersCoach && usersCoach < coach ? undefined : coach,
  }
  return {
    configured: { user: user.values, project: values },
    unapproved: Object.fromEntries(waiting.map((kind) => [kind, own?.values?.[kind]])),
    rules: { user: user.rules ?? [], project: own?.rules ?? [] },
    warnings: [user.warning, own?.warning].filter((warning) => warning !== undefined),
  }
}

/** Gives a file's new list of rules from the one that it has. */
export type ChangeRules = (stored: unknown[]) => unknown[]

/**
 * Writes some keys and keeps the others. One that is `undefined` is taken out, and returned with the value that it had.
 * A file that cannot be read is left alone.
 */
export async function saveDefaults(
  project: Project,
  scope: Scope,
  values: Defaults,
  changeRules: ChangeRules,
): Promise<string[]> {
  const { files } = project
  const link = defaultsPath(project, scope)
  const info = await files.stat(link)
  // The user's own file may be a link into their dotfiles. A repository's could lead anywhere.
  if (info?.isLink && scope === 'project') throw new Error('it is a link')
  const path = info?.realPath ?? link
  let removed: string[] = []
  async function merged(): Promise<string> {
    const stored = await readObject(files, path)
    const isRemoved = (key: string): boolean => Object.hasOwn(values, key) && !Reflect.get(values, key)
    removed = Object.entries(stored).flatMap(([key, value]) => (isRemoved(keyOf(key)) ? `${key} ${value}` : []))
    const given = { ...values, [RULES]: unlessEmpty(changeRules(rulesIn(stored))) }
    const kept = Object.entries(stored).filter(([key]) => !Object.hasOwn(given, keyOf(key)))
    return `${JSON.stringify({ ...Object.fromEntries(kept), ...given }, null, 2)}\n`
  }
  await replaceFile(files, path, merged, { isShared: true })
  return removed
}
