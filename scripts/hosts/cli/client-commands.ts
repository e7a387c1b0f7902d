/** The commands that start Claude Code. They are loaded only when run, since Node's process modules are slow to load. */
export { runDispatch } from './dispatch.ts'
export { runDoctor } from './doctor.ts'
