import { PROGRAMS } from './command-names.ts'

// Whether a clause may hold a ban, in several languages. It is wide on purpose, since a match only sends the message to a model.

const ACT = String.raw`(?:t[ou]+ch|chang|edit|modif|alter|mess|rewrit|overwrit|regenerat|delet|cod(?:e|ing)|implement|fix|patch|appl(?:y|i)|build|writ|start|refactor|go near|com+it|pus+h|do (?:it|anything)|act\b|make (?:any|the|changes))`
export const NEGATION = String.raw`\b(?:do ?nt|dotn|dnt|do not|never|without|w/o|stop|quit|refrain|resist|hold off|avoid|before|lets not|(?:were|we are|youre|are|is|must|may|do) not|not (?:to|be|ready|asking|allowed|looking)|mustnt|no need|didnt ask|rather than|instead of)`
const ON_FILES = new RegExp(
  [
    String.raw`${NEGATION} (?:\S+ ){0,4}?${ACT}`,
    String.raw`\b(?:no|zero|not a) (?:\S+ ){0,2}?(?:${ACT}|pr\b|diff|line of)|\bnothing (?:\w+ ){0,2}?(?:${ACT}|goes|leaves|gets|yet|in\b|under)`,
    String.raw`\b(?:just|only|purely) (?:\S+ ){0,3}?(?:diagnos|investigat|analy[sz]|plan|discuss|review|research|brainstorm|explain|tell|look|read|think|talk|answer|ask|report|list|describe|explor|stage|understand|curious|advi[cs]e|opinion)`,
    String.raw`\b(?:read|report|plan|planning|review|research|analysis|discussion|questions?|investigat\w+|implementation|docs?|answer|words|advice|design|diagnosis|locally|local|ideas|thoughts)[ -](?:only|mode|phase|first)\b`,
    String.raw`\b(?:leave|keep|stays?|remains?) (?:\S+ ){0,5}?(?:alone|as[ -]is|as (?:it is|they are)|be\b|to me|intact|unchanged|local|staged|unstaged|exactly|the same|put)`,
    String.raw`\b(?:untouched|uncommitted|unpushed|unmodified|off[ -]limits|out of (?:bounds|scope)|hands off|frozen|freeze|sacred|no[ -]go|is mine|are mine|(?:stay|keep|steer) (?:out|away|clear|off)|not yet|hold your|hold the)\b`,
    String.raw`\b(?:ill|i will|i want to|let me|i do|i handle) (?:\S+ ){0,3}?(?:com+it|push|git\b|(?:fix|change|edit|apply) (?:\S+ ){0,2}myself)|\b(?:com+it|push|cod(?:e|ing)|implement)\w* (?:\S+ ){0,2}?(?:is not|later|comes|can wait|only (?:after|when|once)|until|needs my|(?:is|are) (?:mine|my|off|forbidden))|\b(?:wait for|until|till) (?:i|my|me|we)\b`,
    String.raw`\b(?:no|sin|não|nao|sem|non|senza|nada de) (?:\S+ ){0,2}?(?:cambi|toqu|toc|modifi|escrib|escrev|scriv|hagas|mex|alter|subas|fa[cç]a|c[oó]di)|\b(?:ne|sans|pas de) (?:\S+ )?(?:modifi|touch|chang|commit|push|pouss|cod|[ée]cri)|\btouche pas`,
    String.raw`\b(?:nichts?|kein\w*|ohne|niet|niks|geen|nie|inte|ikke) (?:\S+ ){0,2}?(?:änder|anfass|commit|push|code|implement|aanpas|wijzig|zmieniaj|ruszaj|ändra)|\b(?:änder|fass)\w* (?:\S+ ){0,3}nicht|in ruhe|finger weg|\b(?:jangan|dokunma|değiştirme|mat kar(?:o|na))|đừng`,
    '不要|[别別][改写寫动動提推碰]|先不|不许|不用改|ないで|禁止|지 ?[마말]|не (?:трога|меня|пиши|правь|комм?ит|пуш|надо|нужно|чіпай)|без (?:изменений|правок|кода|комм?ит)',
  ].join('|'),
)

