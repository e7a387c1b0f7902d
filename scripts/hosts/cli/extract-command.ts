import type { SkillStep } from '../../extract/skill.ts'
import { BAD_DEPTH, parseDepth } from '../../features/skills/arguments.ts'
import { count, lines, messageOf, oneLine } from '../../text/plain.ts'
import { badUsage, type Command, FAILED, flag, numberFlag, report, STRING, SWITCH, stdin, warn } from './command.ts'
import { nodePorts, projectOf } from './session.ts'

function listing({ steps = [] }: { steps?: SkillStep[] }, indent: string): string[] {
  return steps.flatMap(({ n, title, lines: [first, last], mandatory, gates, children = [], steps: own }) => [
    `${indent}${n}. ${title} (${[`lines ${first}-${last}`, mandatory && 'mandatory', gates.length && count(gates.length, 'gate')].filter(Boolean).join(', ')})`,
    ...listing({ steps: own }, `${indent}  `),
    ...children.flatMap((child) => [`${indent}  ${child.skill}:`, ...listing(child, `${indent}    `)]),
  ])
}

export const extractSteps: Command = {
  usage: '<skill>… [--depth N] [--workflow N] [--plan]',
  about:
    'Prints the steps of skills, by path or name. With --json, one line for each skill. --depth expands the skills that they invoke, --workflow picks one of several, and --plan takes any checklist for the steps.',
  flags: { depth: STRING, workflow: STRING, plan: SWITCH, 'for-run': SWITCH },
  async run(call) {
    if (!call.args.length) badUsage('extract-steps needs the path or the name of a skill.')
    const depth = parseDepth(flag(call, 'depth')) ?? badUsage(BAD_DEPTH)
    const loading = { depth, workflow: numberFlag(call, 'workflow') || undefined, isPlan: call.flags.plan === true }
    const source = nodePorts(await projectOf(call)).skills
    let code = 0
    for (const name of call.args) {
      try {
        // --for-run is for the mod, which has no Markdown parser. It sends its options and readings on stdin.
        const skill = await source.load(name, call.flags['for-run'] ? JSON.parse(stdin()) : loading)
        const head = `${skill.skill} (${oneLine(skill.path)}): ${skill.reason ?? skill.strategy}`
        report(call, skill, lines(head, ...listing(skill, '  ')))
        skill.notes?.forEach(warn)
        if (!call.flags.json) skill.gaps?.forEach(warn)
      } catch (error) {
        warn(messageOf(error))
        code = FAILED
      }
    }
    return code
  },
}
