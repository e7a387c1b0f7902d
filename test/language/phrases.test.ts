import { expect, it } from 'vitest'
import { allLexicons, wordingsOf } from '../../scripts/language/grammar.ts'
import { expanded } from '../../scripts/language/lexicon.ts'
import replies from '../../scripts/language/phrases/replies.json' with { type: 'json' }

const lexicons = allLexicons()
const wordings = [...wordingsOf(lexicons, 'orders'), ...wordingsOf(lexicons, 'hints')]
const CONDITIONS = ['alone', 'heading', 'again', 'named']

it('every wording is part of a meaning, and every meaning is made of wordings', () => {
  const used = new Set(lexicons.flatMap(({ meanings }) => meanings.flatMap(({ when }) => when.join(' ').split(' '))))
  expect([...used].filter((name) => !CONDITIONS.includes(name)).sort()).toEqual(wordings.map(({ name }) => name).sort())
})

it('every phrase closes its brackets, and has no empty choice', () => {
  const sources = [
    ...wordings.flatMap(({ phrases, notBeside }) => [phrases, notBeside ?? 'x']),
    ...Object.values(replies.said).map((each) => expanded(each, replies.terms)),
  ]
  for (const source of sources) {
    let rest = source
    for (let before = ''; before !== rest; rest = rest.replace(/\([^()[\]<>]*\)|\[[^()[\]<>]*\]|<[^()[\]<>]*>/g, 'x'))
      before = rest
    expect(rest).not.toMatch(/[()[\]<>{}]/)
    expect(source).not.toMatch(/[|(]\s*[|)]/)
  }
})
