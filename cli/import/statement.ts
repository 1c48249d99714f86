import { z } from 'zod';

export const creditsSchema = z.object({
  authors: z.array(z.string()).optional(),
  contributors: z.array(z.string()).optional(),
  source: z.string().nullish(),
  source_url: z.string().nullish(),
});
type Credits = z.infer<typeof creditsSchema>;

const PARTS = [
  'introduction.md',
  'introduction.append.md',
  'instructions.md',
  'instructions.append.md',
];

/** Exercism's documents as one statement, with the credits at its end. */
export function statementOf(
  readDocument: (name: string) => string | undefined,
  credits: Credits,
  licence = '',
): string {
  const parts = PARTS.flatMap((name) => {
    // The page has its own title, and Exercism never shows that of an appendix.
    const title = name.includes('.append.') ? '' : '#$&';
    const text = readDocument(name)?.trim().replace(/^# .*/, title);
    return text ? quoteAsides(text).trim() : [];
  });
  return `${[...parts, creditsOf(credits, licence)].join('\n\n')}\n`;
}

/** Each bullet of `hints.md`. */
export function hintsOf(markdown: string): string[] {
  const links = new Map(
    [...markdown.matchAll(/^\[(.+?)\]: *(\S+)/gm)].map(([, label, address]) => [label, address]),
  );
  return [...markdown.matchAll(/^[-*] +(\S.*(?:\n +\S.*)*)/gm)].map(([, hint = '']) =>
    hint.replace(/\]\[(.+?)\]/g, (whole, label: string) =>
      links.has(label) ? `](${links.get(label)})` : whole,
    ),
  );
}

/** A fence of `exercism/note` and its like holds prose, which we would otherwise show as code. */
function quoteAsides(markdown: string): string {
  return markdown.replace(
    /^(~{3,}|`{3,}) *exercism\/(\w)(\w*)\n([^]*?)\n\1$/gm,
    (_whole, _fence, initial: string, rest: string, body: string) =>
      `**${initial.toUpperCase()}${rest}**\n\n${body}`.replace(/^(?=.)/gm, ' ').replace(/^/gm, '>'),
  );
}

function creditsOf(credits: Credits, licence: string): string {
  const { authors = [], contributors = [], source, source_url: address } = credits;
  const lines = [
    'From the [TypeScript track of Exercism](https://github.com/exercism/typescript).',
    authors.length > 0 && `Authors: ${authors.join(', ')}.`,
    contributors.length > 0 && `Contributors: ${contributors.join(', ')}.`,
    (source || address) &&
      `Source: ${[source, address && `<${address}>`].filter(Boolean).join(' ')}`,
    [/^.*licen[cs]e.*/i, /^copyright.*/im]
      .flatMap((pattern) => pattern.exec(licence)?.[0].trim() ?? [])
      .join(', '),
  ];
  return ['## Credits', ...lines.filter(Boolean)].join('\n\n');
}
