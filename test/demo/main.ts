import { startModel } from '../kit/model.ts'
import { makeSandbox } from '../kit/sandbox.ts'
import { interact } from './interactive.ts'
import { play } from './play.ts'
import { SAMPLE, TOUR } from './tour.ts'

const box = makeSandbox('shop')
for (const [name, content] of Object.entries(SAMPLE)) box.put(name, content)

console.log('This is the real Claude Code with Reins, in a scratch project and a scratch home.')
console.log('A scripted model stands in for Claude, so no account is needed. It is written to disobey.')

try {
  if (process.stdin.isTTY && process.stdout.isTTY) await interact(box, TOUR)
  else {
    const model = await startModel()
    await play(box, model, TOUR).finally(model.close)
  }
} finally {
  box.remove()
}
