import { stripVTControlCharacters } from 'node:util';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { renderMarkdown } from '../../src/cli/output/markdown.js';
import { outline } from '../../src/cli/output/outline.js';
import { renderText } from '../../src/cli/output/text.js';
import { expectGolden } from '../support/golden.js';
import { conflict, diagnosed, unknown } from './answers.js';

const PLAIN = { colour: false, width: 80 };

test.each([diagnosed, unknown])('a whole $verdict answer, in both formats', async (answer) => {
  expectGolden(await renderText(outline(answer), PLAIN), new URL(`golden/${answer.verdict}.txt`, import.meta.url));
  expectGolden(renderMarkdown(outline(answer)), new URL(`golden/${answer.verdict}.md`, import.meta.url));
});

test('the language is called assumed only when it is, and program code is shown', async () => {
  const noted = async (answer) => (await renderText(outline(answer), PLAIN)).includes('TypeScript is assumed');
  expect(await noted(diagnosed)).toBe(true);
  expect(await noted({ ...diagnosed, language: { name: 'typescript', assumed: false } })).toBe(false);
  expect(await noted({ ...diagnosed, findings: [{ ...conflict, fixes: conflict.fixes.slice(1) }] })).toBe(false);
});

test.each([
  [20, 1, ''],
  [21, 1, ' (Line 21.)'],
  [2, 3, ' (Line 2, 3 times.)'],
])('the leading finding at line %i, seen %i times, is followed by "%s"', (line, count, position) => {
  const [, explanation] = outline({ ...diagnosed, findings: [{ ...conflict, line, count }] });
  expect(explanation).toEqual({ kind: 'paragraph', text: conflict.explanation + position });
});

describe('text', () => {
  test('colours and wraps the prose, and leaves every snippet as it is', async () => {
    let rest = await renderText(outline(diagnosed), { colour: true, width: 40 });
    expect(rest).toContain('\x1b[31m[destructive]');
    for (const { code } of conflict.fixes.flatMap((fix) => fix.snippets)) {
      expect(rest).toContain(`\n\n${code.trimEnd()}\n\n`);
      rest = rest.replace(code.trimEnd(), '');
    }
    const lines = stripVTControlCharacters(rest).split('\n');
    expect(lines.filter((line) => line.length > 40)).toEqual([`Docs: ${conflict.docs}`]);
  });

  test('pasted control characters do not reach the terminal', async () => {
    const text = await renderText([{ kind: 'paragraph', text: 'one\x1b[2J `two\r\x08` three' }], PLAIN);
    expect(text).toBe('one `two` three\n');
  });
});

describe('Markdown, as a parser reads it', () => {
  const parser = new MarkdownIt({ html: true });
  const MARKUP = ['<b>', '</b>', '<!--', '![a](b)', '[a]: b', '**', '_', '~~', '&amp;', '\\', '# ', '- ', '1. ', '> '];
  const pasted = (...more: string[]) =>
    fc.array(fc.constantFrom(...MARKUP, '---', 'word', ' ', '\n', ...more), { minLength: 1 }).map((p) => p.join(''));

  test('words stay words', () => {
    const words = pasted('@team', '#12').filter((text) => text.trim() !== '');
    fc.assert(
      fc.property(words, (text) => {
        const html = parser.render(renderMarkdown([{ kind: 'paragraph', text }]));
        const flat = text.replace(/\s+/g, ' ').trim();
        expect(html.replaceAll('\u200b', '')).toBe(`<p>${parser.utils.escapeHtml(flat)}</p>\n`);
        expect(html).not.toMatch(/@team|#12/);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test('a snippet cannot close its fence', () => {
    fc.assert(
      fc.property(pasted('`', '\n```\n', '\n````\n'), (code) => {
        const tokens = parser.parse(renderMarkdown([{ kind: 'code', language: 'shell', code }]), {});
        expect(tokens).toMatchObject([{ type: 'fence', info: 'shell', content: `${code}\n` }]);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
