import { memo, type ReactNode } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { LazyGraph } from '../lab/graph/lazy-graph.tsx';
import { readMermaid } from '../lab/graph/read-mermaid.ts';
import { Code } from './code.tsx';
import styles from './markdown.module.css';

const components: Components = {
  // The page has its own first-level heading.
  h1: 'h2',
  pre({ node }) {
    const code = node?.children[0];
    if (code?.type !== 'element') return null;
    const language = /language-(\S+)/.exec(String(code.properties.className))?.[1] ?? 'text';
    const text = code.children[0]?.type === 'text' ? code.children[0].value : '';
    const graph = language === 'mermaid' && readMermaid(text);
    if (graph) return <LazyGraph graph={graph} />;
    return <Code code={text.trimEnd()} language={language} />;
  },
  table: ({ children }) => <table tabIndex={0}>{children}</table>,
};

/** An author's text. HTML in it is shown as text and `javascript:` links are emptied. */
export const Markdown = memo(function Markdown({ children }: { children: string }): ReactNode {
  return (
    <div className={styles.prose}>
      <ReactMarkdown remarkPlugins={[remarkGfm]} components={components}>
        {children}
      </ReactMarkdown>
    </div>
  );
});
