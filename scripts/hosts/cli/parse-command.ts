import { badUsage, type Command, parseJson, print, SWITCH, stdin } from './command.ts'

function textOn(line: string, number: number): string {
  const { text } = Object(parseJson(line, `Line ${number}`))
  return typeof text === 'string' ? text : badUsage(`Line ${number} has no "text" string.`)
}

export const parseCommand: Command = {
  usage: '[--jsonl] < prompt',
  about:
    'Prints what a prompt asks for, as JSON, and changes nothing. With --jsonl, reads one {"text": …} on each line.',
  flags: { jsonl: SWITCH },
  async run({ args, flags }) {
    const input = args.length && args[0] !== '-' ? args.join(' ') : stdin()
    const prompts = flags.jsonl
      ? input.split('\n').flatMap((line, i) => (line.trim() ? textOn(line, i + 1) : []))
      : [input]
    const { requestedValues } = await import('./request-reader.ts')
    return print(prompts.map((prompt) => JSON.stringify(requestedValues(prompt))).join('\n'))
  },
}
