/** The words that tell a procedure from everything else in a skill, in the languages that skills are written in. */

const any = (words: string): string =>
  words
    .trim()
    .split(/\s*\|\s*/)
    .join('|')
const word = (words: string): RegExp => new RegExp(`(?<![a-zà-ÿ])(?:${any(words)})(?![a-zà-ÿ])`, 'iu')

export const STEP_WORD =
  any(`step|phase|stage|schritt|étape|etape|paso|passo|etapa|fase|stap|steg|trin|vaihe|krok|etap|lépés|pasul|adım|aşama|langkah|tahap|bước
  |шаг|этап|фаза|крок|βήμα|שלב|الخطوة|चरण|ขั้นตอนที่|步骤|步驟|阶段|階段|ステップ|フェーズ|手順|단계|스텝`)

/** A heading or a lead-in that announces the procedure. */
export const PROCEDURE =
  word(`steps?|work ?flows?|process|procedures?|instructions|flow|execution|execute|protocol|phases|runbook|playbook|algorithm|routine|pipeline|sequence|methodology|method|approach|actions
  |(?:your|the) (?:task|job|mission)|tasks?|what to do|how (?:to (?:do|run|proceed)|it works)|do the following|in (?:this )?order|outline|behaviou?r|operation|implementation|quick ?start
  |ablauf|vorgehen|vorgehensweise|schritte|anleitung|étapes|procédure|processus|déroulement|pasos|proceso|procedimiento|flujo|instrucciones|passos|etapas|fluxo|processo|procedimento|instruções|procedura|stappen|werkwijze|adımlar
  |шаги|процесс|порядок|алгоритм|инструкция|流程|步骤|步驟|工作流|执行|手順|フロー|ステップ|実行|進め方|やること|절차|단계|워크플로우?|프로세스|순서|실행`)

/** A heading over a list of things to know or choose from, however it is numbered. */
export const REFERENCE =
  word(`examples?|tips?|tricks|notes?|principles?|practices|guidelines?|rules?|constraints|guardrails|pitfalls|mistakes|anti-?patterns?|patterns?|concepts?|options?|alternatives|choices|modes|variants
  |subcommands|menu|when (?:not )?to|use cases?|triggers?|prerequisites?|requirements|references?|resources|faq|troubleshooting|issues|errors?|error handling|criteria|features|capabilities|benefits|categories|types|templates?|format|output|outputs
  |conventions|standards|considerations|philosophy|priorit(?:y|ies)|precedence|resolution|table of contents|contents|questions|red flags|edge cases|limitations|related|see also|next steps|reminders?|important|scenarios?|strategies|techniques|areas|structure|responsibilities
  |beispiele?|regeln|hinweise|exemples?|règles|conseils|ejemplos?|reglas|consejos|exemplos?|regras|dicas|примеры?|правила|советы|示例|例子|原则|原則|规则|注意|技巧|场景|参考|常见|例|ルール|項目|次のステップ|예시|원칙|규칙|주의|참고`)

export const EXAMPLE = word(
  'examples?|samples?|templates?|beispiele?|exemples?|ejemplos?|exemplos?|примеры?|示例|模板|例|예시',
)

const VERBS =
  any(`add|analy[sz]e|announce|apply|archive|ask|assemble|assess|assign|audit|back up|build|bump|calculate|call|capture|categori[sz]e|check|choose|clarify|classify|clean|clone|close|collect|commit|compare|compile|complete|compose|compute|configure|confirm|connect|convert|copy|create
  |decide|define|delete|deliver|deploy|describe|design|detect|determine|diagnose|discover|display|do|document|download|draft|edit|enable|ensure|enumerate|establish|evaluate|examine|execute|explain|explore|export|extract|fetch|figure|fill|filter|finali[sz]e|find|finish|fix|flag|format
  |gather|generate|get|give|go|group|handle|identify|implement|import|inform|initiali[sz]e|inspect|install|interview|investigate|invoke|isolate|iterate|launch|list|load|locate|log|look|make|map|mark|measure|merge|migrate|monitor|move|notify|offer|open|organi[sz]e|outline|output
  |parse|perform|pick|plan|post|prepare|present|preview|print|prioriti[sz]e|produce|propose|provide|publish|pull|push|query|read|rebase|recommend|record|refactor|refine|register|release|remove|rename|render|repeat|replace|report|reproduce|request|research|resolve|restart|retrieve|return|review|rewrite|run
  |save|scaffold|scan|search|see|select|send|set|setup|share|ship|show|sort|spawn|split|stage|start|stop|submit|suggest|summari[sz]e|switch|sync|synthesi[sz]e|tag|take|tell|test|trace|triage|understand|update|upload|validate|verify|wait|walk|watch|wire|write`)

const ORDERS = [
  new RegExp(
    `^(?:(?:first|then|next|now|finally|lastly|re)[, -]+|(?:if|once|after|when|for each|based on) [^,]{1,80}, )?(?:${VERBS})(?![a-z])`,
    'i',
  ),
  /^(?:分析|创建|检查|确认|确定|执行|运行|生成|读取|收集|获取|验证|输出|更新|编写|提交|理解|识别|整理|准备|询问)/,
  /(?:する|確認|作成|実行|取得|分析|報告|更新|生成|収集|修正|확인|작성|분석|실행|생성|수집|검증|파악|하기)[。.]?$/,
  /^(?:verifi|analy|anali|identifi|crea|crie|cria|crée|gener|génér|ejecut|exécut|execut|obten|obt[ée]m|revis|prüf|erstell|провер|созда|собер|определ|запуст)\p{L}+/iu,
]

/** Whether a title tells someone to do something. */
export const isOrder = (title: string): boolean => ORDERS.some((order) => order.test(title.replace(/^[^\p{L}]+/u, '')))

/** Whether a title is more likely the name of a topic than an order. */
export const isNounLike = (title: string): boolean =>
  REFERENCE.test(title) ||
  !/^\W*[a-z]+\b/i.test(title) ||
  /^\W*(?:the|an?|why|what|how|no|never|always|prefer|avoid)\b|^\W*\w+(?:[^s]s|ing|ion|ment|ity|ure|ance|ence|al|ic|ive|ed)\b|\w\w(?:ion|ment|ity|ing)s?\W*$/i.test(
    title,
  )

/** Words that offer the items of a list to choose from. */
export const OFFERS =
  /\b(?:options?|choices?|choose|pick one|one of|either|which (?:one|option|approach|would|do you))\b/i
