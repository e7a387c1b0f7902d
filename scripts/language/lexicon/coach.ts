import type { Level } from '../../core/axes.ts'
import { WORKING_LEVELS } from '../../core/axes.ts'
import { DONT, IT } from './common.ts'
import type { Lexicon } from './cue.ts'
import { CORRECTS, ENTER, SET } from './names.ts'

const I = '(i|ill|id|im|let me)'
const WRITE = '(write|code|implement|build|program|type|solve|writing|coding|implementing|building|typing|programming)'
const MYSELF = '(myself|on my own|by hand|my own hands|alone|solo)'
const LOGIC =
  '(logic|bodies|body|implementations?|internals|insides?|guts|details|rest|blanks|gaps|todos|algorithms?|meat|hard parts?|real (work|code))'
const COACHING =
  '(coach (mode|level|thing)|coaching|the coach|tutoring|tutor mode|mentoring|teaching mode|training wheels|pair programming|pairing)'
/** Games, headings, caches and compressors have levels too. */
const OTHER_LEVELS = `boss|player|enemy|enemies|heading|headings|cache|gzip|zstd|compression|zoom|log|logging|verbosity|phpstan|support|wcag|maze|spawns?
  |tilemap|puzzle|dungeon|optimization|nesting|warning|raid|difficulty|of the game|tier|driving`
const OTHER_COACHES =
  'marks?|table|model|athletes?|team|fitness|sports?|feature|tab|page|screen|bluetooth|ble|devices?|notifications?|emails?|widget|button|bus'
const WORDS: Record<string, string> = { 1: 'one', 2: 'two', 3: 'three', 4: 'four' }

function named(level: Level): Lexicon['orders'] {
  const n = `(${level}|${WORDS[level]})`
  const coach = '(coach|coaching)'
  return {
    [`coach${level}`]: {
      phrases: `[${ENTER}|do] ${coach} [me] [mode] [at|on|in] [level] ${n} | ${SET} ${coach} [level|mode] [back|up|down] [to|at|on|in] [level] ${n} | [${ENTER}|do] level ${n} ${coach} | /coach ${level}`,
      isOpen: true,
    },
    [`level${level}`]: {
      phrases: `(${ENTER}|do) level ${n} ($|on|for|while|with|please|now|today|this|from|again|instead)`,
      isOpen: true,
      notBeside: OTHER_LEVELS,
    },
    [`bareLevel${level}`]: { phrases: `level ${n}`, notBeside: OTHER_LEVELS },
    [`number${level}`]: `${CORRECTS} [level] ${n}`,
  }
}

const byName = (n: Level): string[] => [
  `coach${n}`,
  `level${n}`,
  `bareLevel${n} alone`,
  `bareLevel${n} heading`,
  `number${n} again`,
]

export const LEVELS: Lexicon[] = WORKING_LEVELS.map((level) => ({
  mentions: new RegExp(`${level}|${WORDS[level]}`),
  orders: named(level),
  meanings: [],
}))

