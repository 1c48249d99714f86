import { SquareTerminal } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type Exercise, testTitle, type Verdict } from '../../../server/contract/index.ts';
import { Empty } from '../../ui/async.tsx';
import styles from './results.module.css';

interface Printed {
  /** The test that printed it. Absent for the module as it loaded. */
  name?: string;
  output?: string;
}

interface Props {
  exercise: Exercise;
  printed: Printed[];
  hasRun: boolean;
}

export function ConsolePane({ exercise, printed, hasRun }: Props): ReactNode {
  const { t, i18n } = useTranslation();
  if (printed.length === 0) {
    const title = t(hasRun ? 'results.nothingPrinted' : 'results.notRunYet');
    return <Empty icon={<SquareTerminal />} title={title} text={t('results.consoleHelp')} />;
  }
  return printed.map(({ name, output }, index) => (
    <figure key={index} className={styles.printed}>
      <figcaption>
        {name === undefined ? t('results.onLoad') : testTitle(exercise, name, i18n.language)}
      </figcaption>
      <pre>{output}</pre>
    </figure>
  ));
}

export function printedBy({ output, tests }: Verdict): Printed[] {
  return [{ output }, ...tests.flatMap((test) => test.ownTests ?? test)].filter(
    (source) => source.output,
  );
}
