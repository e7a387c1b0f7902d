import type { CheckKind } from '../modes/modes.ts'
import { proseLines } from './prose.ts'

// "Run `make test` before you finish", "lint before every commit". A match is only offered, so this can be generous.

const TASKS = ['lint', 'typecheck', 'test', 'build'] as const
export type Task = (typeof TASKS)[number]

/** What is to be run: a command as the person wrote it, or a task whose command has to be looked up. */
export type Wanted = { command: string } | { task: Task }

const EACH = '(?:(?:each|every|any|a|the|you|u|we|ever|make|making|doing|do|git) )*'
const BEFORE_COMMIT = `(?:before|prior to) ${EACH}(?:com+it|push)\\w*(?: (?:or|and) ${EACH}(?:com+it|push)\\w*)?|(?:(?:do not|don['’]?t|never) (?:commit|push)(?: or \\w+)? (?:unless|until|without)|only (?:commit|push) (?:if|when|once|after))|before (?:you )?open\\w* (?:a|the) (?:pr|pull request)|(?:each|every) (?:commit|push) (?:must|has to|should) pass|(?:antes de|antes do|vor|avant|prima di) (?:\\S+ ){0,2}com+it\\w*`
/** This often names one last job, so it counts only for a command that sounds like a check. */
const WHEN_DONE = `(?:when|once) (?:you(?:['’]?re| are) )?(?:done|finished)`
const SOUNDS_LIKE_CHECK = /test|lint|check|build|verify|tsc|clippy|spec|mypy/
/** These are jobs, and nobody wants them run again and again. */
const IS_NO_CHECK = /^(?:rm|mv|git (?!diff))|\b(?:migrat|deploy|install|publish|down\b|kill)/
const BEFORE_END = `before (?:you(?:['’]?re| are)? |we |u )?(?:finish\\w*|done|stop|stopping|wrap\\w* up|end\\w* (?:your|the|a|each) turn|(?:say|claim|declar|tell|report|call|mark|consider)\\w* (?:\\S+ ){0,3}(?:done|finished|complete|fixed|works)|hand\\w* (?:it )?back)|after (?:each|every|any) (?:code )?(?:change|edit|turn|step|phase)s?|(?:(?:(?:you(?:['’]?re| are) )?not|do not|don['’]?t) (?:\\S+ ){0,4}(?:done|finished|stop|finish)|keep (?:going|working|at it)) (?:until|unless)|(${WHEN_DONE})|antes de terminar|avant de (?:finir|terminer)`
const MOMENT = new RegExp(`\\b(?:(${BEFORE_COMMIT})|${BEFORE_END})\\b`, 'gi')

