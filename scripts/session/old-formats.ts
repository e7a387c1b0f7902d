import * as v from 'valibot'
import { type History, HistorySchema, type Unrestorable, withNumbers } from '../history/entries.ts'
import { type FoundSession, Records, type SessionRecord } from '../kernel/records.ts'
import { asPath } from '../language/rule-words.ts'
import { checkOffer, modesOffer } from '../modes/texts.ts'
import { BLOCKED, type Control, type Hold, HoldSchema } from '../run/control.ts'
import { workflowOffer } from '../run/from-skill.ts'
import { type Run, RunSchema, type Step } from '../run/run.ts'
import type { Project } from '../store/project.ts'
import type { Formats } from '../store/record.ts'

// Opens what earlier releases stored. Each schema here turns it into today's shape.

const text = v.string()
const flag = v.optional(v.boolean())

/** Steps stored by 0.2.0 and before lack these two flags, so they are inferred from the result and the number. */
const withFlags = (step: Step): object => ({
  ...step,
  ...(step.status === 'skipped' && step.result === 'by the person' && { isSkippedByPerson: true }),
  ...(step.n.endsWith('.end') && { isRollUp: true }),
})

export const StoredRunSchema = v.pipe(
  RunSchema,
  v.transform((run): Run => ({ ...run, steps: run.steps.map(withFlags) as Step[] })),
)

// Format 2 kept a run's snapshots and reverts in the run itself, as its `trail`.

const Snapshot = v.object({
  tree: v.optional(text),
  fault: v.optional(text),
  leftOut: v.optional(v.record(text, text), {}),
})
const Stretch = v.object({ step: text, folder: text, from: Snapshot, to: v.optional(Snapshot) })
const OldRevert = v.object({
  stretches: v.array(Stretch),
  saved: Snapshot,
  before: v.any(),
  after: v.optional(v.number()),
})
const Trail = v.object({ owner: text, stretches: v.array(Stretch), reverts: v.optional(v.array(OldRevert), []) })

/** A run's trail as entries and reverts, and the run without it. */
export function withoutTrail(stored: Run): { run: Run; history?: History; reverts?: object[] } {
  const { trail, ...run } = stored as Run & { trail?: unknown }
  if (!trail) return { run }
  const { owner, stretches, reverts } = v.parse(Trail, trail)
  const history: History = []

  function idOf({ step, folder, from, to }: v.InferOutput<typeof Stretch>, isReverted?: boolean): number {
    const same =
      !isReverted && history.find((each) => each.step === step && each.from === from.tree && each.to === to?.tree)
    if (same) return same.id
    const fault = from.fault ?? (to ? to.fault : 'Reins was updated while the phase was open')
    const tooLarge = Object.keys({ ...from.leftOut, ...to?.leftOut }).flatMap((path): Unrestorable[] => {
      const [was, is] = [from.leftOut[path], to?.leftOut[path]]
      return was === is ? [] : [{ path, why: 'too large', change: is ? 'changed' : 'deleted' }]
    })
    const trees = fault ? { fault } : { from: from.tree, to: to?.tree, unkept: tooLarge }
    const label = { turn: 0, n: 1, run: run.id, step }
    return history.push({ id: history.length + 1, by: 'shell', ...label, owner, folder, isReverted, ...trees })
  }

  for (const stretch of stretches) idOf(stretch)
  const undoable = reverts.map(({ stretches: own, saved, before, after }) => ({
    entries: own.map((stretch) => idOf(stretch, after !== undefined)),
    owner,
    saved: { tree: saved.tree ?? '' },
    isDone: after !== undefined,
    run: after === undefined ? undefined : { id: run.id, revision: after, ...before },
  }))
  return { run, history, reverts: undoable }
}

/** Reads the coach's state from session records of formats 1 and 2, which stored it as flags. */
const CoachFlags = v.pipe(
  v.looseObject({ pieces: v.number(), lines: v.optional(v.unknown()) }),
  v.transform(({ pieces, lines, ...flags }): object => {
    const next = flags.isPersonsTurn ? 'person' : 'agent'
    const turn = flags.isExplanationPending
      ? { kind: 'explain', hasReplied: flags.hasReplied === true, next }
      : { kind: flags.hasWritten ? 'written' : next }
    return { pieces, lines, turn, override: flags.isLifted ? 'granted' : undefined }
  }),
)

const Format1 = v.looseObject({
  run: v.optional(RunSchema),
  hold: v.optional(HoldSchema as v.GenericSchema<unknown, Hold & { isAnswering?: boolean }>),
  aside: v.optional(v.object({ title: text, hold: HoldSchema })),
  pass: v.optional(text),
  isRedoing: flag,
  hasCredit: flag,
  isBlocked: flag,
  mayReplan: flag,
})

