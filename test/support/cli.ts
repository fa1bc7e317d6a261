import { spawn, spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from '@jest/globals';

/** The built command: `npm test` builds it first. */
export const CLI = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

export const example = (name: string) => fileURLToPath(new URL(`../../examples/${name}`, import.meta.url));

/** The developer's own tokens and colour settings stay out. */
const environment = (extra?: NodeJS.ProcessEnv) => ({ PATH: process.env.PATH, ...extra });

export function runCli(args: string[], { env, ...options }: SpawnSyncOptions = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    maxBuffer: 2 ** 26,
    ...options,
    env: environment(env),
    encoding: 'utf8',
  });
  return { status, stdout, stderr };
}

/** For tests that talk to the command while it runs. */
export const startCli = (args: string[], env?: NodeJS.ProcessEnv) =>
  spawn(process.execPath, [CLI, ...args], { env: environment(env) });

/** Unlike `runCli`, it lets a server in this process answer the command. */
export async function finished(child) {
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  const [status] = await once(child, 'close');
  return { status, ...output };
}

export const jsonLines = (output: string) =>
  output
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

/** A folder that is removed after the tests. Call it outside `test`. */
export function scratchFolder() {
  const path = mkdtempSync(join(tmpdir(), 'pulumi-triage-'));
  afterAll(() => rmSync(path, { recursive: true, force: true }));
  const write = (name: string, content: string | Buffer, mode?: number) => {
    writeFileSync(join(path, name), content, { mode });
    return join(path, name);
  };
  return { path, write };
}
