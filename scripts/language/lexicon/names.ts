import { AXES, type Axis, DEFAULTS, setting, VALUES, type Value } from '../../modes/axes.ts'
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
const ALSO_SOFTWARE: Partial<Record<Value, string>> = {
  headless:
    'tests?|e2e|browsers?|chrome|chromium|firefox|playwright|puppeteer|selenium|cypress|ci|server|display|screenshots?|blender|unity|godot|emulator|window|gui|cms|scraper|pi|vm|ui',
  watch:
    'tests?|jest|vitest|webpack|vite|tsc|build|compiler|rebuilds?|files?|nodemon|save|reload|cargo|esbuild|sass|tailwind',
  fast: 'i2c|bus|clock|compression|encoder|build|scan|scanner|charging|camera|sensor|ocr|flag|model|opus',
  autopilot: 'drone|px4|ardupilot|gke|cluster|tesla|vehicle|car|plane|aircraft|intune|waypoints?|ship',
  guided: 'drone|px4|ardupilot|mavlink|copter|vehicle|waypoints?|tour|wizard|takeoff',
  autonomous: 'robot|drone|rover|vehicle|car|teleop|oracle',
}

const ENTER = `((switch|change|go|move|flip|shift|drop|return|revert|get|come|jump|bump|put|set|take|kick|reset|switching|going|dial|step) [me|us|yourself|it|things] [back|over|up|down] [to|into|on|in|onto]
  | back (to|on|in|into) | use | using | enable | activate | engage | enter | start | try | turn on | (stay|be|work|run|continue|proceed|operate|keep going) (in|on|at|with) | (do|run|finish|handle) ${IT} (in|on|at|with)
  | make (it|that) | i meant? | (i want|i need|id like|id prefer|give me) [to (use|try|be in|work (in|at)|(go|switch) [back] to)] | youre [now] (in|on))`
const SET = '[set|change|switch|make|put|turn|reset|move|bump|drop|raise|lower] [the|your|my|our]'
const LEAVE = `(turn off|switch off|disable|deactivate|exit|leave|drop|end|cancel|quit|stop [using|being]|no more|enough [of|with]|kill|clear|(get|come|go|drop|switch|take (me|us|yourself)) (off [of]|out of)|(im|were) done with|done with)`

function forValue(axis: Axis, value: Value): Lexicon {
  const axisWord = AXIS_WORDS[axis]
  const name = `[the|a] [full|fully] ${value}`
  const kind = `(${axisWord} [mode]|mode)`
  const notBeside = ALSO_SOFTWARE[value]
  // "Go fast" and "use budget" are ordinary English, so those names count only with "mode" or the axis.
  const bare = ['fast', 'watch', 'budget'].includes(value)
    ? `(switch|back|return|go back|switch back) to ${value} $`
    : `${ENTER} ${name} | ${name} [please] $`
  return {
    cues: {
      [`${value}-axis`]: `[${ENTER}] ${name} ${axisWord} [mode] | ${SET} ${axisWord} [mode] [back] [to|is|should be] ${value} | /${axis} ${value}`,
      [`${value}-mode`]: {
        phrases: `[${ENTER}] ${name} mode [on] | turn ${value} [mode] [back] on | ${value} on $ | ${SET} mode [back] to ${value} | ${bare}`,
        notBeside,
      },
      [`${value}-off`]: {
        phrases: `${LEAVE} [the] ${value} ${['fast', 'watch', 'budget'].includes(value) ? kind : `[${kind}]`} | [turn|switch|take|shut] [the] ${value} [${kind}] [back] off | ${DONT} (use|be in|be on|want|need) ${value} [${kind}] anymore`,
        notBeside,
      },
    },
    meanings: [
      ...(value === DEFAULTS[axis]
        ? []
        : [{ ...setting(axis, DEFAULTS[axis]), leaving: value, when: [`${value}-off`] }]),
      { ...setting(axis, value), when: [`${value}-axis`, `${value}-mode`] },
    ],
  }
}

function forDefault(axis: Axis): Lexicon {
  const usual = '(default|normal|usual|regular|standard)'
  const word = axis === 'intent' ? '([execution] intent|execution profile)' : AXIS_WORDS[axis]
  const phrases = `[${ENTER}] [the|your] ${usual} ${word} | ${SET} ${word} [back] to [the|its] ${usual} | (reset|clear) [the|your] ${axis === 'intent' ? 'execution intent' : word}`
  return {
    cues: { [`${axis}-default`]: phrases },
    meanings: [{ ...setting(axis, DEFAULTS[axis]), when: [`${axis}-default`] }],
  }
}

export const NAMES: Lexicon[] = AXES.filter((axis) => axis === 'pace').flatMap((axis) => [
  forDefault(axis),
  ...VALUES[axis].map((value) => forValue(axis, value)),
])
