import quote from 'shell-quote/quote.js'
import type { Context } from '../../core/work.ts'
import { causeOf } from '../../store/causes.ts'
import { printable } from '../../text/plain.ts'

export type CheckResult = { command: string } & (
  | { kind: 'passed'; caveats?: string[] }
  | { kind: 'failed' | 'timed out' | 'not run' | 'interrupted'; detail: string; output?: string; excuse?: string }
)

/** One job, written for each shell that the agent may have. */
export interface Scripts {
  bash: string
  powerShell: string
}

const OUTPUT_TAIL = 3000
/** The client ends a command after ten minutes, and the script needs time to report before that. */
const MAX_SECONDS = 585
const VERDICT = /(?:^|\n)reins-check: (\S+)\s*$/

/**
 * Each script prints the end of the command's output, and then its exit code or "late". The output goes to a file, so that
 * a server left running cannot hold the check up, and such processes are ended with it. `bash` suits zsh too.
 */
function scriptsFor(command: string, folder: string, seconds: number): Scripts {
  const inPowerShell = (text: string): string => `'${text.replace(/['‘’‚‛]/g, '$&$&')}'`
  return {
    bash: `out=$(mktemp "\${TMPDIR:-/tmp}/reins-check.XXXXXX") || exit
( (cd ${quote([folder])} && eval '${command.replaceAll("'", "'\\''")}') >|"$out" 2>&1 </dev/null; echo $? >|"$out.code" ) >/dev/null 2>&1 &
job=$! end=$((SECONDS + ${seconds}))
while [ ! -s "$out.code" ] && [ "$SECONDS" -le "$end" ]; do sleep 0.05; done
code=$(command cat "$out.code" 2>/dev/null) || code=late
trap : TERM; kill -TERM -- -$$ 2>/dev/null || kill "$job" 2>/dev/null
command tail -c ${OUTPUT_TAIL} "$out"; command rm -f "$out" "$out.code"; printf '\\nreins-check: %s\\n' "$code"`,
    powerShell: `Push-Location -LiteralPath ${inPowerShell(folder)}; $global:LASTEXITCODE = 0; $ok = $false
try { Invoke-Expression (${inPowerShell(command)} + "\`n" + '$ok = $?') 2>&1 | Select-Object -Last 60 | Out-String } catch { "$_" }
Pop-Location; "\`nreins-check: $(if ($LASTEXITCODE) { $LASTEXITCODE } elseif ($ok) { 0 } else { 1 })"`,
  }
}

/** Runs the check as the agent's own command would run. It has passed only if the script says so. */
export async function runCheck({ ports, session }: Context, command: string, folder: string): Promise<CheckResult> {
  const seconds = Math.min(session.live.options.checkSeconds, MAX_SECONDS)
  try {
    const { text, ending } = await ports.shell(scriptsFor(command, folder, seconds), (seconds + 15) * 1000)
    const code = VERDICT.exec(text)?.[1]
    const output = printable(text.replace(VERDICT, '').trim().slice(-OUTPUT_TAIL))
    if (ending === 'interrupted') return { command, kind: 'interrupted', detail: 'it has no result' }
    if (ending === 'late' || code === 'late') return { command, kind: 'timed out', detail: `${seconds} s`, output }
    if (code === '0') return { command, kind: 'passed' }
    return { command, kind: 'failed', detail: code ? `exit ${code}` : 'no exit code', output }
  } catch (error) {
    return { command, kind: 'not run', detail: causeOf(error) }
  }
}
