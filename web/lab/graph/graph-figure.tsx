import { useMutation } from '@tanstack/react-query';
import { FileCode2, ImageDown, Text } from 'lucide-react';
import { useId, useMemo, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/button.tsx';
import { saveFile } from '../../ui/save-file.ts';
import { ErrorNotice } from '../../ui/notice.tsx';
import { Drawing, type Position } from './drawing.tsx';
import { GraphInWords } from './graph-in-words.tsx';
import styles from './graph.module.css';
import { layOut } from './lay-out.ts';
import type { Diagram } from './read-mermaid.ts';
import { savePng } from './save.ts';
import { writeMermaid } from './write-mermaid.ts';

export interface FigureProps {
  graph: Diagram;
  position?: Position;
}

export function GraphFigure({ graph, position }: FigureProps): ReactNode {
  const { t } = useTranslation();
  const layout = useMemo(() => layOut(graph), [graph]);
  const [showsWords, setShowsWords] = useState(false);
  const wordsId = useId();
  const figure = useRef<HTMLElement>(null);
  const svg = useRef<SVGSVGElement>(null);
  const png = useMutation({
    mutationFn: async () => {
      if (!svg.current || !figure.current) return;
      await savePng(svg.current, getComputedStyle(figure.current).backgroundColor);
    },
  });

  return (
    <figure ref={figure} className={styles.figure}>
      {layout ? (
        <div className={styles.canvas} tabIndex={0}>
          <Drawing
            {...{ layout, position }}
            ref={svg}
            label={t('lab.graph.title')}
            describedBy={wordsId}
          />
        </div>
      ) : (
        <p className={styles.words}>{t('lab.graph.tooLarge')}</p>
      )}
      <div id={wordsId} hidden={!!layout && !showsWords}>
        <GraphInWords graph={graph} />
      </div>
      <ErrorNotice error={png.error} />
      <div className={styles.tools}>
        {layout && (
          <>
            <Button
              variant="quiet"
              icon={<Text />}
              aria-expanded={showsWords}
              aria-controls={wordsId}
              onPress={() => setShowsWords(!showsWords)}
            >
              {t('lab.graph.inWords')}
            </Button>
            <Button
              variant="quiet"
              icon={<ImageDown />}
              aria-label={t('lab.graph.saveAs', { format: 'PNG' })}
              onPress={() => png.mutate()}
            >
              PNG
            </Button>
          </>
        )}
        <Button
          variant="quiet"
          icon={<FileCode2 />}
          aria-label={t('lab.graph.saveAs', { format: 'Mermaid' })}
          onPress={() => saveFile('graph.mmd', new Blob([writeMermaid(graph)]))}
        >
          Mermaid
        </Button>
      </div>
    </figure>
  );
}
