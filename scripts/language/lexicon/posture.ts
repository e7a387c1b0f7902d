import { DONT, IT, TASK } from './common.ts'
import type { Lexicon } from './cue.ts'

const BOTHER =
  '(ask|asking|bother|bothering|bug|bugging|ping|pinging|interrupt|interrupting|prompt|prompting|pester|pestering|disturb|wake|message|text|call)'
const DECISION = '(decisions?|choices?|calls|tradeoffs?|judgment calls?)'
const ALONE = '(yourself|on your own|alone|unilaterally|by your own)'
const USUAL = '(normal|normally|usual|usually|regular|default|ordinary|like before|as before|standard)'
const GONE = `(away|afk|offline|out|off|gone|unavailable|unreachable|asleep|ooo|driving|travelling|traveling|camping|flying|sleeping|leaving|commuting
  |not (around|here|available|reachable|at my|watching|going to be)|(in|into|on|at|to|for) ~ (meetings?|calls?|flight|plane|train|lunch|dinner|gym|bed|sleep|class|dentist|doctor|vacation|holiday|road|workshop|interviews|conference|wedding|exam|airport))`

export const POSTURE: Lexicon = {
  orders: {
    neverAsk: {
      phrases: `${DONT} [stop to|stopping to] ${BOTHER} [to] (me|us) (anything|a [single] thing|(any|anymore) [more|further] [clarifying] questions|[with] [more|clarifying] questions|at all|(for|about|with) anything|nothing) ($|at|for|until|while|today|tonight|from|else|just|im|ill|i|please|again|unless|not|ever|anymore|during|this|ok)
        | ask me nothing | (no|zero) [more] questions (for|to) me | ${DONT} [stop to] (ask|asking) (anything|[any] [more|clarifying|follow up] questions) $ | ${DONT} (come|coming) [back] to me with questions | never [stop to] ask [me] $ | (stop|quit) (asking|bugging|pestering) me $`,
      isOpen: true,
    },
    unattended: `${TASK} [${IT}] unattended`,
    imBack: 'im back [now|again|at (my|the) (desk|keyboard|computer)|online|from (lunch|dinner|my _|the meeting)] $',
    quitConsulting: {
      phrases: `(you dont (have|need) to|no need to|stop|quit) ((consult|consulting|(check|checking) with) me (on|about) (every|each|all)|(run|running|bring|bringing) (every|each|all) ~ (by|past|to) me|consulting me)`,
      isOpen: true,
    },
  },
  signs: {
    noAsk: `(${DONT}|no|dont want to be|rather than|instead of) [stop to|stopping to|to] (${BOTHER}|asked|(check|checking) (in|back|with me)|consult|consulting) | (no|zero|without|enough|dont|never) ~ (questions?|check ins|interruptions)
      | (dont|never) ~ (for|on) (my|an|any|me) (input|answer|reply|clarification|$) | (dont|never) wait (for|on) answers | no asking | (nobody|no one) ~ (to answer|to ask) | (answer|settle|resolve) ~ (questions?|it|them) yourself`,
    noAskAtAll: {
      phrases: `without (asking|prompting|consulting|bothering|checking with) me ($|[on|about] anything|[any] questions|a single) | without asking (anything|[any] questions)`,
      notBeside: '(dont|never|nothing) ~ ~ ~ without',
    },
    away: `(im|ill be|i go|i have to be|i (have|need) to|were|ill) ~ ${GONE} | (going|heading|headed|stepping|logging|signing|off|leaving|boarding) ~ (${GONE}|home) | me as (unreachable|away|offline|gone) | wont get ~ answers? | afk | brb | overnight | over the weekend | unattended | (til|until) (morning|tomorrow|monday) | while i sleep | no (signal|internet|wifi|reception)
      | back (at|in|by|around) # | (^|i) (wont|cant) ~ (around|here|available|reachable|at my|answer|reply|respond|watching|checking|online|see) | (nobody|no one|no human) ~ [_] (here|around|watching|there|keyboard|answer|available) | good night | goodnight | about to board | (ive|i have) [got] a ~ (meeting|flight|workshop|exam)`,
    youDecide: `^ choose $ | (decide|choose|pick|figure|settle|answer|resolve|handle|sort|${DECISION}) ~ ${ALONE} | (you|just) (decide|pick|choose) | ${DECISION} ~ (is yours|are yours|without me) | assume (whatever|something|the) | decide $ | decide everything | your [own] [best] (judgment|discretion|gut|call|guess|instincts?) | (make|take) (all|every|any|the|your own) [_] (${DECISION}|call) | make [_] assumptions
      | (pick|choose|take|use|go with) ~ (defaults?|safest|safer|sensible|reasonable|recommended|best option|whatever|simplest|something) | (youre|your) on your own | figure it out`,

    back: `im [finally|right|now] (back|here|around|available|reachable|online|awake|returned|again|at (my|the) (desk|keyboard|computer|laptop)) | back (now|online|at (my|the)|from) | (meeting|meetings|call|lunch) ~ (over|done|ended|finished) | [just] landed | i [have] returned | im out of ~ meetings?`,
    mayAsk:
      '(can|may|free to|fine to|ok to|go back to|resume|start) ~ (ask|asking|questions|ping|check in) | ask (me|away) ~ again | questions ~ (fine|ok|welcome|allowed|again) | ask (away|me [things|stuff|questions|anything]) $',
    asUsual: `(ask|asking|questions?|check in|checking in|check ins) ~ [_] ${USUAL} | ${USUAL} ~ (asking|questions|questioning|check ins)`,

    askMe: `(ask|asking|consult|ping|involve|include) [to|with] (me|us) | (check|checking|checked|confirm|talk|discuss|speak|sync|clear|raise) ~ with me | (by|past|through) me | to me ($|too|first|before|instead|rather) | my (way|input|opinion|take|view|say|preference) | get mine | (loop|pull|bring|rope) me in
      | (which way|what) i (want|prefer|think) | let me (decide|choose|pick|weigh in|make|have) | i ~ (a say|weigh in|be (consulted|asked|involved|looped)) | (i (want|get)|id like) to (make|decide|choose|pick) | ask [first] $ | (are|is) mine | i (make|decide)`,
    choice: `(decisions|choices|tradeoffs?|judgment calls?|judgment) | (a|any|every|each|real|big|major|design|important) ~ (decision|choice|call|fork|crossroads) | (big|design|important|hard|tough|close|architecture|architectural) calls
      | (when|whenever|time|where|wherever|anything|if) ~ [_] [_] ((more than one|multiple|several|two) ~ (ways?|options?|approach|approaches)|torn|(choose|pick|decide) between|either way|matter of (opinion|taste)|debatable|subjective|toss up|non obvious) | (ambiguous|tricky|debatable) (stuff|bits|parts|things|ones|cases)
      | (whenever|any time|anytime|every time) ~ (unsure|not sure|in doubt|ambiguous|unclear|uncertain) | before (you decide|deciding) anything | before (choosing|deciding|picking) between | (doubt|torn) between`,
    dontDecide: `(${DONT}|rather than|instead of) [just] (decide|deciding|pick|picking|choose|choosing) (things|stuff|everything|for me|${ALONE}|$) | ${DONT} (make|making|take|taking) ~ ${DECISION} ~ (${ALONE}|without|for me)`,
  },
  meanings: [
    { axis: 'posture', value: 'watch', leaving: 'consult', when: ['quitConsulting'] },
    { axis: 'posture', value: 'consult', when: ['askMe choice', 'askMe dontDecide', 'dontDecide choice'] },
    { axis: 'posture', value: 'watch', when: ['asUsual', 'back mayAsk', 'imBack alone'] },
    {
      axis: 'posture',
      value: 'headless',
      when: [
        'neverAsk',
        'noAskAtAll',
        'unattended',
        'noAsk away',
        'noAsk youDecide',
        'away youDecide',
        'noAsk autonomous',
      ],
    },
  ],
}
