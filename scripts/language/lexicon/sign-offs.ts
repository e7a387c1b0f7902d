/** The phrases of a reply to a sign-off. Each is looked for in one clause. */

const NOT = '(not|dont|doesnt|didnt|cant|couldnt|wont|wouldnt|shouldnt|mustnt|isnt|arent|havent|hasnt|never|no longer)'
const CONSENT =
  '(approved?|approves|approving|approval|sign off|signed off|signing off|signoff|authorized?|authorised?|authorizing|authorising|green light|greenlight|blessing|permission)'
const DEED =
  '(drop|delete|remove|wipe|nuke|purge|deploy|ship|release|publish|push|tag|merge|send|run|apply|execute|migrate|roll it out)'
/** To deny one of these is to consent. */
const HARMLESS = `[have|see|got] [any|an|a] (worries|problems?|issues?|objections?|concerns?|complaints|changes|comments|questions|blockers?|doubts?|reason|reservations?|harm|risk|need)
  | mind | care | bad | worry | miss | have to`

export const APPROVES = `${CONSENT} | you (can|may) <not> | you have my | go ahead | go for it | granted
  | ^ [please|kindly|just] ${DEED} <the (whole|idea|plan)> | ^ (yes|yeah|yep|yup|sure|ok)`

export const REFUSES = `(${NOT}|no|without|withhold|withholding) ~ ${CONSENT}
  | ${NOT} [i|im|really|be|to|think|thats|its|a] [i|im|be|thats|its|a] [a] (agree|ok|fine|good|happy|comfortable|safe|ready|allow|allowed|accept|acceptable|consent|permit|permitted|go ahead|proceed|continue|happening|do (it|that|this)|want (it|that|this|you))
  | (absolutely|definitely|certainly|of course|rather|better|lets|may|hell|told you) not | (hell|hard|firm|big|a|is|its|said|still|say) no <_> | (a|is|said) no (from|for|to|the|on)
  | no (way|chance|go) | not a chance | out of the question | (hard|ill|i) pass | (bad|terrible) idea | too (risky|dangerous) | hands off | thumbs down | nack | ^ (noo|nooo|noope|nooope) $
  | (reject|rejected|rejecting|deny|denied|decline|declined|declining|refuse|refused|veto|vetoed|disagree|disapprove|abandon|abandoning) | (another|some other|a different) (way|approach)
  | ^ [i|please|just|lets] (object|negative|cancel|abort|scrap|discard|scratch|call (it|that|this) off|back (out|off)|stand down|forget (it|that|the|about))`

/** With no yes beside it, a reply that forbids anything forbids the deed. */
export const FORBIDS = `^ [please|just|i|we|you] (dont|cant|wont|shouldnt|mustnt|never|no|nope|nah|stop|(must|may) not) <${HARMLESS}>
  | ^ [please|just] leave (it|that|them) [alone] $`

export const PUTS_OFF = `(hold|hang) (on|off|up|tight) | ^ [please|just|lets] (wait|pause|hold|park) | stand by | not (yet|now|sure|until|before|right now) | dont know | idk
  | (one|a|give me #|give me a few) (sec|secs|second|moment|minute|minutes|min|mins) | ^ (maybe|perhaps|probably|later|hmm|hm|unsure) | only (when|after|once|if) | in principle | need more time
  | (let me|(i|we) (need|have|want) to|ill) [first|just|double] (check|ask|think|look|see|review|talk|confirm|verify|read|get back|sleep on)`

/** With no yes beside it, any of these leaves the decision open. */
export const DOUBTS = `(${NOT}|no) <${HARMLESS}> | ^ [please|just|lets] (leave|keep|skip|kill|revert|undo|halt)
  | later | tomorrow | yet | first $ | until | ^ (once|after|when|if|depends) | (next|this) (week|afternoon|morning) | (monday|tuesday|wednesday|thursday|friday)
  | pending | waiting (on|for) | (deferred|defer|postpone|postponed|revisit|undecided|tbd|brb) | (circle|come|get) back | lets see | ask me (again|after|when) | thinking | (ill|will) (tell|let) you`
