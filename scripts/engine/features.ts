import type { Session } from '../core/session.ts'
import { coach } from '../features/coach/coach.ts'
import { rules } from '../features/rules/rules.ts'
import type { Context, Feature } from '../kernel/context.ts'

export const FEATURES: Feature[] = [rules, coach]

export const asContext = (session: Session): Context =>
  ({ host: session.live, read: () => session }) as unknown as Context