export const COACH: Lexicon = {
  orders: {
    writeItMyself: `(i want to|id like to|id rather|id prefer to|let me) [try [to]] ${WRITE} (${IT}|[all] the code) [all] [by] ${MYSELF} [from scratch]`,
    pair: {
      phrases: `[(i|id) [really] (want|like|love) [to] [do|make]|want to|do [some]|make|we] (pair program|pair programming|pairprogram|ping pong (pair|pairing|style)) ($|on|with (me|you)|this|it|that|the|through|for|together|today|please|time|style|mode)
        | [(i want|id like) to] pair (up $|with me|on (this|it|that|the)|up on) | [we|(i want|id like) to] (take turns|taking turns|alternate|trade off|tradeoff|swap) [with (me|you)] (writing|coding|implementing) | we take turns $`,
      isOpen: true,
    },
    coachOff:
      '[turn|switch|set] [the] (coach|coaching) [mode|level] [to] off | /coach off | (turn off|disable|exit|stop) coach',
  },
  signs: {
    mine: `${I} ~ ${WRITE} ~ [_] ${MYSELF} | ${I} ~ (do|doing|write|writing|type|typing) [all] (the [actual] (code|coding|typing|implementation|programming)|every line|all of it) | (i|let me [try]) (code (the|it|$)|write it|writing it|implement it|code it)
      | (code|keyboard|typing|coding) (is mine|from me) | mine to (write|code|implement|build) | all the implementation is mine | ${I} ${WRITE} all ~ [_] [_] ${MYSELF} | im the one ~ (codes?|coding|writes?|writing|typing) | ${I} ~ (do|figure|work) (it|this) [out] ${MYSELF}`,
    advice: `advise|advice|advices|advisor|advising|hints?|pointers|guidance|(guide|orient|steer|nudge|mentor|coach) me|nudges|pseudocode|tips|right direction|direction|feedback|(my|the|a) (mentor|tutor|rubber duck|reviewer)|sounding board
      | (you|only|just|yourself to) ~ (review <mine>|reviewing|explain|explaining|discuss|guide|critique) | review (what i write|my code)`,
    noCode: `${DONT} (write|writing|give|giving|show|showing|generate|generating|hand) [me] [any|the] [of the] (code|solutions?|implementation|answer) ($|for|from|let|just|at all) | (dont want|want no|no) [any] code ($|from|please|at all)
      | ${DONT} (write|implement|solve|code) (it|this|anything) for me | (never|dont) (touch|touches|edit) ~ (code|files|source) | hands off`,
    learning:
      'to (learn|practice|practise)|(im|for) (learning|practicing|practising|learn|practice)|i learn|as (practice|an exercise)|homework',

    frame: `skeletons? ($|of|for|only|code|with|files?|first)|scaffold|scaffolding|stubs?|stubbed|signatures|outline|bare bones|shells?|boilerplate|todos?|failing tests|placeholders?|unimplemented|(empty|blank) [_] (functions?|methods?|class|classes|bodies|handlers?)|(the|file|project) structure|interfaces`,
    iFill: `${I} ~ (fill|flesh) | ${I} ~ (${WRITE}|add|do|handle|complete|finish|take|supply|provide|put) ~ ${LOGIC} | ${I} [to] (implement|complete) (them|those|it|each|$) | ${I} (write|implement) the ~ ${MYSELF} | ${LOGIC} ~ (to me|for me|from me|mine|my job|${I} ~ ${WRITE})
      | for me to (fill|implement|complete|write|finish) | filling ~ (my job|mine|on me) | ${I} ~ make ~ (pass|green)`,

    turns:
      'take turns|taking turns|(by|in) turns|alternate|alternating|trade off|tradeoff|ping pong|back and forth|swap|switch off',
    youOne:
      'you (write|do|code|implement|take|add) (a|an|one|the first|first)|(one|a) _ you|you (a _|first)|your (function|method|piece|turn|part)|you (and me|$)',
    iNext:
      '(i|ill) (write|do|code|implement|take|add) (the next|one|a|the following|another|the second|the other|next)|(one|a) _ me|^ me (a _|next|$)|my (function|method|piece|turn|part)|then (me|i do)',

    explainBack: `(i|ive|ill|me) ~ (explain|explained|explaining|teach|walk you|say) ~ back ($|to|how|what|why|in|before|correctly|after|afterwards|when|until) | (i|me) ~ explain ~ [_] [_] (my own words|to you) | (make|making|have|having|force) me [to] explain`,
    quiz: '(quiz|test|grill|question|examine) me|(check|test|verify|sure) [that] (i understand|i understood|i get it|my understanding)|ask me to explain|i (have to|need to|must) explain (it|how it|what it|each|the code)',
    youWrite: '(write|generate|implement|build|code|written|generated)',

    endCoaching: {
      phrases: `((turn|switch|shut) (off|of)|disable|deactivate|finish|exit|leave|end|stop|quit|drop|cancel|kill|close|no more|enough|done|cut|skip|forget|ditch|lose|out of|dont (want|need)) [with|of|more|anymore] [the|this|your|all] [whole] (${COACHING}|(teaching|quizzing) me|taking turns) ($|for|now|please|today|mode|stuff|thing|session|altogether|entirely|completely|anymore|i|im|just|me|already|until|from|this|here|you)
        | ${COACHING} (off|is over) | dont want to (pair program|pair|take turns|be coached)`,
      notBeside: OTHER_COACHES,
    },
  },
  meanings: [
    {
      axis: 'coach',
      value: '1',
      when: [
        ...byName('1'),
        'writeItMyself',
        'mine advice',
        'mine noCode',
        'mine learning',
        'noCode advice',
        'noCode learning',
      ],
    },
    { axis: 'coach', value: '2', when: [...byName('2'), 'frame iFill'] },
    { axis: 'coach', value: '3', when: [...byName('3'), 'pair', 'youOne iNext', 'turns iNext', 'turns youOne'] },
    { axis: 'coach', value: '4', when: [...byName('4'), 'explainBack', 'youWrite quiz'] },
    { axis: 'coach', value: 'off', when: ['coachOff', 'endCoaching named'] },
  ],
}
