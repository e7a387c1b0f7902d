import { causeOf } from '../store/causes.ts'
import { type Row, rowsOf, type Shown, textOf } from '../text/rows.ts'
import type { Ask, Refusal } from './verdict.ts'

/** What the host does with the event it is handling. */
export type Answer =
  /** Show this to the person. */
  | { kind: 'say'; text: string; rows: Row[] }
  /** Put this before the agent. */
  | { kind: 'tell'; text: string }
  | Refusal
  | Ask
  /** Show this patch in a pane, or as text where there is none. */
  | { kind: 'patch'; title: string; name: string; text: string; counts: string; files: ReviewedFile[] }
  /** A revert of named files has left some of them alone. */
  | { kind: 'spared'; text?: undefined }
  /** Reins has been turned on or off, so the session has to be opened again. */
  | { kind: 'switched'; text: string }
  /** Let the person pick from these in a pane, or show `text` where there is none. */
  | { kind: 'pick'; title: string; text: string; options: Pickable[] }
  /** Call the person, who may be looking elsewhere. */
  | { kind: 'notify'; text: string }
  /** Raise `waited` at that time. */
  | { kind: 'wait'; text?: undefined; until: number; cause: string }
  /** Start a turn with this prompt. */
  | { kind: 'wake'; text: string }
  /** Once the turn is over, make this text the whole conversation, and start another. */
  | { kind: 'start-fresh'; text: string }
  /** Give the subagent this prompt instead. */
  | { kind: 'rewrite'; text: string }
  /** Do not let the turn stop, and tell the agent this. */
  | { kind: 'send-back'; text: string }
  /** Add this Markdown to the agent's last words. */
  | { kind: 'append'; text: string }
  /** End the turn with this text, without a model request. With `isRepeat`, the person has been shown it already. */
  | { kind: 'end-turn'; text: string; rows: Row[]; isRepeat: boolean }

/** A row of a pane. Each action is a subcommand of /reins that takes its id, and `answer` takes words too. */
export interface Pickable {
  id: string
  label: string
  /** More for the list, where the label leaves room. */
  hint?: string
  detail: string
  actions: ('answer' | 'resume' | 'dismiss' | 'diff' | 'revert')[]
}

/** One file of a patch, for the review pane. */
export interface ReviewedFile {
  path: string
  /** What happened to it: "new, +3 -0". */
  facts: string
  hunks: string
}

/** What came of an event. */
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

  get refusal(): Refusal | undefined {
    return this.answers.find((answer) => answer.kind === 'refuse')
  }

  /** Everything for the person, warnings first. */
  get rows(): Row[] {
    return rowsOf([this.warnings, this.answers.map((answer) => answer.kind === 'say' && answer.rows)])
  }

  get shown(): string | undefined {
    return textOf(this.rows) || undefined
  }

  say(...shown: Shown[]): undefined {
    const rows = rowsOf(shown)
    if (rows.length) this.answers.push({ kind: 'say', text: textOf(rows), rows })
  }

  add(answer: Answer): undefined {
    this.answers.push(answer)
  }

  tell(text: string): undefined {
    this.answers.push({ kind: 'tell', text })
  }

  endTurn(shown: Shown, { isRepeat = false } = {}): undefined {
    this.answers.push({ kind: 'end-turn', text: textOf(shown), rows: rowsOf(shown), isRepeat })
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
