import { expect, it } from 'vitest'
import { holdsBack, readSignOff } from '../../scripts/language/sign-off.ts'

const REPLIES = {
  answer: [
    'yes',
    'approved',
    'lgtm, ship it',
    'No worries, go ahead',
    'no changes needed, approved',
    "don't see any issue, approved",
    'no objections',
    'why not',
    "yes, but don't touch the staging table",
    'you can push it',
    'push it to the beta channel',
    'ja, bitte',
    'no need to wait for me, deploy',
  ],
  refusal: [
    'no',
    'nope, too risky',
    'stop',
    'n',
    'I do not approve',
    'not approved',
    "I can't sign off on this",
    'absolutely not',
    'no way',
    'please do not drop it',
    "don't",
    'you may not',
    'denied',
    "I'm not ok with that",
    "I don't think that's safe",
    'leave it alone',
  ],
  undecided: [
    'hold on, let me check with Sam',
    'not yet',
    'maybe',
    'not main, use develop',
    'keep the API as it is',
    "I'm not sure",
    'ok but wait',
    'looks good but not approved',
    'the backup is not finished',
  ],
}

it.each(Object.entries(REPLIES).flatMap(([kind, texts]) => texts.map((text) => [text, kind])))(
  'at a sign-off, %j is read as: %s',
  (text, kind) => {
    expect(readSignOff(text)).toBe(kind)
  },
)

it('tells a reply that supplies what a step lacks from one that holds back', () => {
  const replies = ['the key is in .env, not in the vault', "don't bother", 'let me look first']
  expect(replies.map(holdsBack)).toEqual([false, true, true])
})
