import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { type JSONRPCMessage, ReadBuffer, serializeMessage, type Transport } from '@modelcontextprotocol/client';
import { getDefaultEnvironment } from '@modelcontextprotocol/client/stdio';
import type { ProcessAddress } from '@tenon/core';
import { describeThrown } from '@tenon/core/internal';
import type { Logger } from '@tenon/sdk';
import { type ProcessGroup, startGroup } from './process-group.js';

const MAX_MESSAGE_BYTES = 32 * 2 ** 20;
const KEPT_CHARS = 4000;
const KEPT_LINES = 12;
// A process that left the group may hold the pipes open for ever.
const PIPE_GRACE_MS = 200;
// A program that is exiting closes its stdout first, and its exit code is the better explanation.
const EXIT_GRACE_MS = 2000;

/** MCP over a program's stdio. The SDK's own transport ends only the process that it started, and not its children. */
export class ProcessTransport implements Transport {
  onclose?: Transport['onclose'];
  onerror?: Transport['onerror'];
  onmessage?: Transport['onmessage'];
  /** How it ended, if it did so unasked. */
  ending: string | undefined;
  #group: ProcessGroup | undefined;
  #reading: Promise<unknown> | undefined;
  #closing: Promise<void> | undefined;
  #stderr = '';

  constructor(
    private readonly address: ProcessAddress,
    private readonly logger: Logger,
  ) {}

  // The SDK tells a stdio transport by these two.
  get pid(): number | null {
    return this.#group?.child.pid ?? null;
  }

  /** The last lines that it wrote there. */
  get stderr(): string {
    return stripVTControlCharacters(this.#stderr).trim().split(/\r?\n/).slice(-KEPT_LINES).join('\n');
  }

  async start(): Promise<void> {
    const { command, cwd, env } = this.address;
    if (!existsSync(cwd)) throw new Error(`its folder, ${cwd}, is not there`);
    this.#group = startGroup({ ...this.address, env: { ...getDefaultEnvironment(), ...env } });
    const { child } = this.#group;
    child.stdin.on('error', (error) => this.onerror?.(error));
    child.on('error', (error) => this.onerror?.(error));
    child.on('exit', (code, signal) => this.#ended(signal ? `was ended by ${signal}` : `exited with code ${code}`));
    const output = this.#readMessages(child.stdout).catch((error) =>
      this.#ended(`was stopped: ${describeThrown(error)}`),
    );
    void output
      .then(() => sleep(EXIT_GRACE_MS, undefined, { ref: false }))
      .then(() => this.#ended('closed its stdout'));
    this.#reading = Promise.allSettled([output, this.#readLog(child.stderr.setEncoding('utf8'))]);
    await once(child, 'spawn').catch((error) => {
      throw error.code === 'ENOENT' ? new Error(`the program "${command}" was not found`) : error;
    });
  }

  async send(message: JSONRPCMessage): Promise<void> {
    this.#group?.child.stdin.write(serializeMessage(message));
  }

  close(): Promise<void> {
    this.#closing ??= this.#close();
    return this.#closing;
  }

  #ended(how: string): void {
    if (!this.#closing) this.ending = how;
    void this.close();
  }

  async #close(): Promise<void> {
    await this.#group?.stop();
    await Promise.race([this.#reading, sleep(PIPE_GRACE_MS, undefined, { ref: false })]);
    for (const pipe of this.#group?.child.stdio ?? []) pipe?.destroy();
    this.onclose?.();
  }

  async #readMessages(stdout: AsyncIterable<Buffer>): Promise<void> {
    const buffer = new ReadBuffer({ maxBufferSize: MAX_MESSAGE_BYTES });
    for await (const chunk of stdout) {
      buffer.append(chunk);
      for (let message = this.#nextIn(buffer); message; message = this.#nextIn(buffer)) {
        this.onmessage?.(message);
        // The SDK takes a result at once but a notification a moment later, and would lose the last of the progress.
        if ('method' in message) await nextTurn();
      }
    }
  }

  // Some servers log to stdout.
  #nextIn(buffer: ReadBuffer): JSONRPCMessage | null {
    for (;;) {
      try {
        return buffer.readMessage();
      } catch {
        this.logger.debug('It wrote a line to stdout that is not an MCP message.');
      }
    }
  }

  async #readLog(stderr: AsyncIterable<string>): Promise<void> {
    for await (const text of stderr) {
      this.logger.debug(text.trimEnd());
      const all = this.#stderr + text;
      // Cut between words: a part of a secret would no longer be masked.
      this.#stderr = all.length > KEPT_CHARS ? all.slice(-KEPT_CHARS).replace(/^\S*/, '') : all;
    }
  }
}
