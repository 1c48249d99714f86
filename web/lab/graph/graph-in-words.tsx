import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './graph.module.css';
import type { Diagram } from './read-mermaid.ts';

export function GraphInWords({ graph: { nodes, edges } }: { graph: Diagram }): ReactNode {
  const { t } = useTranslation();
  const names = new Map(nodes.map(({ id, label = id }) => [id, label]));
  const linked = new Set(edges.flatMap(({ from, to }) => [from, to]));
  return (
    <ul className={styles.words}>
      {edges.map(({ from, to, conditional, label }, index) => (
        <li key={index}>
          {t(conditional ? 'lab.graph.mayLead' : 'lab.graph.leads', {
            from: names.get(from),
            to: names.get(to),
          })}
          {label && ` (${label})`}.
        </li>
      ))}
      {nodes.map(
        ({ id, label = id }) =>
          !linked.has(id) && <li key={id}>{t('lab.graph.alone', { node: label })}</li>,
      )}
    </ul>
  );
}
