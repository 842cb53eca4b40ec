import type { Flags, Invocation } from './invocation.js';

/** Does a command's work, and returns its exit code. */
export type Action = (invocation: Invocation, ...args: never[]) => Promise<number>;

export interface CommandSpec {
  /** Its words, then its arguments. */
  usage: string;
  summary: string;
  options?: Record<string, string>;
  /** The options that may be given more than once, and so are lists. */
  repeatable?: string[];
  /** A command's code is loaded only when it runs. Absent for a group of commands. */
  load?: () => Promise<{ run: Action } | { runWithFlags: (flags: Flags, ...args: never[]) => Promise<number> }>;
}

const SELECTION = {
  '--provider <name>': 'use this provider, not the selected one',
  '--model <name>': "use this model, not the provider's selected one",
  '--mode <name>': 'use this mode, not the selected one',
  '--max-steps <number>': 'the most model requests in a turn',
};
const RESUME = { '--resume [id]': "go on with a session (default: this project's last)" };

export const COMMANDS: CommandSpec[] = [
  {
    usage: 'serve',
    summary: 'serve the tools over MCP, on stdio or HTTP',
    options: {
      '--search': 'list a search tool and a call tool in place of the tools',
      '--client <name>': 'the client that starts this server, for doctor to show when it last did',
      '--http': 'serve Streamable HTTP at /mcp',
      '--port <number>': 'the port; 0 picks a free one (default: 8366)',
      '--host <address>': 'the address to listen on (default: 127.0.0.1)',
      '--public-url <url>': 'the URL that clients use, behind a proxy',
      '--allow-host <names>': 'more names to accept in Host and Origin, with commas between',
      '--no-auth': 'ask for no token; on loopback only',
      '--oauth-issuer <url>': "accept this issuer's JWTs in place of the bearer token",
      '--oauth-audience <text>': 'the audience that a JWT must have (default: the public URL)',
      '--oauth-scope <scopes>': 'the scopes that a JWT must have, with commas between',
    },
    load: () => import('./commands/serve.js'),
  },
  { usage: 'tools', summary: 'list the tools, with their token cost', load: () => import('./commands/tools.js') },
  {
    usage: 'call <tool> [json]',
    summary: 'run a tool under the guards; "-" reads the JSON from stdin',
    load: () => import('./commands/call.js'),
  },
  {
    usage: 'console',
    summary: 'manage plugins and try tools in the browser',
    options: {
      '--port <number>': 'the port, on loopback (default: a free one)',
      '--no-open': 'print the address, and open no browser',
    },
    load: () => import('./commands/console.js'),
  },
  {
    usage: 'chat',
    summary: "talk to Tenon's own agent",
    options: { ...RESUME, ...SELECTION },
    load: () => import('./commands/chat.js'),
  },
  {
    usage: 'run [prompt]',
    summary: 'give the agent one message, and print its answer; "-" reads it from stdin',
    options: { '--audio <file>': 'send a recording, through the transcriber', ...RESUME, ...SELECTION },
    load: () => import('./commands/run.js'),
  },
  {
    usage: 'sessions',
    summary: "list this project's sessions, which can be resumed",
    options: { '--all': 'list those of every project' },
    load: () => import('./commands/sessions.js'),
  },
  {
    usage: 'gateway [channels...]',
    summary: 'let messages reach the agent by the channels that are ready, or those named',
    options: SELECTION,
    load: () => import('./commands/gateway.js'),
  },
  {
    usage: 'use [kind] [name]',
    summary: 'select a provider, mode, compactor, transcriber or memory; with no name, list them',
    options: {
      '--model <name>': "the provider's model, from now on",
      '--default': 'drop the selection, and go back to the default',
      '--in-project': "store it in the project's config, not yours",
    },
    load: () => import('./commands/use.js'),
  },
  {
    usage: 'login <provider>',
    summary: "store a provider's key; asks for it, or reads it from stdin",
    load: () => import('./commands/login.js'),
  },
  { usage: 'logout <provider>', summary: "remove a provider's stored key", load: () => import('./commands/logout.js') },
  {
    usage: 'hook <client>',
    summary: "answer an agent's hook event on stdin with the guards' verdict",
    options: {
      '--scope <scope>': 'which hook file this runs from: project or global',
      '--timeout <seconds>': 'deny if there is no verdict by then (default: 20)',
    },
    load: () => import('./commands/hook.js'),
  },
  {
    usage: 'approve <id>',
    summary: 'approve one call that an agent could not ask you about',
    load: () => import('./commands/approve.js'),
  },
  { usage: 'plugin', summary: 'install, switch, write and test plugins' },
  {
    usage: 'plugin list',
    summary: 'list the plugins and their states',
    load: () => import('./commands/plugin-list.js'),
  },
  { usage: 'plugin info <name>', summary: 'show one plugin in full', load: () => import('./commands/plugin-info.js') },
  { usage: 'plugin enable <name>', summary: 'turn a plugin on', load: () => import('./commands/plugin-enable.js') },
  { usage: 'plugin disable <name>', summary: 'turn a plugin off', load: () => import('./commands/plugin-disable.js') },
  {
    usage: 'plugin install <source>',
    summary: 'install a plugin from a folder, a .zip, a .tgz, npm or git',
    options: { '--allow-scripts': 'run the install scripts of the plugin and its dependencies' },
    load: () => import('./commands/plugin-install.js'),
  },
  {
    usage: 'plugin update [name]',
    summary: 'fetch one installed plugin again, or all of them',
    options: { '--allow-scripts': 'run the install scripts of the plugin and its dependencies' },
    load: () => import('./commands/plugin-update.js'),
  },
  {
    usage: 'plugin uninstall <name>',
    summary: 'remove one of your plugins',
    options: { '--purge': 'also delete its settings, credentials and data' },
    load: () => import('./commands/plugin-uninstall.js'),
  },
  {
    usage: 'plugin link <dir>',
    summary: 'use a plugin from its own folder, so that edits apply at once',
    load: () => import('./commands/plugin-link.js'),
  },
  {
    usage: 'plugin new <dir>',
    summary: 'start a plugin of your own, in TypeScript',
    options: { '--name <name>': "its package name (default: the folder's)" },
    load: () => import('./commands/plugin-new.js'),
  },
  {
    usage: 'plugin test [name-or-dir]',
    summary: "run a plugin's tests, then check it as users will get it",
    load: () => import('./commands/plugin-test.js'),
  },
  {
    usage: 'plugin pack [dir]',
    summary: 'write an npm tarball and a self-contained zip',
    options: { '--out <dir>': "where to write them (default: the plugin's folder)" },
    load: () => import('./commands/plugin-pack.js'),
  },
  {
    usage: 'plugin reload',
    summary: 'read the plugins again, and have running servers load what has changed',
    load: () => import('./commands/plugin-reload.js'),
  },
  { usage: 'mcp', summary: 'mount other MCP servers as plugins' },
  {
    usage: 'mcp add <name> [command...]',
    summary: 'mount a server, by its command (after "--") or by --url',
    options: {
      '--env <NAME=VALUE>': 'give the command a variable; NAME alone passes yours on',
      '--cwd <dir>': 'start the command in this folder',
      '--url <url>': 'the address of an HTTP server',
      '--header <header>': 'send "Name: value" with each request',
      '--in-project': "store it in the project's config, not yours",
    },
    repeatable: ['--env', '--header'],
    load: () => import('./commands/mcp-add.js'),
  },
  {
    usage: 'mcp import <file>',
    summary: "mount the servers in another client's config file",
    options: { '--in-project': "store them in the project's config, not yours" },
    load: () => import('./commands/mcp-import.js'),
  },
  {
    usage: 'mcp remove <name>',
    summary: 'remove a mounted server and its credentials',
    options: { '--in-project': "remove it from the project's config, not yours" },
    load: () => import('./commands/mcp-remove.js'),
  },
  { usage: 'config', summary: "read and change plugins' settings" },
  {
    usage: 'config get <plugin> [key]',
    summary: 'show settings, with credentials masked',
    load: () => import('./commands/config-get.js'),
  },
  {
    usage: 'config set <plugin> <key> [value]',
    summary: 'change a setting; with no value, asks for it or reads it from stdin',
    options: { '--global': 'for a per-project setting, set your default for all projects' },
    load: () => import('./commands/config-set.js'),
  },
  {
    usage: 'config unset <plugin> <key>',
    summary: 'remove a setting',
    options: { '--global': 'for a per-project setting, remove your default' },
    load: () => import('./commands/config-unset.js'),
  },
  {
    usage: 'connect <client>',
    summary: 'register the server and the hooks with claude-code, claude-desktop, codex, cursor, vscode or gemini',
    options: { '--global': 'for all your projects', '--dry-run': 'show the changes, and make none' },
    load: () => import('./commands/connect.js'),
  },
  {
    usage: 'disconnect <client>',
    summary: 'take out what connect added',
    options: { '--global': 'the connection for all your projects', '--dry-run': 'show the changes, and make none' },
    load: () => import('./commands/disconnect.js'),
  },
  { usage: 'license', summary: 'activate, show and issue the licences that unlock pro plugins' },
  {
    usage: 'license activate [licence]',
    summary: 'store a licence, given as text or a file; with neither, asks for it or reads it from stdin',
    options: { '--public-key <file>': "also store the distributor's public key, which checks it" },
    load: () => import('./commands/license-activate.js'),
  },
  {
    usage: 'license show',
    summary: 'show the licence and the team, and whether pro plugins run',
    load: () => import('./commands/license-show.js'),
  },
  {
    usage: 'license deactivate',
    summary: 'remove the licence',
    load: () => import('./commands/license-deactivate.js'),
  },
  {
    usage: 'license keygen [dir]',
    summary: 'make a key pair, to issue licences with',
    load: () => import('./commands/license-keygen.js'),
  },
  {
    usage: 'license issue <holder>',
    summary: 'sign a licence, and print it',
    options: {
      '--key <file>': 'the private key (default: license-private.pem)',
      '--tier <tier>': 'free, pro or team (default: pro)',
      '--days <number>': 'how long it lasts (default: for ever)',
    },
    load: () => import('./commands/license-issue.js'),
  },
  {
    usage: 'doctor',
    summary: 'start every plugin and connection, and show each problem with its fix',
    load: () => import('./commands/doctor.js'),
  },
  {
    usage: 'trust',
    summary: "let this project's plugins and config count",
    options: { '--revoke': 'withdraw the trust' },
    load: () => import('./commands/trust.js'),
  },
  {
    usage: 'completion <shell>',
    summary: 'print the script that completes tenon in bash, zsh, fish or powershell',
    load: () => import('./commands/completion.js'),
  },
];
