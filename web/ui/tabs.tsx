import type { ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import styles from './tabs.module.css';

interface Props<Id> {
  label: string;
  tabs: { id: Id; title: ReactNode; content: ReactNode }[];
  /** Leave both out to let the tabs keep their own state. */
  selected?: Id;
  onSelect?: (id: Id) => void;
  /** Shown at the far end of the row of tabs. */
  aside?: ReactNode;
}

/** In a parent of fixed height, it fills the parent and the content scrolls. */
export function Tabs<Id extends string>(props: Props<Id>): ReactNode {
  const { label, tabs, selected, onSelect, aside } = props;
  return (
    <Aria.Tabs
      className={styles.tabs}
      selectedKey={selected}
      onSelectionChange={(id) => onSelect?.(id as Id)}
    >
      <div className={styles.bar}>
        <Aria.TabList aria-label={label} className={styles.list}>
          {tabs.map(({ id, title }) => (
            <Aria.Tab key={id} id={id} className={styles.tab}>
              {title}
            </Aria.Tab>
          ))}
        </Aria.TabList>
        {aside}
      </div>
      {tabs.map(({ id, content }) => (
        <Aria.TabPanel key={id} id={id} className={styles.panel}>
          {content}
        </Aria.TabPanel>
      ))}
    </Aria.Tabs>
  );
}
