import type { ReactNode } from 'react';
import { Group, Panel, Separator, useDefaultLayout } from 'react-resizable-panels';
import styles from './panes.module.css';
import { storage } from './storage.ts';
import { useMediaQuery } from './use-media-query.ts';

interface Props {
  /** The sizes are remembered under this name. */
  id: string;
  /** Names the handle between the two. */
  label: string;
  orientation: 'horizontal' | 'vertical';
  firstPercent: number;
  children: [ReactNode, ReactNode];
}

/** Two panes that fill their parent, with a handle to drag or move by arrow keys. */
export function Panes({ id, label, orientation, firstPercent, children }: Props): ReactNode {
  const { defaultLayout, onLayoutChanged } = useDefaultLayout({ id, storage });
  return (
    <Group {...{ orientation, defaultLayout, onLayoutChanged }}>
      <Panel id={`${id}-first`} defaultSize={`${firstPercent}%`} minSize="20%">
        {children[0]}
      </Panel>
      <Separator aria-label={label} className={styles.handle} />
      <Panel id={`${id}-second`} minSize="15%">
        {children[1]}
      </Panel>
    </Group>
  );
}

/** Where there is none, a page stacks what would be its panes. */
export function useHasRoomForPanes(): boolean {
  return useMediaQuery('(width >= 56rem) and (height >= 30rem)');
}
