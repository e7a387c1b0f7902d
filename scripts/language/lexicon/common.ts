/** What may come before a request without changing it. Anything else there makes it a statement. */
export const LEAD_IN = `
  (can|could|would|will) (you|we) [be able to] | (would|do) you mind | would you be (up for|ok with|willing to|open to) | are you up for
  | (i want|i need|id like|id love|id prefer|i prefer|i expect|im asking|i would like|we want|we need) (you|us) [to] | id rather (you|we) | (i want|id like|id prefer|i prefer) that you
  | id (appreciate|prefer|love|like) [it] if (you|we) [could|would] | (it would|itd) (be great|be good|be nice|help) if you [could|would]
  | (you|we) (can|should|must|may|will|need to|have to|ought to) | youre (meant|supposed|free|going|allowed|cleared|ok|good) to | youll (need|have) to
  | (make sure|be sure|remember|try|feel free) [to|you] | lets | how about [we|you] | why dont (we|you) | shall we | time to | go ahead | from now [on] | from here [on] [out|in]
  | going forward | (for|in) (now|today|tonight|the future|future) | this time [around|round] | for (this|the rest of [this|the]) [one|session|task|job|run|day|part|bit|feature]
  | mind | if you dont mind | if possible | by the way | (from|at) this point [on] | (on second|second) thoughts? | as (always|usual|before) | change of plans?
  | please [to] | kindly | just | simply | now | also | always | again | instead | still | really | actually | maybe | today | tonight | first
  | ok | yes | yeah | yep | no $ | hey | hi | oh | um | hmm | ugh | whoa | woah | dude | bro | man | claude | alright | right | well | look | listen | seriously | honestly
  | sorry | thanks | thank you | btw | fyi | great | good | cool | fine | anyway | nah | lol`

/** Words that may follow a request and leave it about the agent. A word that is not here is about something else. */
export const SMALL_TALK = `a about actually after again ahead all along already also am an any anymore anything approve are around as at away
  back be because been before being between bit both by can carefully catch chance check completely confirm continue continuing cool could day days did diff diffs do does
  doing done dude during each else end entirely ever every everything except far fast few fine finish finished first follow following for from fully further get give go goes going good great
  had happening has have here hour hours how i id if ill im in inspect into is it its itself ive job just keep kind know last later learn learning least less let lets like little ll lol look lot
  make man me minute minutes moment month more morning move moving much my myself need needed next night no not now of off ok on once one ones only onto or other our out over own part
  please point possible proceed proceeding properly quick quickly rather read ready really reply rest result results review right run say see seriously session should so some something sorry
  start starting step steps still stuck stuff sure task test than thank thanks that thats the them then there these thing things think this those though through time times to today together tomorrow tonight too
  truly try understand unless until up us verify very want was way we week well were what whatever whats when whenever where while whole why will with without work working would yes yet you youre your yourself youve
  almost nearly said stop stops pause pauses wait phase phases stage stages change changes blocked absolutely literally ffs damn whatsoever period afternoon evening onward onwards forward instead anyway honest constantly always`

/** Verbs that hand the agent a task. */
export const TASK = `(do|handle|fix|finish|complete|work|run|proceed|continue|go|carry|keep|take|get|implement|refactor|migrate|port|convert|rename|update|upgrade|check|review
  |audit|resolve|address|tackle|clean|sort|execute|operate|act|rewrite|investigate|debug|apply|clear|close|burn|ship|knock|deal|drive|see|triage|doing|working|running|proceeding|finishing)`

/** A pronoun for the work in hand. */
export const IT =
  '(it all|it|this one|this|that|these|those|them|things|everything|all of (it|this|them)|(the|this) (rest|work|job|task|whole thing))'

export const DONT = `(dont [ever|even] [bother|keep] | never | no need (to|for [you to]) | (you|theres) no need to | (you|i) dont (need|have|want) [you] to | you (neednt|shouldnt) | stop | quit | not [to]
  | without | no more | avoid | enough [with|of])`

/** Prompts with these words are about a program, where a bare "pause after each step" is a requirement. */
export const ARTEFACT = `(write|build|create|add|make|implement|generate|design|want|need) * (script|wizard|cli|bot|chatbot|installer|runner|tool|program|app|daemon|agent|assistant|tour|tutorial|animation|player|debugger|playbook|macro|workflow|pipeline|job|flag|option|visualizer|stepper)
  | (it|script|wizard|cli|bot|tool|program|app) (should|must|needs to|has to)`
