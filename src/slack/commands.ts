import { decideAccess } from './cluster-access.js';
import type { Dependencies } from './dependencies.js';
import type { Place } from './job.js';
import { flipSwitch, listSwitches } from './moderation.js';
import { renderHelp, renderPrivacy } from './reply/about.js';
import { notice } from './reply/notices.js';
import type { Message } from './reply/rich-text.js';
import { modelUseIn } from './suggestions.js';

export type Subcommand = (place: Place, deps: Dependencies) => Promise<Message> | Message;

const FORGOTTEN = notice(
  'I have forgotten you.',
  'The facts from your messages and your language are deleted, and the counts no longer carry your id. Your messages and my replies are still in Slack, and I read a thread again if I am asked in it.',
);

const forget: Subcommand = async ({ user }, { service }) => {
  await service.forgetUser(user);
  return FORGOTTEN;
};

const privacy: Subcommand = async (place, deps) =>
  renderPrivacy(deps.service.privacy, deps.policy, await decideAccess(place, deps), modelUseIn(place, deps.policy));

/** What the text after the slash command asks for, unless it is an error to triage. */
export function subcommandOf(text: string): Subcommand | undefined {
  const typed = text
    .replace(/[`*"“”]/g, '')
    .trim()
    .toLowerCase();
  if (/^(?:-*help|-h|\?)$/.test(typed)) return ({ user }, { policy }) => renderHelp(policy, user);
  if (typed === 'privacy') return privacy;
  if (/^forget[\s-]*me[.!]?$/.test(typed)) return forget;
  const [, word, id] = /^(on|off)(?:\s+(\S+))?$/.exec(typed) ?? [];
  if (!word) return undefined;
  if (!id) return (_, deps) => listSwitches(deps);
  const position = word === 'on' ? 'on' : 'off';
  return async ({ user }, deps) => (await flipSwitch({ user, id, position }, deps)).message;
}
