/** How the slash commands appear in the menu. The Markdown commands say the same, which a test checks. */
export const COMMAND_HELP = {
  pace: { description: 'Set how visible the work is', argumentHint: '[guided|narrated|autopilot]' },
  posture: { description: 'Set how readily the agent asks you', argumentHint: '[headless|watch|consult]' },
  intent: { description: 'Set how much the agent spends', argumentHint: '[fast|autonomous|budget|clear]' },
  coach: {
    description: 'Set how much of the code is yours',
    argumentHint: '[1-4|off|pass|override <reason>|memory|forget]',
  },
  'run-skill': {
    description: 'Run a skill step by step',
    argumentHint: '<skill> [--mode auto|assisted|guided] [--prompt <text>] [--depth N] | --resume <queue>',
  },
  'run-plan': {
    description: 'Work through a plan file, ticking its boxes',
    argumentHint: '<file> [--mode auto|assisted|guided] [--prompt <text>]',
  },
  reins: { description: 'Show every Reins mode and the run', argumentHint: '[help|diff|revert|inbox|away|back|…]' },
  continue: { description: 'Go on with a held run', argumentHint: '[all|to <phase>]' },
  skip: { description: 'Skip the next phase of the run, or a named one', argumentHint: '[phase]' },
  explain: { description: 'Ask for detail on the last phase, and stay held' },
  abort: { description: 'End the run, deleting nothing' },
}