const LEAD_IN =
  /^(?:(?:and|but|also|then|oh|ok|please|pls|always|just|from now on|you (?:must|should|need to|have to)|(?:can|could) you|(?:make|be) sure(?: to| you| that)?|ensure(?: that)?|remember to|(?:do not|don['’]?t) forget to|check that)\W+)*/i
const RUNS = /^(?:(?:re-?)?run(?:ning)?|execute|(?:verify|check)(?: it)? with|use|do|ejecuta|corre|lance|rode|führe) /i
const PASSES =
  / (?:(?:must|should|has to|have to|needs? to|still) )?(?:pass(?:es)?|succeeds?|(?:is|are|be) (?:green|clean|passing))$/i
const RUNNER =
  /^(?:npm|npx|pnpm|yarn|bun|deno|make|just|cargo|go|uv|poetry|pytest|ruff|mypy|tox|tsc|eslint|mvn|gradle|dotnet|bundle|rake|mix|python3?|node|sh|bash|\.\/\S+)(?: |$)/
const TASK_WORDS: Record<Task, RegExp> = {
  lint: /^lint(?:er|ers|ing)?$/,
  typecheck: /^type[ -]?check(?:s|er|ing)?$/,
  test: /^(?:unit )?test(?:s| suite)?$/,
  build: /^build$/,
}

/** What an order such as "run lint and the tests" names, if it is such an order. */
function wantedIn(clause: string, code: string[]): Wanted[] {
  const order = clause.replace(/^\W+|[\s,.!?:;]+$/g, '').replace(LEAD_IN, '')
  const isOrder = RUNS.test(order) || PASSES.test(order)
  const parts = order
    .replace(RUNS, '')
    .replace(PASSES, '')
    .replace(/ first$/i, '')
    .split(/,? (?:and|then|&) (?:run )?|, /)
  const wanted = parts.flatMap((part): Wanted[] => {
    const command = code[Number(/\bCODE(\d+)\b/.exec(part)?.[1])] ?? (RUNNER.test(part) ? part : undefined)
    const folder = /^CODE\d+ (?:in|from) (?:the )?([\w.-]*\/[\w./-]*)/.exec(part)?.[1]
    if (command)
      return isOrder || /^CODE\d+$/.test(order) || RUNNER.test(order)
        ? [{ command: folder ? `cd ${folder} && ${command}` : command }]
        : []
    const name = part.toLowerCase().replace(/^(?:(?:all|the|my|our|full|whole) )+| (?:it|everything|the code)$/g, '')
    return TASKS.filter((task) => TASK_WORDS[task].test(name)).map((task) => ({ task }))
  })
  return wanted.length === parts.length ? wanted : []
}

/** The order that ends some words. Another job may come before it: "fix the loader, and run the tests". */
function lastOrderIn(words: string, code: string[]): Wanted[] {
  const starts = [0, ...[...words.matchAll(/[,;:—] | - | (?=and |but |then )/g)].map(({ index }) => index + 1)]
  const isOwn = (start: number): boolean =>
    !/\b(?:should|that|which|will|hook|script|never|not|don['’]?t)\b[^,;:]*$/i.test(words.slice(0, start)) ||
    /[,;:]\s*$/.test(words.slice(0, start))
  return (
    starts
      .slice(-6)
      .map((start) => (isOwn(start) ? wantedIn(words.slice(start), code) : []))
      .find(({ length }) => length) ?? []
  )
}

export function readCheckRequests(text: string): Partial<Record<CheckKind, Wanted[]>> {
  if (!text.match(MOMENT)) return {}
  // A command in quotes would be set aside with all other code, so a word stands in for it.
  const code: string[] = []
  const marked = text.replace(
    /(?<!`)`([^`\n]{1,200})`(?!`)|(?<=\brun )(["'])([^\n]{1,200}?)\2/gi,
    (_, a, _quote, b) => `CODE${code.push((a ?? b).trim()) - 1}`,
  )
  const found: Partial<Record<CheckKind, Wanted[]>> = {}
  for (const sentence of proseLines(marked).flatMap((line) => line.split(/(?<=[.!?])\s+/))) {
    const moments = sentence.length > 600 ? [] : [...sentence.matchAll(MOMENT)]
    for (const [i, { 0: words, 1: isCommit, 2: isWhenDone, index }] of moments.entries()) {
      const previous = moments[i - 1]
      const before = sentence.slice(previous ? previous.index + previous[0].length : 0, index)
      const [after = ''] = sentence
        .slice(index + words.length, moments[i + 1]?.index)
        .replace(/^\W+/, '')
        .split(/;|, (?:and )?(?!run|CODE)/)
      const said = lastOrderIn(before, code)
      // "Before you commit, run the linter."
      const leads = before.split(/[,;:]/).at(-1)?.trimStart().replace(LEAD_IN, '').trim() === ''
      const wanted = said.length || !leads ? said : wantedIn(after, code)
      const isCheck = (each: Wanted): boolean =>
        'task' in each || (!IS_NO_CHECK.test(each.command) && (!isWhenDone || SOUNDS_LIKE_CHECK.test(each.command)))
      if (wanted.length && wanted.every(isCheck)) found[isCommit ? 'before-commit' : 'check'] = wanted
    }
  }
  return found
}
