import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { renderMessage, type TestResult } from '../../../server/contract/index.ts';

type Explained = Pick<TestResult, 'message' | 'code' | 'params'>;

/** A message of the grader's in the reader's language, with what it quotes in backticks set as code. */
export function GraderMessage({ of }: { of: Explained }): ReactNode {
  const { i18n } = useTranslation();
  const text = renderMessage(of, i18n.language);
  // `detail` is a thrown error or a value, whose backticks are the learner's own text.
  if (String(of.params?.detail).includes('`')) return text;
  return text
    .split(/`([^`\n]+)`/)
    .map((part, index) => (index % 2 === 1 ? <code key={index}>{part}</code> : part));
}
