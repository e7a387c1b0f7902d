import { ARTEFACT, DONT, IT, TASK } from './common.ts'
import type { Lexicon } from './cue.ts'
import { ALSO_SOFTWARE } from './names.ts'

const STEP = '(steps?|phases?|stages?|milestones?|subtasks?)'
const UNIT = `(${STEP}|parts?|items?|tasks?|changes?|edits?|pieces?|chunks?|files?|commits?|sections?|ones?|things?|fix|moves?)`
const EACH = '(each|every) [single|little|major|individual|of (the|these|those)]'
const LEAVE = `(ok|go ahead|go|approval|confirmation|confirm|sign off|signoff|reply|review|say so|green light|greenlight|signal|word
  |response|input|feedback|thumbs up|permission|nod|yes|cue|continue|answer|blessing|command|instruction)`
const I_SAY = `(i|ive) [_] [_] (say|said|tell|told|confirm|confirmed|approve|approved|reply|replied|give|given|ok|okd|okayed|respond
  |review|reviewed|check|checked|type|write|sign|signed|look|looked|seen|read|verify|verified|test|tested|answer|allow|nod)`
const HALT =
  '(stop|stopping|pause|pausing|halt|halting|wait|waiting|hold|holding|freeze|sit tight|stand by|check in|checking in)'
const GO_ON =
  '(move on|moving on|continue|continuing|proceed|proceeding|go on|going on|go further|advance|carry on|go ahead|resume)'
const DOING = `(what (youre|your|you) [are] [currently] (doing|up to|working on|do|make|about to do|changing|going to do)|whats (happening|going on)
  |where (youre|you are|things (are|stand))|how its going|(which|what) (${STEP}|one) (youre|you))`
const CHATTER = `(commentary|narration|narrating|narrate|play by play|blow by blow|chatter|chit chat|yapping|announcements?|announcing|announce
  |banners|(progress|status|step|phase|running|intermediate|interim) (updates?|reports?|notes|messages|output|talk))`
const CUT = `(no|skip|cut|drop|spare me|lose|ditch|zero|kill|mute|hide|sick of|tired of|dont (need|want|care)|${DONT})`
const FINISHED = '(done|finished|finish|complete|completed|over|ready|green)'
const SPEED =
  'rate|limits?|429|throttled?|throttling|animation|polling|requests|scroll|video|playback|fps|motor|speed|transition|carousel|spinner'

