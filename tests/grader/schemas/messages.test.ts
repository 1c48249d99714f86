import { expect, test } from 'vitest';
import { ENGLISH_KIT, kitText } from '../../../grader/schemas/kit-messages.en.ts';
import { explainKitText, renderMessage } from '../../../grader/schemas/messages.ts';

test('each text of the kit gives back its code, and its French has all its values', () => {
  for (const [code, template] of Object.entries(ENGLISH_KIT)) {
    const names = template.match(/(?<=\{)\w+(?=\})/g) ?? [];
    const params = Object.fromEntries(names.map((name) => [name, `<${name}.>`]));
    const found = explainKitText(kitText(code, params));

    expect(found).toMatchObject({ code, params });
    const french = renderMessage(found, 'fr');
    expect(french).not.toBe(found.message);
    expect(french.match(/<\w+\.>/g) ?? []).toEqual(Object.values(params));
  }
});

test.each(['', 'Call 1 should be', 'I was not asked anything. Really.', '400 Bad request: no'])(
  '%j is no text of the kit',
  (text) => expect(explainKitText(text)).toBeUndefined(),
);
