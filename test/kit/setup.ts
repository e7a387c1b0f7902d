import fc from 'fast-check'

// Node reads these certificates at each start, which triples the cost of a script. No test uses TLS.
delete process.env.NODE_EXTRA_CA_CERTS

// Property tests give the same result on every run. Set SEED to look elsewhere.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 20260101) })
