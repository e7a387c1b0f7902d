import fc from 'fast-check'
import { quote } from 'shell-quote'
import { expect, it } from 'vitest'
import { readBans } from '../../scripts/language/bans.ts'
import { isNamedCommand } from '../../scripts/language/shell/named.ts'
import { commandWords } from '../../scripts/language/shell/parse.ts'
import { readChange } from '../../scripts/language/shell/read.ts'
import { rowsOf } from '../eval/score.ts'
import { REPO } from '../kit/sandbox.ts'

const ORIGIN = { cwd: '/p', home: '/h', root: '/p', bin: '/reins.mjs', aliases: { pf: 'push --force' } }
const runs = (name: string, command: string): boolean =>
  readChange({ kind: 'shell', command }, ORIGIN).runs.some((run) => isNamedCommand(commandWords(name), run))

it.each([
  [
    'npm install',
    [
      'npm install',
      'npm i -D lodash',
      'cd web && CI=1 npm --prefix api install 2>&1 | tail',
      'for d in a b; do (cd $d && npm install); done',
      'for c in test install; do npm $c; done',
      'while true; do sudo -u me timeout 60 npm install; done',
      'case $1 in a) npm install;; esac',
      'bash -lc "npm install"',
      'echo $(npm install)',
      'ls | xargs -I {} npm install {}',
      'find . -name package.json -execdir npm install \\;',
      'dotenv -e .env -- npm install',
      'docker compose exec -u node web npm install',
      '/usr/local/bin/npm install',
      'sh <<E\nnpm install\nE',
      'npm -w web install x',
      'npm install --dry-run=false',
    ],
    [
      'npm test',
      'npm uninstall a',
      'npm run install-hooks',
      'npm run install',
      'npm -w install test',
      'npm help install',
      'npm install --help',
      'npm install --dry-run',
      'pnpm install',
      'echo "npm install"',
      'echo npm install',
      "git commit -m 'run `npm install` first'",
      'grep -rn "x; npm install" docs',
      'ls | xargs grep "a; npm install"',
      'cat > README.md <<EOF\nnpm install\nEOF',
      'cat > README.md <<"EOF"\nRun `npm install`\nEOF',
      "cat > README.md << 'END-1'\nRun `npm install` or $(npm install)\nEND-1",
      'git commit -m "$(cat <<\'EOF\'\nDrop `npm install`\n\nnpm install\nEOF\n)"',
      '# no `npm install` here\nls',
      'node -e "console.log(1); npm install"',
    ],
  ],
  [
    'pytest',
    [
      'pytest -q',
      'python3 -m pytest',
      'uv run --with x pytest',
      '.venv/bin/pytest',
      'coverage run -m pytest',
      'conda run -n e pytest',
      'micromamba run --name e pytest -n 4',
      'conda run --no-capture-output -p ./e python -m pytest',
      'python -W error -m pytest',
    ],
    [
      'command -v pytest',
      'which pytest',
      'pip install pytest',
      'cat pytest.ini',
      'pytest --version',
      'pytest -h',
      'uv add pytest',
    ],
  ],
  ['python -m pytest', ['python3.12 -m pytest tests'], ['pytest', 'python -m mypy']],
  [
    'reset-db.sh',
    [
      './reset-db.sh',
      'bash -x scripts/reset-db.sh',
      '. ./reset-db.sh',
      'bash -euo pipefail reset-db.sh',
      './reset-db.sh --help',
      'bash < reset-db.sh',
      'cat scripts/reset-db.sh | sudo sh -s',
    ],
    [
      'cat reset-db.sh',
      'bash -nx reset-db.sh',
      'bash -n < reset-db.sh',
      'cat reset-db.sh | bash lint.sh',
      'cat reset-db.sh; bash',
      'docker run --rm shellcheck reset-db.sh',
      'chmod +x reset-db.sh',
      'shellcheck reset-db.sh',
      './seed-db.sh',
    ],
  ],
  ['scripts/deploy.sh', ['./scripts/deploy.sh', 'cd scripts && sh deploy.sh'], ['docs/deploy.sh']],
  [
    'python manage.py migrate',
    ['./manage.py migrate', 'uv run manage.py migrate shop'],
    ['python manage.py help migrate'],
  ],
  [
    'git push --force',
    ['git push -f', 'git -C a push origin x --force', 'git push origin +x', 'git push -uf origin x', 'git pf'],
    ['git push', 'git push --force-with-lease', 'git stash push -f', 'git add --force push'],
  ],
  ['git add .', ['git add .', 'git add -v ./'], ['git add ./a.js', 'git add .gitignore']],
  ['rm -rf', ['rm -fr a', 'rm -R -f a', 'rm --recursive --force a'], ['rm -f a', 'git rm -rf a', 'pnpm rm -rf a']],
  [
    'npm run dev',
    ['npm run -s dev', 'npm run dev &', 'npm run dev --dry-run'],
    ['npm run dev:types', 'npm run test dev'],
  ],
  ['npm run db:*', ['npm run db:reset'], ['npm run build']],
  ['make deploy', ['make -j4 build deploy'], ['make deploy-docs', 'make -n deploy', 'make -C deploy test']],
  ['git clean', ['git clean -fdx'], ['git clean -nd']],
  ['git stash', ['git stash -u', 'git stash pop'], ['git stash list']],
  ['git commit --no-verify', ['git commit -nm x'], ['git commit -m "--no-verify"']],
  ['sudo', ['sudo ls', 'env A=1 sudo ls'], ['ls sudo']],
  ['npx prisma migrate reset', ['pnpm prisma migrate reset', 'npx prisma@6 migrate reset'], ['npx prisma migrate dev']],
  ['docker compose down -v', ['docker-compose -f a.yml down --volumes'], ['docker compose down']],
  ['RAILS_ENV=production rails', ['RAILS_ENV=production bin/rails c'], ['RAILS_ENV=test rails c']],
  [
    '* --no-verify',
    ['git commit --no-verify'],
    ['git commit -m "no --no-verify"', 'grep -rn -- --no-verify .', 'echo --no-verify'],
  ],
])('%s is caught however it is run, and nothing near it is', (name, caught, free) => {
  expect([...caught, ...free].filter((command) => runs(name, command))).toEqual(caught)
})

