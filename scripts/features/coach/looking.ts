import type { Context } from '../../core/work.ts'
import { messageOf, printable } from '../../text/plain.ts'
import type { FileChange } from '../receipts/changes.ts'
import { changesIn, comparing } from '../receipts/changes.ts'
import { inShadow, shadowOf } from '../receipts/shadow.ts'
import { takeSnapshot } from '../receipts/snapshot.ts'
import type { Stretch } from '../receipts/trail.ts'
import { MAX_CODE } from './logic.ts'
import { extensionOf, isSource } from './source-files.ts'
import type { Mark } from './state.ts'
import { tokensOf } from './tokens.ts'

/** What has been written in the source since the last mark. */
export interface Look {
  mark: Mark
  isAgents: boolean
  lines: number
  /** Level 3: the files in which the person changed more than white space and comments, and their diff. */
  piece?: { paths: string[]; diff: string }
}

/** One real change is enough, so only the largest few files are tokenised. */
const MAX_TOKENISED = 12
const MAX_DIFF = 12_000

export async function look(context: Context, isAgents: boolean, movedTo?: string): Promise<Look> {
  const { id, coach, live } = context.session
  const folder = movedTo ?? live.folder ?? context.project.root
  const last = coach?.mark?.folder === folder && coach.mark.owner === id ? coach.mark.snapshot : undefined
  const snapshot = await takeSnapshot(context, id, folder)
  const mark = { owner: id, folder, snapshot }
  if (!last?.tree || !snapshot.tree) return { mark, isAgents, lines: 0 }
  try {
    const stretch = { step: '', folder, from: last, to: snapshot }
    const written = (await changesIn(context, id, [stretch])).filter(
      ({ path, lines }) => isSource(path) && lines?.some(Boolean),
    )
    const lines = written.reduce((sum, change) => sum + (change.lines?.[0] ?? 0), 0)
    const isTheirTurn = !isAgents && coach?.isPersonsTurn
    return { mark, isAgents, lines, piece: isTheirTurn ? await pieceIn(context, stretch, written) : undefined }
  } catch (error) {
    return { mark: { ...mark, snapshot: { fault: messageOf(error) } }, isAgents, lines: 0 }
  }
}

/** Deleting a file is not writing. */
async function pieceIn(
  { project, ports, session }: Context,
  stretch: Stretch,
  written: FileChange[],
): Promise<Look['piece']> {
  const shadow = await shadowOf(project, session.id, stretch.folder)
  const paths = written
    .filter(({ note }) => note !== 'deleted')
    .sort((a, b) => (b.lines?.[0] ?? 0) - (a.lines?.[0] ?? 0))
    .map(({ path }) => path)
    .slice(0, MAX_TOKENISED)
  async function codeAt(tree: string | undefined, path: string): Promise<string> {
    const { stdout } = await ports.run(inShadow(shadow, ['cat-file', 'blob', `${tree}:${path}`], true))
    return (
      tokensOf(stdout.slice(0, MAX_CODE), extensionOf(path))
        .map(({ text }) => text)
        .join('') + stdout.slice(MAX_CODE)
    )
  }
  for (const path of paths) {
    const [before, after] = await Promise.all([codeAt(stretch.from.tree, path), codeAt(stretch.to?.tree, path)])
    if (before === after) continue
    const launch = comparing(shadow, stretch, '-p')
    const { stdout } = await ports.run({
      ...launch,
      argv: [...launch.argv, '--', ...paths.map((each) => `:(literal)${each}`)],
    })
    const isWhole = stdout.length <= MAX_DIFF && written.length <= MAX_TOKENISED
    return {
      paths,
      diff:
        printable(stdout.slice(0, MAX_DIFF)) + (isWhole ? '' : '\n[That is only a part. Read the files for the rest.]'),
    }
  }
  return undefined
}
