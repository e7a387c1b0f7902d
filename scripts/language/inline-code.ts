// Keeps short pieces of code whole while a message is cut into clauses. Their characters are moved to a private range
// of Unicode, where no pattern takes them for words or punctuation.

/** A letter, so that a clause of nothing but code still counts as one. */
const CODE = '\u01c2'
const OFFSET = 0xf000

const hidden = (text: string): string =>
  text.replace(/[ -~]/g, (each) => String.fromCharCode(OFFSET + each.charCodeAt(0)))

/** Hides short inline code, and the punctuation of commands such as `rails db:reset` and `git add .`. A path loses its quotes. */
export const withCodeHidden = (text: string): string =>
  text
    .replace(/([`"'])@?([\w*./@~-]{1,200})\1/g, (all, _, path) => (/[./*]/.test(path) ? path : all))
    .replace(/(?<=\b(?:run|execute) )"([ -!#-_a-~]{1,100})"/gi, '`$1`')
    .replace(/(?<!`)`([ -_a-~]{1,100})`(?!`)/g, (_, code) => CODE + hidden(code))
    .replace(/(?<=[a-z]):(?=[a-z*])|(?<=\bgit \w{1,10} )(?:-- )?\.(?![\w/])/g, hidden)

export const withCodeShown = (text: string): string =>
  text
    .replace(/\u01c2([\uf020-\uf07e]+)/g, '`$1`')
    .replace(/[\uf020-\uf07e]/g, (each) => String.fromCharCode(each.charCodeAt(0) - OFFSET))
