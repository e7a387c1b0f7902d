import { basename } from 'pathe'

const CODE = new Set(
  `ts tsx mts cts js jsx mjs cjs vue svelte astro py pyi pyx ipynb go rs java kt kts scala groovy c h cc cpp cxx hpp hh m mm cs fs fsx vb swift dart rb php pl pm lua r jl
  ex exs erl hrl hs ml mli clj cljs cljc elm zig nim cr d v sv vhd sol sh bash zsh fish ps1 bat cmd sql html htm css scss sass less tf asm s f90 f pas lisp scm rkt el vim gd glsl wgsl hlsl cu
  proto graphql gql prisma erb ejs jsp cshtml razor tcl awk coffee gleam odin mojo ada adb cob`.split(/\s+/),
)
/** Build manifests that happen to be written in a programming language. */
const MANIFEST =
  /^(?:setup\.py|build\.gradle\.kts|settings\.gradle\.kts|mix\.exs|package\.swift|build\.zig|project\.clj|[\w.-]+\.config\.[cm]?[jt]s|\.\w+rc\.[cm]?js)$/i
const TEST_NAME =
  /[._-](?:(?:unit)?tests?|specs?)\.\w+$|\.(?:cy\.[jt]sx?|snap|feature|bats)$|^(?:tests?|conftest)[._]|[a-z\d](?:Tests?|Spec|IT)\.\w+$/
const NAMED_TEST = /[._-](?:test|spec)\.\w+$|^test_|[a-z\d](?:Tests?|Spec)\.\w+$/
const TEST_FOLDER = /(?:^|[\\/])(?:tests?|specs?|__(?:tests|snapshots|mocks)__|e2e|cypress|testdata)[\\/]/i
/** `App.Tests/`, `AppUITests/`, `unit_tests/`, `androidTest/`, and Perl's `t/a.t`. */
const TEST_PROJECT = /(?:Tests|\.Test|[_-]tests|(?:android|integration)Test)[\\/]|(?:^|[\\/])t[\\/].*\.t$/

export const extensionOf = (path: string): string => /\.([^.\\/]+)$/.exec(path)?.[1]?.toLowerCase() ?? ''

/** Code, as against notes, docs, data and manifests. */
export const isSource = (path: string): boolean => CODE.has(extensionOf(path)) && !MANIFEST.test(basename(path))

/** `path` is relative to the project, so that a project under some `test/` folder is not all tests. */
export const isTest = (path: string): boolean =>
  TEST_NAME.test(basename(path)) || ((TEST_FOLDER.test(path) || TEST_PROJECT.test(path)) && !path.includes('..'))

/** Whether its name says that a file holds tests. `test.sh` may only run them. */
export const hasTestName = (path: string): boolean => NAMED_TEST.test(basename(path))

const NOT_CODE =
  /^(?:te?xt|plain(?:text)?|console|output|logs?|terminal|shell-?session|stdout|stderr|tap|pseudo(?:code)?|markdown|md|csv|json[cl]?|ya?ml|toml|ini)$/i
const OUTPUT_LINE =
  /^\s*(?:[$>✓✔✗✕✖×●ℹ#] |(?:not )?ok\b|PASS|FAIL|at \S|File "|Traceback|E {3}|\[?\d{4}-\d\d|\[?\d\d:\d\d|\[?(?:INFO|WARN|ERROR|DEBUG)|\w*(?:Error|Exception)\b|(?:Tests?|Expected|Received)\b.*:|[=-]{4}|\d+ (?:pass|fail))/i
const CODE_LINE =
  /[;{}]\s*$|^\s*(?:def|class|fn|func|function|import|return|const|let|var|for|if|while)\b.*[:=({]|^\s*[\w.[\]]+ [-+:]?= /

/** Whether a fenced block is a program, as against output, a log or data. */
export function isCode(source: string, language = ''): boolean {
  if (NOT_CODE.test(language)) return false
  const rows = source.split('\n').filter((line) => line.trim())
  const share = (shape: RegExp) => rows.filter((line) => shape.test(line.slice(0, 300))).length / rows.length
  const isMarked = language !== '' && !/^(?:ba|z)?sh(?:ell)?$/i.test(language)
  return isMarked || share(CODE_LINE) > Math.max(0.2, share(OUTPUT_LINE))
}
