import type { EngineInterface, RenderElement, RenderInput } from 'claude-code'

const COLOURS: Record<string, string> = { '▶': 'suggestion', '✓': 'success', '✗': 'error', '?': 'warning' }

/** Tables and logs are written as Markdown, with their outside text escaped. */
export const HAS_MARKDOWN = /^(?:reins: )?(?:\| Step|## )/m

/** A line's mark has a column to itself, so text that wraps can never pass for another banner. */
export function banner($: EngineInterface, e: RenderInput, text: string): RenderElement {
  const { Box, Text } = $.ui.resolve(e)
  const rows = (text ? text.split('\n') : []).map((line) => {
    const color = COLOURS[line.charAt(0)]
    const mark = Box({ width: 2, flexShrink: 0, children: Text({ color, children: color ? line.charAt(0) : '' }) })
    // An indented line is a detail of the banner above it, unless it is a row of a list or goes on from one.
    const isDetail = /^ {2}(?! {8}| *[\d.]+\. )/.test(line)
    const words = color ? line.slice(2) : (isDetail ? line.slice(2) : line) || ' '
    return Box({ children: [mark, Text({ bold: color !== undefined, dimColor: isDetail, children: words })] })
  })
  return Box({ flexDirection: 'column', marginTop: rows.length ? 1 : 0, children: rows })
}
