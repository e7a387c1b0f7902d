import { BOX_MARK, type Box, placesOf } from '../../extract/skill.ts'
import { type Context, projectPath } from '../../kernel/context.ts'
import type { Notices, OtherEvents } from '../../kernel/events.ts'
import { COMMITS_ALL, gitCall } from '../../language/shell/git.ts'
import { type Invocation, parseCommand, workingFolder } from '../../language/shell/parse.ts'
import { noteMeasured } from '../../run/phase-moves.ts'
import { tickAhead } from '../../run/plan-file.ts'
import { labelOf, recordedAsAgents, recorderOf, totalOf } from '../../session/history.ts'
import { activeRunIn, moveRun, storedRunIn } from '../../session/run.ts'
import { turnId } from '../../session/turn.ts'
import { keepingVerdicts } from '../../session/verdicts.ts'
import { replaceFile } from '../../store/atomic.ts'
import type { Files } from '../../store/files.ts'
import { decode, encode } from '../../text/encoding.ts'
import { isAtOrUnder, resolvedPath } from '../../text/paths.ts'
import { oneLine, quoted } from '../../text/plain.ts'

const BOX = new RegExp(String.raw`^([^\n[]*\[)${BOX_MARK}(\]\*? +)(.*)$`)

/** Sets boxes in a plan file, and changes no other byte. Returns those whose line is no longer there. */
export async function setBoxes(files: Files, link: string, boxes: Box[]): Promise<Box[]> {
  const path = (await files.stat(link))?.realPath ?? link
  let lost: Box[] = []
  async function ticked(): Promise<Uint8Array | undefined> {
    const before = decode(await files.read(path))
    const parts = before.text.split(/(\r\n|\r|\n)/)
    // A file that is not UTF-8 was read with its odd letters replaced, so only the rest is compared.
    const ignored = before.encoding === 'latin1' ? /[^!-~]/g : /[\s\p{C}]/gu
    const plain = (text = '') => text.replace(ignored, '')
    const places = placesOf(parts.filter((_, i) => i % 2 === 0))
    lost = boxes.filter(({ line, text, place, isTicked }) => {
      const matches = parts.flatMap((part, i) =>
        BOX.test(part) && plain(BOX.exec(part)?.[3]) === plain(text) ? i : [],
      )
      // A box that an earlier release stored has no place, so the nearest is taken.
      const fitting = matches.filter((i) => !place || matches.length === 1 || places[i / 2] === place)
      const [at] = fitting.sort((a, b) => Math.abs(a / 2 + 1 - line) - Math.abs(b / 2 + 1 - line))
      if (at !== undefined) parts[at] = parts[at]?.replace(BOX, `$1${isTicked ? 'x' : ' '}$2$3`) ?? ''
      return at === undefined
    })
    return parts.join('') === before.text ? undefined : encode({ ...before, text: parts.join('') })
  }
  await replaceFile(files, path, ticked, { isShared: true })
  return lost
}

/** Ticks or clears boxes. In the project that is the work of their step, so that it can be reverted with the step. */
export async function tickBoxes({ path, boxes, step }: Notices['boxes-changed'], context: Context): Promise<void> {
  const { outcome, project } = context
  const now = labelOf(context)
  const label = now.step === step ? now : { turn: turnId(context), run: storedRunIn(context).run?.id, step }
  async function set(): Promise<void> {
    for (const { text } of await setBoxes(project.files, path, boxes))
      outcome.warnings.push(`The box ${quoted(text)} is no longer in ${oneLine(path)}, so it is left as it is.`)
  }
  const recorded = (): Promise<void> => recordedAsAgents(context, { label, isEdit: true, targets: [{ path }] }, set)
  await outcome.attempt(
    () => keepingVerdicts(context, step && projectPath(context, path) ? recorded : set),
    (cause) => `Couldn't tick the box in ${oneLine(path)} (${cause}).`,
  )
  // An open step is measured when it closes.
  if (step && now.step === step) return
  await recorderOf(context).settle()
  await moveRun(context, noteMeasured, { total: await totalOf(context) })
}

/** Whether a git command stages or commits a file: by its name, with its folder, or with all that has changed. */
function takesIn(invocation: Invocation, cwd: string, path: string): boolean {
  const { name, rest } = gitCall(invocation.args)
  if (invocation.program !== 'git' || !/^(?:add|stage|commit)$/.test(name)) return false
  const all = name === 'commit' ? COMMITS_ALL : /^-[Au]$|^--(?:all|update)$/
  const folder = resolvedPath(cwd, workingFolder(invocation))
  return rest.some((arg) => all.test(arg) || (arg !== '' && isAtOrUnder(resolvedPath(folder, arg), path)))
}

/** A task that commits the plan takes its own ticks along. Otherwise they would land in the next task's commit. */
export async function tickBeforeCommit({ change }: OtherEvents['change-start'], context: Context): Promise<void> {
  const { isPlan, path = '' } = activeRunIn(context)?.skill ?? {}
  if (!isPlan || change.kind !== 'shell' || !projectPath(context, path)) return
  const { cwd = context.folder } = (await context.ports.workplace?.()) ?? {}
  if (parseCommand(change).invocations.some((each) => takesIn(each, cwd, path))) await moveRun(context, tickAhead)
}
