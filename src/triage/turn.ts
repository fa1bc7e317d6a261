import { isClaim } from '../domain/answer.js';
import type { Facts } from '../domain/facts.js';
import type { Report } from '../domain/report.js';
import { flatten } from '../domain/subject.js';
import { attemptFacts } from '../facts/attempts.js';
import { completeFacts } from '../facts/complete.js';
import { emptyContext, mergeContexts, shownIn, type Context } from '../facts/context.js';
import { lookInPaste } from '../facts/evidence/pasted.js';
import { Haystack } from '../knowledge/expression.js';
import type { NextQuestion, Pack, Probe } from '../knowledge/pack.js';
import { tryProbe } from '../knowledge/probe.js';
import type { Conversation, Intent, Turn } from './conversation.js';
import { readOf } from './reads.js';
import { sentimentOf } from './sentiment.js';
import { readTopic, type Topic } from './topic.js';

const WORDS_LIMIT = 4000;
const SHORT_MESSAGE = 500;
const THROWN = /^[^\w\n]{0,80}[\w.]{0,200}(?:error|exception|panic)\w{0,80}:/im;
const IDENTIFYING = ['resource.name', 'object.id', 'step.operation', 'conflict.paths', 'conflict.managers'];

/** How strongly a message sets the subject. Code and remarks add facts to an error; they do not displace it. */
function weight({ leads, outline }: Topic): number {
  const claims = leads.filter(isClaim);
  if (claims.some(({ scope }) => scope !== 'code') || outline.kind === 'error') return 4;
  if (claims.length > 0 || outline.kind === 'cut-off-error') return 3;
  if (outline.kind === 'words') return 1;
  return outline.kind === 'empty' ? 0 : 2;
}

/** The same pattern, and no name that both pastes show differs. */
function isSameError(earlier: Topic, later: Topic): boolean {
  const [before, now] = [earlier.leads.find(isClaim), later.leads.find(isClaim)];
  if (!before || before.pattern !== now?.pattern) return false;
  const captured = Object.keys(before.facts).filter((name) => !name.includes('.'));
  const agrees = (name: string): boolean =>
    before.facts[name] === undefined ||
    now.facts[name] === undefined ||
    JSON.stringify(before.facts[name]) === JSON.stringify(now.facts[name]);
  return [...IDENTIFYING, ...captured].every(agrees);
}

/** The subject's own questions, then those that fit any. */
export function questionsFor(topic: Topic, pack: Pack): NextQuestion[] {
  const pattern = pack.patterns.find(({ id }) => id === topic.leads.find(isClaim)?.pattern);
  return pattern ? [...pattern.questions, ...pack.questions] : [];
}

/** What a message asks about the subject, and what it tells the subject's clues. */
function listen(
  report: Report,
  words: string,
  topic: Topic,
  context: Context,
  pack: Pack,
): Pick<Turn, 'asked' | 'found'> {
  const lead = topic.leads.find(isClaim);
  if (!lead) return { asked: [], found: {} };
  const texts = {
    text: new Haystack(''),
    words: new Haystack(words),
    paste: new Haystack(flatten(report.text.slice(0, 20_000))),
  };
  let facts: Facts | undefined;
  const attempt = (probe: Probe) => tryProbe(probe, texts, () => (facts ??= completeFacts(lead.facts, context)));
  const clues =
    pack.patterns
      .find(({ id }) => id === lead.pattern)
      ?.clues.filter((clue) => !clue.text && (clue.words ?? clue.paste)) ?? [];
  const found = clues
    .map(attempt)
    .reduceRight<Facts>((all, outcome) => ({ ...all, ...(outcome.held && outcome.found) }), {});
  return {
    asked: questionsFor(topic, pack)
      .filter((question) => attempt(question).held)
      .map(({ id }) => id),
    found,
  };
}

function addsFacts(shown: Context, found: Facts): boolean {
  const { language, versions } = shown.clues;
  return (
    [shown.declared, shown.manifests, shown.importDiffs, Object.keys(versions), Object.keys(found)].some(
      ({ length }) => length > 0,
    ) || language !== undefined
  );
}

/** A fix that was put where it cannot work has not been tried yet. */
export const isMisapplied = ({ declared }: Context): boolean =>
  Object.entries(attemptFacts(declared)).some(
    ([name, value]) => value && !['code.kinds', 'attempt.force', 'attempt.wildcardPaths'].includes(name),
  );

