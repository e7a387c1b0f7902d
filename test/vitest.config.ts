import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: { testTimeout: 120_000, setupFiles: ['./kit/seed.ts'], maxWorkers: 2, chaiConfig: { truncateThreshold: 400 } },
})
