import type { On } from 'claude-code'
import { catchUp, reportFault, send } from './context.ts'

export function hookAgents(on: On): void {
  on('agent.spawn', async ($, e, next) => {
    // A resumed subagent has its preamble, and its prompt cannot be changed.
    if (e.resume) return next(e)
    await catchUp($)
    const outcome = await send($, {
      kind: 'spawn',
      prompt: e.prompt,
      description: e.description,
      isCoach: e.subagentType === 'reins:coach',
    })
    const deny = outcome.text('refuse')
    return deny ? { deny } : next({ ...e, prompt: outcome.text('rewrite') ?? e.prompt })
  }).catch(($, e, next) => {
    reportFault($, next.error)
    return next(e)
  })

  // A skill with `context: fork` becomes a subagent without a spawn.
  on('skill.prompt', async ($, e, next) => {
    const result = await next(e)
    if (e.frontmatter.context !== 'fork') return result
    const text = (
      await send($, { kind: 'spawn', prompt: result.text, description: e.skill, isForkedSkill: true })
    ).text('rewrite')
    return text ? { ...result, text } : result
  }).catch(($, e, next) => {
    reportFault($, next.error)
    return next(e)
  })

  on('classic.Stop', async ($, e, next) => {
    const result = await next(e)
    if (e.agent_id) return result
    const block = (await send($, { kind: 'stop', isBusy: Boolean(e.background_tasks?.length) })).text('send-back')
    return block ? { ...result, block: [result.block, block].join('\n').trim() } : result
  }).catch(($, e, next) => {
    reportFault($, next.error)
    return next(e)
  })
}
