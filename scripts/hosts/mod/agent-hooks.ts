import type { On } from 'claude-code'
import { paragraphs } from '../../text/markdown.ts'
import { currentHold, mod } from './context.ts'
import { letThrough } from './screen.ts'
import { catchUp, send, withBriefs } from './send.ts'
import { tryToStop } from './turn-end.ts'

export function hookAgents(on: On): void {
  on('agent.spawn', async ($, e, next) => {
    // A resumed subagent has its preamble, and its prompt cannot be changed.
    if (e.resume) return next(e)
    await catchUp($)
    const isCoach = e.subagentType === 'reins:coach'
    const outcome = await send($, { kind: 'spawn', prompt: e.prompt, description: e.description, isCoach })
    const deny = outcome.text('refuse')
    return deny
      ? { deny }
      : next({ ...e, prompt: paragraphs(outcome.text('rewrite') ?? e.prompt, outcome.text('tell')) })
  }).catch(letThrough)

  on('skill.prompt', async ($, e, next) => {
    const result = await next(e)
    const { typed } = mod
    mod.typed = undefined
    if (e.frontmatter.context !== 'fork') {
      if (!e.path || e.pluginName === 'reins') return result
      mod.skillFiles.set(e.skill, e.path)
      if (!typed) return result
      typed.shown = (await send($, { kind: 'skill-invoked', path: e.path, args: typed.args })).rows
      return { ...result, text: paragraphs(result.text, ...(await withBriefs($))) }
    }
    // A skill with `context: fork` becomes a subagent without passing through `agent.spawn`.
    const outcome = await send($, { kind: 'spawn', prompt: result.text, description: e.skill, isForkedSkill: true })
    const text = outcome.text('rewrite')
    return text ? { ...result, text } : result
  }).catch(letThrough)

  on('classic.Stop', async ($, e, next) => {
    const result = await next(e)
    if (e.agent_id) return result
    if (mod.turn) mod.turn.wasDeclined = false
    const isBusy = Boolean(e.background_tasks?.length || e.session_crons?.length)
    const block = await tryToStop($, e.last_assistant_message ?? '', isBusy)
    // Another plugin's hook cannot send a held agent back to work.
    if (currentHold()) return { ...result, block: undefined }
    return block ? { ...result, block: [result.block, block].join('\n').trim() } : result
  }).catch(letThrough)
}
