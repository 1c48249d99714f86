import type { Key, ReactNode } from 'react';
import styles from './table.module.css';

export interface Column<Row> {
  header: string;
  cell: (row: Row) => ReactNode;
  /** Numbers and actions go at the `end`. */
  align?: 'start' | 'end';
  /** Takes no more room than its content. */
  narrow?: boolean;
}

interface Props<Row> {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
  rowKey: (row: Row, index: number) => Key;
  /** Picks out the reader's own row. */
  isCurrent?: (row: Row) => boolean;
}

export function Table<Row>({ label, columns, rows, rowKey, isCurrent }: Props<Row>): ReactNode {
  const classOf = ({ align, narrow }: Column<Row>): string =>
    `${align === 'end' ? styles.end : ''} ${narrow ? styles.narrow : ''}`;
  return (
    <div className={styles.frame} role="group" aria-label={label} tabIndex={0}>
      <table className={styles.table}>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column.header} scope="col" className={classOf(column)}>
                {column.header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={rowKey(row, index)} aria-current={isCurrent?.(row) || undefined}>
              {columns.map((column) => (
                <td key={column.header} className={classOf(column)}>
                  {column.cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
