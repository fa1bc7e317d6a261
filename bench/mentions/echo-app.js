// The baseline: a Bolt app that only echoes.
import { App, LogLevel } from '@slack/bolt';

const { SLACK_BOT_TOKEN: token, SLACK_APP_TOKEN: appToken, SLACK_API_URL: slackApiUrl } = process.env;
const app = new App({ token, appToken, socketMode: true, logLevel: LogLevel.ERROR, clientOptions: { slackApiUrl } });
app.event('app_mention', ({ event, say }) => say({ text: event.text, thread_ts: event.ts }));
await app.start();
console.log('Ready for questions');
