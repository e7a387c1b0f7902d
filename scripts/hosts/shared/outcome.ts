import type { Answer } from '../../engine/effects.ts'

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

  fail(warning: string): void {
    this.hasFailed = true
    this.warnings.push(warning)
  }
}
