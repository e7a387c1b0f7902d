const MANDATORY_IN_TITLE =
  /\b(?:mandatory|required|must|hard gate|hitl|blocking)\b|obligatoire|obligatori|obrigatóri|pflicht|обязательн|必须|必須|필수/i
const MANDATORY_SHOUTED =
  /\b(?:MANDATORY|REQUIRED|NON-NEGOTIABLE|HARD[- ]GATE|[Yy]ou MUST|DO NOT (?:START|PROCEED|CONTINUE))\b/
const MANDATORY_SAID =
  /\b(?:do not|don['’]t|never|cannot|can['’]t|must not) (?:be )?skip(?:ped)?(?: (?:this|it)\b|\s*(?:[.)!*]|$))|\b(?:step|phase|this) is (?:mandatory|required|not optional)|^\W*(?:mandatory|required)\W*(?:[.:]\**\s|$|before)|do not proceed (?:without|until)|不[可得能要]跳过|スキップ(?:禁止|しない)/im
const OPTIONAL = /\boptional\b|not (?:mandatory|required)|\b(?:if|when|as) required\b|\brequired \w+s\b/i

/** Whether a step says that it may not be skipped. */
export function isMandatory(title: string, prose: string): boolean {
  if (MANDATORY_SAID.test(title)) return true
  if (OPTIONAL.test(title)) return false
  return (
    MANDATORY_IN_TITLE.test(title) ||
    MANDATORY_SHOUTED.test(prose.replace(/NOT (?:REQUIRED|MANDATORY)/g, '')) ||
    MANDATORY_SAID.test(prose)
  )
}

const NAME = '([a-z0-9][\\w-]{0,60}(?::[a-z][\\w-]{0,60})?)'
const VERB = '\\b(?:use|using|invoke|invoking|run|call|load|apply|follow|execute|trigger|delegate to|hand off to|via)'
const QUOTING = '[`*"]{0,3}'
const INVOCATIONS = [
  `${VERB} (?:the )?${QUOTING}/?${NAME}${QUOTING} (?:sub-?)?skill\\b`,
  `${VERB} (?:the )?(?:sub-?)?skill:? (?:[\`*"]{1,3}/?|/|(?=\\w+-\\w))${NAME}`,
  `${VERB} (?:the )?${QUOTING}/${NAME}(?![\\w/.:-]*[/.]\\w)`,
  `\\b(?:sub-skill\\W{0,6}use|${VERB.slice(2)}) ${QUOTING}([a-z][\\w-]{0,60}:[a-z]\\w{0,30}-[\\w-]{1,60})`,
  `\\bSkill\\((?:skill[:=] ?)?["']?${NAME}`,
  `\\]\\(\\.\\./${NAME}/SKILL\\.md\\)`,
].map((form) => new RegExp(form, 'gi'))
const NOT_NAMES =
  /^(?:this|that|a|an|the|same|other|another|any|each|appropriate|relevant|right|following|next|new|your|which|tool|tmp)$/i

/** The skills that a step tells the agent to use. */
export function invokedIn(prose: string): string[] {
  const isDeclined = (at: number) => /\b(?:not|never|don['’]t)\W{1,4}$/i.test(prose.slice(Math.max(0, at - 12), at))
  const matches = INVOCATIONS.flatMap((form) => [...prose.matchAll(form)]).filter(({ index }) => !isDeclined(index))
  const names = matches
    .sort((a, b) => a.index - b.index)
    .flatMap(([, name]) => (name && !NOT_NAMES.test(name) ? name : []))
  return [...new Set(names)]
}
