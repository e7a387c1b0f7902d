import type { Axis, Value } from '../../core/axes.ts'
import { AXES, DEFAULTS, setting, VALUES } from '../../core/axes.ts'
import { DONT, IT } from './common.ts'
import type { Lexicon } from './cue.ts'

/** Requests that name a mode: "switch to guided mode", "posture: headless", "turn autopilot off". */

const AXIS_WORDS: Record<Axis, string> = {
  pace: '(pace|pacing)',
  posture: 'posture',
  intent: '([execution] (intent|profile))',
  coach: '(coach|coaching)',
}

/** Software has modes by these names too. */
export const ALSO_SOFTWARE: Partial<Record<Value, string>> = {
  headless:
    'tests?|e2e|browsers?|chrome|chromium|firefox|playwright|puppeteer|selenium|cypress|ci|server|display|screenshots?|blender|unity|godot|emulator|window|gui|cms|scraper|pi|vm|ui',
  watch:
    'tests?|jest|vitest|webpack|vite|tsc|build|compiler|rebuilds?|files?|nodemon|save|reload|cargo|esbuild|sass|tailwind',
  fast: 'i2c|bus|clock|compression|encoder|build|scan|scanner|charging|camera|sensor|ocr|flag|model|opus',
  autopilot: 'drone|px4|ardupilot|gke|cluster|tesla|vehicle|car|plane|aircraft|intune|waypoints?|ship',
  guided: 'drone|px4|ardupilot|mavlink|copter|vehicle|waypoints?|tour|wizard|takeoff',
  autonomous: 'robot|drone|rover|vehicle|car|teleop|oracle',
}

export const ENTER = `((go|going) [back|with] | (switch|change|go|move) from _ [mode|pace|posture|intent|profile] [back] to | (switch|change|go|move|flip|shift|drop|return|revert|get|come|jump|bump|put|set|take|kick|reset|switching|going|dial|step) [me|us|yourself|it|things] [back|over|up|down] (to|into|on|in|onto)
  | back (to|on|in|into) | use | using | enable | activate | engage | enter | start | try | turn on | (stay|be|work|run|continue|proceed|operate|keep going) (in|on|at|with) | (do|run|finish|handle) ${IT} (in|on|at|with)
  | make (it|that) | i meant? | (i want|i need|id like|id prefer|give me) [to (use|try|be in|work (in|at)|(go|switch) [back] to)] | youre [now] (in|on) | (want|need) you (in|on))`
const SET_VERB = '(set|change|switch|flip|make|put|turn|reset|move|bump|drop|raise|lower|keep)'
export const SET = `[${SET_VERB}] [the|your|my|our]`
/** After a mode's name, these make it a topic rather than a wish. */
const TALKED_ABOUT =
  'is <fine|enough|ok|good|what i>|isnt|was|does|doesnt|do|means?|has|seems|keeps|works|vs|docs?|option|flag|file|setting|section|value|tests?|feature|support|code|field|to <me>|off'
export const CORRECTS = '[no|oops|er|eh|uh|wait] [sorry] [make (it|that)|[i] meant?|rather|to|go]'
const LINKS = '(have|under|with|on|in|to|you|pick|choose|select|take|adopt|do|please|just|lets)'
const LEAVE = `(turn off|switch off|disable|deactivate|exit|leave|drop|end|cancel|quit|stop [using|being]|no more|enough [of|with]|kill|clear|(get|come|go|drop|switch|take (me|us|yourself)) (off [of]|out of)|(im|were) done with|done with)`

function forValue(axis: Axis, value: Value): Lexicon {
  const axisWord = AXIS_WORDS[axis]
  const name = `[the|a] [full|fully] ${value}`
  const kind = `(${axisWord} [mode]|mode)`
  const notBeside = ALSO_SOFTWARE[value]
  // "Go fast" and "use budget" are ordinary English, so those names count only with "mode" or the axis.
  const isCommonWord = ['fast', 'watch', 'budget'].includes(value)
  const bare = isCommonWord ? `(switch|change|back|return|go back|switch back) to ${value}` : `${ENTER} ${name}`
  const withMode = `[${ENTER}|do|have] (${name} mode|mode ${value}) [on] | ${bare}`
  return {
    mentions: new RegExp(value),
    orders: {
      [`${value}-mode`]: {
        phrases: `(${withMode}) ($|for|while|until|from|please|im|now|today|tonight|again|before|during|instead|both|too|is (fine|ok|enough|what i)|this|the rest|here|on (this|that|it)) | turn ${value} [mode] [back] on | ${value} on $ | ${SET} mode [back] to ${value}`,
        isOpen: true,
        notBeside,
      },
      [`${value}-bare`]: { phrases: `${value} [please] $`, notBeside },
      [`${value}-please`]: { phrases: `${value} (please|it is|from (here|now)|for (now|this|the rest))`, notBeside },
      [`${value}-correction`]: `${CORRECTS} ${value}`,
      [`${value}-off`]: {
        phrases: `${LEAVE} [the] ${value} ${isCommonWord ? kind : `[${kind}]`} | [turn|switch|take|shut] [the] ${value} [${kind}] [back] off | ${DONT} (use|be in|be on|want|need) ${value} [${kind}] anymore`,
        notBeside,
      },
    },
    signs: {
      [`${value}-axis`]: `(^|${ENTER}|${LINKS}) [plain] ${name} ${axisWord} <${TALKED_ABOUT}> | (^|${SET_VERB}|${ENTER}) [the|your|my] ${axisWord} [mode|level] [back|over] [to|is|on|at|in|should be] ${value} | /${axis} ${value}`,
    },
    meanings: [
      ...(value === DEFAULTS[axis]
        ? []
        : [{ ...setting(axis, DEFAULTS[axis]), leaving: value, when: [`${value}-off`] }]),
      {
        ...setting(axis, value),
        when: [
          `${value}-axis named`,
          `${value}-mode`,
          `${value}-correction again`,
          ...(isCommonWord ? [] : [`${value}-bare alone`, `${value}-please`]),
        ],
      },
    ],
  }
}

function forDefault(axis: Axis): Lexicon {
  const usual = '(default|normal|usual|regular|standard)'
  const word = axis === 'intent' ? '([execution] intent|execution profile)' : AXIS_WORDS[axis]
  const phrases = `[${ENTER}] [the|your] ${usual} ${word} | ${SET} ${word} [back] [to|on] [the|its] ${usual} | (reset|clear) [the|your] ${axis === 'intent' ? 'execution intent' : word}`
  return {
    mentions: /pac(?:e|ing)|posture|intent|profile/,
    orders: { [`${axis}-default`]: phrases },
    meanings: [{ ...setting(axis, DEFAULTS[axis]), when: [`${axis}-default`] }],
  }
}

export const NAMES: Lexicon[] = AXES.filter((axis) => axis !== 'coach').flatMap((axis) => [
  forDefault(axis),
  ...VALUES[axis].map((value) => forValue(axis, value)),
])
