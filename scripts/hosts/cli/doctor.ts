import { spawnSync } from 'node:child_process'
import { accessSync, constants, existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { FEATURES } from '../../app/features.ts'
import { recordsOf } from '../../app/session.ts'
import { readEntries } from '../../features/away/decision-log.ts'
import { readMemory } from '../../features/coach/memory.ts'
import { isTurnedOff, OFF } from '../../features/modes/off.ts'
import { judgeWarning } from '../../kernel/judge.ts'
import { readDefaults } from '../../modes/defaults-file.ts'
import { readIntent } from '../../modes/intent-file.ts'
import { readPace } from '../../modes/state-file.ts'
import { readRuns } from '../../session/run-files.ts'
import { causeOf } from '../../store/causes.ts'
import { outputOf } from '../../store/programs.ts'
import { OWN_FOLDER, type Project } from '../../store/project.ts'
import { lines } from '../../text/plain.ts'
import { findProgram } from './client.ts'
import { type Call, FAILED, report } from './command.ts'
import { runOnNode } from './node.ts'
import { OLDEST_CLIENT, PLUGIN_ROOT, projectOf, sessionIdOf } from './session.ts'

interface Finding {
  /** A note is worth knowing; a problem needs mending. */
  level: 'ok' | 'note' | 'problem'
  text: string
}

const ok = (text: string): Finding => ({ level: 'ok', text })
const note = (text: string): Finding => ({ level: 'note', text })
const problem = (text: string): Finding => ({ level: 'problem', text })

const WITHOUT_MOD = 'The /reins:… commands still save modes and brief the agent, but nothing is enforced.'

function mod(): Finding {
  if (process.env.REINS_GUARDED) return ok('The mod is enforcing in this session.')
  if (process.env.CLAUDECODE || process.env.CLAUDE_CODE_SESSION_ID)
    return problem(
      `The mod is not running in this session: the client is older than ${OLDEST_CLIENT}, mods are off, or the plugin is disabled. ${WITHOUT_MOD}`,
    )
  return note(
    'This is not a Claude Code session, so nothing is enforced here. Inside one, /reins shows whether the mod runs.',
  )
}

function client(): Finding {
  const path = findProgram('claude')
  if (!path) return note('There is no `claude` on PATH, which `reins dispatch` needs.')
  const version = /\d+\.\d+\.\d+/.exec(
    spawnSync(path, ['--version'], { encoding: 'utf8', timeout: 10_000 }).stdout ?? '',
  )?.[0]
  if (!version) return problem(`${path} does not tell its version.`)
  const isOld = version.localeCompare(OLDEST_CLIENT, 'en', { numeric: true }) < 0
  return isOld
    ? problem(
        `Claude Code ${version} is too old for the mod, which needs ${OLDEST_CLIENT} or later. Run \`claude update\`.`,
      )
    : ok(`Claude Code ${version}.`)
}

const node = (): Finding =>
  findProgram('node')
    ? ok(`Node ${process.versions.node}.`)
    : problem(
        'There is no `node` on PATH. With the mod, everything but /run-skill and /reins revert works; without it, no command does.',
      )

async function git(): Promise<Finding> {
  try {
    return ok((await outputOf(runOnNode, { argv: ['git', '--version'] })).trim())
  } catch (error) {
    return note(`Nothing can be measured or reverted: ${causeOf(error)}.`)
  }
}

function install(): Finding {
  const missing = [
    '.claude-plugin/plugin.json',
    'hooks/hooks.json',
    'dist/mod.mjs',
    'dist/commands.mjs',
    'dist/mode-commands.mjs',
    'dist/skill-loader.mjs',
    'dist/history.mjs',
    '.claude/commands/pace.md',
  ].filter((name) => !existsSync(join(PLUGIN_ROOT, name)))
  return missing.length ? problem(`${PLUGIN_ROOT} lacks ${missing.join(', ')}. Install Reins again.`) : ok(PLUGIN_ROOT)
}

async function writeFault(project: Project): Promise<string | undefined> {
  let folder = join(project.root, OWN_FOLDER)
  while (!existsSync(folder)) folder = dirname(folder)
  try {
    if ((await project.files.stat(folder))?.kind !== 'dir')
      return `${folder} is a file, so nothing can be saved under it.`
    accessSync(folder, constants.W_OK)
    return undefined
  } catch (error) {
    return `${OWN_FOLDER} cannot be written (${causeOf(error)}), so modes last only for the session.`
  }
}

async function files(project: Project, session: string | undefined): Promise<Finding[]> {
  const sessionFault = async () => {
    const fault = session && (await recordsOf(FEATURES, project).read(session)).fault
    return fault && `The record of this session cannot be read: ${fault}.`
  }
  const lookups = [
    readPace(project).then(({ warning }) => warning),
    readIntent(project).then(({ warning }) => warning),
    readDefaults(project).then(({ warnings }) => warnings.join(' ')),
    readMemory(project).then(({ warning }) => warning),
    readEntries(project).then(({ warnings }) => warnings[0]),
    readRuns(project).then(({ warnings }) => warnings[0]),
    sessionFault(),
    writeFault(project),
  ]
  const faults = (await Promise.all(lookups.map((lookup) => lookup.catch(causeOf)))).filter(Boolean)
  return faults.length ? faults.map((text = '') => problem(text)) : [ok(`Nothing is wrong in ${project.root}.`)]
}

export async function runDoctor(call: Call): Promise<number> {
  const project = await projectOf(call)
  const [judge, isOff] = [await judgeWarning(project), await isTurnedOff(project)]
  const findings = {
    mod: isOff ? note(OFF) : mod(),
    client: client(),
    node: node(),
    git: await git(),
    install: install(),
    judge: judge ? problem(judge) : [],
    files: await files(project, sessionIdOf(call)),
  }
  const checks = Object.entries(findings).flatMap(([name, found]) => [found].flat().map((each) => ({ name, ...each })))
  const text = lines(...checks.map(({ name, level, text }) => `${level.padEnd(8)} ${name.padEnd(8)} ${text}`))
  report(call, { enforcing: !isOff && Boolean(process.env.REINS_GUARDED), checks }, text)
  return checks.some(({ level }) => level === 'problem') ? FAILED : 0
}
