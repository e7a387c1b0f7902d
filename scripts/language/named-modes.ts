import { DEFAULTS, setting, VALUES, type Value } from '../modes/axes.ts'
import type { Lexicon } from './lexicon.ts'
import coachPhrases from './phrases/coach.json' with { type: 'json' }

/** Requests that name a mode or a level: "switch to guided mode", "posture: headless", "turn autopilot off". */

const AXIS_WORDS = { pace: '(pace|pacing)', posture: 'posture', intent: '([execution] (intent|profile))' }
type Named = keyof typeof AXIS_WORDS

function forValue(axis: Named, value: Value<Named>): Lexicon {
  const axisWord = AXIS_WORDS[axis]
  const name = `[the|a] [full|fully] ${value}`
  const kind = `(${axisWord} [mode]|mode)`
  // Software has modes by most of these names too.
  const notBeside = ['narrated', 'consult', 'budget'].includes(value) ? undefined : `{SOFTWARE_${value.toUpperCase()}}`
  // "Go fast" and "use budget" are ordinary English, so those names count only with "mode" or the axis.
  const isCommonWord = ['fast', 'watch', 'budget'].includes(value)
  const bare = isCommonWord ? `(switch|change|back|return|go back|switch back) to ${value}` : `{ENTER} ${name}`
  const withMode = `[{ENTER}|do|have] (${name} mode|mode ${value}) [on] | ${bare}`
  const isDefault = value === DEFAULTS[axis]
  const off = `{QUIT} [the] ${value} ${isCommonWord ? kind : `[${kind}]`} | [turn|switch|take|shut] [the] ${value} [${kind}] [back] off | ({DONT}|i dont) (use|be in|be on|want|need) ${value} [${kind}] anymore`
  return {
    mentions: new RegExp(value),
    orders: {
      [`${value}-mode`]: {
        phrases: `(${withMode}) ($|for|while|until|from|please|im|now|today|tonight|again|before|during|instead|both|too|is (fine|ok|enough|what i)|this|the rest|here|on (this|that|it)) | turn ${value} [mode] [back] on | ${value} on $ | {SET} mode [back] to ${value}`,
        isOpen: true,
        notBeside,
      },
      [`${value}-correction`]: `{CORRECTS} ${value}`,
      ...(!isCommonWord && {
        [`${value}-bare`]: { phrases: `${value} [please] $`, notBeside },
        [`${value}-please`]: { phrases: `${value} (please|it is|from (here|now)|for (now|this|the rest))`, notBeside },
      }),
      ...(!isDefault && { [`${value}-off`]: { phrases: off, notBeside } }),
    },
    hints: {
      [`${value}-axis`]: `(^|{ENTER}|{LINKS}) [plain] ${name} ${axisWord} <{TALKED_ABOUT}> | (^|{SET_VERB}|{ENTER}) [the|your|my] ${axisWord} [mode|level] [back|over] [to|is|on|at|in|should be] ${value} | /${axis} ${value}`,
    },
    meanings: [
      ...(isDefault ? [] : [{ ...setting(axis, DEFAULTS[axis]), leaving: value, when: [`${value}-off`] }]),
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

function forDefault(axis: Named): Lexicon {
  const usual = '(default|normal|usual|regular|standard)'
  const word = axis === 'intent' ? '([execution] intent|execution profile)' : AXIS_WORDS[axis]
  const phrases = `[{ENTER}] [the|your] ${usual} ${word} | {SET} ${word} [back] [to|on] [the|its] ${usual} | (reset|clear) [the|your] ${axis === 'intent' ? 'execution intent' : word}`
  return {
    mentions: /pac(?:e|ing)|posture|intent|profile/,
    orders: { [`${axis}-default`]: phrases },
    meanings: [{ ...setting(axis, DEFAULTS[axis]), when: [`${axis}-default`] }],
  }
}

/** Only the wordings. What they mean is in `coach.json`, beside the other ways to ask for each level. */
function forLevel(level: string, spelled: string): Lexicon {
  const n = `(${level}|${spelled})`
  const coach = '(coach|coaching)'
  const notBeside = '{OTHER_LEVELS}'
  return {
    terms: coachPhrases.terms,
    mentions: new RegExp(n),
    orders: {
      [`coach${level}`]: {
        phrases: `[{ENTER}|do] ${coach} [me] [mode] [at|on|in] [level] ${n} | {SET} ${coach} [level|mode] [back|up|down] [to|at|on|in] [level] ${n} | [{ENTER}|do] level ${n} ${coach} | /coach ${level}`,
        isOpen: true,
      },
      [`level${level}`]: {
        phrases: `({ENTER}|do) level ${n} ($|on|for|while|with|please|now|today|this|from|again|instead)`,
        isOpen: true,
        notBeside,
      },
      [`bareLevel${level}`]: { phrases: `level ${n}`, notBeside },
      [`number${level}`]: `{CORRECTS} [level] ${n}`,
    },
    meanings: [],
  }
}

export const namedModes = (): Lexicon[] => [
  ...(Object.keys(AXIS_WORDS) as Named[]).flatMap((axis) => [
    forDefault(axis),
    ...VALUES[axis].map((value) => forValue(axis, value)),
  ]),
  ...['one', 'two', 'three', 'four'].map((spelled, i) => forLevel(String(i + 1), spelled)),
]
