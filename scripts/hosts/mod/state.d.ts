declare module 'claude-code' {
  interface PluginState {
    reins: { session: string }
  }
}
