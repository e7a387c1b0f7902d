import type { EngineInterface, On, RenderElement, RenderInput } from 'claude-code'
import { bindingLevel } from '../../features/coach/guard.ts'
import { isCode } from '../../features/coach/source-files.ts'
import { foldedNotice, MAX_SYNTAX_LINES } from '../../features/coach/texts.ts'
import { offerQuestion } from '../../features/modes/texts.ts'
import { bandText } from '../../features/pace/hold-texts.ts'
import { oneLine } from '../../text/plain.ts'
import { currentHold, mod } from './context.ts'
import { press } from './press.ts'
import { OWN_TOOLS } from './tool-specs.ts'

/** The host puts this before the output of each command that we answer. */
const SIGNATURE = 'reins: '
/** Tables and logs are written as Markdown, with their outside text escaped. */
const HAS_MARKDOWN = /^(?:reins: )?(?:\| Step|## )/m
const COLOURS: Record<string, string> = { '▶': 'suggestion', '✓': 'success', '✗': 'error', '?': 'warning' }
/** Each is a subcommand of /reins, with its first letter for a key. */
const BUTTONS = ['Continue', 'Explain', 'Skip', 'Abort']
const BUTTONS_WITH_RECEIPT = ['Continue', 'Diff', 'Revert', 'Explain', 'Skip', 'Abort']

export function hookDrawing(on: On): void {
  // With the names in the matcher, the host draws the rows of other tools without asking the mod.
  on('ui.render', { component: 'ToolUse', surface: 'terminal', props: { tool: OWN_TOOLS } }, ($, e) => {
    const { output, isErrored } = e.props
    if (typeof output !== 'string') return banner($, e, '')
    return banner($, e, isErrored ? `  ${oneLine(output.replace(/^Error: /, ''))}` : output)
  })

  on('ui.render', { component: 'ToolResult', surface: 'terminal', props: { tool: OWN_TOOLS } }, ($, e) =>
    banner($, e, ''),
  )

  // The host would read our output as Markdown, and titles are not.
  on('ui.render', { component: 'CommandOutput', surface: 'terminal' }, ($, e, next) =>
    e.props.text.startsWith(SIGNATURE) && !HAS_MARKDOWN.test(e.props.text)
      ? banner($, e, e.props.text.slice(SIGNATURE.length))
      : next(e),
  )

  on('ui.render', { component: 'SessionMode', surface: 'terminal' }, (_$, e, next) => {
    const { status } = mod.drawn
    return next(status ? { ...e, props: { modes: [...e.props.modes, `reins: ${status}`] } } : e)
  })

  // An open fence is held back, since its length is not known yet.
  on('ui.render', { component: 'CodeBlock' }, ($, e, next) => {
    const session = mod.runtime?.session
    if (!session || bindingLevel(session) !== '1') return next(e)
    const lines = e.props.source.trimEnd().split('\n')
    if (e.props.isClosed && (lines.length <= MAX_SYNTAX_LINES || !isCode(e.props.source, e.props.language)))
      return next(e)
    const { Text } = $.ui.resolve(e)
    return Text({ dimColor: true, children: e.props.isClosed ? foldedNotice(lines.length) : '' })
  })

  on('ui.render', { component: 'AbovePrompt' }, ($, e, next) => {
    const run = mod.runtime?.session.run
    const hold = currentHold()
    const offer = mod.runtime?.session.offer
    if (e.props.hasSurvey || !(offer || hold)) return next(e)
    const { Box, Text, Button } = $.ui.resolve(e)
    // A digit is the one key that works from an empty prompt.
    const yes = offer && Button({ key: 'yes', label: 'Yes', hotkey: '1', onPress: () => pressInBand($, 'yes') })
    const offered = offer && Box({ gap: 1, children: [Text({ children: `${offerQuestion(offer)} Press 1:` }), yes] })
    if (!run || !hold) return offered ?? next(e)
    const buttons = (run.trail?.stretches.length ? BUTTONS_WITH_RECEIPT : BUTTONS).map((label, i) => {
      const name = label.toLowerCase()
      return Button({
        key: name,
        label,
        hotkey: name.charAt(0),
        variant: i ? 'secondary' : 'primary',
        onPress: () => pressInBand($, name),
      })
    })
    return Box({
      flexDirection: 'column',
      children: [
        offered,
        Text({ wrap: 'truncate', children: bandText(run, hold) }),
        Box({ gap: 1, children: buttons }),
      ],
    })
  })
}

async function pressInBand($: EngineInterface, args: string): Promise<void> {
  // A second press can arrive before the band is gone.
  if (currentHold() || mod.runtime?.session.offer) await press($, args)
}

/** A line's mark has a column to itself, so text that wraps can never pass for another banner. */
function banner($: EngineInterface, e: RenderInput, text: string): RenderElement {
  const { Box, Text } = $.ui.resolve(e)
  const rows = (text ? text.split('\n') : []).map((line) => {
    const color = COLOURS[line.charAt(0)]
    const isDetail = line.startsWith('  ')
    const mark = Box({ width: 2, flexShrink: 0, children: Text({ color, children: color ? line.charAt(0) : '' }) })
    return Box({
      children: [
        mark,
        Text({
          bold: color !== undefined,
          dimColor: isDetail,
          children: color ? line.slice(2) : line.replace(/^ {2}/, '') || ' ',
        }),
      ],
    })
  })
  return Box({ flexDirection: 'column', marginTop: rows.length ? 1 : 0, children: rows })
}
