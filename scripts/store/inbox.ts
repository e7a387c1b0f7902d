import * as v from 'valibot'
import { SCRIPT_REQUESTS, type ScriptRequest } from '../engine/events.ts'
import { fileName } from '../text/names.ts'
import type { Project } from './files.ts'
import { ownPath, ownPathToWrite } from './ignore.ts'
import { readRecord, updateRecord } from './record.ts'

/**
 * How the command line reaches a session that the mod keeps in memory. Only requests that an
 * agent may make can be written here, so it does not matter who writes them.
 */
const Inbox = v.object({ requests: v.array(v.picklist(SCRIPT_REQUESTS)) })

const inboxFile = (session: string): string => `sessions/${fileName(session)}.inbox`

export async function post(project: Project, session: string, request: ScriptRequest): Promise<void> {
  const path = await ownPathToWrite(project, inboxFile(session))
  await updateRecord(project.files, path, Inbox, (inbox) => ({ requests: [...(inbox?.requests ?? []), request] }))
}

export async function peek(project: Project, session: string): Promise<ScriptRequest[]> {
  const inbox = await readRecord(project.files, ownPath(project, inboxFile(session)), Inbox)
  return inbox.kind === 'found' ? inbox.value.requests : []
}

export async function collect(project: Project, session: string): Promise<ScriptRequest[]> {
  let requests = await peek(project, session)
  if (!requests.length) return requests
  await updateRecord(project.files, ownPath(project, inboxFile(session)), Inbox, (inbox) => {
    requests = inbox?.requests ?? []
    return { requests: [] }
  })
  return requests
}
