import { readIfThere, utf8 } from '../store/files.ts'
import type { Project } from '../store/project.ts'
import { fileName } from '../text/paths.ts'

// Sessions tell each other what they do through folders in which each has one file, a list in JSON.

/** The list in a session's file. One that is missing or cannot be read is empty. */
export const listAt = <Item>({ files }: Project, path: string): Promise<Item[]> =>
  readIfThere(files, path)
    .then((bytes) => JSON.parse(utf8(bytes)))
    .catch(() => [])

/** All that is in the lists which other sessions have written to a folder since a time. */
export async function listedByOthers<Item>(
  project: Project,
  folder: string,
  owner: string,
  since: number,
): Promise<Item[]> {
  const recent = (await project.files.list(folder)).filter(
    ({ name, mtimeMs }) => name !== fileName(owner) && mtimeMs > since,
  )
  return (await Promise.all(recent.map(({ name }) => listAt<Item>(project, `${folder}/${name}`)))).flat()
}
