import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defineSettings, z } from '@tenon/sdk';
import { expect, onTestFinished, test } from 'vitest';
import { calling, outline, startAgent, transcriptPath, transcriptText } from '../support/agent.js';
import { tool } from '../support/host.js';
import { sandbox } from '../support/sandbox.js';

const FINE = Array(20).fill('Fine.');

async function talk(agent, messages, options) {
  const session = await agent.open(options);
  for (const message of messages) await session.send({ message });
  await session.close();
  return session;
}

test('a session resumes in another host, by id or as the latest of its project', async () => {
  const { home, project, write } = sandbox();
  const here = await startAgent([calling('echo'), ...FINE], { tools: [tool('echo')] }, { home, projectPath: project });
  await expect(here.agent.open({ resume: true })).rejects.toMatchObject({ code: 'unknown_session' });
  await talk(here.agent, ['Older']);
  const first = await talk(here.agent, [`A\ttitle\n\x1b${'é'.repeat(100_000)}`]);
  await talk(here.agent, []);
  const elsewhere = await startAgent(FINE, {}, { home, projectPath: write('other', { 'package.json': {} }) });
  await talk(elsewhere.agent, ['Elsewhere']);

  const before = transcriptText(home, first.id);
  const later = await startAgent(FINE, {}, { home, projectPath: project });
  expect((await talk(later.agent, ['Again'], { resume: true })).id).toBe(first.id);
  expect(later.requests[0].messages).toEqual([...first.messages(), { role: 'user', text: 'Again' }]);
  expect(transcriptText(home, first.id).startsWith(before)).toBe(true);
  expect(JSON.parse(before.split('\n')[0])).toMatchObject({ version: 1, id: first.id });
  expect(statSync(transcriptPath(home, first.id)).mode & 0o777).toBe(0o600);

  const listed = await later.agent.sessions();
  expect(listed.map(({ title }) => title)).toEqual([`A title ${'é'.repeat(72)}`, 'Elsewhere', 'Older']);
  expect(listed[0]).toMatchObject({ id: first.id, project });
  const older = await later.open({ resume: listed[2].id });
  expect(outline(older.messages())).toEqual(['user: Older', 'assistant: echo()', 'echo -> {}', 'assistant: Fine.']);
  await expect(here.agent.open({ resume: older.id })).rejects.toMatchObject({ code: 'session_busy' });
  for (const resume of ['nothing', `../sessions/${first.id}`, '']) {
    await expect(later.agent.open({ resume })).rejects.toMatchObject({ code: 'unknown_session' });
  }
});

