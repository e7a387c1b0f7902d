import * as v from 'valibot'
import { ownPath, ownPathToWrite } from '../../store/places.ts'
import type { Project } from '../../store/project.ts'
import { readRecord, updateRecord } from '../../store/record.ts'
import { fileName } from '../../text/names.ts'
import type { ScriptRequest } from './agent-limits.ts'
import { SCRIPT_REQUESTS } from './agent-limits.ts'

/**
 * How the command line reaches a session that the mod keeps in memory. Only requests that an
 * agent may make can be written here, so it does not matter who writes them.
 */
const Requests = v.object({ requests: v.array(v.picklist(SCRIPT_REQUESTS)) })

const requestsFile = (session: string): string => `sessions/${fileName(session)}.inbox`

export async function post(project: Project, session: string, request: ScriptRequest): Promise<void> {
  const path = await ownPathToWrite(project, requestsFile(session))
  await updateRecord(project.files, path, Requests, (stored) => ({ requests: [...(stored?.requests ?? []), request] }))
}

export async function peek(project: Project, session: string): Promise<ScriptRequest[]> {
  const stored = await readRecord(project.files, ownPath(project, requestsFile(session)), Requests)
  return stored.kind === 'found' ? stored.value.requests : []
}

export async function collect(project: Project, session: string): Promise<ScriptRequest[]> {
  let requests = await peek(project, session)
  if (!requests.length) return requests
  await updateRecord(project.files, ownPath(project, requestsFile(session)), Requests, (stored) => {
    requests = stored?.requests ?? []
    return { requests: [] }
  })
  return requests
}