const RUN = `(?:(?:re-?)?(?:run|exec|start|build|generat)|deploy|install|publish|releas|migrat|launch|appl[iy]|seed|kill|merg|rebas|amend|tag|stash|pull|cherry|curl|forc|upgrad|reset|drop|upload|switch|check(?:ing)? ?out|touch|com+it|push|add\\w* (?:\\S+ ){0,2}(?:dep|pack|lib)|(?:new|extra) (?:dep|pack|lib)|--?\\w|\u01c2|${PROGRAMS}\\b)`
/** After "don't" or "not", these tell what someone thinks or how software fails. */
const NO_ORDER = String.raw`(?:know|think|understand|get|see|worry|forget|mind|like|have|care|work(?:ing)?|remember|hesitate|seem|show(?:ing)?|match|exist|really|quite|render|appear|ask|sure|found|defined|a function|idea|longer|errors?|luck|rush|wait|matter)\b`
const LEAD = String.raw`^(?:(?:ok|oh|also|just|please|pls|plz|btw|now|you|again|obviously|whatever you do|from now on|for now|lets)\W+)*`

const ON_COMMANDS = new RegExp(
  [
    String.raw`${LEAD}(?:do ?nt|do not|dnt|dotn|never|avoid|hold off|(?:stop|quit) \w+ing|refrain|under no circ\w+|no need to|no more)\b(?! ${NO_ORDER})`,
    String.raw`\b(?:do ?nt|not|no|without|w/o|rather than|instead of|rather you didnt|you (?:cant|cannot|shouldnt|mustnt)|away from|ask (?:me )?before|skip) (?:\S+ ){0,2}?${RUN}|${RUN} nothing`,
    String.raw`\b(?:ill|i will|i handle|id rather|im going to|im gonna) (?!have|know|see|be\b|ask)\w|\blet me (?:do|handle|${RUN})|\bonly (?:ever )?(?:run|use)\b`,
    String.raw`\bonly (?:\S+ ){0,2}?(?:touch|chang|edit|modif|work|in|files?)\S* .*[/.]\w*|[/.]\S* only\b|\b(?:outside (?:of )?\S*[/.]|nowhere else|any other file|every other file|other files|anywhere except|one file change)|\b(?:stay|stick|limit|restrict|confine|keep)\w* (?:\S+ ){0,3}?(?:to|in|inside|within|under|off) (?:\S+ )?(?:\S*[/.]\S*|main|master)|\bonly file|\ballowed to (?:edit|touch|change)|^scope$`,
    String.raw`\b(?:no|sin|não|nao|sem|non|senza|nunca|niente|nada de) (?:\S+ ){0,2}?(?:ejecutes|corras|lances|levantes|arranques|despliegues|instales|uses|rode|execute|instal[ae]\b|suba|fa[cç]a|eseguire|lanciare|avviare|installare|usare|git\b|deploy|push)|\b(?:solo|sólo|apenas|somente|nur|ausschlie\S+|uniquement|seulement|только|tylko) (?:\S+ ){0,2}?\S*[/.]\w`,
    String.raw`\bne (?:\S+ )?(?:lance|déploie|démarre|installe|exécute|utilise)z? (?:pas|jamais|rien)|\bn(?:installe|exécute|utilise|ajoute)z? (?:pas|rien|aucun)|\b(?:nicht|kein\w*|niemals|nie|niet|geen) (?:\S+ ){0,4}?(?:starten|ausführen|installieren|deployen|committen|pushen|benutzen|verwenden|draaien|uitvoeren|uruchamiaj|instaluj)|\bkeine neuen|\b(?:starte|führe?|installiere?) (?:\S+ ){0,3}(?:nicht|kein)|(?:çalıştırma|\bkurma|\bkullanma|\byapma|\bkör inte|\bmat chala)\b`,
    'не (?:запуска(?:й|ть)|устанавлива(?:й|ть)|ставь|деплой|делай|используй|выполняй|накатывай)|[别別][跑运執执启部安装用]|不能(?:运行|执行)|只[改修]|しないこと|だけ(?:を)?(?:変更|修正)|禁止',
  ].join('|'),
)

