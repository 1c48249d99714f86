import { ENGLISH, type MessageCode } from './messages.en.ts';
import { FRENCH } from './messages.fr.ts';

export type Params = Record<string, string | number>;

export interface Explanation {
  message: string;
  code: MessageCode;
  params: Params;
}

const CATALOGUES: Record<string, Record<string, string>> = { en: ENGLISH, fr: FRENCH };

export function explain(code: MessageCode, params: Params = {}): Explanation {
  return { message: renderMessage({ code, params }, 'en'), code, params };
}

/** A test's or a diagnostic's message in the reader's language, or in English if we lack it. */
export function renderMessage(
  { message = '', code = '', params = {} }: { message?: string; code?: string; params?: Params },
  language: string,
): string {
  return fillTemplate(CATALOGUES[language]?.[code], params) ?? message;
}

export function fillTemplate(template: string | undefined, params: Params): string | undefined {
  return template?.replace(/\{(\w+)\}/g, (whole, name: string) => String(params[name] ?? whole));
}
