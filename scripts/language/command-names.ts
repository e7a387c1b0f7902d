import { isCommandName } from './shell/named.ts'

// Tells a command that a person names, such as "npm install", from one that they describe, such as "the migrations".

/** Programs whose names are no English words, and no languages. */
export const PROGRAMS =
  '(?:npm|npx|pnpm|yarn|bunx?|pip3?|uv|poetry|conda|pytest|tox|jest|vitest|playwright|cypress|eslint|prettier|tsc|git|gh|docker(?:-compose)?|podman|kubectl|helm|terraform|pulumi|ansible(?:-playbook)?|aws|gcloud|vercel|netlify|firebase|supabase|wrangler|heroku|prisma|alembic|psql|mysql|cargo|gradle|mvn|dotnet|composer|rake|xcodebuild|brew|apt(?:-get)?|sudo|ssh|curl|wget|rm|sed|grep|chmod|systemctl)'

const IS_PROGRAM = new RegExp(`^${PROGRAMS}$`)
/** These are programs only with more words after them: "make deploy", "go generate". */
const LEADS_COMMAND = /^(?:make|go|rails|bundle|python3?|node|php|bash|sh|mix|flutter|pod)$/
const SCRIPT = /^\.{0,2}\/\S+$|^[\w./-]+\.(?:sh|py|rb|[cm]?[jt]s|ps1|bat|php|pl)$|^(?:bin|scripts)\/\S+$/
const ENGLISH =
  /^(?:the|an?|any|my|our|your|this|that|these|those|it|its|them|in|on|at|to|for|with|without|from|by|of|as|is|are|was|if|when|while|after|before|since|cause|cos|bc|i|im|ill|we|you|they|directly|locally|manually|globally|commands?|tests|scripts?|stuff|things|anything|everything|every|each|just|only|please|pls|too|twice|first|itself|use|instead|ever|cli|containers?|migrations|changes|builds|deploys|installs)$/i
const KIND_OF_COMMAND = /^(?:migrations?|tests|deploys|deployments?|servers?|builds|installs|dependencies|new)$/i

/** Whether words that were given as a command only describe one. */
export function describesCommands(text: string): boolean {
  const [first = ''] = text.split(' ')
  if (/^(?:at|as|bc|script)$/.test(first) || IS_PROGRAM.test(first) || LEADS_COMMAND.test(first)) return false
  return (
    ENGLISH.test(first) || KIND_OF_COMMAND.test(first) || /^(?:database|db|unit|e2e|dev) \w+(?:s|server)$/.test(text)
  )
}

/** The command that some words of a message plainly name, in backticks or not. */
export function commandIn(words: string): string | undefined {
  const inCode = /^`([^`]+)`$/.exec(words)?.[1]?.trim()
  if (inCode) return isCommandName(inCode) && !/[(){}]|^[A-Z]+ /.test(inCode) ? inCode : undefined
  const [first = '', ...rest] = words.split(' ')
  const isProgram = IS_PROGRAM.test(first) || SCRIPT.test(first) || (LEADS_COMMAND.test(first) && rest.length > 0)
  const isPlain = rest.length <= 4 && rest.every((word) => /^[\w./:=@*-]+$/.test(word) && !ENGLISH.test(word))
  return isProgram && isPlain ? words : undefined
}
