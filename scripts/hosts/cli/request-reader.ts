/** The request grammar is large and only `reins parse` needs it, so it is built as a bundle of its own. */
export { requestedValues } from '../../language/request.ts'
