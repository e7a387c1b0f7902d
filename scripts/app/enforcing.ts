import type { Feature } from '../kernel/context.ts'
import { FEATURES } from './features.ts'
import { hearDialog, hearPrompt } from './prompt.ts'
import { guardCall } from './tool-call.ts'
import { afterAnswer, beforeRequest, finishTurn, sendBackIfDue, startTurn } from './turn.ts'

/** For a host that sees every prompt, tool call and turn. It is apart, so that the command line need not load it. */
export const ENFORCING: Feature[] = [
  ...FEATURES,
  {
    on: {
      prompt: hearPrompt,
      dialog: hearDialog,
      action: guardCall,
      'turn-start': (_, context) => startTurn(context),
      'before-request': beforeRequest,
      answer: (_, context) => afterAnswer(context),
      stop: (_, context) => sendBackIfDue(context),
      'turn-end': (_, context) => finishTurn(context),
    },
  },
]
