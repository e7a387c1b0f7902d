// Compiling is most of what a command costs, so the two that skills call all the time are a small bundle of their own.
const isAboutModes = ['get', 'pace'].includes(process.argv[2] ?? '')
const { run } = await (isAboutModes ? import('./mode-commands.ts') : import('./commands.ts'))
process.exitCode = await run()

export {}
