import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    testTimeout: 120_000,
    expect: { poll: { timeout: 60_000 } },
    setupFiles: ['./kit/setup.ts'],
    maxWorkers: 2,
    isolate: false,
    chaiConfig: { truncateThreshold: 400 },
  },
})
