import quote from 'shell-quote/quote.js'
import type { CheckJob } from '../../features/check/running.ts'
import type { CheckResult } from '../../session/verdicts.ts'
import { causeOf } from '../../store/causes.ts'
import { printable } from '../../text/plain.ts'

/** One job, written for each shell that the agent may have. */
export interface Scripts {
  bash: string
  powerShell: string
}

/** Runs a script in the agent's own shell, environment and sandbox. It rejects if there is none. */
export type RunInShell = (
  scripts: Scripts,
  timeoutMs: number,
) => Promise<{ text: string; ending?: 'late' | 'interrupted' }>

export const OUTPUT_TAIL = 3000
/** The client ends a command after ten minutes, and the script needs time to report before that. */
const MAX_SECONDS = 585

/** Ends what the check has left running. */
const END_THE_REST = 'trap : TERM; kill -TERM -- -$$ 2>/dev/null; true'

/**
 * Each script prints the end of the command's output, and then `mark` with its exit code or "late". The person's own
 * hooks judge these scripts, so they write and delete no file. `bash` suits zsh too: `sed` stops reading at the mark, so
 * that a server left running cannot hold the check up, and `tail` keeps the mark within what the client hands over.
 */
function scriptsFor(command: string, folder: string, seconds: number, mark: string): Scripts {
  const inPowerShell = (text: string): string => `'${text.replace(/['‘’‚‛]/g, '$&$&')}'`
  const report = `printf '\\n${mark} %s\\n'`
  return {
    bash: `{ ( (cd ${quote([folder])} || exit
${command}
); ${report} $? ) & (sleep ${seconds}; ${report} late) & } </dev/null 2>&1 |
LC_ALL=C command sed '/^${mark} /q' | command tail -c ${OUTPUT_TAIL} | command tail -c "\${BASH_MAX_OUTPUT_LENGTH:-${OUTPUT_TAIL}}"`,
    powerShell: `Push-Location -LiteralPath ${inPowerShell(folder)}; $global:LASTEXITCODE = 0; $ok = $false
try { Invoke-Expression (${inPowerShell(command)} + "\`n" + '$ok = $?') 2>&1 | Select-Object -Last 60 | Out-String } catch { "$_" }
Pop-Location; "\`n${mark} $(if ($LASTEXITCODE) { $LASTEXITCODE } elseif ($ok) { 0 } else { 1 })"`,
  }
}

/** Runs the check as the agent's own command would run. It has passed only if the script says so. */
export async function runCheck(shell: RunInShell, { command, folder, limit }: CheckJob): Promise<CheckResult> {
  const seconds = Math.min(Math.ceil(limit), MAX_SECONDS)
  const started = Date.now()
  // With the time in it, no output of the check's own can pass for the mark.
  const mark = `reins-check-${started}`
  const scripts = scriptsFor(command, folder, seconds, mark)
  const run = (bash: string): ReturnType<RunInShell> => shell({ ...scripts, bash }, (seconds + 15) * 1000)
  try {
    // A hook of the person's may forbid `kill`. What the check leaves running then stays.
    const { text, ending } = await run(`${scripts.bash}\n${END_THE_REST}`).catch(() => run(scripts.bash))
    const [, printed = text, code] = new RegExp(`^(|.*\\n)${mark} (\\S+)`, 's').exec(text) ?? []
    const output = printable(printed.trim().slice(-OUTPUT_TAIL))
    const waited = Math.min(seconds, Math.round((Date.now() - started) / 1000))
    if (ending === 'interrupted') return { command, kind: 'interrupted', detail: 'it has no result' }
    if (ending === 'late' || code === 'late') return { command, kind: 'timed out', detail: `${waited} s`, output }
    if (!code) return { command, kind: 'could not run', detail: output || 'it gave no result', output }
    return code === '0' ? { command, kind: 'passed' } : { command, kind: 'failed', detail: `exit ${code}`, output }
  } catch (error) {
    return { command, kind: 'could not run', detail: causeOf(error), output: printable(causeOf(error)) }
  }
}
