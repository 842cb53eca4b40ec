import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';

// The suite's `latest` has no scenarios for 2026-07-28.
const TOOLS = ['@modelcontextprotocol/conformance@0.2.0-alpha.12', '@modelcontextprotocol/inspector@2.19.0'];

/** Installs the official tools outside the workspace, so that only these suites pay for them. */
export default async function setup({ provide }) {
  const dir = await mkdtemp(join(tmpdir(), 'tenon-mcp-tools-'));
  await execa('npm', ['install', '--prefix', dir, '--ignore-scripts', '--no-audit', '--no-fund', ...TOOLS]);
  provide('bin', join(dir, 'node_modules', '.bin'));
  return () => rm(dir, { recursive: true, force: true });
}
