import { COMMAND, readsClusters, SHORTCUT, watchedChannels, type Policy } from './policy.js';

const SCOPES = ['app_mentions:read', 'channels:history', 'groups:history', 'chat:write', 'commands', 'files:read'];
/** To learn whether a channel is shared, or is a group message. */
const CHANNEL_SCOPES = ['channels:read', 'groups:read'];

/** The app's manifest: for Socket Mode or, given the address to which Slack sends requests, for HTTP. */
export function manifestFor(policy: Policy, url?: string) {
  const { directMessages, shortcut } = policy;
  const command = {
    command: COMMAND,
    description: 'Explain a Pulumi error, privately',
    usage_hint: '[error text] | help | privacy | forget me',
    should_escape: false,
    url,
  };
  const events = [
    'app_mention',
    ...(directMessages ? ['message.im'] : []),
    ...(watchedChannels(policy).length > 0 ? ['message.channels', 'message.groups'] : []),
  ];
  const scopes = [
    ...SCOPES,
    ...(directMessages ? ['im:history'] : []),
    ...(readsClusters(policy) || policy.model?.directMessages === false ? CHANNEL_SCOPES : []),
    ...(readsClusters(policy) ? ['users:read'] : []),
  ];
  return {
    display_information: { name: 'Pulumi Triage', description: 'Paste a Pulumi error and get a specific fix' },
    features: {
      bot_user: { display_name: 'pulumi-triage' },
      ...(directMessages && { app_home: { messages_tab_enabled: true, messages_tab_read_only_enabled: false } }),
      slash_commands: [command],
      ...(shortcut && {
        shortcuts: [
          { type: 'message', name: SHORTCUT.name, callback_id: SHORTCUT.id, description: command.description },
        ],
      }),
    },
    oauth_config: { scopes: { bot: scopes } },
    settings: {
      socket_mode_enabled: url === undefined,
      interactivity: { is_enabled: true, request_url: url },
      event_subscriptions: { request_url: url, bot_events: events },
    },
  };
}
