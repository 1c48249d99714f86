import { oneLine } from '../../base/one-line.ts';
import type { IssuedLink, MailKind } from '../../contract/index.ts';
import { en } from './letters/en.ts';
import { fr } from './letters/fr.ts';
import type { Message } from './mailer.ts';

/** What a mail is about, as it is stored. `path` is the page that a notice leads to. */
export interface Facts {
  className?: string;
  title?: string;
  path?: string;
}

/** Plain text, so that nothing in a name can be markup. */
export function writeLetter(
  kind: MailKind,
  wanted: string,
  {
    site,
    link,
    path = '',
    className = '',
    title = '',
  }: Facts & { site: string; link?: IssuedLink },
): Message {
  const [language, letters] = wanted === 'fr' ? ['fr', fr] : ['en', en];
  const dates = new Intl.DateTimeFormat(language, {
    dateStyle: 'long',
    timeStyle: 'short',
    timeZone: 'UTC',
  });
  const write = letters[kind === 'password-reset' && !link ? 'no-password' : kind];
  const [subject, ...paragraphs] = write({
    host: new URL(site).host,
    url: link?.url ?? site + path,
    settingsUrl: `${site}/account`,
    until: link ? `${dates.format(new Date(link.expiresAt))} UTC` : '',
    // A name can start no line of its own, in a header or in the body.
    className: oneLine(className),
    title: oneLine(title),
  });
  return { subject, text: `${paragraphs.join('\n\n')}\n`, language };
}
