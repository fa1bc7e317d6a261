import type { Policy } from '../slack/policy.js';
import type { Config } from './config.js';

export function policyOf({ channels, moderators, features, llm }: Config): Policy {
  return {
    channels: channels ?? {},
    moderators: moderators ?? [],
    directMessages: features?.directMessages ?? true,
    shortcut: features?.shortcut ?? true,
    model: llm?.model ? { name: llm.model, directMessages: llm.directMessages ?? false } : undefined,
  };
}
