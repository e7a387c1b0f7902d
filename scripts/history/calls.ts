import type { Target } from '../language/shell/effects.ts'
import type { Label } from './entries.ts'
import type { Copies } from './script.ts'

/** A call that may change files. */
export interface Call {
  label: Label
  prompt?: string
  /** The host's id for this call, or for the main agent's call that it is part of. */
  mainCall?: string
  /** An edit changes only its target. Any other call is a command, which could change anything. */
  isEdit?: boolean
  targets?: Target[]
  /** The folders that it runs in, and whatever else in it could be a path. */
  folders?: string[]
  mentions?: string[]
  entersSubmodules?: boolean
  /** It starts something that goes on by itself, of which the host knows nothing. */
  detaches?: boolean
}

/** A call that has begun. */
export interface StartedCall extends Call {
  id: string
  /** Its targets as real paths. */
  writes: Target[]
  /** The tops of the folders that are measured for it. The session's own comes first. */
  tops: string[]
  /** It has returned, and its command goes on. Or the client was killed, and nobody knows how far it went. */
  isBackground?: boolean
  /** The ignored and outside files that it names, as they were last copied, or why they could not be. */
  copies?: Copies
  copyFault?: string
}

export const isForeground = ({ isEdit, isBackground }: StartedCall): boolean => !isEdit && !isBackground
