import { type Answer, saying } from '../core/effects.ts'
import { causeOf } from '../store/causes.ts'
import { type Row, rowsOf, type Shown, textOf } from '../text/rows.ts'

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

  get refusal(): Extract<Answer, { kind: 'refuse' }> | undefined {
    return this.answers.find((answer) => answer.kind === 'refuse')
  }

  /** Everything for the person, warnings first. */
  get rows(): Row[] {
    return rowsOf([this.warnings, this.answers.map((answer) => answer.kind === 'say' && answer.rows)])
  }

  get shown(): string | undefined {
    return textOf(this.rows) || undefined
  }

  say(shown: Shown): undefined {
    if (shown) this.answers.push(saying(shown))
  }

  tell(text: string): undefined {
    this.answers.push({ kind: 'tell', text })
  }

  /** Does some file work. What it returns is for the person, and a failure becomes a warning. */
  // biome-ignore lint/suspicious/noConfusingVoidType: most work has nothing to say, and simply returns
  async attempt(work: () => Promise<Shown | void>, warning: (cause: string) => string): Promise<void> {
    try {
      this.say((await work()) ?? undefined)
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
