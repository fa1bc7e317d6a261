import type { Dependencies } from './dependencies.js';
import type { Arrival, Job, Part } from './job.js';
import { opensWithMention, withoutMention } from './read/mention.js';
import { contentsOf } from './read/message.js';
import type { SlackFile, SlackMessage } from './read/payload.js';

/** Slack also sends a file's first lines, which are not redacted. */
const reference = ({ id, name, mimetype, size, is_external, file_access, url_private_download }: SlackFile) => ({
  id,
  name,
  mimetype,
  size,
  is_external,
  file_access,
  url_private_download,
});

export function partsOf(message: SlackMessage, { self, service }: Dependencies): Part[] {
  return contentsOf(message).map(({ text, files, ...origin }) => {
    const written = withoutMention(text, self);
    return { ...origin, text: written.trim() ? service.redact(written) : undefined, files: files.map(reference) };
  });
}

export function jobOf({ message, isOverheard, ...place }: Arrival, deps: Dependencies): Job {
  const { ts, thread_ts = ts, parent_user_id } = message;
  const overheard = {
    repliesToAnother: thread_ts !== ts && parent_user_id !== place.user,
    addressesAnother: opensWithMention(message),
  };
  return { ...place, ts, at: Date.now(), parts: partsOf(message, deps), ...(isOverheard && { overheard }) };
}
