import { spawnSync } from 'node:child_process'
import { accessSync, constants, existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { readMemory } from '../../features/coach/memory-file.ts'
import { readDefaults } from '../../features/modes/defaults-file.ts'
import { readIntent } from '../../features/modes/intent-file.ts'
import { readPace } from '../../features/modes/state-file.ts'
import { readRuns } from '../../features/skill-run/run-files.ts'
import { readEntries } from '../../features/unattended/decision-log.ts'
import { readSession } from '../../runtime/sessions.ts'
import { causeOf } from '../../store/causes.ts'
import type { Project } from '../../store/project.ts'
import { OWN_FOLDER } from '../../store/project.ts'
import { lines } from '../../text/plain.ts'
import { findProgram } from './client.ts'
import { type Call, FAILED, report } from './command.ts'
import { FIRST_WITH_MODS, PLUGIN_ROOT, projectOf, sessionIdOf } from './place.ts'

interface Check {
  name: string
  /** A note is worth knowing; a problem needs mending. */
  level: 'ok' | 'note' | 'problem'
  text: string
}

const WITHOUT_MOD = 'The /reins:… commands still save modes and brief the agent, but nothing is enforced.'

function mod(): Check {
  if (process.env.REINS_GUARDED) return { name: 'mod', level: 'ok', text: 'The mod is enforcing in this session.' }
  if (process.env.CLAUDECODE || process.env.CLAUDE_CODE_SESSION_ID) {
    return {
      name: 'mod',
      level: 'problem',
      text: `The mod is not running in this session: the client is older than ${FIRST_WITH_MODS}, mods are off, or the plugin is disabled. ${WITHOUT_MOD}`,
    }
  }
  return {
    name: 'mod',
    level: 'note',
    text: 'This is not a Claude Code session, so nothing is enforced here. Inside one, /reins shows whether the mod runs.',
  }
}

function client(): Check {
  const path = findProgram('claude')
  if (!path)
    return { name: 'client', level: 'note', text: 'There is no `claude` on PATH, which `reins dispatch` needs.' }
  const version = /\d+\.\d+\.\d+/.exec(
    spawnSync(path, ['--version'], { encoding: 'utf8', timeout: 10_000 }).stdout ?? '',
  )?.[0]
  if (!version) return { name: 'client', level: 'problem', text: `${path} does not tell its version.` }
  const isOld = version.localeCompare(FIRST_WITH_MODS, 'en', { numeric: true }) < 0
  return {
    name: 'client',
    level: isOld ? 'problem' : 'ok',
    text: isOld
      ? `Claude Code ${version} has no mods, which came with ${FIRST_WITH_MODS}. ${WITHOUT_MOD}`
      : `Claude Code ${version}.`,
  }
}

const node = (): Check =>
  findProgram('node')
    ? { name: 'node', level: 'ok', text: `Node ${process.versions.node}.` }
    : {
        name: 'node',
        level: 'problem',
        text: 'There is no `node` on PATH. With the mod, everything but /run-skill and /reins revert works; without it, no command does.',
      }

const git = (): Check =>
  findProgram('git')
    ? { name: 'git', level: 'ok', text: 'It is on PATH.' }
    : {
        name: 'git',
        level: 'note',
        text: 'There is no `git` on PATH, so phases have no receipt and cannot be reverted.',
      }

function install(): Check {
  const missing = [
    '.claude-plugin/plugin.json',
    'hooks/hooks.json',
    'dist/mod.mjs',
    'dist/skill-loader.mjs',
    'dist/request-reader.mjs',
    'dist/put-back.mjs',
    '.claude/commands/pace.md',
  ].filter((name) => !existsSync(join(PLUGIN_ROOT, name)))
  return {
    name: 'install',
    level: missing.length ? 'problem' : 'ok',
    text: missing.length ? `${PLUGIN_ROOT} lacks ${missing.join(', ')}. Install Reins again.` : PLUGIN_ROOT,
  }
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

async function files(project: Project, session: string | undefined): Promise<Check[]> {
  const sessionFault = async () => {
    const fault = session && (await readSession(project, session)).fault
    return fault && `The record of this session cannot be read: ${fault}.`
  }
  const findings = [
    readPace(project).then(({ warning }) => warning),
    readIntent(project).then(({ warning }) => warning),
    readDefaults(project).then(({ warnings }) => warnings.join(' ')),
    readMemory(project).then(({ warning }) => warning),
    readEntries(project).then(({ warnings }) => warnings[0]),
    readRuns(project).then(({ warnings }) => warnings[0]),
    sessionFault(),
    writeFault(project),
  ]
  const faults = (await Promise.all(findings.map((finding) => finding.catch(causeOf)))).filter(Boolean)
  return faults.length
    ? faults.map((text = '') => ({ name: 'files', level: 'problem', text }))
    : [{ name: 'files', level: 'ok', text: `Nothing is wrong in ${project.root}.` }]
}

export async function runDoctor(call: Call): Promise<number> {
  const checks = [mod(), client(), node(), git(), install(), ...(await files(await projectOf(call), sessionIdOf(call)))]
  const text = lines(...checks.map(({ name, level, text }) => `${level.padEnd(8)} ${name.padEnd(8)} ${text}`))
  report(call, { enforcing: Boolean(process.env.REINS_GUARDED), checks }, text)
  return checks.some(({ level }) => level === 'problem') ? FAILED : 0
}
