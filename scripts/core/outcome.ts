import { causeOf } from '../store/causes.ts'
import type { Answer } from './effects.ts'

/** What came of an event, once its files are written. */
export class Outcome {
  readonly answers: Answer[] = []
  /** Things that went wrong on the way, for the person. */
  readonly warnings: string[] = []
  /** Something that was to be saved was not. */
  hasFailed = false

  /** All the texts of one kind, joined, or nothing if there are none. */
  text(kind: Answer['kind']): string | undefined {
    const texts = this.answers.filter((answer) => answer.kind === kind).map(({ text }) => text)
    return texts.join(kind === 'tell' ? '\n\n' : '\n') || undefined
  }

  /** Everything for the person, warnings first. */
  get shown(): string | undefined {
    return [...this.warnings, this.text('say')].filter(Boolean).join('\n') || undefined
  }

  /** Does some file work. Text that it returns is for the person, and a failure becomes a warning. */
  async attempt(work: () => Promise<unknown>, warning: (cause: string) => string): Promise<void> {
    try {
      const text = await work()
      if (typeof text === 'string') this.answers.push({ kind: 'say', text })
    } catch (error) {
      this.fail(warning(causeOf(error)))
    }
  }

  noteBackup(what: string, backup: string | undefined): void {
    if (backup) this.warnings.push(`${what} was damaged. It is kept as ${backup}, and a fresh one is started.`)
  }

  fail(warning: string): void {
    this.hasFailed = true
    this.warnings.push(warning)
  }
}
