import { BOX_MARK, type Box } from '../../extract/skill.ts'
import { replaceFile } from '../../store/atomic.ts'
import type { Files } from '../../store/files.ts'
import { decode, encode } from '../../text/encoding.ts'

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
