import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { FigureProps } from './graph-figure.tsx';
import { GraphInWords } from './graph-in-words.tsx';
import styles from './graph.module.css';

/** Downloads the drawing code on first use. If that fails, the graph is given in words. */
export function LazyGraph(props: FigureProps): ReactNode {
  const { data: module, isError } = useQuery({
    queryKey: ['graph-figure'],
    staleTime: 'static',
    gcTime: Infinity,
    structuralSharing: false,
    queryFn: () => import('./graph-figure.tsx'),
  });
  if (module) return <module.GraphFigure {...props} />;
  return isError ? <GraphInWords graph={props.graph} /> : <div className={styles.placeholder} />;
}
