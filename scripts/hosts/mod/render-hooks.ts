import type { EngineInterface, On } from 'claude-code'
import { suggestions } from '../../app/help.ts'
import { folded } from '../../features/coach/guard.ts'
import { bandText } from '../../run/banners.ts'
import { hasChanges, historyIn } from '../../session/history.ts'
import { storedRunIn } from '../../session/run.ts'
import { detail } from '../../text/rows.ts'
import { currentHold, mod, OWN_TOOLS } from './context.ts'
import { press } from './pane.ts'
import { banner } from './screen.ts'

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
    const refusal = isErrored && detail(refusalLine(e.props) ?? 'Reins sent a call back to the agent.')
    return banner($, e, refusal || (mod.rows.get(output) ?? output))
  })

  on('ui.render', { component: 'ToolResult', surface: 'terminal', props: { tool: OWN_TOOLS } }, ($, e) =>
    banner($, e, ''),
  )

  on('ui.render', { component: 'ToolResult', surface: 'terminal', props: { isErrored: true } }, ($, e, next) => {
    const line = !e.props.isExpanded && refusalLine(e.props)
    const { Box, Text } = $.ui.resolve(e)
    return line ? Box({ paddingLeft: 2, children: Text({ dimColor: true, children: line }) }) : next(e)
  })

  // The client folds commands into a group, and would give the refusal as the reason why one did not run.
  on('ui.render', { component: 'ToolGroup', surface: 'terminal', props: { isExpanded: false } }, ($, e, next) => {
    const refusals = e.props.calls.map(refusalLine)
    if (!refusals.some(Boolean)) return next(e)
    const rows = [...new Set(refusals)].map((line = '') => detail(line))
    if (refusals.every(Boolean)) return banner($, e, rows)
    for (const { tool_use_id = '' } of e.props.calls) mod.unfolded.add(tool_use_id)
    return next({ ...e, props: { ...e.props, isExpanded: true } })
  })

  // A call in an unfolded group draws its own result.
  on(
    'ui.render',
    { component: 'ToolUse', surface: 'terminal', props: { tool: 'Bash', isErrored: true } },
    ($, e, next) => {
      const line = mod.unfolded.has(e.props.tool_use_id) && refusalLine(e.props)
      return line ? banner($, e, detail(line)) : next(e)
    },
  )

  on('ui.render', { component: 'Placed', props: { plugin: 'reins' } }, ($, e) => banner($, e, mod.rows.get(e.props.id)))

  on('prompt.autocomplete', { text: /^\/reins [\w-]+$/ }, async (_$, e, next) => {
    const ours = suggestions(e.token).flatMap(([text, description]) => (text === e.token ? [] : { text, description }))
    return { suggestions: [...(await next(e)).suggestions, ...ours] }
  })

  // The host would read our output as Markdown, and titles are not.
  on('ui.render', { component: 'CommandOutput', surface: 'terminal' }, ($, e, next) => {
    const rows = e.props.text.startsWith(SIGNATURE) && mod.rows.get(e.props.text.slice(SIGNATURE.length))
    return rows ? banner($, e, rows) : next(e)
  })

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

  // The band above the prompt: an offer, and the buttons of a hold.
  on('ui.render', { component: 'AbovePrompt' }, ($, e, next) => {
    const run = mod.runtime && storedRunIn(mod.runtime.session).run
    const hold = currentHold()
    const { offer } = mod.drawn
    if (e.props.hasSurvey || isPressing || !(offer || hold)) return next(e)
    const { Box, Text, Button } = $.ui.resolve(e)
    // A digit would work from an empty prompt, and so take the start of a message. A letter needs the band's focus.
    const yes = offer && Button({ key: 'yes', label: 'Yes', hotkey: 'y', onPress: () => pressInBand($, 'yes') })
    const question = offer
      ? Box({
          columnGap: 1,
          flexWrap: 'wrap',
          children: [Text({ children: offer }), yes, Text({ dimColor: true, children: 'or /reins yes' })],
        })
      : undefined
    if (!run || !hold) return question ?? next(e)
    const labels = mod.runtime && hasChanges(historyIn(mod.runtime.session)) ? BUTTONS_WITH_RECEIPT : BUTTONS
    const buttons = labels.map((label, i) => {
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
        question,
        Text({ wrap: 'truncate', children: bandText(run, hold) }),
        Box({ gap: 1, children: buttons }),
      ],
    })
  })
}

/** The short line that the person sees for a call that we refused, in place of the error that the agent gets. */
const refusalLine = ({ tool_use_id = '' }: { tool_use_id?: string }): string | undefined =>
  mod.refusalLines.get(tool_use_id)

async function pressInBand($: EngineInterface, args: string): Promise<void> {
  // A second press can arrive before the band is gone.
  if (isPressing || !(currentHold() || mod.drawn.offer)) return
  // Hide the band first: while it is drawn it has the keyboard, and would take the letters of a reply for hotkeys.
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
