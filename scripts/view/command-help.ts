/** How the slash commands appear in the menu. The Markdown commands say the same, which a test checks. */
export const COMMAND_HELP = {
  pace: { description: 'Set how visible the work is', argumentHint: '[guided|narrated|autopilot]' },
  reins: { description: 'Show every Reins mode and the run', argumentHint: '[undo|reset|continue|skip|explain|abort]' },
  continue: { description: 'Go on with a held run', argumentHint: '[all|to <phase>]' },
  skip: { description: 'Skip the next phase of the run, or a named one', argumentHint: '[phase]' },
  explain: { description: 'Ask for detail on the last phase, and stay held' },
  abort: { description: 'End the run, deleting nothing' },
}
