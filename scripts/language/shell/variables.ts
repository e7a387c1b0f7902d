// The variables that a command line sets for itself, as in `for f in data/*; do rm "$f"; done`.

/** The values that each takes: one, or one for each round of a loop. */
export type Variables = Map<string, string[]>

const MAX_ROUNDS = 20
const MAX_VALUE = 1000
/** With one of these in the command, a loop may not act on all of its values. */
const SKIPS_ROUNDS = /\b(?:continue|case|grep -\w*q)\b| (?:[!=]?=|=~) /
const VARIABLE = /\$(\w+)/g

/** Takes in what some words assign. A value that is only known once the command runs makes the variable unknown. */
export function noteVariables(variables: Variables, typed: string[], command: string): void {
  function set(name: string, values: string[]): void {
    const isKnown = values.length > 0 && values.every((each) => each && each.length < MAX_VALUE && !/[$`]/.test(each))
    if (isKnown) variables.set(name, values.slice(0, MAX_ROUNDS))
    else variables.delete(name)
  }
  const words = typed.slice(typed.findIndex((word) => !/^(?:do|then|else|export|local|\{)$/.test(word)))
  const [first, name = '', , ...values] = words
  if (first === 'for') set(name, SKIPS_ROUNDS.test(command) ? [] : values)
  else if (words.includes('read')) for (const word of words) variables.delete(word)
  else if (words.every((word) => /^\w+=/.test(word)))
    for (const word of words) set(word.slice(0, word.indexOf('=')), [word.slice(word.indexOf('=') + 1)])
}

/** A program's words and output files with the known variables filled in, once for each round of a loop. */
export function spelledOut(variables: Variables, words: string[], outputs: string[]): [string[], string[]][] {
  const used = variables.size ? [...`${words} ${outputs}`.matchAll(VARIABLE)] : []
  const rounds = Math.max(1, ...used.map(([, name = '']) => variables.get(name)?.length ?? 1))
  return Array.from({ length: rounds }, (_, round) => {
    const filled = (word: string): string =>
      word.replace(VARIABLE, (all, name) => variables.get(name)?.[round] ?? variables.get(name)?.[0] ?? all)
    return [words.map(filled), outputs.map(filled)]
  })
}
