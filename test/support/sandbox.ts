import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const CLI = fileURLToPath(new URL('../../packages/cli/bin/tenon.js', import.meta.url));

/** A plugin's entry: `body` is the inside of its definition, and `prelude` runs at import. */
export const pluginSource = (body, prelude = '') =>
  `import { definePlugin, defineTool, z } from '@tenon/sdk';\n${prelude}\nexport default definePlugin({ name: 'unnamed', ${body} });\n`;

/** The source of a tool that takes any object. */
export const toolSource = (name, handler = `() => '${name} ran'`, more = '') =>
  `defineTool({ name: '${name}', description: 'A tool.', inputSchema: z.looseObject({}), handler: ${handler}, ${more} })`;

/** A temporary HOME, Tenon home and project, removed when the test ends. The bundled plugins are off unless asked for. */
export function sandbox({ bundled = false, onEnd = onTestFinished } = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'tenon-test-')));
  onEnd(() => rmSync(root, { recursive: true, force: true, maxRetries: 5 }));
  const home = join(root, 'tenon-home');
  const project = join(root, 'project');
  const env = {
    PATH: process.env.PATH,
    HOME: root,
    USERPROFILE: root,
    TENON_HOME: home,
    TENON_BUNDLED: bundled ? '1' : '0',
  };
  const marks = join(root, 'marks.log');
  let marksTaken = 0;

  /** Writes files under `dir`. Anything but text or bytes is written as JSON. */
  const write = (dir, files) => {
    for (const [name, body] of Object.entries(files)) {
      const path = resolve(root, dir, name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(
        path,
        typeof body === 'string' || body instanceof Uint8Array ? body : JSON.stringify(body, null, 2),
      );
    }
    return resolve(root, dir);
  };
  const readJson = (...path) => JSON.parse(readFileSync(resolve(root, ...path), 'utf8'));
  write(project, { 'package.json': { name: 'project', private: true } });

  /** Writes a plugin package. `manifest` adds to its `plugin` field, `json` to the rest of its package.json. */
  const pluginAt = (dir, name, source, { entry = 'index.js', manifest = {}, json = {}, files = {} } = {}) =>
    write(dir, {
      'package.json': {
        name,
        version: '1.0.0',
        type: 'module',
        plugin: { entry: `./${entry}`, ...manifest },
        peerDependencies: { '@tenon/sdk': '*' },
        ...json,
      },
      [entry]: source,
      ...files,
    });

  /** Starts `tenon`. `done` gives its exit code and output. */
  const start = (args, options = {}) => {
    const child = spawn(process.execPath, [CLI, ...args], {
      cwd: options.cwd ?? project,
      env: { ...env, ...options.env },
    });
    onEnd(() => void child.kill('SIGKILL'));
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr']) {
      child[name].setEncoding('utf8').on('data', (text) => {
        output[name] += text;
      });
    }
    const done = new Promise((settle) => {
      child.on('close', (code) => settle({ code, ...output, json: () => JSON.parse(output.stdout) }));
    });
    return { child, output, done };
  };

  const tenon = (args, options = {}) => {
    const { child, done } = start(args, options);
    child.stdin.on('error', () => {}).end(options.input);
    return done;
  };

  return {
    root,
    home,
    project,
    env,
    write,
    readJson,
    pluginAt,
    start,
    tenon,
    userPlugin: (name, source, options) => pluginAt(join(home, 'plugins', name), name, source, options),
    /** Lays a plugin out as npm would, and adds it to the project's dependencies. */
    projectPlugin(name, source, options) {
      const json = readJson(project, 'package.json');
      write(project, { 'package.json': { ...json, dependencies: { ...json.dependencies, [name]: '1.0.0' } } });
      return pluginAt(join(project, 'node_modules', name), name, source, options);
    },
    userConfig: (config) => write(home, { 'config.json': config }),
    projectConfig: (config) => write(project, { '.tenon/config.json': config }),
    /** What `plugin list --json` says, by id. */
    async plugins(args = [], options = {}) {
      const listed = await tenon(['plugin', 'list', '--json', ...args], options);
      return Object.fromEntries(listed.json().plugins.map((plugin) => [plugin.id, plugin]));
    },
    /** Source code that leaves a mark when it runs, in any process. */
    mark: (text) => `process.getBuiltinModule('node:fs').appendFileSync(${JSON.stringify(marks)}, '${text}\\n')`,
    /** The marks left since the last look. The file stays, since a process may be adding to it. */
    takeMarks() {
      const lines = existsSync(marks) ? readFileSync(marks, 'utf8').split('\n').slice(marksTaken, -1) : [];
      marksTaken += lines.length;
      return lines;
    },
  };
}
