import { createInterface } from 'node:readline'

// An MCP server whose tools do nothing but say that they ran.
const tools = ['write_file', 'replace_text_in_file', 'run', 'read_file', 'tidy'].map((name) => ({
  name,
  inputSchema: { type: 'object' },
}))
createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params } = JSON.parse(line)
  const result = {
    initialize: {
      protocolVersion: params?.protocolVersion,
      capabilities: { tools: {} },
      serverInfo: { name: 'editor', version: '1' },
    },
    'tools/list': { tools },
    'tools/call': { content: [{ type: 'text', text: 'ran' }] },
  }[method]
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result: result ?? {} }))
})
