import { canGoBack, totalFaultIn } from '../../history/entries.ts'
import type { Message, Person } from '../../kernel/context.ts'
import type { PersonEvents } from '../../kernel/events.ts'
import { offer } from '../../kernel/offer.ts'
import type { Reader } from '../../kernel/part.ts'
import { isRefusal, type Refusal, refuse, refuseUsage, type Verdict } from '../../kernel/verdict.ts'
import { asksToUndo } from '../../language/taking-back.ts'
import { nobodyIsThere } from '../../modes/modes.ts'
import { stepName, stepWord } from '../../run/banners.ts'
import { hasChanges, historyIn, machineOf, standing } from '../../session/history.ts'
import { modesIn } from '../../session/modes.ts'
import { isAgentWorking } from '../../session/turn.ts'
import { count, lines } from '../../text/plain.ts'
import { revert, untouched } from './revert.ts'
import { emptyTurnLine } from './revert-texts.ts'
import { lastRevert, marked, type RevertRequest } from './reverts.ts'
import { parseFile, selectFile } from './review.ts'
import { latest, NO_CHANGE_ON_RECORD, type Selection, select, toTakeBack, turnsOf, turnTitle } from './selection.ts'

// What a person means by "revert", "restore" or "undo that".

function parseChoice(args: string, person: Person): { rest: string; choice: RevertRequest['choice'] } | Refusal {
  if (isAgentWorking(person)) return refuse('The agent is still working. Press Esc first.')
  const flag = /(?:^|\s)--(force|keep)(?=\s|$)/g
  const [choice, other] = new Set([...args.matchAll(flag)].map(([, word]) => word as RevertRequest['choice']))
  return other ? refuseUsage('Give --force or --keep, not both.') : { rest: args.replace(flag, '').trim(), choice }
}

export async function revertCommand(args: string, person: Person): Promise<Verdict> {
  const parsed = parseChoice(args, person)
  if (isRefusal(parsed)) return parsed
  const { choice } = parsed
  const target = parseFile(person, parsed.rest)
  if (isRefusal(target)) return target
  const { name, file } = target
  if (file) {
    const found = await selectFile(machineOf(person), historyIn(person), name, file).catch(untouched)
    if (isRefusal(found)) return found
    const { entries, title, only } = found
    return revert(person, { entries, title, only, name, file, choice, isRestore: false })
  }

  const { selection, emptyTurns } = toRevert(person, name)
  if (emptyTurns && typeof selection !== 'string') {
    const text = `The latest work that can go back is earlier: ${selection.title}. Nothing was touched.`
    return offerInstead(person, lines(emptyTurns, text), selection, choice)
  }
  const request = requestFor(person, name)
  return isRefusal(request) ? request : revert(person, { ...request, choice })
}

/** What a name stands for. With none, it is the latest thing that can go back, and `emptyTurns` tells of later turns that cannot. */
function toRevert(session: Reader, name = ''): { selection: Selection | string; emptyTurns?: string } {
  const viewed = historyIn(session)
  if (name) return { selection: select(viewed, /^all$/i.test(name) ? (viewed.run?.steps[0]?.n ?? name) : name) }
  const found = latest(viewed, canGoBack)
  const last = Math.max(0, ...(found?.entries ?? []).map(({ n = 0 }) => n))
  const later = turnsOf({ history: standing(viewed) }).filter(({ n }) => n > last)
  const emptyTurns = lines(
    later.length > 2 && `${count(later.length - 2, 'more turn')} also left nothing to put back.`,
    ...later.slice(-2).map((turn) => emptyTurnLine(viewed, turn)),
  )
  if (!found) return { selection: emptyTurns || NO_CHANGE_ON_RECORD }
  return {
    selection: emptyTurns && !found.step ? select(viewed, `turn ${last}`) : found,
    emptyTurns: emptyTurns || undefined,
  }
}

export function requestFor(session: Reader, name: string): RevertRequest | Refusal {
  const viewed = historyIn(session)
  const { selection, emptyTurns } = toRevert(session, name)
  if (typeof selection === 'string') return refuse(`${selection} Nothing was touched.`)
  const entries = toTakeBack(viewed, selection)
  const fault = totalFaultIn(entries)
  if (fault) return refuse(`A snapshot is missing (${fault}), so Reins cannot tell what changed. Nothing was touched.`)
  const last = lastRevert(session)
  const isRetry = last?.made && !last.isDone && !last.only && last.entries.join() === entries.map(({ id }) => id).join()
  // Going back to before a turn takes the run back to the first phase that was worked on since.
  const redone = selection.turn
    ? entries.find(({ run, step, redo }) => run === viewed.run?.id && step && !redo)
    : undefined
  const takesMore = entries.some((each) => canGoBack(each) && !selection.entries.includes(each))
  const title = selection.title + (takesMore ? ' and all since' : '')
  const step = selection.step?.id ?? redone?.step
  return { entries, title, name, step, emptyTurns, earlier: isRetry ? last : undefined, isRestore: false }
}

