import * as v from 'valibot'
import type { Context } from '../../kernel/context.ts'
import { CHECK_KINDS } from '../../modes/modes.ts'
import { projectHomePath } from '../../store/project.ts'
import { tryRecord, updateRecord } from '../../store/record.ts'
import { linesOf } from './instruction-files.ts'
import { banName, type Rule, RuleSchema } from './rule.ts'

// What the person has adopted from a project's instruction files. It is kept in their own folder.

export const ProposalSchema = v.object({
  file: v.string(),
  /** The lines that say it, and the number that the first of them had. It holds while the file has them all. */
  lines: v.array(v.string()),
  at: v.number(),
  rules: v.array(RuleSchema),
  check: v.optional(v.object({ kind: v.picklist(CHECK_KINDS), command: v.string() })),
  /** The person has been told that its line has changed. */
  isLapsed: v.optional(v.boolean()),
})

/** What one place in an instruction file asks for, that Reins can hold. */
export type Proposal = v.InferOutput<typeof ProposalSchema>

const StoreSchema = v.object({
  adopted: v.optional(v.array(ProposalSchema)),
  /** The model's latest reading, and the fingerprint of the files that it read. `others` counts the rules that it left. */
  reading: v.optional(v.object({ id: v.string(), proposals: v.array(ProposalSchema), others: v.number() })),
  /** The files seemed to hold no rule, and are left unread until then. */
  lookAgainAt: v.optional(v.number()),
})

export type Store = v.InferOutput<typeof StoreSchema>

export const storePath = ({ project }: Context): string => projectHomePath(project, 'rules.json')

/** Whether /reins rules has been neither used nor offered in this project, and the files are due for a look. */
export const mayOfferRules = ({ project }: Context, store: Store = { lookAgainAt: 0 }): boolean =>
  !store.reading && !store.adopted && (store.lookAgainAt ?? Infinity) <= project.files.now()

export const readStore = (context: Context): Promise<{ value?: Store; fault?: string }> =>
  tryRecord(context.project.files, storePath(context), StoreSchema)

export async function changeStore(context: Context, change: (store: Store) => Store): Promise<void> {
  const backup = await updateRecord(context.project.files, storePath(context), StoreSchema, (store = {}) => ({
    ...store,
    ...change(store),
  }))
  context.outcome.noteBackup('The list of adopted rules', backup)
}

export const placeOf = ({ file, lines }: Proposal): string => JSON.stringify([file, lines])

/** A proposal less what the person has adopted already. */
function newIn(proposal: Proposal, adopted: Proposal[]): Proposal[] {
  const { check, rules } = proposal
  if (check) return adopted.some((each) => JSON.stringify(each.check) === JSON.stringify(check)) ? [] : [proposal]
  // A second reading may describe the same line in other words.
  const isKnown = (rule: Rule): boolean =>
    adopted.some((each) =>
      each.rules.some((known) =>
        rule.programs && known.programs ? placeOf(each) === placeOf(proposal) : banName(known) === banName(rule),
      ),
    )
  const fresh = rules.filter((rule) => !isKnown(rule))
  return fresh.length ? [{ ...proposal, rules: fresh }] : []
}

/** Some proposals with each rule once, and none that is adopted already. */
export function allNewIn(proposals: Proposal[], adopted: Proposal[]): Proposal[] {
  const fresh: Proposal[] = []
  for (const each of proposals) fresh.push(...newIn(each, [...adopted, ...fresh]))
  return fresh
}

/** Sorts what was adopted by whether its file says it now. What has lapsed is kept, since another branch may have its line. */
export async function stillSaid(
  context: Context,
  adopted: Proposal[],
): Promise<{ held: Proposal[]; lapsed: Proposal[] }> {
  const paths = [...new Set(adopted.map(({ file }) => file))]
  const texts = await Promise.all(paths.map((path) => linesOf(context, path).catch((): string[] => [])))
  const isSaid = ({ file, lines }: Proposal): boolean =>
    lines.every((line) => texts[paths.indexOf(file)]?.includes(line))
  const held = allNewIn(adopted.filter(isSaid), [])
  return { held, lapsed: allNewIn(adopted, held) }
}
