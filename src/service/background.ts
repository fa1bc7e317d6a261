import type { Pasted } from '../domain/report.js';

/** Calls a pure function, here or on another thread. That thread knows only those of `background-tasks.ts`. */
export type Runner = <Args extends unknown[], Result>(
  task: (...args: Args) => Result,
  ...args: Args
) => Promise<Result>;

/** Up to this many characters, reading takes a few milliseconds. */
const SMALL = 50_000;

const runHere: Runner = (task, ...args) => Promise.resolve(task(...args));

/** Large files are read in the background, where they hold up nobody's acknowledgement. */
export function runnerFor(messages: readonly Pasted[], background = runHere): Runner {
  const unread = messages.reduce((size, message) => size + (typeof message === 'string' ? message.length : 0), 0);
  return unread > SMALL ? background : runHere;
}
