import { ARTEFACT, DONT, IT, TASK } from './common.ts'
import type { Lexicon } from './cue.ts'

const UNIT =
  '(steps?|phases?|stages?|parts?|items?|tasks?|subtasks?|changes?|edits?|pieces?|chunks?|milestones?|files?|commits?|sections?|ones?|things?|fix|fixes|bits?)'
const EACH = '(each|every) [single|little|major|individual|of (the|these|those)]'
const YES =
  '(ok|go ahead|go|approval|confirmation|sign off|signoff|reply|review|say so|green light|greenlight|signal|word|response|input|feedback|thumbs up|permission|nod|yes|cue|continue|answer)'
const I_SAY =
  '(i|ive|i have) [_] (say|said|tell|told|confirm|confirmed|approve|approved|reply|replied|give|given|ok|okd|okayed|respond|review|reviewed|check|checked|type|sign|signed|look|looked|seen|read|had)'
const GO_ON =
  '(move on|moving on|continue|continuing|proceed|proceeding|go on|going on|go further|advance|carry on|go ahead|(start|starting|begin|do|doing|touch|go to|move to|moving to) [on] the next [_])'
const WHAT =
  '(what (youre|your|you|youve|it is youre) [are] [currently] (doing|up to|working on|do|did|done|about to do|changing|trying|going to do)|whats (happening|going on)|where youre at|where you are|how its going|(which|what) (step|phase|stage) youre (on|in|at))'
const CHATTER = `([the|your|any|all the|all that|all this|all|those|these] [running|constant|step by step|intermediate|interim] (commentary|narration|narrating|play by play|blow by blow|chatter|chit chat|yapping|(progress|status|step|phase) (updates|reports|notes|messages|announcements|banners)|announcements))`
const RESULT =
  '[the|a|your|one] (final|end|finished) (results?|outputs?|summary|answer|diff|outcome|report|product|state|thing|version)'
const AT_END = `(at the [very] end | (when|once|after|until) (youre|its|everythings|everything is|you|youve|all is|the whole thing is|the _ is) [all|completely|fully] (done|finished|finish|complete|over|ready) | (when|once|until) [all] (done|finished) | until the end)`
const SPEED =
  'rate|limits?|429|throttled?|throttling|animation|polling|requests|scroll|video|playback|fps|motor|speed|transition|carousel|spinner'

