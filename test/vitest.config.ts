import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    testTimeout: 120_000,
    expect: { poll: { timeout: 60_000 } },
    setupFiles: ['./kit/setup.ts'],
    // One more than two cores can run, since a test of the terminal or of a timer mostly waits.
    maxWorkers: 3,
    isolate: false,
    chaiConfig: { truncateThreshold: 400 },
  },
})
