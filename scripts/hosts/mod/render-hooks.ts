import type { EngineInterface, On } from 'claude-code'
import { calmLine } from '../../engine/calm.ts'
import { suggestions } from '../../engine/help.ts'
import { folded } from '../../features/coach/folding.ts'
import { offerQuestion } from '../../features/modes/texts.ts'
import { bandText } from '../../features/pace/hold-texts.ts'
import { mayHaveChanges } from '../../features/receipts/trail.ts'
import { banner, HAS_MARKDOWN } from './banner.ts'
import { currentHold, mod } from './context.ts'
import { press } from './press.ts'
import { OWN_TOOLS } from './tool-specs.ts'

/** The host puts this before the output of each command that we answer. */
const SIGNATURE = 'reins: '
/** Each is a subcommand of /reins, with its first letter for a key. */
const BUTTONS = ['Continue', 'Explain', 'Skip', 'Abort']
const BUTTONS_WITH_RECEIPT = ['Continue', 'Diff', 'Revert', 'Explain', 'Skip', 'Abort']

const REDRAW_MS = 150

let isPressing = false

export function hookDrawing(on: On): void {
  // With the names in the matcher, the host draws the rows of other tools without asking the mod.
  on('ui.render', { component: 'ToolUse', surface: 'terminal', props: { tool: OWN_TOOLS } }, ($, e) => {
    const { output, isErrored } = e.props
    if (typeof output !== 'string') return banner($, e, '')
    return banner($, e, isErrored ? `  ${calmLine(output) ?? 'Reins sent a call back to the agent.'}` : output)
  })

  on('ui.render', { component: 'ToolResult', surface: 'terminal', props: { tool: OWN_TOOLS } }, ($, e) =>
    banner($, e, ''),
  )

  on('ui.render', { component: 'ToolResult', surface: 'terminal', props: { isErrored: true } }, ($, e, next) => {
    const line = !e.props.isExpanded && calmRow(e.props)
    const { Box, Text } = $.ui.resolve(e)
    return line ? Box({ paddingLeft: 2, children: Text({ dimColor: true, children: line }) }) : next(e)
  })

  // The client folds commands into a group, and would give the refusal as the reason why one did not run.
  on('ui.render', { component: 'ToolGroup', surface: 'terminal', props: { isExpanded: false } }, ($, e, next) => {
    const calm = e.props.calls.map(calmRow)
    if (!calm.some(Boolean)) return next(e)
    if (calm.every(Boolean)) return banner($, e, `  ${[...new Set(calm)].join('\n  ')}`)
    for (const { tool_use_id = '' } of e.props.calls) mod.unfolded.add(tool_use_id)
    return next({ ...e, props: { ...e.props, isExpanded: true } })
  })

  // A call in an unfolded group draws its own result.
  on(
    'ui.render',
    { component: 'ToolUse', surface: 'terminal', props: { tool: 'Bash', isErrored: true } },
    ($, e, next) => {
      const line = mod.unfolded.has(e.props.tool_use_id) && calmRow(e.props)
      return line ? banner($, e, `  ${line}`) : next(e)
    },
  )

  on('ui.render', { component: 'Placed', props: { plugin: 'reins' } }, ($, e) => {
    const { text = '', isMarkdown } = mod.rows.get(e.props.id) ?? {}
    const { Box, Markdown } = $.ui.resolve(e)
    return isMarkdown || HAS_MARKDOWN.test(text)
      ? Box({ marginTop: 1, paddingLeft: 2, children: Markdown({ text }) })
      : banner($, e, text)
  })

  on('prompt.autocomplete', { text: /^\/reins [\w-]+$/ }, async (_$, e, next) => {
    const ours = suggestions(e.token).flatMap(([text, description]) => (text === e.token ? [] : { text, description }))
    return { suggestions: [...(await next(e)).suggestions, ...ours] }
  })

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

  on('ui.render', { component: 'CodeBlock' }, ($, e, next) => {
    const notice = mod.runtime && folded(mod.runtime.session, e.props)
    if (notice === undefined) return next(e)
    const { Text } = $.ui.resolve(e)
    return Text({ dimColor: true, children: notice })
  })

  on('ui.render', { component: 'AbovePrompt' }, ($, e, next) => {
    const run = mod.runtime?.session.run
    const hold = currentHold()
    const offer = mod.runtime?.session.offer
    if (e.props.hasSurvey || isPressing || !(offer || hold)) return next(e)
    const { Box, Text, Button } = $.ui.resolve(e)
    // A digit is the one key that works from an empty prompt.
    const yes = offer && Button({ key: 'yes', label: 'Yes', hotkey: '1', onPress: () => pressInBand($, 'yes') })
    const offered = offer && Box({ gap: 1, children: [Text({ children: `${offerQuestion(offer)} Press 1:` }), yes] })
    if (!run || !hold) return offered ?? next(e)
    const buttons = (mayHaveChanges(run) ? BUTTONS_WITH_RECEIPT : BUTTONS).map((label, i) => {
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

/** A refusal that is Reins working as meant is no error, and its instructions are for the agent. */
const calmRow = ({ tool_use_id = '', output }: { tool_use_id?: string; output?: unknown }): string | undefined =>
  typeof output === 'string' && mod.refused.has(tool_use_id) ? calmLine(output) : undefined

async function pressInBand($: EngineInterface, args: string): Promise<void> {
  // A second press can arrive before the band is gone.
  if (isPressing || !(currentHold() || mod.runtime?.session.offer)) return
  // The band keeps the keys for as long as it is drawn, and would take the letters of a reply for presses.
  isPressing = true
  $.ui.invalidate('ui.render')
  try {
    await $.clock.sleep(REDRAW_MS)
    await press($, args)
  } finally {
    isPressing = false
    $.ui.invalidate('ui.render')
  }
}