/** The error once more, rather than code or a diff that matches its pattern too, or its words quoted in a question. */
function isPastedAgain({ leads: [lead] }: Topic, shown: Context, asked: string[]): boolean {
  if (lead?.scope === 'code' || shown.manifests.length > 0) return false;
  return lead?.facts['error.severity'] !== 'loose' || asked.length === 0;
}

/** `kubectl` output about the subject. It may hold words such as `ErrImagePull`, and is still no new error. */
function isPastedBack(topic: Topic, shown: Context, earlier: Conversation, pack: Pack): boolean {
  const lead = earlier.topic.leads.find(isClaim);
  const pattern = pack.patterns.find(({ id }) => id === lead?.pattern);
  const isMarked = [...topic.leads, ...topic.unexplained].some(({ facts }) => facts['error.severity'] === 'error');
  if (!lead || !pattern || isMarked || shown.manifests.length === 0) return false;
  const read = readOf(pattern, completeFacts(lead.facts, earlier.context), earlier);
  return read !== undefined && lookInPaste(read, shown.manifests) !== undefined;
}

const showsNoOutput = ({ changes, declared }: Report, { leads, unexplained }: Topic): boolean =>
  !leads.some(isClaim) && unexplained.length + changes.length + declared.length === 0;

/** In a short message that Pulumi did not mark, "still the same error" is a person talking, not an error. */
function wordsOf(report: Report, isTalk: boolean): string {
  const isAllWords = isTalk && report.text.length < SHORT_MESSAGE;
  return flatten((isAllWords ? report.text : report.words).slice(0, WORDS_LIMIT)).replaceAll('’', "'");
}

export function readTurn(report: Report, earlier: Conversation, pack: Pack): Turn {
  const shown = shownIn(report);
  const context = mergeContexts(earlier.context, shown);
  const topic = readTopic(report, context, pack);
  const isTalk = showsNoOutput(report, topic);
  const words = wordsOf(report, isTalk);
  const sentiment = sentimentOf(words);
  const heard = listen(report, words, earlier.topic, context, pack);
  const repeats = isSameError(earlier.topic, topic);

  const reacts = sentiment !== undefined || heard.asked.length > 0;
  const isFollowUp = isTalk && reacts && weight(earlier.topic) > 1 && !THROWN.test(report.text);
  const isMereRemark = weight(topic) < 2 && sentiment !== undefined;
  const respondsToReply = earlier.replied && (repeats || isMereRemark);
  const keepsSubject =
    weight(topic) < weight(earlier.topic) || isFollowUp || respondsToReply || isPastedBack(topic, shown, earlier, pack);
  if (!keepsSubject) {
    // Words around a new error describe it ("I can't update this"), so they are not taken for a need.
    return {
      intent: 'new',
      shown,
      topic,
      asked: [],
      found: {},
      about: sentiment === 'failed' ? earlier.offered : undefined,
    };
  }

  const ownQuestion = heard.asked.some((id) => !pack.questions.some((general) => general.id === id));
  const failed = sentiment === 'failed' || (repeats && isPastedAgain(topic, shown, heard.asked));
  const worked = sentiment === 'worked' || ['clean-run', 'cured'].includes(topic.outline.kind);
  const onlyThanks = sentiment === 'thanks' && shown.declared.length + shown.manifests.length === 0;
  const intents: [Intent, boolean][] = [
    ['facts', isMisapplied(shown) || shown.manifests.length > 0],
    ['question', ownQuestion],
    ['failed', failed],
    ['worked', worked],
    ['question', heard.asked.length > 0],
    ['thanks', onlyThanks],
    ['facts', addsFacts(shown, heard.found)],
  ];
  const intent = intents.find(([, holds]) => holds)?.[0] ?? 'unclear';
  return { intent, shown, ...heard, about: intent === 'failed' || intent === 'worked' ? earlier.offered : undefined };
}

/** The turn that a click on "It worked" or "Still failing" stands for. */
export const outcomeTurn = (intent: 'worked' | 'failed', about: string | undefined): Turn => ({
  intent,
  shown: emptyContext(),
  asked: [],
  found: {},
  about,
});
