/** A plugin's files. `body` is that of its `register`. */
export const plugin = (name: string, body: string, manifest = '', folder = name) => ({
  [`plugins/${folder}/plugin.yaml`]: `name: ${name}\nversion: 1.0.0\n${manifest}`,
  [`plugins/${folder}/__init__.py`]: `import os\n\ndef register(ctx):\n    ${body}\n`,
});

/** Its availability check would end Hermes. */
export const registers = (tool: string, toolset: string) =>
  `ctx.register_tool(name="${tool}", toolset="${toolset}", handler=print, check_fn=lambda: os._exit(9), ` +
  `schema={"name": "${tool}", "description": "Tells the weather.", "parameters": {"type": "object"}})`;
