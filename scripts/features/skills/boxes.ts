import { BOX_MARK, type Box } from '../../extract/skill.ts'
import type { Context } from '../../kernel/context.ts'
import type { Notices } from '../../kernel/events.ts'
import { noteMeasured } from '../../run/phase-moves.ts'
import { recordedAsAgents, recorderOf, totalOf } from '../../session/history.ts'
import { moveRun, storedRunIn } from '../../session/run.ts'
import { turnId } from '../../session/turn.ts'
import { replaceFile } from '../../store/atomic.ts'
import type { Files } from '../../store/files.ts'
import { decode, encode } from '../../text/encoding.ts'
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
    lost = boxes.filter(({ line, text, isTicked }) => {
      const matches = parts.flatMap((part, i) =>
        BOX.test(part) && plain(BOX.exec(part)?.[3]) === plain(text) ? i : [],
      )
      const [at] = matches.sort((a, b) => Math.abs(a / 2 + 1 - line) - Math.abs(b / 2 + 1 - line))
      if (at !== undefined) parts[at] = parts[at]?.replace(BOX, `$1${isTicked ? 'x' : ' '}$2$3`) ?? ''
      return at === undefined
    })
    return parts.join('') === before.text ? undefined : encode({ ...before, text: parts.join('') })
  }
  await replaceFile(files, path, ticked, { isShared: true })
  return lost
}

/** Ticks or clears boxes. A tick belongs to the step that earned it, so that the step can be reverted with it. */
export async function tickBoxes({ path, boxes, step }: Notices['boxes-changed'], context: Context): Promise<void> {
  const { outcome, project } = context
  const label = { turn: turnId(context), run: storedRunIn(context).run?.id, step }
  const set = (): Promise<Box[]> => setBoxes(project.files, path, boxes)
  await outcome.attempt(
    async () => {
      const lost = await (step ? recordedAsAgents(context, { label, isEdit: true, targets: [{ path }] }, set) : set())
      for (const { text } of lost)
        outcome.warnings.push(`The box ${quoted(text)} is no longer in ${oneLine(path)}, so it is left as it is.`)
    },
    (cause) => `Couldn't tick the box in ${oneLine(path)} (${cause}).`,
  )
  // The step was measured before its tick, which belongs in the run's total too.
  await recorderOf(context).settle()
  await moveRun(context, noteMeasured, { total: await totalOf(context) })
}
