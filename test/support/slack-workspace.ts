import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createService } from '../../src/service/create-service.js';
import { openStore } from '../../src/store/open.js';
import { DEFAULT_RETENTION } from '../../src/store/store.js';
import { pack } from './pack.js';
import { ASKER, cleanUps, connectBot, startSlack } from './slack-bot.js';
import { BOT } from './slack-server.js';

export const AT_BOT = `<@${BOT.user}>`;
const SENDS = ['chat.postMessage', 'chat.postEphemeral', 'chat.update', 'chat.delete', 'respond'];

export const controlsOf = ({ blocks }) => blocks.flatMap(({ type, elements }) => (type === 'actions' ? elements : []));

/**
 * The whole product over SQLite, in a Slack that keeps its threads. Each action resolves with what the bot sent in
 * response: the arguments of each call, with its `method`. `cluster` and `model` are the service's ways to those.
 */
export async function openWorkspace(config = {}, cluster?, model?) {
  const { slack, env, event, interact, command, submit, mention } = await startSlack('socket');
  const folder = mkdtempSync(join(tmpdir(), 'workspace-'));
  cleanUps.push(() => rmSync(folder, { recursive: true }));
  const history = [];
  let clock = 1_700_000_000;
  const nextTs = () => `${++clock}.000100`;
  slack.handlers['conversations.replies'] = ({ ts }) => ({
    ok: true,
    messages: history.filter((message) => (message.thread_ts ?? message.ts) === ts),
  });

  async function start() {
    const store = await openStore(join(folder, 'bot.db'), DEFAULT_RETENTION);
    let closing;
    const close = () => (closing ??= store.close());
    cleanUps.push(close);
    return { ...(await connectBot(env, createService({ pack, store, cluster, model }), config)), close };
  }
  let bot = await start();

  async function act(deliver) {
    const before = slack.calls.length;
    await deliver();
    await bot.idle();
    const sent = slack.calls.slice(before).filter(({ method }) => SENDS.includes(method));
    return sent.map(({ method, args }) => ({ method, ts: nextTs(), ...args }));
  }

  function say(text, { as, envelope, ...fields } = {}) {
    const message = { user: ASKER, channel: 'C1', channel_type: 'channel', ts: nextTs(), text, ...fields };
    if (message.thread_ts) message.parent_user_id = history.find(({ ts }) => ts === message.thread_ts)?.user;
    history.push(message);
    const types = as ?? (text.includes(AT_BOT) ? ['app_mention', 'message'] : ['message']);
    return act(() => Promise.all(types.map((type) => event({ ...message, type }, envelope))));
  }

  /** Uses a button by its label, or the language menu by an option's. */
  function click(message, label, user = ASKER) {
    const actions = controlsOf(message).flatMap(
      ({ options, ...control }) => options?.map((selected_option) => ({ ...control, selected_option })) ?? control,
    );
    const action = actions.find((each) => (each.selected_option ?? each).text.text === label);
    if (!action) throw new Error(`The message has no control "${label}".`);
    const is_ephemeral = ['respond', 'chat.postEphemeral'].includes(message.method);
    const container = { type: 'message', channel_id: message.channel ?? 'C1', message_ts: message.ts, is_ephemeral };
    return act(() => interact({ type: 'block_actions', user: { id: user }, container, actions: [action] }));
  }

  return {
    slack,
    folder,
    history,
    say,
    mention,
    logs: () => bot.logs.map((line) => JSON.parse(line)),
    click,
    event: (fields) => act(() => event(fields)),
    command: (text, user, channel) => act(() => command(text, user, channel)),
    async form(value, user, channel) {
      await act(() => command('', user, channel));
      return act(() => submit(slack.sent('views.open').at(-1).view, { value }, user));
    },
    shortcut: (message, user = ASKER, channel = 'C1') =>
      act(() =>
        interact({
          type: 'message_action',
          callback_id: 'triage_message',
          user: { id: user },
          channel: { id: channel },
          message,
        }),
      ),
    /** Starts a thread, and gives the bot's first reply and a way to write in it. */
    async thread(text, fields) {
      const [reply] = await say(text, fields);
      const { ts } = history.at(-1);
      return { ts, reply, say: (words, more) => say(words, { thread_ts: ts, ...more }) };
    },
    async restart() {
      await bot.finish();
      await bot.close();
      bot = await start();
    },
  };
}

export const CONFLICT = `\`\`\`Diagnostics:
  kubernetes:apps/v1:Deployment (ledger):
    error: 1 error occurred:
    \t* the Kubernetes API server reported that "books/ledger" failed to fully initialize or become live: Server-Side Apply field conflict detected.
    The resource managed by field manager "pulumi-kubernetes-7be01a55" had an apply conflict: Apply failed with 1 conflict: conflict with "kube-controller-manager" with subresource "scale" using apps/v1: .spec.replicas\`\`\``;
