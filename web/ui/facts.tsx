import type { ReactNode } from 'react';
import styles from './facts.module.css';

interface Props {
  facts: [term: string, value: ReactNode][];
  /** For long values, such as addresses. Otherwise the facts stand side by side. */
  inRows?: boolean;
}

export function Facts({ facts, inRows }: Props): ReactNode {
  return (
    <dl className={inRows ? styles.rows : styles.facts}>
      {facts.map(([term, value]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
