// Loaded into the app that is measured. It reports the live heap when asked, and takes files from the stand-in.
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  process.on('message', () => {
    globalThis.gc();
    process.send(process.memoryUsage());
  });
  const { fetch } = globalThis;
  globalThis.fetch = (url, init) => fetch(String(url).replace('https://files.slack.com', process.env.FILES_URL), init);
}
