import { LogLevel, WebClient } from '@slack/web-api';
import type { SlackSettings } from '../../slack/bot.js';
import { manifestFor } from '../../slack/manifest.js';
import type { Config } from '../config.js';
import { policyOf } from '../slack-policy.js';
import { callProblem } from '../slack-failures.js';
import { problemsOf, slackSettingsIn } from '../slack-settings.js';
import { attempt, dependsOn, failed, failedWith, NEEDS_CONFIG, ok, skipped, warning } from './check.js';
import type { Check, Examination, Result } from './check.js';

const REINSTALL = 'Paste the output of pulumi-triage manifest under "App Manifest", then reinstall the app.';

export async function checkSlack({ env, config, timeoutMs }: Examination): Promise<Check[]> {
  const settings = slackSettingsIn(env);
  const problems = problemsOf(settings);
  const unlessWrong = async (found: string[], check: () => Promise<Result>) =>
    found.length > 0 ? found.map((problem) => failedWith(problem)) : [await check()];
  let scopes: Result = dependsOn('the bot token');

  const [bot, transport] = await Promise.all([
    unlessWrong([...problems.botToken, ...problems.apiUrl], () =>
      call('SLACK_BOT_TOKEN', settings, timeoutMs, async (client) => {
        const { user, team, response_metadata } = await client.auth.test({ token: settings.botToken });
        scopes = config ? compareScopes(response_metadata?.scopes, config) : NEEDS_CONFIG;
        return ok(`Signed in as ${user ?? 'the bot'} in ${team ?? 'its workspace'}.`);
      }),
    ),
    unlessWrong(problems.transport, async () =>
      problems.apiUrl.length > 0 ? dependsOn('SLACK_API_URL') : checkTransport(settings, timeoutMs),
    ),
  ]);
  return [
    ...bot.map((result) => ({ name: 'slack bot token', ...result })),
    { name: 'slack scopes', ...scopes },
    ...transport.map((result) => ({ name: 'slack events', ...result })),
  ];
}

function call(
  token: Parameters<typeof callProblem>[0],
  { apiUrl }: SlackSettings,
  timeoutMs: number,
  work: (client: WebClient) => Promise<Result>,
): Promise<Result> {
  const clientFor = (signal: AbortSignal) =>
    new WebClient(undefined, {
      slackApiUrl: apiUrl,
      fetch: (url, init) => fetch(url, { ...init, signal }),
      retryConfig: { retries: 0 },
      rejectRateLimitedCalls: true,
      logLevel: LogLevel.ERROR,
    });
  return attempt(
    timeoutMs,
    (signal) => work(clientFor(signal)),
    (error) => failedWith(callProblem(token, error, apiUrl)),
  );
}

/** The socket itself stays shut: Slack would send it a share of a running bot's questions. */
function checkTransport(settings: SlackSettings, timeoutMs: number): Promise<Result> | Result {
  const { transport } = settings;
  if (transport.mode === 'http')
    return skipped(`Over HTTP, on port ${transport.port}. Only a request from Slack can try the signing secret.`);
  return call('SLACK_APP_TOKEN', settings, timeoutMs, async (client) => {
    await client.apps.connections.open({ token: transport.appToken });
    return ok('Slack accepts the app token for Socket Mode.');
  });
}

function compareScopes(granted: string[] | undefined, config: Config): Result {
  if (!granted) return skipped('The reply to auth.test did not list them.');
  const needed = manifestFor(policyOf(config)).oauth_config.scopes.bot;
  const missing = needed.filter((scope) => !granted.includes(scope));
  if (missing.length > 0) return failed(`This config needs ${missing.join(', ')}, which the token lacks.`, REINSTALL);
  const spare = granted.filter((scope) => !needed.includes(scope));
  if (spare.length === 0) return ok(`All ${needed.length} that this config needs are granted.`);
  return warning(
    `The token also has ${spare.join(', ')}, which this config does not need.`,
    `To drop them, uninstall the app. ${REINSTALL}`,
  );
}
