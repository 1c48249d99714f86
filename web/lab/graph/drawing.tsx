import { useId, type ReactNode, type Ref } from 'react';
import { END, START } from '../../../server/contract/index.ts';
import styles from './graph.module.css';
import { FONT_PX, LINE_PX, type Box, type Layout } from './lay-out.ts';

/** Where a run has got to. */
export interface Position {
  node?: string;
  cameFrom?: string;
  hasFailed?: boolean;
}

interface Props {
  layout: Layout;
  position?: Position;
  label: string;
  describedBy: string;
  ref: Ref<SVGSVGElement>;
}

export function Drawing({ layout, position = {}, label, describedBy, ref }: Props): ReactNode {
  const { width, height, nodes, edges } = layout;
  const id = useId();
  return (
    <svg
      ref={ref}
      role="img"
      aria-label={label}
      aria-describedby={describedBy}
      viewBox={`0 0 ${width} ${height}`}
      width={width}
      height={height}
      fontSize={FONT_PX}
      className={styles.drawing}
      // It shrinks to fit only while its text stays legible, and then scrolls.
      style={{ minWidth: width * 0.75 }}
      data-failed={position.hasFailed || undefined}
    >
      {[false, true].map((isLit) => (
        <marker
          key={`${isLit}`}
          id={`${id}${isLit}`}
          viewBox="0 0 10 10"
          refX={9}
          refY={5}
          markerUnits="userSpaceOnUse"
          markerWidth={9}
          markerHeight={9}
          orient="auto"
        >
          <path d="M0 0.5 10 5 0 9.5 2 5Z" className={styles.head} data-lit={isLit || undefined} />
        </marker>
      ))}
      {edges.map(({ from, to, conditional, path, box }, index) => {
        const isLit = from === position.cameFrom && to === position.node;
        return (
          <g
            key={index}
            className={styles.edge}
            data-edge={`${from} ${to}`}
            data-lit={isLit || undefined}
          >
            <path
              d={path}
              strokeDasharray={conditional ? '0.5 4.5' : undefined}
              markerEnd={`url(#${id}${isLit})`}
            />
            {box && <Label box={box} radius={4} />}
          </g>
        );
      })}
      {nodes.map(({ id: name, isTerminal, box }) => {
        const isPill = isTerminal || name === START || name === END;
        return (
          <g
            key={name}
            className={`${styles.node} ${isPill ? styles.terminal : ''}`}
            data-node={name}
            data-lit={name === position.node || undefined}
          >
            <Label box={box} radius={isPill ? box.height / 2 : 7} />
          </g>
        );
      })}
    </svg>
  );
}

function Label({ box, radius }: { box: Box; radius: number }): ReactNode {
  const { x, y, width, height, lines } = box;
  const top = y - ((lines.length - 1) * LINE_PX) / 2;
  return (
    <>
      <rect x={x - width / 2} y={y - height / 2} width={width} height={height} rx={radius} />
      {lines.map((line, index) => (
        <text key={index} x={x} y={top + index * LINE_PX} dy="0.35em" textAnchor="middle">
          {line}
        </text>
      ))}
    </>
  );
}
