import { decisionEntry, decisionLog, readEntries } from '../../features/away/decision-log.ts'
import { LOGGED } from '../../features/away/decisions.ts'
import { argumentText, type Command, flag, parseJson, report, STRING, warn } from './command.ts'
import { handleUnsaved, openSession, printOutcome, projectOf } from './session.ts'

export const LOG_COMMANDS: Record<string, Command> = {
  decide: {
    usage: '--chose X --over Y --because … --risk … --fix … | <json> | -',
    about: 'The decide tool, for hosts without it. Logs a choice, and prints its entry.',
    flags: { chose: STRING, over: STRING, because: STRING, risk: STRING, fix: STRING },
    async run(call) {
      const input = call.args.length ? parseJson(argumentText(call.args), 'The input') : call.flags
      const { runtime } = await openSession(call)
      const code = printOutcome(await handleUnsaved(runtime, { kind: 'decide', input }), '')
      const entry = runtime.session.read(LOGGED).unreported?.at(-1)
      if (entry && !code) report(call, entry, entry.kind === 'decision' ? decisionEntry(entry) : 'Parked.')
      return code
    },
  },
  remember: {
    usage: '<json> | -',
    about:
      'Adds a note to the coach\'s memory. The fields are "name", "struggle", "warning", and "next" (a level) with "work".',
    async run(call) {
      const given = Object(parseJson(argumentText(call.args), 'The note'))
      // Also accept the mode tool's shape, {"remember": …}, since error messages show that one.
      const input = { remember: given.remember || given }
      const { runtime } = await openSession(call)
      return printOutcome(await handleUnsaved(runtime, { kind: 'mode', input }))
    },
  },
  decisions: {
    usage: '',
    about: "Prints the project's decisions and parked questions as Markdown. --session keeps one session's.",
    async run(call) {
      const { entries, warnings } = await readEntries(await projectOf(call))
      const session = flag(call, 'session')
      const wanted = entries.filter((entry) => session === undefined || entry.session === session)
      warnings.forEach(warn)
      return report(call, wanted, decisionLog(wanted))
    },
  },
}
