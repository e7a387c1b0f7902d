import type { EngineInterface } from 'claude-code'
import type { Ports } from '../../core/work.ts'
import { lines, messageOf } from '../../text/plain.ts'

/** What the features can reach beyond files, on the calls that the host gives a mod. */
export function hostPorts($: EngineInterface, bin: string): Ports {
  return {
    run: async ({ argv, ...init }) => $.process.run(argv, init),
    progress: (text) => void $.ui.log(text),
    async judge({ system, data, properties, maxTokens }, timeoutMs) {
      const schema = { type: 'object', properties, required: Object.keys(properties), additionalProperties: false }
      const answer = await $.model.complete({
        model: 'haiku',
        system,
        prompt: JSON.stringify(data),
        schema,
        maxTokens,
        timeoutMs,
      })
      return answer.isAnswered ? answer.text : undefined
    },
    async lastWords() {
      const messages = await $.session.messages().catch(() => [])
      const spoke = messages.findLastIndex(
        ({ role, toolResults }, i) => role === 'user' && !toolResults?.length && messages[i + 1]?.role === 'assistant',
      )
      return lines(...messages.slice(spoke + 1).map(({ role, text }) => role === 'assistant' && text))
    },
    // The Markdown stack would double the mod's start-up, so the command line reads skills for it.
    skills: {
      cwd: () => $.session.cwd(),
      async load(name, { depth, workflow = 0, isPlan }) {
        const flags = [
          '--json',
          '--depth',
          String(depth),
          '--workflow',
          String(workflow),
          ...(isPlan ? ['--plan'] : []),
        ]
        const argv = ['node', bin, 'extract-steps', ...flags, '--', name]
        const { value: rules } = await $.state.get({ plugin: 'engine', key: 'rules' })
        const env = { REINS_ADDED_DIRS: (rules?.directories ?? []).map(({ path }) => path).join('\n') }
        const { exitCode, stdout, stderr, isStdoutTruncated } = await $.process
          .run(argv, { env, timeoutMs: 60_000 })
          .catch((error) => {
            throw new Error(
              `/run-skill needs Node 20 or later on PATH to read a skill, and could not run it (${messageOf(error)}). Apart from that and a revert, Reins works without Node.`,
            )
          })
        if (exitCode !== 0)
          throw new Error(stderr.trim() || `Node could not read the skill, and exited with code ${exitCode}.`)
        if (isStdoutTruncated)
          throw new Error('The skill and the skills it invokes are too large to hand over. Use a smaller --depth.')
        return JSON.parse(stdout)
      },
    },
  }
}
