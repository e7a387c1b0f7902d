import * as v from 'valibot'
import type { Context } from './work.ts'

declare module './work.ts' {
  interface Ports {
    /** One side question to the client's small model. It gives the answer's text, or nothing. */
    judge?(question: SideQuestion, timeoutMs: number): Promise<string | undefined>
  }
}

export interface SideQuestion {
  system: string
  /** What is to be judged. It is sent as JSON, so that nothing in it can pass for an instruction. */
  data: object
  /** The answer's properties, as JSON Schema. Some providers drop it, so the system text says the same. */
  properties: Record<string, object>
  maxTokens: number
}

/** A judge that is off, slow, failing or out of shape gives nothing. `patience` multiplies the time that it gets. */
export async function askJudge<T>(
  { ports, session }: Context,
  question: SideQuestion,
  shape: v.GenericSchema<unknown, T>,
  patience = 1,
): Promise<T | undefined> {
  const { judgeSeconds } = session.live.options
  if (!judgeSeconds) return undefined
  try {
    const text = (await ports.judge?.(question, judgeSeconds * 1000 * patience)) ?? ''
    return v.parse(shape, JSON.parse(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1)))
  } catch {
    return undefined
  }
}
