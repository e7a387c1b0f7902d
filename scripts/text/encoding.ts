type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'latin1'

interface Decoded {
  /** Without the byte order mark. */
  text: string
  encoding: Encoding
  hasBom: boolean
}

const BOM = '\ufeff'

/** Reads UTF-8, UTF-16, or else Latin-1. `encode` gives the same bytes back, valid UTF-8 or not. */
export function decode(bytes: Uint8Array): Decoded {
  const hasUtf8Bom = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf
  const wide = wideEncoding(bytes)
  if (wide) {
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
    const text = fromUnits(bytes.length / 2, (i) => view.getUint16(i * 2, wide === 'utf-16le'))
    const hasBom = text.startsWith(BOM)
    return { text: hasBom ? text.slice(1) : text, encoding: wide, hasBom }
  }
  const body = bytes.subarray(hasUtf8Bom ? 3 : 0)
  const text = new TextDecoder().decode(body)
  const again = new TextEncoder().encode(text)
  if (again.length === body.length && again.every((byte, i) => byte === body[i])) {
    return { text, encoding: 'utf-8', hasBom: hasUtf8Bom }
  }
  return { text: fromUnits(body.length, (i) => body[i] ?? 0), encoding: 'latin1', hasBom: hasUtf8Bom }
}

export function encode({ text, encoding, hasBom }: Decoded): Uint8Array {
  if (encoding === 'latin1') return Uint8Array.from((hasBom ? '\xef\xbb\xbf' : '') + text, (char) => char.charCodeAt(0))
  const whole = (hasBom ? BOM : '') + text
  if (encoding === 'utf-8') return new TextEncoder().encode(whole)
  const view = new DataView(new ArrayBuffer(whole.length * 2))
  for (let i = 0; i < whole.length; i++) view.setUint16(i * 2, whole.charCodeAt(i), encoding === 'utf-16le')
  return new Uint8Array(view.buffer)
}

/** For text that is only read: a stray byte costs one character, and every line ends in `\n`. */
export function readable(bytes: Uint8Array): string {
  const text = wideEncoding(bytes) ? decode(bytes).text : new TextDecoder().decode(bytes)
  return text.replace(/\r\n?/g, '\n')
}

function wideEncoding(bytes: Uint8Array): Encoding | undefined {
  const [first, second] = bytes
  if (bytes.length % 2) return undefined
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le'
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be'
  return undefined
}

const fromUnits = (length: number, unit: (i: number) => number): string =>
  Array.from({ length }, (_, i) => String.fromCharCode(unit(i))).join('')
