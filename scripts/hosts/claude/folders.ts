import { readIfThere, utf8 } from '../../store/files.ts'
import type { ClientFolders, User } from '../../store/project.ts'
import { fileName } from '../../text/paths.ts'

/** Where Claude Code keeps things. */
const CLAUDE_FOLDERS: ClientFolders = {
  worktrees: '.claude/worktrees/',
  scratch: /^(?:\/private)?(?:\/var)?\/tmp\/claude[^/]*\//,
  bookkeeping:
    /^(?:projects|plans|todos|tasks|teams|sessions|session-env|shell-snapshots|file-history|backups|debug|ide|statsig|telemetry|history\.jsonl|(?:\w+-)?cache(?:\.json)?|\.(?:credentials|claude)\.json.*)$/,

  async startedIn({ files, home, configDir }) {
    const lists = [home, configDir].map((base) =>
      readIfThere(files, `${base}/.claude.json`)
        .then((bytes) => Object.keys(JSON.parse(utf8(bytes)).projects))
        .catch(() => []),
    )
    return (await Promise.all(lists)).flat()
  },

  // Each line of a transcript names its working folder.
  async ofSession({ files, configDir }, id) {
    const transcripts = (await files.list(`${configDir}/projects`)).map(({ name }) =>
      readIfThere(files, `${configDir}/projects/${name}/${fileName(id)}.jsonl`).catch(() => undefined),
    )
    const text = (await Promise.all(transcripts)).map(utf8).join('')
    const quoted = new Set([...text.matchAll(/"cwd":("(?:[^"\\]|\\.)*")/g)].map(([, path = '']) => path))
    return [...quoted].map((path) => JSON.parse(path))
  },
}

/** `custom` is the value of CLAUDE_CONFIG_DIR. */
export const claudeUser = (home: string, custom?: string): User => ({
  home,
  configDir: custom || `${home}/.claude`,
  client: CLAUDE_FOLDERS,
})
