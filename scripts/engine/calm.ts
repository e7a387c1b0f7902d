import { oneLine } from '../text/plain.ts'

/** The start of every refusal of ours, after whatever the client puts before it. */
const OURS = /(?:^|: )(?:Refused(?: until [^:]+)?: |Reins: |Reins, (?=coach)|Not closed: |The plan is not taken: )(.*)/

/** A refusal as the person should read it: why, in one line, without the instructions for the agent. */
export function calmLine(refusal: string): string | undefined {
  const reason = OURS.exec(refusal.replace(/Refused: (?=Reins)/, ''))?.[1]
  const [why] = reason?.split(/(?<=[^A-Z\d])\. (?=[A-Z])|, and changes are refused/) ?? []
  return (
    why &&
    `Not yet: ${oneLine(why).replace(/\.$/, '')}.`
      .replace(/the person's/g, 'your')
      .replace(
        /the person (?:is|has|wants)\b/g,
        (said) => `you ${{ is: 'are', has: 'have' }[said.slice(11)] ?? 'want'}`,
      )
      .replace(/the person|\bthem\b/g, 'you')
  )
}
