import { askJudge } from '../../core/judge.ts'
import type { Work } from '../../core/work.ts'
import { lastQuestion } from '../../language/questions.ts'
import { VerdictSchema } from './doubt.ts'
import { sideQuestionFor } from './side-question.ts'

declare module '../../core/work.ts' {
  interface Ports {
    /** What the agent has written since the person last spoke. */
    lastWords?(): Promise<string>
  }
}

export const understandingWork: Work = {
  chores: {
    async judge({ doubt }, context) {
      const asked = doubt.question ?? (doubt.waiting && lastQuestion((await context.ports.lastWords?.()) ?? ''))
      return { kind: 'verdict', doubt, verdict: await askJudge(context, sideQuestionFor(doubt, asked), VerdictSchema) }
    },
  },
}
