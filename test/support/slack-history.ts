import { BOT } from './slack-server.js';

/** Has a Slack keep the messages of its channels, ours among them, and give them back when asked. */
export function keepHistory(slack) {
  const messages = [];
  let clock = 1_700_000_000;
  const add = (message) => {
    messages.push({ ts: `${++clock}.000100`, ...message });
    return messages.at(-1);
  };
  const found = ({ channel, oldest = 0 }, isWanted) => ({
    ok: true,
    messages: messages.filter((each) => each.channel === channel && Number(each.ts) > Number(oldest) && isWanted(each)),
  });
  Object.assign(slack.handlers, {
    'chat.postMessage': (args) => ({ ok: true, ts: add({ ...args, user: BOT.user, bot_id: BOT.id }).ts }),
    'conversations.replies': (args) => found(args, ({ ts, thread_ts = ts }) => thread_ts === args.ts),
    'conversations.history': (args) => found(args, ({ thread_ts }) => !thread_ts),
  });
  return { add, ours: () => messages.filter(({ bot_id }) => bot_id === BOT.id) };
}
