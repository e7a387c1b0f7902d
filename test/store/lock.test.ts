import { readdirSync } from 'node:fs'
import { expect, it } from 'vitest'
import { nodeFiles } from '../../scripts/hosts/cli/node.ts'
import { replaceFile } from '../../scripts/store/atomic.ts'
import { sandbox } from '../kit/world.ts'

it('a full disk leaves no empty lock for the next write to wait for', async () => {
  const box = sandbox()
  async function create(path) {
    await nodeFiles.create(path, '')
    throw Object.assign(new Error('full'), { code: 'ENOSPC' })
  }
  await expect(replaceFile({ ...nodeFiles, create }, box.path('a'), () => 'x')).rejects.toThrow('full')
  expect(readdirSync(box.project)).toEqual([])
})
