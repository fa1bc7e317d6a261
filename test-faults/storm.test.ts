import { expect, test } from '@jest/globals';
import { newPostgres, newSqlite } from '../test/store/databases.js';
import { scratchFolder } from '../test/support/cli.js';
import { SECRET } from './support/askers.js';
import { SEED } from './support/chance.js';
import { runStorm } from './support/run.js';

const { path: folder } = scratchFolder();
/** How long after an outage a process may still leave the database alone, and how long a private reply may take. */
const AFTERMATH_MS = 10_000;
const RETRYING_MS = 30_000;

const says = (message, words) => JSON.stringify(message.blocks).includes(words);

function publicReplies({ questions, posts }) {
  const asked = questions
    .filter(({ way }) => way !== 'command')
    .map(({ way, name, channel, threadTs }) => {
      const replies = posts.filter((post) => post.channel === channel && post.thread_ts === threadTs);
      const isAnswer = (reply) => says(reply, `shop/${name}`) && says(reply, 'autoscaler');
      const isUnread = (reply) => way === 'under a paste' && says(reply, 'could not read the thread above');
      return { way, name, replies: replies.length, isRight: replies.every((each) => isAnswer(each) || isUnread(each)) };
    });
  return {
    asked: asked.length,
    lost: asked.filter(({ replies }) => replies === 0),
    doubled: asked.filter(({ replies }) => replies > 1),
    wrong: asked.filter(({ isRight }) => !isRight),
  };
}

/** Slack neither resends a command nor lets a private reply be looked up, which leaves the windows of docs/operating.md. */
function privateReplies({ questions, responses, storm }) {
  const isKilledAfter = (time, within) => storm.kills.some((kill) => kill > time - 100 && kill < time + within);
  const isInOutage = (time) => storm.outages.some(([from, to]) => time > from - 500 && time < to + AFTERMATH_MS);
  const isUnrecordedAtKill = (time) => isInOutage(time) && isKilledAfter(time, RETRYING_MS);
  const asked = questions
    .filter(({ way, isAcked }) => way === 'command' && isAcked)
    .map(({ name, at }) => ({
      name,
      at,
      replies: responses.filter((each) => each.name === name && says(each, `shop/${name}`)),
    }));
  const lost = asked.filter(({ replies }) => replies.length === 0);
  const doubled = asked.filter(({ replies }) => replies.length > 1);
  const isInWindow = ({ at, isUnheard, hasWarning }) =>
    isUnheard || isKilledAfter(at, hasWarning ? RETRYING_MS : 1000) || isUnrecordedAtKill(at);
  const hasWarning = (name) => questions.find((question) => question.name === name).hasSecret;
  const unexplained = [
    ...lost.filter(({ at }) => !isUnrecordedAtKill(at)),
    ...doubled.filter(({ name, replies }) => !isInWindow({ ...replies[0], hasWarning: hasWarning(name) })),
  ];
  return { asked: asked.length, lost, doubled, unexplained: unexplained.map(({ name }) => name) };
}

test.each([
  ['SQLite', 1, 'socket', newSqlite],
  ['PostgreSQL', 2, 'socket', newPostgres],
  ['PostgreSQL', 2, 'http', newPostgres],
])('%s, %i process(es), %s: no question is lost and no reply doubled', async (name, processes, mode, newDatabase) => {
  const run = await runStorm({ database: await newDatabase(), mode, processes, folder });
  const [inPublic, inPrivate] = [publicReplies(run), privateReplies(run)];
  const lines = run.replicas.flatMap((replica) => replica.lines);
  const takenOver = lines.filter((line) => line.includes('Took over a question')).length;
  const tally = ({ asked, lost, doubled }) => `${asked} asked, ${lost.length} lost, ${doubled.length} doubled`;
  const faults = Object.entries(run.storm.counts).map(([fault, count]) => `${fault} ${count}`);
  process.stdout.write(`
${name}, ${processes} process(es), ${mode}, seed ${SEED}
  In channels and direct messages: ${tally(inPublic)}
  Commands that were acknowledged: ${tally(inPrivate)}
  Taken over from a record: ${takenOver}
  Faults: ${faults.sort().join('; ')}\n`);

  expect(inPublic).toMatchObject({ lost: [], doubled: [], wrong: [] });
  expect(inPrivate.unexplained).toEqual([]);
  expect(run.records).toEqual([]);
  expect(takenOver).toBeGreaterThan(0);
  expect(faults).toHaveLength(mode === 'socket' ? 12 : 11);
  expect(run.replicas.flatMap(({ crashes }) => crashes)).toEqual([]);
  expect(new Set(run.replicas.flatMap(({ drains }) => drains))).toEqual(new Set([0]));
  expect(lines.filter((line) => line.includes(SECRET) || /app-\d/.test(line))).toEqual([]);
});