export const PACE: Lexicon = {
  cues: {
    slowDown: {
      phrases: 'slow [way|right|the _] down | (go|take (it|things|this)) [a bit|a little|more] (slower|slowly|slow)',
      notBeside: SPEED,
    },
    halt: 'pause | stop | halt | hold [on] | wait $ | stopping | pausing | take a (pause|break) | checkpoint',
    each: `(after|between|in between|before|at|following|at the end of|(when|once|after) (you|youve)) [finish|finishing|finished|complete|completing|completed] ${EACH} (${UNIT}|$) | [in] between [the] (steps|phases|stages|tasks|parts|items|changes|them) | (each|every) time you (finish|complete) (a|an|one) ${UNIT}`,
    eachThing: `(after|between|before|at|for) ${EACH} _ [_] | (each|every) [single] time | in between | between _`,
    await: {
      phrases: `(wait|waiting|hold|pause|stop|stopping|pausing) [there|here] [for] (me [to _ [_]] | (my|an|a) [explicit] ${YES} | until ${I_SAY} [_] [_]) | wait for (approval|confirmation) | (get|getting|ask for|asking for) (my ${YES}|approval|confirmation)
        | (check|checking) (in [with me]|back [in] [with me]|with me) | (let|letting) me (review|check|look|approve|confirm|inspect|verify|test|see|catch up|sign off|ok) | (ask|confirm with) me (before|whether to|if you can) [you] ${GO_ON}
        | ${DONT} ${GO_ON} [to the next _] (until ${I_SAY} [_] [_]|unless ${I_SAY} [_] [_]|without (my ${YES}|me|asking|checking)) | only ${GO_ON} (when|after|once) ${I_SAY} [_] [_] | ill (tell you|say|let you know) when to ${GO_ON}
        | (i want to|id like to|i need to|ill|i can) (review|check|approve|confirm|inspect|verify|sign off [on]|ok)`,
    },
    waitBare: 'wait | waiting',
    approveEach: `(let me|i want to|id like to|i need to|i have to) (approve|sign off on|confirm|ok|greenlight) ${EACH} (step|phase|stage) | (let me|i want to|id like to|i need to) (review|check|see|inspect|look at) ${EACH} ${UNIT} before (you ${GO_ON}|the next|${GO_ON})
      | ${DONT} (${GO_ON} to the next|(start|begin) the next|go to the next) (step|phase|stage) (until|unless|without|before)`,
    oneAtATime: {
      phrases: `[only|just] (one|1|a single) [_] at a time | one by one | step by step | (phase|stage|piece|bit|file) by (phase|stage|piece|bit|file) | (in|with) (small|baby) steps | in (phases|stages|steps) | one ${UNIT} per (turn|message|reply)`,
      isTrailing: true,
    },
    oneStep: `[do|hand me|give me|take|show me] [only|just|exactly] (one|a single) (step|phase|thing) [only] | (hand|give) me (just|only) one | (do|finish|complete) (a|one|each) (step|phase)`,
    stepAtATime: '[go|do (it|this)|take (it|this|things)|work] one step at a time',
    tooFast: `(youre|your|you) [going|moving|go] [way|much|far] too fast | ${DONT} (racing|rushing|running|charging|race|rush|run|charge) ahead | i cant (keep up|follow)`,

    narrate: `narrate [${WHAT}|${EACH} ${UNIT}|[the|your] (steps|progress|work|phases)] | narrating | (announce|announcing|call out) (${EACH}|the|your) ${UNIT} | (give me|keep|i want|id like|keep up) [a|the] (running commentary|play by play|narration)
      | (a running|running) commentary | think out loud | keep (narrating|talking|announcing)`,
    update: `[keep] (tell|telling|say|saying|explain|explaining|describe|describing|show|showing|let|letting|report|mention|log|print|post) [me] [know] ${WHAT} | (keep|keeping) me (posted|updated|informed|in the loop) [on|about|with] [progress|${EACH} ${UNIT}]
      | (talk|walk|talking|walking) me through (${IT}|${WHAT}|${EACH} ${UNIT}|(the|your) (steps|work|changes)) | [give me|send me|post|drop|i want|id like|keep giving me|give|keep|print] [a|an|the] [short|brief|quick|little|regular|one line] [progress|status] (updates?|heads up|notes?|one liner|line) [coming] | update me
      | (tell me|say|let me know) (when|as) (you (start|begin|finish) ${EACH} ${UNIT}|${EACH} ${UNIT} (starts|begins|finishes)) | (explain|describe|report|tell me|show me|name) ${EACH} ${UNIT} | report [your] progress | (i want|id like|i like) to (see|know|hear|follow) (${WHAT}|${EACH} ${UNIT}|along|[your] progress)`,
    asYouGo: `(as|while) (you|youre) (go|work|going|working|do it|proceed|move|go along) | along the way | (at|for|on|per|before|after) [each|every] (step|phase|stage)`,
    noPause: `${DONT} (stop|stopping|pause|pausing|wait|waiting|halt|block|blocking|pauses|stops) [for (me|[my|a|an] ${YES})|on me] [either] | no (pauses|pausing|stops|stopping|waiting|breaks) | (keep|keeping) (on going|going|moving|rolling|working) | carry on | (run|go|work|push|power|plow|plough|do) [${IT}] (straight through|end to end|in one go|all the way through|through) | nonstop | non stop | move on | continue [automatically]`,
    quitPausing: `(stop|quit|no more|enough [with] [the]) (pausing|pauses) | (${DONT} (stop|stopping|pause|pausing|wait|waiting)|no (pauses|pausing|stopping)) [for (me|my ${YES})] (after|between|at) [${EACH}] (steps?|phases?|stages?)`,

    workSilently: `(work|working|proceed|continue|carry on|keep going|operate|get on with it|(do|finish|handle|get|complete) ${IT} [done]) (silently|quietly|in silence) | (stay|be|keep|remain|go) (quiet|silent) (${AT_END}|(while|as) (you|youre) (work|working|go))`,
    silently: {
      phrases: `(run|go|execute) [${IT}] (silently|quietly|silent) | (silent|quiet) mode | (stay|be|keep|remain) (quiet|silent) | shut up | silently | quietly | (less|no) (talk|talking) | ${DONT} (talk|talking|say anything|speak)`,
    },
    runSilently: { phrases: `(run|execute) [${IT}] (silently|quietly) | (go|be|stay) silent`, notBeside: ARTEFACT },
    taskSilently: `${TASK} * (silently|quietly)`,
    noChatter: `(no|skip|cut [out]|drop|spare me|lose|ditch|zero|i dont (need|want|care about)|dont (give|send|show) me|id prefer no|i want no|${DONT}) ${CHATTER} | ${DONT} (narrate|narrating|announce|announcing) [${EACH} [_] ${UNIT}|${WHAT}|everything|[the|your] ${UNIT}]
      | (stop|quit) (telling me|explaining|describing|reporting) [about] ${EACH} [_] ${UNIT}`,
    noUpdates: `(no|skip|cut|drop|spare me|i dont (need|want|care about)|dont (give|send|show) me|${DONT}) [the|any|all the] [intermediate] (updates|steps|explanations|details|progress|messages|output) | ${DONT} (tell me|telling me|explain|explaining|update me|report|see|hear|know|show me) [about] [${WHAT}|${EACH} [_] ${UNIT}|the steps]`,
    finalOnly: `[i] [only] [just] (show|give|send|tell|hand|want|need|care about|print|report|present) [to see] [me] [only|just] ${RESULT} [only] | [only] ${RESULT} [only] | ill [just|only] (read|look at|check|review) ${RESULT} | [only] (show|give|send) me [only|just] the (results?|outcome|diff|summary) | results? only | [i] [only|just] want the (results?|outcome)`,
    reportAtEnd: `[only] (report [back]|tell me|let me know|ping me|come back|get back to me|summarize|summarise|speak [up]|talk [to me]|wake me|message me|(give me|one) [a] summary|summary) [only] ${AT_END} | ${AT_END}`,
    nothingUntilEnd: `(i dont want to hear (from you|anything|a word|a peep)|not a (word|peep)|${DONT} (say anything|talk [to me]|speak|message me|update me)|say nothing|no (output|updates|messages)|radio silence|silence) ${AT_END}`,
  },
  meanings: [
    { axis: 'pace', value: 'narrated', leaving: 'guided', when: ['quitPausing'] },
    {
      axis: 'pace',
      value: 'guided',
      when: [
        'slowDown',
        'approveEach',
        'halt each',
        'waitBare each',
        'await each',
        'await eachThing',
        'await oneAtATime',
        'await oneStep',
        'waitBare oneStep',
        'halt oneStep',
        'waitBare stepAtATime',
        'halt stepAtATime',
        'stepAtATime alone',
        'tooFast oneAtATime',
        'tooFast oneStep',
        'tooFast await',
      ],
    },
    {
      axis: 'pace',
      value: 'narrated',
      when: [
        'narrate noPause',
        'narrate asYouGo',
        'narrate quitPausing',
        'narrate alone',
        'update noPause',
        'update quitPausing',
        'update asYouGo alone',
      ],
    },
    {
      axis: 'pace',
      value: 'autopilot',
      when: [
        'workSilently',
        'noChatter',
        'nothingUntilEnd',
        'runSilently alone',
        'silently finalOnly',
        'silently reportAtEnd',
        'silently noUpdates',
        'noUpdates finalOnly',
        'noUpdates reportAtEnd',
        'taskSilently finalOnly',
        'taskSilently reportAtEnd',
      ],
    },
  ],
}
