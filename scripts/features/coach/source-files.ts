import { baseName } from '../../text/names.ts'

const CODE = new Set(
  `ts tsx mts cts js jsx mjs cjs vue svelte astro py pyi pyx ipynb go rs java kt kts scala groovy c h cc cpp cxx hpp hh m mm cs fs fsx vb swift dart rb php pl pm lua r jl
  ex exs erl hrl hs ml mli clj cljs cljc elm zig nim cr d v sv vhd sol sh bash zsh fish ps1 bat cmd sql html htm css scss sass less tf asm s f90 f pas lisp scm rkt el vim gd glsl wgsl hlsl cu
  proto graphql gql prisma erb ejs jsp cshtml razor tcl awk coffee gleam odin mojo ada adb cob`.split(/\s+/),
)
/** Build manifests that happen to be written in a programming language. */
const MANIFEST =
  /^(?:setup\.py|build\.gradle\.kts|settings\.gradle\.kts|mix\.exs|package\.swift|build\.zig|project\.clj|[\w.-]+\.config\.[cm]?[jt]s|\.\w+rc\.[cm]?js)$/i
const TEST_NAME = /[._-](?:tests?|specs?)\.\w+$|^(?:tests?|conftest)[._]|[a-z\d](?:Tests?|Spec|IT)\.\w+$/
const TEST_FOLDER = /(?:^|[\\/])(?:tests?|specs?|__tests__|e2e|testdata)[\\/]/i

export const extensionOf = (path: string): string => /\.([^.\\/]+)$/.exec(path)?.[1]?.toLowerCase() ?? ''

/** Code, as against notes, docs, data and manifests. */
export const isSource = (path: string): boolean => CODE.has(extensionOf(path)) && !MANIFEST.test(baseName(path))

/** `path` is relative to the project, so that a project under some `test/` folder is not all tests. */
export const isTest = (path: string): boolean =>
  TEST_NAME.test(baseName(path)) || (TEST_FOLDER.test(path) && !path.includes('..'))
