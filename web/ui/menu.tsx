import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import styles from './menu.module.css';

interface Props {
  /** The `Button` that opens it. */
  children: ReactNode;
  items: { id: string; label: string; lang?: string; onAction: () => void }[];
  /** Makes it a choice of one among several, with a tick on this one. */
  selected?: string;
}

export function Menu({ children, items, selected }: Props): ReactNode {
  return (
    <Aria.MenuTrigger>
      {children}
      <Aria.Popover placement="bottom end" offset={4} className={styles.popover}>
        <Aria.Menu
          className={styles.menu}
          selectionMode={selected ? 'single' : 'none'}
          selectedKeys={selected ? [selected] : []}
        >
          {items.map(({ label, ...item }) => (
            <Aria.MenuItem key={item.id} {...item} textValue={label} className={styles.item}>
              {label}
              {item.id === selected && <Check />}
            </Aria.MenuItem>
          ))}
        </Aria.Menu>
      </Aria.Popover>
    </Aria.MenuTrigger>
  );
}
