import * as v from 'valibot'
import type { Context } from '../../kernel/context.ts'
import { type Axis, parseValue } from '../../modes/axes.ts'
import { endAutonomy, tighten } from '../../session/modes.ts'
import { ownPath, ownPathToWrite, type Project } from '../../store/project.ts'
import { readRecord, updateRecord } from '../../store/record.ts'
import { fileName } from '../../text/paths.ts'

const SCRIPT_REQUESTS = ['guided', 'consult', 'clear-intent'] as const
type ScriptRequest = (typeof SCRIPT_REQUESTS)[number]

/** What a `reins <axis> <args>` from inside a guarded session asks of that session, if it may ask it. */
export function scriptRequestFor(axis: Axis, args: string): ScriptRequest | undefined {
  if (axis === 'intent' && /^clear$/i.test(args)) return 'clear-intent'
  const value = parseValue(axis, args)
  return SCRIPT_REQUESTS.find((request) => request === value)
}

/** The command line saves the pace and the intent to files, but can set these two only in a session. */
export const belongsToSession = (axis: Axis): boolean => axis === 'posture' || axis === 'coach'

export const takeScriptRequest = (context: Context, request: ScriptRequest): Promise<void> =>
  request === 'clear-intent'
    ? endAutonomy(context)
    : tighten(context, [request === 'guided' ? { axis: 'pace', value: request } : { axis: 'posture', value: request }])

/**
 * How the command line reaches a session that the mod keeps in memory. Only requests that an
 * agent may make can be written here, so it does not matter who writes them.
 */
const Requests = v.object({ requests: v.array(v.picklist(SCRIPT_REQUESTS)) })

const requestsFile = (session: string): string => `sessions/${fileName(session)}.inbox`

export async function postRequest(project: Project, session: string, request: ScriptRequest): Promise<void> {
  const path = await ownPathToWrite(project, requestsFile(session))
  await updateRecord(project.files, path, Requests, (stored) => ({ requests: [...(stored?.requests ?? []), request] }))
}

export async function peekRequests(project: Project, session: string): Promise<ScriptRequest[]> {
  const stored = await readRecord(project.files, ownPath(project, requestsFile(session)), Requests)
  return stored.kind === 'found' ? stored.value.requests : []
}

export async function takeRequests(project: Project, session: string): Promise<ScriptRequest[]> {
  let requests = await peekRequests(project, session)
  if (!requests.length) return requests
  await updateRecord(project.files, ownPath(project, requestsFile(session)), Requests, (stored) => {
    requests = stored?.requests ?? []
    return { requests: [] }
  })
  return requests
}
