import { DONT, IT, TASK } from './common.ts'
import type { Lexicon } from './cue.ts'

const FULLY = '[fully|completely|totally|entirely]'
const FUEL = '(tokens?|credits?|quota|usage)'
const SPEND = `[the|your|my|our] ${FUEL} [use|usage|spend|spending|count|cost|costs|consumption|burn|budget]`
const AGENTS = '(subagents?|(parallel|extra|background|helper|other|more) agents)'
/** Tokens and credits are things in programs too. */
const SOFTWARE_FUEL = `jwt|oauth|cookies?|localstorage|wallet|csrf|lexer|tokenizer|chatbot|openai|refresh|bearer|keychain|erc20|stripe|embeddings?|rag|cpu|disk|ram
  |aws|gcp|azure|twilio|llm|wrapper|system prompt|users?|customers?|players?|(memory|battery|data|gpu|heap) usage|(design|auth|access|api|session|color) tokens?|ci|actions|storage`

export const INTENT: Lexicon = {
  orders: {
    autonomous: {
      phrases: `[you] ${TASK} [on|through|with|out|up|ahead|going|working] * ${FULLY} (autonomously|in [an] autonomous (way|manner|fashion)|with (full|complete|total) autonomy) | (go|be|run|act|operate|stay|work) [full] ${FULLY} autonomous ($|on|for|from|here|now|until|with|this|please)
        | (you have|take|youve got|i give you|im giving you|you get) (full|complete|total) autonomy | (full|complete|total) autonomy ($|on|for|from) | ${FULLY} autonomously (${TASK}|$)`,
      isOpen: true,
      notBeside: 'robots?|drones?|rovers?|vehicles?|npcs?',
    },
    frugal: {
      phrases: `(save|conserve|spare|watch|mind|ration|minimize|minimise|economize|go (easy|light|cheap|sparingly) on|(be|stay) _ (with|on|of|about)|ease up on|cut (down|back) on) [on] [some] ${SPEND}
        | keep ${SPEND} [way|really|very] (low|down|minimal|to a minimum|small|tight|in check|lean|as low as) | ${DONT} (waste|wasting|burn|burning|blow|blowing|eat|eating|drain) [through|up] [so many|too many|all|any|more] ${SPEND}
        | (use|spend|using) (as few|as little|fewer|less|minimal|minimum|the (fewest|minimum|least)) ${FUEL} | be token (efficient|frugal|conscious) | minimal ${SPEND}`,
      notBeside: SOFTWARE_FUEL,
    },
  },
  signs: {
    fuel: {
      phrases: `tokens|credits?|quota|usage|token (budget|spend|use|cost|count|bill|burn)|(my|our|the) (claude|weekly|daily|monthly|plan|hour|pro|max) ~ (limit|cap|spend|bill|allowance)|my (limit|plan|cap|allowance)|out of [my own] pocket|cant afford|(cost|costs|costing) me`,
      notBeside: SOFTWARE_FUEL,
    },
    thrift: `(cheap|cheaply|cheapest|frugal|frugally|thrifty|economical|economic|economy|economize|sparing|sparingly|stingy|conserve|conserving|ration) | (go|take it) (easy|light) | (spend|use|using|burn) ~ (as little|as few|less|fewer|minimum|least|too many|so many)
      | keep ~ (low|down|lean|minimal|minimum) | (minimize|minimise) how | make ~ last | dont use more | ${DONT} (waste|wasting|burn|burning|blow) | (save|saving) (me|my|on|some|money) | cut ~ (down|back) | (minimal|minimum) (spend|cost) | spend ~ (wisely|carefully)`,
    noAgents: `(${DONT}|no|skip|zero|rather than|instead of) ~ ${AGENTS} | (stay|keep|do) ~ in (this|the|the main|one) (chat|thread|conversation)`,
    onItsOwn: `${IT} (on your own|by yourself|unsupervised)`,
    fixAll:
      'fix (everything|all [the] (issues|findings)|every (issue|finding)|whatever) (you find|the review|that comes up)',
  },
  meanings: [
    { axis: 'intent', value: 'autonomous', when: ['autonomous', 'onItsOwn fixAll'] },
    { axis: 'intent', value: 'budget', when: ['frugal', 'fuel thrift', 'fuel noAgents', 'noAgents thrift'] },
  ],
}