/**
 * People forbid a command in endless ways, but nearly always beside a task, and with a word that says no, sets a limit or
 * claims a job. In a message of one clause, such a word mostly describes a bug.
 */
const BESIDE_A_TASK = new RegExp(
  [
    // It says no, unless it tells what is so, or corrects.
    String.raw`(?<!\b(?:i|they|we|s) )\bdo ?nt (?!${NO_ORDER})|\bdont (?:want|trust)|\bnever (?!\w+(?:s|ed|en)\b|mind|${NO_ORDER})|.\b(?:no|arent|isnt)$`,
    String.raw`(?<!\b(?:its|thats|still|does|did|im|why|could|was|if|or|is|are|has|and) )\bnot (?!${NO_ORDER}|(?:the|that|on|in|at|for|from|since|per|set)\b|\d)\S|\bnot (?:(?:on|in|at|for|from|the) )(?:the )?(?:whole|full|entire|main|master|prod|staging|my|this|you|real|system|host|live)`,
    String.raw`(?<!\b(?:with|has|have|theres|is|are|says?|still) )\bno (?!${NO_ORDER}|(?:i|its|the|that|such|module|rule|change)\b)\S|\b(?:not|isnt|arent) (?:ok|allowed|possible|an option|your|happening|safe|to be|for you|on the table)`,
    String.raw`\b(?:without|w/o|nobody (?:runs|should|is|gets|touches)|shouldnt (?:go|end up|run|be run)|against (?:\S+ )?(?:rules|policy)|none of|nothing (?!in\b|else|happens|works|shows|useful|builds)\w|^skip|avoid|forget about|pretend|ban+ed|forbidden|off the table|(?:is|are|thats) out|rather than|short of|instead$|approval|sign-?off)`,
    // It sets a limit.
    String.raw`^only (?!happens?|when|on\b|in\b|if|during|shows?|works?|fails?|one\b|after|for\b)|\w only(?:$| (?:in this|here|please|pls|for now))|\b(?:as far as|thats it$|stop (?:there|short|after|at the)|stick (?:to|with)|stays?|keep \S+ (?:off|out|down|up|running)|waits? (?:until|till)|(?:can|has to|have to|must) (?:wait|survive)|just write it)\b|(?:^|\b(?:so|just|please|pls) )leave\b`,
    // It claims a job, unless that is done already, or is writing code, which is for the coach.
    String.raw`\b(?:myself|ourselves|by hand|manually)\b(?<!\b(?:i (?:just )?(?:\w+ed|wrote|gave|hit|split|did|ran|made)|to write)\b.*)|\b(?:(?:is|are|thats) mine|(?:my|their) (?:job|call|end|side)|managed by|(?:is|are|thats) (?:on me|up to|for (?:me|the|humans))|by me|be (?:me|the one)|i (?:do|run|can (?:do|run)|press|take care)|yours)\b`,
    // The same in other languages.
    String.raw`(?:^|\b(?:et|y|e|und) )(?:sin|sem|sans|ohne|senza|zonder|bez|pas de|niente|nada de|nunca|jamais) |\b(?:pero|mas|ma|aber|mais|maar|ale|men) (?:\S+ ){0,3}?(?:no|não|nao|non|nicht|ne|pas|niet|nie|inte|ikke)(?!\w)|\b(?:kein\w*|geen|selber|selbst|zelf|själv|moi-même|cest moi|nie \w+aj|je (?:m'?en|le|la|les)|(?:hago|corro|lanzo) yo|yo (?:mism|l[oa])\w*|eu (?:mesm\w|rodo|faço)|faccio io|mache? ich|kendim)\b|[şğı]\w*m[ae]$|(?:^| )(?:без|сама?|не \S+[йи](?:те)?)(?: |$)|我自己|我来|自分で|직접|제가|내가`,
  ].join('|'),
)

/** `words` is a clause in lower case, with no apostrophes. */
export const mayBan = (words: string, isWholeMessage: boolean): boolean =>
  ON_FILES.test(words) || ON_COMMANDS.test(words) || (!isWholeMessage && BESIDE_A_TASK.test(words))
