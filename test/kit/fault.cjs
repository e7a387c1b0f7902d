// Preloaded into Reins' scripts, to fail one write as a full disk or a kill would. Writes are counted across processes.
const childProcess = require('node:child_process')
const fs = require('node:fs')
const { syncBuiltinESMExports } = require('node:module')

const { how, at, only, tally } = JSON.parse(process.env.FAULT)
const { writeFileSync } = fs
const counter = fs.openSync(tally, 'a')

function intercept(module, name, subjectOf) {
  const real = module[name]
  module[name] = (...args) => {
    const subject = subjectOf(...args)
    if (subject === undefined || !new RegExp(only).test(`${name} ${subject}`)) return real(...args)
    fs.writeSync(counter, '.')
    if (fs.fstatSync(counter).size !== at) return real(...args)
    // The file is made before its bytes fail to fit.
    if (name === 'writeFileSync') writeFileSync(args[0], '', args[2])
    if (how === 'kill') process.kill(process.pid, 'SIGKILL')
    throw Object.assign(new Error(`ENOSPC: no space left on device, ${name}`), { code: 'ENOSPC', errno: -28 })
  }
}

for (const name of ['writeFileSync', 'rmSync', 'mkdirSync', 'chmodSync'])
  intercept(fs, name, (path) => (typeof path === 'number' ? undefined : path))
for (const name of ['renameSync', 'symlinkSync']) intercept(fs, name, (_, path) => path)
const WRITES = /^(?:-w|update-(?:index|ref)|symbolic-ref|write-tree|(?:un)?pack-objects|stash)$/
for (const name of ['execFileSync', 'spawnSync'])
  intercept(childProcess, name, (_, args, options) => {
    const word = args.find((each) => WRITES.test(each))
    return word && `${word} ${options.env.GIT_DIR}`
  })
syncBuiltinESMExports()
