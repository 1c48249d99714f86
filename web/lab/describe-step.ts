import type { TFunction } from 'i18next';
import {
  END,
  explainKitText,
  formatCall,
  renderMessage,
  START,
  type Trace,
  type TraceStep,
} from '../../server/contract/index.ts';

export interface StepText {
  title: string;
  lines: string[];
}

export function describeStep(
  step: TraceStep,
  { stepLimit }: Trace,
  t: TFunction,
  language: string,
): StepText {
  const title = t(`lab.steps.${step.type}`);
  switch (step.type) {
    case 'model': {
      const calls = step.calls.map(({ name, arguments: text }) => `${name} ${text}`);
      return { title, lines: [step.text, ...calls].filter(Boolean) };
    }
    case 'tool': {
      const outcome = step.result ?? step.error ?? t('lab.unfinished');
      return {
        title: step.error === undefined ? title : t('lab.toolFailed'),
        lines: [`${formatCall(step)} → ${outcome}`],
      };
    }
    case 'node':
      if (step.node === START) return { title: t('lab.start'), lines: [] };
      return { title: step.node === END ? t('lab.end') : title, lines: [] };
    case 'limit':
      return { title, lines: [t('lab.limitReached', { limit: stepLimit ?? step.stepCount })] };
    case 'cut':
      return { title, lines: [t('lab.omitted', { count: step.omitted })] };
    case 'question':
      return { title, lines: [step.text] };
    default: {
      const ofKit = language !== 'en' && explainKitText(step.text);
      return { title, lines: [ofKit ? renderMessage(ofKit, language) : step.text] };
    }
  }
}