test("a live process's session is refused, and after kill -9 it resumes with an error for the call that was running", async () => {
  const { home, env } = sandbox();
  const script = fileURLToPath(new URL('fixtures/stuck-in-a-tool.js', import.meta.url));
  const child = spawn(process.execPath, [script], { env, stdio: ['pipe', 'pipe', 'inherit'] });
  onTestFinished(() => void child.kill('SIGKILL'));
  const id = String(await once(child.stdout, 'data')).trim();
  const { agent, open, requests } = await startAgent(FINE, {}, { home });
  await expect(agent.open({ resume: id })).rejects.toMatchObject({ code: 'session_busy' });

  child.kill('SIGKILL');
  await once(child, 'exit');
  appendFileSync(transcriptPath(home, id), Buffer.from('{"type":"message","message":{"text":"é').subarray(0, -1));
  await (await open({ resume: true })).send({ message: 'Go on' });
  expect(outline(requests[0].messages)).toEqual([
    'user: Go',
    'assistant: quick() stuck()',
    'quick -> ran',
    expect.stringMatching(/^stuck -> .*The tool may have run/),
    'user: Go on',
  ]);
  expect(
    transcriptText(home, id)
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toHaveLength(7);
});

test('a transcript that an editor has saved resumes the same', async () => {
  const { home } = sandbox();
  const { agent } = await startAgent(FINE, {}, { home });
  const { id } = await talk(agent, ['One']);
  writeFileSync(transcriptPath(home, id), `\uFEFF${transcriptText(home, id).trimEnd().replaceAll('\n', '\r\n\r\n')}`);
  await talk(agent, ['Two'], { resume: id });
  const { messages } = await talk(agent, [], { resume: id });
  expect(outline(messages())).toEqual(['user: One', 'assistant: Fine.', 'user: Two', 'assistant: Fine.']);
});

test('a transcript that is damaged or newer is refused and left as it is, and the others still list', async () => {
  const { home } = sandbox();
  const { agent, host } = await startAgent([calling('echo'), 'Fine.'], { tools: [tool('echo')] }, { home });
  const { id } = await talk(agent, ['Hi']);
  const lines = transcriptText(home, id).split('\n');
  for (const [name, changed, code, message] of [
    ['newer', lines.with(0, '{"version":2}'), 'file_too_new', 'format 2'],
    ['headless', lines.slice(1), 'file_invalid', 'startedAt'],
    ['garbled', lines.with(2, lines[2].slice(20)), 'file_invalid', 'is damaged'],
    ['unknown', lines.with(4, '{"type":"other"}'), 'file_invalid', 'is damaged'],
    ['unpaired', lines.toSpliced(3, 1), 'file_invalid', 'has no result'],
  ]) {
    writeFileSync(transcriptPath(home, name), changed.join('\n'));
    for (const _ of ['and the lock', 'was given back']) {
      await expect(agent.open({ resume: name })).rejects.toMatchObject({
        code,
        message: expect.stringContaining(message),
      });
    }
    expect(transcriptText(home, name)).toBe(changed.join('\n'));
  }
  mkdirSync(transcriptPath(home, 'folder'));
  expect((await agent.sessions()).map(({ title }) => title)).toEqual(['Hi', 'Hi', 'Hi', 'Hi']);
  expect(host.log.join()).toContain('The session newer is left out');
});

test('resuming reads nothing from before the last compaction, which the transcript still holds', async () => {
  const { home } = sandbox();
  const compactors = [{ name: 'last', description: '', compact: ({ messages }) => messages.slice(-1) }];
  const { agent } = await startAgent(FINE, { compactors }, { home, config: { maxContextTokens: 100 } });
  const session = await talk(agent, ['first '.repeat(50), 'second '.repeat(50), 'third']);
  const lines = transcriptText(home, session.id).split('\n');
  expect(lines[1]).toContain('first');

  writeFileSync(transcriptPath(home, session.id), lines.with(1, 'This would be an error, if it were read.').join('\n'));
  const resumed = await talk(agent, [], { resume: true });
  expect(resumed.messages()).toEqual(session.messages());
  expect(outline(resumed.messages())).toEqual(['user: third', 'assistant: Fine.']);
});

test('a turn whose transcript is changed under it stops, before any tool runs unrecorded', async () => {
  const { home } = sandbox();
  let ran = false;
  const meddle = (_, ctx) => {
    appendFileSync(transcriptPath(home, ctx.sessionId), '\n');
    return calling('act');
  };
  const { open } = await startAgent([meddle], { tools: [tool('act', { handler: () => (ran = true) })] }, { home });
  expect((await (await open()).send({ message: 'Hi' })).reason).toContain('Something else has taken over or changed');
  expect(ran).toBe(false);
});

test('a home that cannot hold sessions is a clear error', async () => {
  const { home, write } = sandbox();
  write(home, { sessions: 'a file' });
  const { agent } = await startAgent([], {}, { home });
  await expect(agent.open()).rejects.toMatchObject({
    code: 'file_unwritable',
    message: expect.stringContaining(join(home, 'sessions')),
  });
  expect(await agent.sessions()).toEqual([]);
});

test('with no home, sessions last as long as the agent', async () => {
  const { agent, open } = await startAgent(FINE);
  const { id } = await talk(agent, ['One']);
  expect(await agent.sessions()).toMatchObject([{ id, title: 'One' }]);
  expect(outline((await open({ resume: true })).messages())).toEqual(['user: One', 'assistant: Fine.']);
  await expect(agent.open({ resume: id })).rejects.toMatchObject({ code: 'session_busy' });
  await expect((await startAgent([])).agent.open({ resume: id })).rejects.toMatchObject({ code: 'unknown_session' });
});

test('a credential that is also the name of a role leaves the transcript and the requests valid', async () => {
  const settings = defineSettings({ credentials: { user: z.string() } });
  const options = { home: sandbox().home, config: { plugins: { own: { settings: { user: 'assistant' } } } } };
  const { open, requests } = await startAgent(['I am assistant.', 'Again.'], { settings }, options);
  const first = await open();
  await first.send({ message: 'Who?' });
  await first.close();
  await (await open({ resume: true })).send({ message: 'More' });
  expect(outline(requests[1].messages)).toEqual(['user: Who?', 'assistant: I am [masked].', 'user: More']);
});