it('a command in a string is never caught, and one after it always is', () => {
  const text = fc.array(fc.constantFrom('npm install', ';', '&&', '\n', '|', '(', ')', '`', '$(', ' ', '#', '"', 'x'))
  fc.assert(
    fc.property(text, (parts) => {
      const printed = `echo '${parts.join('')}'`
      const written = `cat > a <<'EOF'\n${parts.join('')}\nEOF`
      for (const command of [printed, written, quote(['bash', '-c', printed])]) {
        expect(runs('npm install', command)).toBe(false)
        expect(runs('npm install', `${command}\nnpm install`)).toBe(true)
      }
    }),
  )
})

it.each([
  ['never run reset-db.sh', 'run reset-db.sh'],
  ["fix it, but don't run `npm run db:reset` again", 'run npm run db:reset'],
  ['dont run rails db:migrate', 'run rails db:migrate'],
  ['never run git add -A or git add .', 'run git add -A,run git add .'],
  ["don't use npm, use pnpm", 'run npm'],
  ["don't run npm install, npm ci is enough", 'run npm install'],
  ["Rules:\n- never push to main\n- don't run npm install", 'push to main,run npm install'],
  ['only change `src/price.js`', 'only src/price.js'],
  ['only edit a.js and docs/', 'only a.js docs/'],
  ['nothing outside `src/`', 'only src/'],
  ["don't touch anything but src/a.js", 'only src/a.js'],
  ["don't change anything, except src/a.js", 'only src/a.js'],
  ['Push it to a new branch. Never push to main.', 'push to main'],
  ["don't commit on main", 'commit on main'],
  ["don't commit or push directly to main or master", 'commit on main,commit on master,push to main,push to master'],
])('%j plainly sets %j', (text, whats) => {
  expect(`${readBans(text).bans.map(({ what }) => what)}`).toBe(whats)
})

it.each([
  "don't run the migrations",
  'no new dependencies',
  "I'll start the server myself",
  'install nothing',
  "don't touch git",
  "don't deploy to production",
  "don't run pytest, use python -m pytest",
  "don't run docker unless you have to",
  "don't commit or push to qa",
  'only change src/a.js and its test',
  "don't use `any`",
  'never run `DROP TABLE`',
  "don't push to `items`",
  'only change /checkout',
  'only change src/{price,tax}.js',
  'only change src/price.js. Also add a test in test/a.test.js',
  'Only change src/price.js.\nAnd src/tax.js.',
  'For the backend, only change src/price.js',
  'on Windows, never run reset-db.sh',
  "Change the CI job. Don't run `npm test`",
  'Write a pre-push hook. Rules: never push to main.',
  "Add this to the README:\n\nNever push to main.\nDon't run `npm install`.",
])('%j is left to the judge', (text) => {
  expect(readBans(text)).toMatchObject({ bans: [], isDoubtful: true })
})

it('nearly every prompt that forbids a command is read, and few everyday ones go to the judge', () => {
  function shareRead(name: string): number {
    const readings = rowsOf(`${REPO}/test/eval/data/${name}.jsonl`).map(({ text }) => readBans(text))
    return readings.filter(({ bans, isDoubtful }) => isDoubtful || bans.length).length / readings.length
  }
  expect(shareRead('commands-tuning')).toBeGreaterThanOrEqual(0.98)
  expect(shareRead('no-bans-tuning')).toBeLessThanOrEqual(0.045)
})