/** Refuses a command, and offers a revert in its place. */
function offerInstead(person: Person, text: string, { name }: Selection, choice?: RevertRequest['choice']): Refusal {
  const question = `Go back to before ${/^turn/.test(name) ? name : 'that work'}?`
  const args = `${name}${choice ? ` --${choice}` : ''}`
  offer(person, { question, command: 'reins revert', args })
  return refuse(lines(text, `${question} /reins yes does, and so does ${`/reins revert ${args}`.trim()}.`))
}

/** For `/reins undo`, when there is no switch of mode to take back. It gives nothing if there is no work either. */
export function offerRevertInstead(person: Person): Refusal | undefined {
  const { selection, emptyTurns } = toRevert(person)
  if (typeof selection === 'string') return undefined
  const text = `There is no switch of mode to undo. The latest work that can go back is: ${selection.title}.`
  return offerInstead(person, lines(emptyTurns, text), selection)
}

/** The client's rewind takes back the conversation and perhaps the edits, and never what the shell did. */
export function offerAfterRewind({ calls }: PersonEvents['rewind'], person: Person): void {
  const viewed = historyIn(person)
  const all = standing(viewed)
  const n = Math.min(...all.flatMap(({ call = '', n }) => (n && calls.includes(call) ? n : [])))
  if (!all.some((each) => (each.n ?? 0) >= n && each.by === 'shell' && canGoBack(each))) return
  person.outcome.say(
    `The rewind leaves what the shell changed from this turn on: ${turnTitle(viewed, n)}.`,
    `/reins revert turn ${n} puts it back, with any edit that is still there.`,
  )
  offer(person, { question: 'Put back what the shell changed too?', command: 'reins revert', args: `turn ${n}` })
}

/** With no revert of its own, a session undoes the last one of the project's earlier sessions. */
export async function restoreCommand(args: string, person: Person): Promise<Verdict> {
  const parsed = parseChoice(args, person)
  if (isRefusal(parsed)) return parsed
  if (parsed.rest) return refuseUsage('/reins restore undoes the last revert, and takes only --force or --keep.')
  const from = lastRevert(person)
    ? person
    : await person.records.newest((other) => other.id !== person.id && lastRevert(other)?.owner === other.id)
  const earlier = from && lastRevert(from)
  if (!from || !earlier) return refuse('There is no revert to undo.')

  const { only } = earlier
  const entries = (historyIn(from).history ?? []).flatMap((each) =>
    earlier.entries.includes(each.id) ? marked(each, false, only) : [],
  )
  const restore = { isRestore: true, isInherited: from !== person, earlier }
  return revert(person, { entries, title: 'The revert', name: '', only, choice: parsed.choice, ...restore })
}

/** When the person asks to undo something, points the agent to the revert. It would otherwise work from memory. */
export function pointToRevert({ text }: Message, person: Person): void {
  const viewed = historyIn(person)
  if (!hasChanges(viewed) || nobodyIsThere(modesIn(person)) || !person.host.options.readPrompts || !asksToUndo(text))
    return
  const { selection, emptyTurns } = toRevert(person)
  if (typeof selection === 'string') return
  const changes = standing(viewed).filter(canGoBack)
  const { run } = viewed
  const choices =
    selection.step && run
      ? run.steps
          .filter(({ id }) => changes.some((each) => each.run === run.id && each.step === id))
          .map((step) => `"${step.n}" for ${stepName(run, step)}`)
      : turnsOf({ history: changes }).map(({ n }) => `"turn ${n}" for ${turnTitle(viewed, n)}`)
  const tool = person.host.toolName('phase')
  person.outcome.tell(
    lines(
      'Reins: if the person wants work taken back, first see from their words which work that is: it need not be the latest.',
      `To take back the whole of your last change, which is ${selection.title}, do not work by hand or with git. Call ${tool} with {"revert": true}: they are shown the files, and asked. That is exact, covers the shell and your commits, and keeps their own edits.`,
      choices.length > 1 &&
        `To go back to before earlier work, and so take back all that followed it too, give in place of true: ${choices.slice(-12).join(', ')}.`,
      `To take back only a part, or earlier work while keeping what followed, do not revert: ${selection.step ? `call ${tool} with {"redo": "<that ${run && stepWord(run)}'s number>"}, and edit` : 'edit as usual'}.`,
      emptyTurns && `${emptyTurns} If they mean that, Reins cannot help: say so, or undo it yourself.`,
    ),
  )
}