export const PACE: Lexicon = {
  orders: {
    slowDown: {
      phrases:
        'slow [way|right|the (hell|fuck|heck|f)] down | (go|take (it|things|this)) [a bit|a little|more] (slower|slowly|slow)',
      notBeside: SPEED,
    },
    stepAtATime: '[go|do (it|this)|take (it|this|things)|work] one step at a time',
    pauseAfterEach: {
      phrases: `(pause|stop|halt) (after|between|at) [each|every] (steps?|phases?) $`,
      notBeside: ARTEFACT,
    },
    quitPausing: `(stop|quit|no more|enough [with] [the]) (pausing|pauses) | (${DONT} ${HALT}|no (pauses|pausing|stopping)) [for (me|my ${LEAVE})] (after|between|at) [${EACH}] ${STEP}`,
    narrate: `narrate [${DOING}|${EACH} ${UNIT}|[the|your] (steps|progress|work|phases)] | (give me|keep|i want|id like) a running commentary`,
    workSilently: {
      phrases: `(work|working|proceed|continue|carry on|keep going|operate|get on with it|(do|finish|handle|get|complete) ${IT} [done]) (silently|quietly|in silence)
        | (stay|be|keep|remain|go|work) (quiet|silent) (until|while you|as you) | ${TASK} [through] the (whole|entire|rest) * (silently|quietly) | autopilot (it|this|the rest)`,
      isOpen: true,
    },
    runSilently: {
      phrases: `(run|execute) [${IT}] (silently|quietly) | (go|be|stay) silent | silent mode`,
      notBeside: ARTEFACT,
    },
    noChatter: `${CUT} [to] [out|with] [the|your|any|all the|all that|all|those|these] [running|constant|step by step] ${CHATTER} [${EACH} [_] ${UNIT}|${DOING}]
      | (stop|quit) (telling me|explaining|describing|reporting) [about] ${EACH} [_] ${UNIT}`,
  },
  signs: {
    boundary: `(after|between|before|at|in|following|of|for) [you] [finish|finishing|complete|completing] ${EACH} (${UNIT}|$) | between ~ (${STEP}|them|each|tasks|parts|items|changes) | in between | ${EACH} ${STEP}
      | (each|every) time you (finish|complete) | per ${STEP} | (a new|the next|another|no) ${STEP} | the next (one|$) | (a|one) ${STEP} [only] $ | at a time | ${STEP} by ${STEP}`,
    inTurn: `(after|between|before) (each|every) | at a time | one by one | (${UNIT}|bit) by (${UNIT}|bit) | (in|with) [small|baby] (steps|phases|stages) | (one|a single|first) ${STEP} | (just|only) one | (each|every) time $`,
    halt: `(stop|stopping|pause|pausing|halt|halting|freeze|wait|waiting|checkpoint|(take|make|give me) a (pause|break|stop)|(break|hold) (after|between|at)|check in|hand [control] back|end your turn)`,
    awaitMe: `${HALT} ~ (for me|on me|until ${I_SAY}) | (wait|waiting) me | (for|need|needs|get|getting|await|expect|wait|waiting|requires?|have|without|on) my [explicit] ${LEAVE} | ${LEAVE} from me | until i ~ (told you|tell you|say so) | (only|until|unless) [${GO_ON}] [when|after|once|if] ${I_SAY}
      | (wait|waiting|ask|asking) for [a|an] (approval|confirmation|go ahead|ok|sign off) | (check|checking|confirm) [in|back] with me | (let me|i [want|need|have] [to]|ill|id like to) (approve|sign off|confirm|ok|greenlight)
      | (ask|asking) [me] (before|whether to|if you can) [you] ${GO_ON} | (let me|i (want|need) to|id like to) (review|check|see|inspect|look|verify|test) ~ before (you ${GO_ON}|the next|${GO_ON}|you (start|do|move)) | ill (tell you|say|let you know) when`,
    tooFast: `(youre|your|you) [going|moving|go] [way|much|far] too fast | (racing|rushing|running|charging|race|rush|charge) ahead | i cant (keep up|follow) | slow down`,

    tell: `narrate|narrating|narration|narate|running commentary|play by play|commentary|commentate|(talk|explain) (while|as) you|out loud|(keep|keeping) me (posted|updated|informed|in the loop)|announce (each|every|them|the ${STEP}|what|${STEP})|announcing|call out ${EACH}
      | (tell|telling|say|saying|explain|explaining|describe|describing|show|showing|know|report|reporting|mention|see|hear|inform|update|note|log|post|flag|name|comment|talk|talking|walk) ~ [_] (${DOING}|${EACH} ${STEP}|[your] progress|as you (go|work))
      | (updates?|a line|a note|a sentence|liner|heads up|status|update) ~ ((each|every|per) ${STEP}|as you (go|work)|along the way|coming) | (progress|status) (updates|notes) | (talk|walk) me through ~ (as|while) you | (want|like) to follow along`,
    asYouGo: `(as|while) (you|youre) (go|work|going|working|do it|proceed)|along the way`,
    noPause: `(dont|never|no|not|isnt|without|neednt|zero) ~ (${HALT}|pauses|stops|breaks|block|blocking) | (dont|never) ~ (my ${LEAVE}|type continue|say continue|approve) | (keep|keeping) (on going|going|moving|rolling|working|on) | (carry|push|press|roll|plow|plough|move|straight) (on|ahead|through)
      | end to end | in one go | nonstop | non stop | continue (automatically|until|by yourself|on your own|$) | (stop|quit) (pausing|stopping|waiting)`,

    onAutopilot: {
      phrases:
        '^ [please|just] _ (the|all|every|this|these|those|it|them|everything) * on autopilot ($|please|for|while)',
      notBeside: `i was|${ALSO_SOFTWARE.autopilot}`,
    },
    quiet: `silently|quietly|in silence|(stay|be|keep|remain|go|work|run) (quiet|silent)|shut up|radio silence|heads? down|(not a|without a|want to hear a) (word|peep)|(dont|never) ~ (hear from you|say anything|talk|speak|message me|update me|tell me ${EACH})
      | ${CUT} ~ (${CHATTER}|updates|talking|noise|step by step|the [intermediate] (steps|process|details|progress)|${DOING}|${EACH} ${STEP}) | (${CHATTER}|updates) ~ (noise|annoying|exhausting|distracting|too much) | say nothing`,
    onlyEnd: `(only|just|all i) ~ [_] (final|end|finished|results?|outcome|summary|diff) | (final|end|finished) (thing|results?|summary|output|answer|diff) | results? only | (when|once|until) ~ [_] ${FINISHED} | ill ~ (the|your) (results?|summary|diff|outcome) | (at|until) the [very] end`,
  },
  meanings: [
    { axis: 'pace', value: 'narrated', leaving: 'guided', when: ['quitPausing'] },
    {
      axis: 'pace',
      value: 'guided',
      when: [
        'slowDown',
        'pauseAfterEach',
        'stepAtATime alone',
        'halt boundary',
        'awaitMe boundary',
        'awaitMe inTurn',
        'tooFast inTurn',
        'tooFast awaitMe',
        'stepAtATime halt',
      ],
    },
    {
      axis: 'pace',
      value: 'narrated',
      when: ['narrate alone', 'narrate asYouGo', 'tell noPause', 'tell asYouGo alone'],
    },
    {
      axis: 'pace',
      value: 'autopilot',
      when: ['workSilently', 'onAutopilot named', 'noChatter', 'runSilently alone', 'quiet onlyEnd'],
    },
  ],
}
