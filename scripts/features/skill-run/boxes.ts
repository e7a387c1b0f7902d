import type { Draft } from '../../core/draft.ts'
import { emit } from '../../core/draft.ts'
import type { Step } from '../../core/run/run.ts'
import type { Box } from '../../core/run/skill.ts'
import { BOX_MARK } from '../../core/run/skill.ts'
import { replaceFile } from '../../store/atomic.ts'
import type { Files } from '../../store/files.ts'
import { decode, encode } from '../../text/encoding.ts'

/** Keeps each box of a plan as its step is: ticked when it is done, and clear again if it is taken back. */
export function followBoxes(draft: Draft): void {
  const { run } = draft
  if (!run?.skill?.isPlan) return
  const isStale = ({ box, status }: Step) => box !== undefined && box.isTicked !== (status === 'done')
  if (!run.steps.some(isStale)) return
  const steps = run.steps.map((step) =>
    step.box && isStale(step) ? { ...step, box: { ...step.box, isTicked: !step.box.isTicked } } : step,
  )
  draft.run = { ...run, steps }
  emit(draft, {
    kind: 'tick',
    path: run.skill.path,
    boxes: steps.flatMap((step, i) => (step !== run.steps[i] && step.box) || []),
  })
}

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
