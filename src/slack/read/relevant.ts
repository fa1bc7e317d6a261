import type { ThreadState } from '../../service/service.js';
import { mentionsUs, opensWithMention } from './mention.js';
import type { Identity, SlackMessage } from './payload.js';

const MAX_REPLIES = 50;
const FENCED = /```[^]*?(?:```|$)/g;
/** Output that was pasted bare: a labelled error, or indented lines. */
const BARE_PASTE = /^[^\w\n]{0,80}\w{0,80}(?:error|exception|panic):|\n[ \t]{2,}\S/im;

export interface Placed {
  message: SlackMessage;
  position?: number;
}

/** The messages of a thread that the kept facts lack. Of talk by or to a bystander, only what was pasted counts. */
export function newAndRelevant(
  thread: SlackMessage[],
  { user, state, self }: { user: string; state?: ThreadState; self: Identity },
): Placed[] {
  // An older message that was missed would be taken for the latest news.
  const newestKnown = Math.max(0, ...(state?.known.map((id) => Number.parseFloat(id)) ?? []));
  const askers = state ? [state.asker] : [user, thread[0]?.user];
  const isHeard = (message: SlackMessage, position: number) =>
    Boolean(message.bot_id) ||
    mentionsUs(message, self) ||
    (askers.includes(message.user) && (position === 0 || !opensWithMention(message)));
  return thread
    .map((message, position) => ({ message: isHeard(message, position) ? message : pastedPart(message), position }))
    .filter(({ position }) => position === 0 || position >= thread.length - MAX_REPLIES)
    .filter(
      ({ message }) => Number(message.ts) > newestKnown && message.subtype !== 'tombstone' && !isOurs(message, self),
    );
}

function pastedPart(message: SlackMessage): SlackMessage {
  const { text = '' } = message;
  return { ...message, blocks: [], text: text.match(FENCED)?.join('\n') ?? (BARE_PASTE.test(text) ? text : '') };
}

const isOurs = ({ user, bot_id }: SlackMessage, self: Identity) =>
  bot_id ? bot_id === self.botId : user === self.userId;
