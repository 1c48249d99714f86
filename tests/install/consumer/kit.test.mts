import { type Model, scriptedModel } from 'toolsmith-platform/testing';
import { chatModel } from 'toolsmith-platform/testing/langchain';
import { expect, test } from 'vitest';

test('the installed kit scripts a LangChain model', async () => {
  const model: Model = scriptedModel(['Hello']);
  expect((await chatModel(model).invoke('Hi')).text).toBe('Hello');
});

// @ts-expect-error A number is no script, which it would be if the types were lost.
export const wrong = () => scriptedModel(1);
