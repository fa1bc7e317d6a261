import { createHash, randomUUID } from 'node:crypto';
import { WebAPIHTTPError, type WebClient } from '@slack/web-api';
import { REQUEST_TIMEOUT_MS } from './clients.js';
import type { Dependencies } from './dependencies.js';
import type { Job, Place } from './job.js';
import { NO_UNFURLS, postOnce } from './post-once.js';
import type { Message } from './reply/rich-text.js';
import { isPassing, withRetries } from './retry.js';

/** Our clock may be ahead of Slack's. */
const CLOCK_SLACK_S = 60;

interface Outbox {
  /** Sends to the destination. */
  reply(message: Message): Promise<void>;
  /** Sends to the user alone, whatever the destination. Slack cannot be asked for these, so a retry may repeat one. */
  whisper(message: Message): Promise<void>;
}

/** With a ticket, the nth reply to a message has the same mark in every process. */
export function createOutbox(place: Place & Pick<Job, 'ts'>, deps: Dependencies): Outbox {
  const { user, channel, destination, ts } = place;
  const thread_ts = destination.kind === 'thread' ? destination.threadTs : undefined;
  const ephemeral = async (message: Message) => {
    await deps.clients.once.chat.postEphemeral({ channel, thread_ts, user, ...message });
  };
  if (destination.kind === 'private') {
    const whisper = (message: Message) =>
      withRetries(deps, () => {
        const body = { response_type: 'ephemeral', replace_original: false, ...message, ...NO_UNFURLS };
        // The response URL works in channels that the bot has not joined, but a form can stay open until it expires.
        return respond(destination.responseUrl, body).catch((error: unknown) => {
          if (isPassing(error)) throw error;
          return ephemeral(message);
        });
      });
    return { reply: whisper, whisper };
  }
  const series = deps.ticket
    ? createHash('sha256')
        .update(`${channel}/${ts ?? ''}`)
        .digest('hex')
        .slice(0, 16)
    : randomUUID();
  const since = ts ?? (Date.now() / 1000 - CLOCK_SLACK_S).toFixed(6);
  let posted = 0;
  return {
    async reply(message) {
      await postOnce(message, { channel, threadTs: thread_ts, mark: `${series}-${posted}`, since }, deps);
      posted += 1;
    },
    whisper: (message) => withRetries(deps, () => ephemeral(message)),
  };
}

/** A message of ours whose control was used. An ephemeral one has no `ts`: only its response URL reaches it. */
export interface Original {
  channel: string;
  ts?: string;
  responseUrl: string;
}

export async function rewrite(
  client: WebClient,
  { channel, ts, responseUrl }: Original,
  message: Message,
): Promise<void> {
  if (ts) await client.chat.update({ channel, ts, ...message });
  else await respond(responseUrl, { replace_original: true, ...message, ...NO_UNFURLS });
}

export async function remove(client: WebClient, { channel, ts, responseUrl }: Original): Promise<void> {
  if (ts) await client.chat.delete({ channel, ts });
  else await respond(responseUrl, { delete_original: true });
}

async function respond(url: string, body: object): Promise<void> {
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
  });
  await response.body?.cancel();
  if (!response.ok) throw new WebAPIHTTPError(response.status, response.statusText, {}, '');
}
