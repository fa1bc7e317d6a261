import type { App, BlockAction, ButtonAction, MessageShortcut, StaticSelectAction } from '@slack/bolt';
import { subcommandOf } from './commands.js';
import { EMPTY_FORM_ERRORS, FORM_ID, readForm } from './form.js';
import { channelThread, directThread, isPrivate, privateThread, threadTsOf } from './ids.js';
import type { Destination, Job } from './job.js';
import { COMMAND, isWatched, SHORTCUT, watchedChannels, type Policy } from './policy.js';
import { mentionsUs } from './read/mention.js';
import type { Identity, MessageEvent, SlackMessage } from './read/payload.js';
import { ACTIONS, decode } from './reply/controls.js';
import type { Worker } from './worker.js';

const WRITTEN_BY_A_PERSON = [undefined, 'file_share', 'thread_broadcast'];

export function listen(app: App, worker: Worker, policy: Policy, self: Identity): void {
  app.event('app_mention', async ({ event, body }) => {
    const job = jobOf(event as MessageEvent, body.is_ext_shared_channel);
    if (job) await worker.answer(job);
  });
  if (policy.directMessages || watchedChannels(policy).length > 0) listenForMessages(app, worker, policy, self);
  listenForCommand(app, worker);
  if (policy.shortcut) listenForShortcut(app, worker);
  listenForClicks(app, worker);
}

const isIm = (event: MessageEvent) => event.channel_type === 'im';

const threadOf = (event: MessageEvent, threadTs: string) =>
  isIm(event) ? directThread(event.channel) : channelThread(event.channel, threadTs);

function jobOf(event: MessageEvent, isShared?: boolean): Job | undefined {
  const { user, channel, ts, thread_ts } = event;
  // Answering bots could set two of them talking for ever.
  if (event.bot_id || !user || !ts) return undefined;
  const destination = { kind: 'thread', threadTs: isIm(event) ? thread_ts : (thread_ts ?? ts) } as const;
  const origin = { userTeam: event.user_team ?? event.team, channelType: event.channel_type, isShared };
  return { user, channel, thread: threadOf(event, thread_ts ?? ts), destination, origin, message: event };
}

/** A deleted message that has replies is not removed, but changed into a tombstone. */
function deletedBy({ subtype, deleted_ts, message, previous_message }: MessageEvent): SlackMessage | undefined {
  if (subtype === 'message_deleted') return { ts: deleted_ts, thread_ts: previous_message?.thread_ts };
  return subtype === 'message_changed' && message?.subtype === 'tombstone' ? message : undefined;
}

function listenForMessages(app: App, worker: Worker, policy: Policy, self: Identity): void {
  app.event('message', async (args) => {
    const event = args.event as MessageEvent;
    const deleted = deletedBy(event);
    if (deleted?.ts) await worker.forgetMessage(threadOf(event, deleted.thread_ts ?? deleted.ts), deleted.ts);

    const isHeard = isIm(event) ? policy.directMessages : isWatched(policy, event.channel);
    const job = isHeard && WRITTEN_BY_A_PERSON.includes(event.subtype) && jobOf(event, args.body.is_ext_shared_channel);
    if (job) await (isIm(event) || mentionsUs(event, self) ? worker.answer(job) : worker.overhear(job));
  });
}

/** A group message has a channel's kind of id, so only its name tells it apart. */
const channelTypeOf = (name?: string) => (name?.startsWith('mpdm-') ? 'mpim' : undefined);

function listenForCommand(app: App, worker: Worker): void {
  app.command(COMMAND, async ({ command, ack }) => {
    await ack();
    const { user_id: user, channel_id: channel, response_url: responseUrl, text } = command;
    const origin = { channelType: channelTypeOf(command.channel_name) };
    const place = {
      user,
      channel,
      thread: privateThread(),
      destination: { kind: 'private', responseUrl },
      origin,
    } as const;
    const subcommand = subcommandOf(text);
    if (subcommand) await worker.run(subcommand, place);
    else if (text.trim()) await worker.answer({ ...place, message: { user, text } });
    else await worker.openForm(place, command.trigger_id);
  });

  app.view(FORM_ID, async ({ view, body, ack }) => {
    const job = readForm(view);
    if (!job) {
      await ack({ response_action: 'errors', errors: EMPTY_FORM_ERRORS });
      return;
    }
    await ack();
    await worker.answer({ ...job, origin: { ...job.origin, userTeam: body.user.team_id } });
  });
}

function listenForShortcut(app: App, worker: Worker): void {
  app.shortcut<MessageShortcut>(SHORTCUT.id, async ({ shortcut, ack }) => {
    await ack();
    const message: SlackMessage = shortcut.message;
    await worker.answer({
      user: shortcut.user.id,
      channel: shortcut.channel.id,
      thread: privateThread(message.thread_ts ?? message.ts),
      destination: { kind: 'private', responseUrl: shortcut.response_url },
      origin: { userTeam: shortcut.user.team_id, channelType: channelTypeOf(shortcut.channel.name) },
      message,
    });
  });
}

function listenForClicks(app: App, worker: Worker): void {
  for (const name of ACTIONS) {
    app.action<BlockAction<ButtonAction | StaticSelectAction>>(name, async ({ action, body, ack }) => {
      await ack();
      const state = decode((action.type === 'static_select' ? action.selected_option.value : action.value) ?? '');
      const { thread } = state;
      const { channel_id: channel, message_ts, is_ephemeral } = body.container as Container;
      const responseUrl = body.response_url;
      const destination: Destination = isPrivate(thread)
        ? { kind: 'private', responseUrl }
        : { kind: 'thread', threadTs: threadTsOf(thread) };
      const original = { channel, responseUrl, ts: is_ephemeral ? undefined : message_ts };
      const origin = { userTeam: body.user.team_id };
      await worker.click({ action: name, state, user: body.user.id, channel, thread, destination, origin, original });
    });
  }
}

interface Container {
  channel_id: string;
  message_ts: string;
  is_ephemeral?: boolean;
}
