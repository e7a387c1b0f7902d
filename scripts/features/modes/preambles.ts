import type { Intent } from '../../core/axes.ts'

/** Protocol: skills match on these blocks. */
export const PREAMBLES: Partial<Record<Intent, string>> = {
  autonomous: `## Execution Mode: Autonomous

- Fix ALL issues found (P0, P1, P2). Do not skip minor issues.
- After every fix: verify the fix worked. Run relevant tests.
- Confirm nothing regressed. If regression found, revert and try alternative.
- Log every autonomous decision with rationale, risk, and recovery path.
- Do not wait for user approval. Proceed autonomously.`,
  budget: `## Execution Mode: Budget

- Favor cheapest tool options. Skip optional research calls.
- Use in-chat execution. Avoid sub-agent dispatch unless migration isolation required.
- Normal gates apply. Wait for user approval when required.`,
}