/** Format 1 has no `control`. It is worked out from the seven fields that format 1 has in its place. */
function upgraded(old: v.InferOutput<typeof Format1>): object {
  const { hold, aside, pass: waiver, isRedoing, hasCredit: isAsked = false, isBlocked, mayReplan, ...rest } = old
  function control(): Control {
    if (isBlocked) return BLOCKED
    if (!rest.run || rest.run.ended) return { kind: 'idle', isAsked }
    if (hold) {
      const { isAnswering, ...plain } = hold
      return { kind: 'held', hold: plain, reply: isAnswering ? 'question' : isAsked ? 'request' : undefined, waiver }
    }
    if (aside) return { kind: 'aside', ...aside }
    return isRedoing
      ? { kind: 'redoing', isAsked }
      : { kind: 'working', isAsked, nextPlan: mayReplan ? 'replaces' : 'nests', waiver }
  }
  return { ...rest, control: control(), revision: 0 }
}

const OldModes = v.looseObject({ given: v.unknown(), undo: v.optional(v.looseObject({})) })

const withConfigured = ({ given, ...rest }: Record<string, unknown>): object => ({ ...rest, configured: given })

const Format2 = v.pipe(
  v.looseObject({ run: v.optional(RunSchema) }),
  v.transform(({ run, ...rest }): unknown => ({ ...rest, ...(run && withoutTrail(run)) })),
)

/** Formats 1 and 2 had other names for two fields, and flags for the coach. */
const Renamed = v.pipe(
  v.looseObject({ modes: OldModes, coach: v.optional(CoachFlags) }),
  v.transform(({ modes, looseStops, ...rest }): unknown => ({
    ...rest,
    modes: withConfigured({ ...modes, undo: modes.undo && withConfigured(modes.undo) }),
    unplacedStops: looseStops,
  })),
)

const Format3Revert = v.looseObject({ saved: v.looseObject({ owner: v.string() }) })

const OldBans = v.optional(v.array(v.looseObject({ what: text, later: v.optional(v.array(text)) })))

/**
 * Format 3 did not number its turns, and kept the session of a revert with the files that it had saved. A ban with a
 * space in it was always a path.
 */
const Format3 = v.pipe(
  v.looseObject({ history: v.optional(HistorySchema), reverts: v.optional(v.array(Format3Revert)), bans: OldBans }),
  v.transform(({ history, reverts, bans, ...rest }): unknown => ({
    ...rest,
    bans: bans?.map((ban) => ({ ...ban, what: asPath(ban.what) })),
    history: history && withNumbers(history),
    reverts: reverts?.map((revert) => ({ ...revert, owner: revert.saved.owner })),
  })),
)

/** Until there was `heard`, each ban had its own copy of the person's `later` messages. */
const OwnMessages = v.pipe(
  v.looseObject({ bans: OldBans }),
  v.transform((record): unknown => {
    const messages = record.bans?.flatMap(({ what, later = [] }) => later.map((text) => ({ text, about: what }))) ?? []
    const heard = messages.map((message, i) => ({ ...message, n: i + 1 }))
    return heard.length ? { ...record, heard, lastHeard: heard.length } : record
  }),
)

/** Until there were `offers`, each kind of question had a field of its own. */
const OwnFields = v.pipe(
  v.looseObject({
    offer: v.optional(v.array(v.any())),
    workflowChoice: v.optional(v.looseObject({ request: v.unknown(), titles: v.array(text) })),
    modes: v.looseObject({ configured: v.looseObject({ unapprovedCheck: v.optional(text) }) }),
  }),
  v.transform(({ offer, workflowChoice, modes, ...rest }): unknown => {
    const { unapprovedCheck, ...configured } = modes.configured
    const offers = {
      ...(offer && { yes: modesOffer(offer) }),
      ...(workflowChoice && { pick: workflowOffer(workflowChoice.request, workflowChoice.titles) }),
      ...(unapprovedCheck && { approve: checkOffer({ check: unapprovedCheck }) }),
    }
    return { ...rest, modes: { ...modes, configured }, ...(Object.keys(offers).length > 0 && { offers }) }
  }),
)

/** Until there were `earlierRuns`, the steps that wait for a report were one list, with no ids of their runs. */
const OneList = v.pipe(
  v.looseObject({}),
  v.transform(({ earlierSteps, ...rest }): unknown =>
    earlierSteps ? { ...rest, earlierRuns: [{ id: '', steps: earlierSteps }] } : rest,
  ),
)

/** The formats of a session's record, from 1 on. `fields` is those of all of today's parts. */
export function sessionFormats(fields: v.ObjectEntries): Formats<SessionRecord> {
  const Today = v.pipe(
    OwnMessages,
    OwnFields,
    OneList,
    v.looseObject({
      ...fields,
      run: v.optional(StoredRunSchema),
      id: text,
      revision: v.number(),
      root: v.optional(text),
    }),
  )
  return [
    v.pipe(Renamed, Format1, v.transform<v.InferOutput<typeof Format1>, unknown>(upgraded), Today),
    v.pipe(Renamed, Format2, Today),
    v.pipe(Format3, Today),
    Today,
  ] as Formats<SessionRecord>
}

/** Format 1 kept a record under the folder that the client was started in. */
export async function findOldSession(
  project: Project,
  formats: Formats<SessionRecord>,
  id: string,
): Promise<FoundSession> {
  for (const root of await project.client.ofSession(project, id)) {
    const { record, fault } = await new Records({ ...project, root }, formats).read(id)
    if (record || fault) return { record: record && { ...record, root }, fault }
  }
  return {}
}
