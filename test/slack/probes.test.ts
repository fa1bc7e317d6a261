import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { finished, jsonLines, scratchFolder, startCli } from '../support/cli.js';
import { cleanUps, MODES, startSlack } from '../support/slack-bot.js';
import { freePort } from '../support/slack-server.js';
import { CONFLICT } from '../support/slack-workspace.js';

const scratch = scratchFolder();

async function serve(mode, settings = {}) {
  const workspace = await startSlack(mode);
  const METRICS_PORT = String(await freePort());
  const env = { ...workspace.env, METRICS_PORT, DATABASE_URL: `${scratch.path}/${METRICS_PORT}.db`, ...settings };
  const child = startCli(['serve'], env);
  const ended = finished(child);
  cleanUps.push(() => (child.kill('SIGKILL'), ended));
  const ready = new Promise((resolve) =>
    child.stdout.on('data', (text) => text.includes('Ready for') && resolve(true)),
  );
  await Promise.race([ready, ended]);
  const get = (path, port = METRICS_PORT) => fetch(`http://127.0.0.1:${port}${path}`);
  async function eventually(path, holds) {
    for (;;) {
      const response = await get(path);
      const seen = { status: response.status, text: await response.text() };
      if (holds(seen)) return seen.text;
      await sleep(50);
    }
  }
  return { ...workspace, child, ended, get, eventually };
}

test.each(MODES)('over %s, the probes answer, the metrics count, and a drain is not ready', async (mode) => {
  const bot = await serve(mode);
  expect([(await bot.get('/healthz')).status, (await bot.get('/readyz')).status]).toEqual([200, 200]);
  const outcomes = [{ status: 500 }, { ok: true }];
  bot.slack.handlers['chat.postMessage'] = () => outcomes.shift();
  await bot.mention(CONFLICT);
  const metrics = await bot.eventually('/metrics', ({ text }) => text.includes('answer_seconds_count 1'));
  expect(metrics).toContain('pulumi_triage_questions_total{verdict="diagnosed",pattern="ssa-field-conflict"} 1');
  expect(metrics).toContain('pulumi_triage_dependency_failures_total{dependency="slack"} 1');
  expect(metrics).toContain('pulumi_triage_dependency_failures_total{dependency="database"} 0');

  let release;
  const held = new Promise((resolve) => (release = resolve));
  bot.slack.handlers['chat.postMessage'] = () => held;
  await bot.mention(CONFLICT, { channel: 'C2' });
  bot.child.kill('SIGTERM');
  await bot.eventually('/readyz', ({ status }) => status === 503);
  expect((await bot.get('/healthz')).status).toBe(200);
  release({ ok: true });
  const { status, stdout, stderr } = await bot.ended;
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(jsonLines(stdout).filter(({ msg }) => msg === 'Answered')).toHaveLength(2);
  expect(stdout + metrics).not.toContain('ledger');
});

test('the events port shows none of them', async () => {
  const bot = await serve('http');
  for (const path of ['/healthz', '/readyz', '/metrics']) expect((await bot.get(path, bot.env.PORT)).status).toBe(404);
});

test('a dropped socket is not ready until it is back', async () => {
  const bot = await serve('socket');
  bot.slack.connections[0].terminate();
  await bot.eventually('/readyz', ({ status }) => status === 503);
  await bot.eventually('/readyz', ({ status }) => status === 200);
  await bot.mention(CONFLICT);
  expect(await bot.slack.next('chat.postMessage')).toMatchObject({ channel: 'C1' });
});

test('a database that is down is counted, and leaves the bot ready', async () => {
  const bot = await serve('socket', { DATABASE_URL: `postgres://bot:hush@127.0.0.1:${await freePort()}/bot` });
  expect((await bot.get('/readyz')).status).toBe(200);
  expect(await (await bot.get('/metrics')).text()).toMatch(/dependency="database"} [1-9]/);
});

test.each([
  [() => 'metrics', 'METRICS_PORT must be a number'],
  [(slack) => new URL(slack.url).port, 'EADDRINUSE'],
])('a METRICS_PORT that cannot be used is refused', async (portOf, message) => {
  const { slack } = await startSlack('socket');
  const { ended } = await serve('socket', { METRICS_PORT: portOf(slack) });
  expect(await ended).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
