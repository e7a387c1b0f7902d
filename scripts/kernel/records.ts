export type Records = object
