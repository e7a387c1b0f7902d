import fc from 'fast-check'

// Property tests give the same result on every run. Set SEED to look elsewhere.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 20260101) })
