type Damage = (text: string) => string;

const eachLine =
  (change: (line: string, index: number) => string): Damage =>
  (text) =>
    text.split('\n').map(change).join('\n');

const clock = (index: number) => `09:41:${String(index % 60).padStart(2, '0')}`;
const escapeHtml: Damage = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
const colour =
  (escape: string): Damage =>
  (text) =>
    text.replace(/(?:error|warning): |Diagnostics:/g, `${escape}[1m${escape}[38;5;9m$&${escape}[0m`);

const linkify: Damage = (text) =>
  text.replace(/(https?:\/\/)?\b[a-z][a-z0-9.-]*\.(?:io|com|sh)\/[\w/.:$-]*\w/g, (address, scheme) =>
    scheme ? `<${address}>` : `<http://${address}|${address}>`,
  );

const box: Damage = (text) => {
  const lines = text.split('\n');
  const width = Math.max(...lines.map((line) => line.length));
  const edge = '─'.repeat(width + 2);
  return [`╭${edge}╮`, ...lines.map((line) => `│ ${line.padEnd(width)} │`), `╰${edge}╯`].join('\n');
};

const quotedPrintable = eachLine((line) => {
  const encode = (character: string) => Buffer.from(character).toString('hex').toUpperCase().replace(/../g, '=$&');
  const encoded = line.replace(/[^\t -<>-~]| $/gu, encode);
  return encoded.replace(/.{73,75}?(?<!=.?)(?=.)/g, '$&=\n');
});

/** Cuts lines at a column, as a terminal does. */
const wrapAt = (width: number): Damage => eachLine((line) => line.replace(new RegExp(`.{${width}}(?=.)`, 'g'), '$&\n'));

/** What can happen to a paste without loss: cleaning gives back every line that is not blank. */
export const reversible: Record<string, Damage> = {
  slack: (text) => `<@U0BOT1234> \`\`\`${linkify(escapeHtml(text))}\`\`\``,
  markdownFence: (text) => `\`\`\`console\n${text}\n\`\`\``,
  unclosedFence: (text) => `\`\`\`${text}`,
  html: (text) => `<pre>${escapeHtml(text).replace(/error: /g, '<font color="#C01C28"><b>$&</b></font>')}</pre>`,
  curlyQuotes: (text) => text.replace(/"(.*?)"/g, '“$1”').replaceAll("'", '’'),
  oddSpaces: (text) => text.replaceAll('  ', '\u00A0\u2002').replaceAll('/', '/\u200B'),
  windows: (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`,
  colour: colour('\x1b'),
  colourWithoutEscape: colour(''),
  colourWithCaret: colour('^['),
  colourTags: (text) => text.replace(/(?:error|warning): /g, '<{%fg 1%}>$&<{%reset%}>'),
  progressOverwrites: eachLine((line, index) => (line && index % 3 === 0 ? `working...\r\x1b[K${line}` : line)),
  emailQuote: eachLine((line) => `> > ${line}`),
  quotedPrintable,
  githubLog: eachLine((line, index) => `deploy\tRun the update\t2025-06-02T${clock(index)}.0412345Z ${line}`),
  gitlabLog: eachLine((line, index) => `2025-06-02T${clock(index)}.041234Z 01O ${line}`),
  jenkinsLog: eachLine((line, index) => `[2025-06-02T${clock(index)}.041Z] ${line}`),
  compose: eachLine((line, index) => `infra-1  | ${clock(index)} ${line}`),
  goTest: eachLine((line) => `    logger.go:34: ${line}`),
  turbo: eachLine((line) => `@shop/infra:deploy: ${line}`),
  taskName: eachLine((line) => `[infra] ${line}`),
  lineNumbers: eachLine((line, index) => `${String(index + 98).padStart(6)}\t${line}`),
  box,
  doubledNewlines: (text) => text.replaceAll('\n', '\n\n'),
  jsonString: (text) => JSON.stringify(text),
  jsonLog: (text) => JSON.stringify({ level: 'error', time: 1748857260, msg: text }),
  jsonLogLines: eachLine((line) => JSON.stringify({ log: `${line}\n`, stream: 'stdout' })),
  nodeInspect: (text) =>
    text
      .split(/(?<=\n)/)
      .map((piece) => `  ${JSON.stringify(piece)}`)
      .join(' +\n'),
};

/** Damage to the layout alone. It is undone where the paste shows enough of it, so not on every text. */
export const reflowed: Record<string, Damage> = {
  wrappedAt80: wrapAt(80),
  wrappedAt57: wrapAt(57),
  lostNewlines: (text) => text.replaceAll('\n', ' '),
  unindented: eachLine((line) => line.trimStart()),
};

/** What takes information away. An answer may get vaguer, but must not invent what is gone. */
export const lossy: Record<string, Damage> = {
  cutStart: (text) => text.slice(Math.floor(text.length / 3)),
  cutEnd: (text) => text.slice(0, Math.ceil((text.length * 2) / 3)),
  maskedNames: (text) => {
    const names = [...text.matchAll(/:[A-Z]\w* \(([^()\s]{3,})\):/g)].flatMap((header) => header[1].split(/[/:]/));
    const masked = names.filter((name) => name.length >= 3);
    return masked.reduce(
      (result, name) => result.replace(new RegExp(`(?<![\\w.-])${name.replace(/\W/g, '\\$&')}(?![\\w-])`, 'g'), '***'),
      text,
    );
  },
};
