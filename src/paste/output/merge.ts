import type { Change, Diagnostic, Operation, PropertyChange, ResourceRef } from '../../domain/report.js';
import { cureFinder, isWrapper } from './outcomes.js';
import { idFinder, resourceCompleter, resourceKey, resourceNamedIn } from './resources.js';
import type { Message, Sightings, Step } from './sightings.js';

type Complete = (resource: ResourceRef) => ResourceRef;

/** When mentions of one step disagree, the later of these is the more exact. */
const EXACTNESS: Operation[] = [
  'same',
  'update',
  'read',
  'create',
  'delete',
  'import',
  'replace',
  'import-replacement',
];
const MAX_COMPARED = 20;

function groupBy<Item>(items: Item[], keyOf: (item: Item, index: number) => string): Map<string, [Item, ...Item[]]> {
  const groups = new Map<string, [Item, ...Item[]]>();
  items.forEach((item, index) => {
    const key = keyOf(item, index);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  });
  return groups;
}

export function merge(seen: Sightings): { diagnostics: Diagnostic[]; changes: Change[] } {
  const mentions = seen.steps.flatMap((step) => step.resource ?? []);
  const quotedIn = idFinder(mentions);
  for (const message of seen.messages) {
    const named = resourceNamedIn(message.lines.join('\n'));
    message.resource ??= named ?? quotedIn(message.lines);
    if (message.resource) mentions.push(message.resource);
    if (named) mentions.push(named);
  }
  const complete = resourceCompleter(mentions.filter(({ name }) => name !== ''));
  const steps = mergeSteps(seen.steps, complete);
  const operationOf = operationFinder(steps);
  const isCured = cureFinder(seen);
  const diagnostics = withoutRepeats(seen.messages).flatMap((message): Diagnostic[] => {
    const { severity, line, resource } = message;
    const text = message.lines.join('\n').trim();
    const operation = operationOf(message);
    const diagnostic = {
      severity,
      text,
      line,
      ...(resource && { resource: complete(resource) }),
      ...(operation && { operation }),
      ...(isWrapper(text, resource?.type) && { wrapper: true }),
      ...(isCured(message) && { cured: true }),
    };
    return text === '' ? [] : [diagnostic];
  });
  const changes = steps.map(({ operation, resource, properties, providerChange, lines, line }) => ({
    operation,
    ...(resource && { resource }),
    properties,
    ...(providerChange && { providerChange }),
    text: lines.join('\n'),
    line,
  }));
  return { diagnostics: diagnostics.sort(byLine), changes: changes.sort(byLine) };
}

const byLine = (first: { line: number }, second: { line: number }): number => first.line - second.line;

const isRefresh = (step: Step): boolean => step.operation === 'refresh' || step.run.kind === 'refresh';

function mergeSteps(steps: Step[], complete: Complete): Step[] {
  const groups = groupBy(steps, (step, index) => {
    if (!step.resource?.name) return String(index);
    return `${step.run.plan} ${String(isRefresh(step))} ${complete(step.resource).urn ?? resourceKey(step.resource)}`;
  });
  return [...groups.values()].map((group) => {
    const [first] = group;
    const operation = EXACTNESS.findLast((each) => group.some((step) => step.operation === each)) ?? 'refresh';
    const untouched = group.every((step) => step.operation === 'same');
    return {
      line: first.line,
      run: first.run,
      operation: isRefresh(first) && !untouched ? 'refresh' : operation,
      resource: first.resource && complete(first.resource),
      properties: mergeProperties(group.flatMap((step) => step.properties)),
      providerChange: group.find((step) => step.providerChange)?.providerChange,
      outcome: group.findLast((step) => step.outcome)?.outcome,
      lines: group.flatMap((step) => step.lines),
    };
  });
}

/** A table's `~spec` gives way to the leaves below it. */
function mergeProperties(properties: PropertyChange[]): PropertyChange[] {
  const isSummary = (change: PropertyChange): boolean =>
    change.path.length === 1 && change.before === undefined && change.after === undefined;
  const detailed = new Set(properties.filter((change) => !isSummary(change)).map(({ path }) => path[0]));
  const kept = properties.filter((change) => !isSummary(change) || !detailed.has(change.path[0]));
  const groups = groupBy(kept, ({ kind, path }) => `${kind} ${JSON.stringify(path)}`);
  return [...groups.values()].map((group) => group.reduce((known, change) => ({ ...change, ...known })));
}

function operationFinder(steps: Step[]): (message: Message) => Operation | undefined {
  const known = new Map<string, Step>();
  for (const step of steps) {
    if (!step.resource) continue;
    const key = resourceKey(step.resource);
    for (const scoped of [key, `${step.run.plan} ${key}`]) {
      // After `up --refresh`, the error belongs to the step that failed.
      const earlier = known.get(scoped);
      if (earlier?.outcome !== 'failed' || earlier.run.plan !== step.run.plan) known.set(scoped, step);
    }
  }
  return ({ resource, run }) => {
    const key = resource && resourceKey(resource);
    return key === undefined ? undefined : (known.get(`${run.plan} ${key}`) ?? known.get(key))?.operation;
  };
}

/** An event line shows the start of a message, often several times, and Diagnostics shows it again in full. */
function withoutRepeats(messages: Message[]): Message[] {
  const ofResources = messages.filter((message) => message.resource);
  const groups = groupBy(ofResources, ({ run, resource }) => `${run.index} ${resource ? resourceKey(resource) : ''}`);
  const repeats = new Set([...groups.values()].flatMap(repeatsAmong));
  return messages.filter((message) => !repeats.has(message));
}

function repeatsAmong(messages: Message[]): Message[] {
  const full = messages.filter((message) => !message.inline);
  const fullLines = new Set(full.flatMap((message) => message.lines));
  const openings = full.slice(0, MAX_COMPARED).map((message) => message.lines[0] ?? '');
  const isShownInFull = (line: string): boolean => {
    const start = line.replace(/(?:\.{3}|…)$/, '');
    return fullLines.has(line) || openings.some((opening) => opening.startsWith(start));
  };
  const texts = new Set<string>();
  return messages.filter((message) => {
    if (message.inline && message.lines.every(isShownInFull)) return true;
    const text = `${message.severity} ${message.lines.join('\n')}`;
    return texts.has(text) || !texts.add(text);
  });
}
