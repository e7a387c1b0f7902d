/** The phrases of a reply at a hold. */

const NEXT = '[the] (next|following) [one|step|phase|part|bit|stage|thing|task|up]'

export const GO = `continue | proceed | resume | go [right] (ahead|on|for it|forth) | go | keep (going|on going|at it|it up|it going|it coming|them coming|em coming|moving|rolling|on|working|cooking|trucking) | carry on | move (on|along|forward|ahead) | moving on
  | (press|push|crack|roll|march) (on|ahead) | onwards? | ${NEXT} | (on|onto|move|go|off|over) [on] [to] ${NEXT} | (do|start|begin|run|take|tackle|hit|kick off|ready for|bring on) ${NEXT} | (do|ship|send|run|hit) it | start | begin | get (going|started|on with it|to it)
  | make it so | (fire|take it) away | (off|on) you go | have at it | (let|send) (it|er|her) rip | full (steam|speed) ahead | [you have|youve got|you got] [the|a|my] (green light|go ahead|blessing) | ready [when you are] | do that | (youre|were|its|all) (good|clear|free|ok) to (go|continue|proceed) | good to go | roll | as you were`

export const YES = `ok | yes | yeah | yea | yep | yup | ya | y | aye | sure [thing] | alright | all right | right | fine | good | great | nice | cool | perfect | excellent | awesome | lovely | sweet | neat | brilliant | beautiful | wonderful | fantastic | amazing
  | yessir | yes sir | (not bad|cant fault it|cant complain) [at all] | mhm | mhmm | uh huh | lgtm | sgtm | approved? | i approve | agreed? | confirmed | correct | exactly | absolutely | definitely | of course | affirmative | roger [that] | ack | 1 $ | okie [dokie] | ok dokey | oki | go go | please do | why not | by all means
  | [that|this|it|all|everything|that all|it all|[the] (plan|diff|output|result|code|change|changes|schema|numbers)] (looks?|looking|sounds?|seems?|is|are) [all|really|very|pretty|about] (good|great|fine|right|ok|correct|perfect|reasonable|solid|clean|sensible|nice|like a plan) [to me|so far]
  | (thats|its|all|very|so far so) [all|really] (good|great|fine|right|ok|correct|perfect|nice|clear) [by me|with me] | (good|nice|great) (job|work|stuff|one|enough) | well done | [that|it] works [for me] | [that] makes sense | love it | i like it | [im] happy [with (that|it|this)]
  | no (objections?|complaints|concerns|notes|issues|problems?|comments|changes [needed]|questions) [here|from me] | fine (by|with) me | checks out | thatll do | (good|nice|great) stuff | nothing to (add|change) | [i] (dont see|see no|didnt see) [any] (issues|problems)`

export const FILLER = `please | thanks [a lot] | thank you [very much] | cheers | now | then | just | lets | you (can|may) | (can|could|would|will) you | feel free to | we can | ahead | on | man | dude | mate | buddy | friend | claude | lol | oh | ah | well | though | too
  | got it | understood | noted | i see | as planned | with (it|that|the plan|${NEXT}) | to ${NEXT} | when (ready|youre ready) | whenever youre ready | for now | from (here|there|where you left off) | anyway | already | all | i (guess|think) | sorry [for the (wait|delay)] | im back`

export const NUMBERED = '(phase|step|part|stage) (#|one|two|three|four|five|six|seven|eight|nine|ten)'

export const ALL = `(finish|do|run|complete|finish off|go through|(continue|proceed|go ahead|carry on) with) [all] (the rest [of (it|them|the (phases|steps|plan))]|everything [else]|[all] the remaining [phases|steps|ones]|remaining (phases|steps)|them all|it all|all of (it|them)|all [the] (phases|steps))
  | continue all | finish (it|up|it off|it up|the (job|run|plan)) $ | (continue|go|run|proceed|carry on|keep going) [all the way|straight] (to|until|through to) the end | go all the way`

export const RETRY =
  'retry [it|that] | try [it|that] (again|once more|one more time) | (run|do) (it|that) again | rerun [it|that] | give it another (go|try|shot) | again $ | one more (time|try)'

export const NO =
  'no | nope | nah | stop | wait | hold (on|up|off|it) | hang on | not (yet|now) | pause | dont [continue|proceed|go on] | abort | cancel | halt | one (sec|second|moment) | give me a (sec|second|minute|moment)'

export const QUESTION = `what|whats|why|how|hows|which|who|where|wheres|when (did|does|will|is|do)|(is|are|was|were|does|did|didnt|do|isnt|doesnt|should|shouldnt|shall|will|wont|would|wouldnt|has|have|can|could) (i|you|we|there|they)
  |(is|are|was|does|did|didnt|isnt|doesnt|should|will|wont|would|has) (it|that|this|the)|explain|tell me|show me|remind me|describe|(walk|talk) me through|any (idea|reason|chance)|i (wonder|dont (understand|get))|im (curious|confused|wondering)|question`

/** After a go-ahead, these start advice on how to do the next phase. */
export const STEER = `use | using | keep | make sure | be sure | ensure | remember | dont (touch|use|forget|change|add|break|modify|bother|worry|rename|delete|remove|overwrite|push|commit|hardcode|drop|edit|over) | avoid | prefer | stick (to|with) | go with | with | without
  | (call|name) (it|them|the) | leave | be (careful|gentle|quick|brief) | careful | mind | watch [out] | stay | only | no (new|more|need) | try to | go (easy|light) | put (it|them) | make (it|them|the _ _ $) | no _ (in|on|for) | put the (new|_ in) | in _ $ | target | default to | follow | limit | assume | pick | skip the`

/** Any of these, anywhere, means that the person is not simply saying go. */
export const DOUBT = `broken? | breaks | wrong | fail | fails | failed | failing | errors? (now|again) | crash | crashes | crashed | crashing | doesnt | didnt | isnt | arent | wasnt | wont | cant | not | missing | missed | forgot | bug | buggy | worse
  | undo | revert | redo | roll back | rollback | go back | first | before | wait | hold | stop | until | later | tomorrow | after (i|you) | once (i|you) | let me | unless | if | hmm | maybe | never | you (deleted|removed|broke|changed)`

/** These open another job. Beside a plain "continue", any other remark is harmless. */
export const JOB = `fix|add|commit|push|run|rerun|write|rewrite|create|delete|remove|rename|update|change|refactor|move|open|install|deploy|merge|check|test|look|read|print|list|show|give|send|make|set|put|bump|clean|format|lint
  |revert|undo|switch|replace|split|extract|do|build|implement|document|stash|save|restart|start|kill|find|search|grep|try|drop|get|take|pull|rebase|squash|tag|copy|generate|summarize|review|verify|double check|handle|swap|convert|go|also|now|(i|we) (need|want)|you (need|should|have to)`
