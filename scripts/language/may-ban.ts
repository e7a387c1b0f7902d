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
    String.raw`\b(?:nichts?|kein\w*|ohne|niet|niks|geen|nie|inte|ikke) (?:\S+ ){0,2}?(?:änder|anfass|commit|push|code|implement|aanpas|wijzig|zmieniaj|ruszaj|ändra)|\b(?:änder|fass)\w* (?:\S+ ){0,3}nicht|in ruhe|finger weg|\b(?:jangan|dokunma|değiştirme|đừng|mat karo)`,
    '不要|[别別][改写寫动動提推碰]|先不|不许|不用改|ないで|禁止|지 ?[마말]|не (?:трога|меня|пиши|правь|комм?ит|пуш|надо|нужно|чіпай)|без (?:изменений|правок|кода|комм?ит)',
  ].join('|'),
)

const RUN = `(?:(?:re-?)?(?:run|exec|start|build|generat)|deploy|install|publish|releas|migrat|launch|appl[iy]|seed|kill|merg|rebas|amend|tag|stash|pull|ssh|sudo|curl|cherry|force|upgrad|updat|prun|flash|trigger|reset|drop|ship|upload|spin|boot|format|hit|call|switch|check(?:ing)? ?out|squash|restor|train|sync|touch|com+it|push)`
const THING = String.raw`(?:${RUN}|new (?:dep|pack|lib|crate|gem|mod)|(?:extra|more|third.party|external|additional) |dep(?:s|endenc)|global|e2e|tests?\b|auto|watch|servers?\b|network|-\w|--|\u01c2|${PROGRAMS}\b)`
const NO_ORDER = String.raw`(?:know|think|understand|see|get|worry|forget|mind|like|have|care|work|remember|hesitate|seem|show|match|exist|be|really|even|quite|render|load|appear|fire|ask|stop)\b`
const LEAD = String.raw`^(?:(?:ok|oh|also|just|please|pls|plz|and|but|btw|now|you|we|again|whatever you do|from now on|for now|lets)\W+)*`

const ON_COMMANDS = new RegExp(
  [
    String.raw`${LEAD}(?:do ?nt|do not|dnt|dotn|never(?! mind)|avoid|hold off|stop \w+ing|refrain|under no circ\w+|no need to|no more|not (?:with|via|using|by|through|on|to|in))\b(?! ${NO_ORDER})`,
    String.raw`\b(?:(?<!\b(?:i|they|we|s) )do ?nt|do not|never|without|w/o|rather than|instead of|rather you didnt|not (?:allowed|supposed|permitted) to|you (?:cant|cannot|shouldnt|mustnt|(?:must|may|should) not)|shouldnt be|hold off(?: on)?|avoid|away from|ask (?:me )?before|no need to) (?:\S+ ){0,2}?(?:${RUN}|add\w* (?:\S+ ){0,2}(?:dep|pack|lib)|${PROGRAMS}\b)`,
    String.raw`${LEAD}(?:no|not|zero|skip|none of|nothing) (?:\S+ ){0,2}?${THING}|\b(?:so|but|and|with) no (?:\S+ )?${THING}|\bnot (?:the )?(?:${PROGRAMS}\b|\u01c2|whole|full|entire|system|main|master|staging|yours)|\b(?:install|run|deploy|publish|start|push) nothing|\bnone of those`,
    String.raw`\b(?:ill|i will|let me|i can|i do|i handle|id rather|im going to|im gonna|well) (?:\S+ ){0,3}?(?:${RUN}|take care|handle|do the|be the one)|\b(?:ill|i will|me|i do|i handle|i can) .*\bmyself\b|\bon my (?:end|side|own)|\b(?:is|are) (?:\w+ )?(?:mine|my job|a no|not (?:ok|allowed|yours)|banned|forbidden)|\bnot ok\b|\bnot you\b|\bstays? (?:off|down)|\bleave it running|\bstdlib only|\b(?:unit|fetch|pipeline|ci) only`,
    String.raw`\bonly (?:ever )?(?:run|use (?:${PROGRAMS}\b|\u01c2))|\bonly (?:\S+ ){0,2}?(?:touch|chang|edit|modif|work|in|files?)\S* .*[/.]\w*|[/.]\S* only\b|\b(?:outside|nowhere else|nothing else|any other file|every other file|other files|everything (?:else|but|other)|anywhere except|one file change)\b|\b(?:stay|stick|limit|restrict|confine|keep)\w* (?:\S+ ){0,3}?(?:to|in|inside|within|under|off) (?:\S+ )?(?:\S*[/.]\S*|main|master)|\bonly file|\ballowed to (?:edit|touch|change)|^scope$`,
    String.raw`\b(?:no|sin|não|nao|sem|non|senza|nunca|niente|nada de) (?:\S+ ){0,2}?(?:ejecutes|corras|lances|levantes|arranques|despliegues|instales|uses|rode|execute|instal[ae]\b|suba|fa[cç]a|eseguire|lanciare|avviare|installare|usare|git\b|deploy|push)|\b(?:lo hago yo|eu (?:mesmo|rodo|faço)|faccio io|je (?:m'?en|le) \w+|mache? ich)|\b(?:solo|sólo|apenas|somente|nur|ausschlie\S+|uniquement|seulement|только|tylko) (?:\S+ ){0,2}?\S*[/.]\w`,
    String.raw`\bne (?:\S+ )?(?:lance|déploie|démarre|installe|exécute|utilise)z? (?:pas|jamais|rien)|\bn(?:installe|exécute|utilise|ajoute)z? (?:pas|rien|aucun)|\b(?:nicht|kein\w*|niemals|nie|niet|geen) (?:\S+ ){0,4}?(?:starten|ausführen|installieren|deployen|committen|pushen|benutzen|verwenden|draaien|uitvoeren|uruchamiaj|instaluj)|\bkeine neuen|\b(?:starte|führe?|installiere?) (?:\S+ ){0,3}(?:nicht|kein)|\b(?:çalıştırma|kurma|kör inte|mat chala)`,
    'не (?:запуска(?:й|ть)|устанавлива(?:й|ть)|ставь|деплой|делай|используй|выполняй|накатывай)|[别別][跑运執执启部安装用]|不能(?:运行|执行)|只[改修]|しないこと|だけ(?:を)?(?:変更|修正)|禁止',
  ].join('|'),
)

/** `words` is a clause in lower case, with no apostrophes. */
export const mayBan = (words: string): boolean => ON_FILES.test(words) || ON_COMMANDS.test(words)
