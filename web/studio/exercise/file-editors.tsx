import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useMemo, useState, type ReactNode, type Ref } from 'react';
import { useTranslation } from 'react-i18next';
import { renderProblem, type Files, type Problem } from '../../../server/contract/index.ts';
import { api, type ApiResponse } from '../../api/client.ts';
import { CodeEditor, type EditorHandle } from '../../editor/code-editor.tsx';
import { Markdown } from '../../ui/markdown.tsx';
import styles from './exercise.module.css';
import type { OpenDraft } from './use-studio-draft.ts';

type Types = ApiResponse<'getStudioTypes'>;

interface Props {
  draft: OpenDraft;
  path?: string;
  errors: Problem[];
  editor: Ref<EditorHandle>;
}

/** A file stays open behind the others, so that it keeps its cursor and what can be undone. */
export function FileEditors({ draft, path, errors, editor }: Props): ReactNode {
  const { t, i18n } = useTranslation();
  const [visited, setVisited] = useState<string[]>([]);
  if (path && !visited.includes(path)) setVisited([...visited, path]);
  const types = useTypesWithFiles(draft, path);

  return visited.map((file) => {
    const text = draft.files[file];
    if (text === undefined) return null;
    const markers = errors
      .filter((problem) => problem.file === file)
      .map((problem) => ({ line: problem.line, message: renderProblem(problem, i18n.language) }));
    return (
      <section key={file} aria-label={file} hidden={file !== path} className={styles.file}>
        <CodeEditor
          ref={file === path ? editor : undefined}
          path={uriOf(draft.params.slug, file)}
          label={file}
          value={text}
          onChange={(text) => draft.autosave.edit(file, text)}
          types={types}
          markers={markers}
        />
        {file.endsWith('.md') && (
          <article
            lang={/\.([a-z]{2,3})\.md$/.exec(file)?.[1] ?? 'en'}
            aria-label={t('studio.livePreview')}
            tabIndex={0}
          >
            <Markdown>{text}</Markdown>
          </article>
        )}
      </section>
    );
  });
}

export function useStudioTypes({ params, saved }: OpenDraft): Types | undefined {
  return useQuery({
    queryKey: ['getStudioTypes', params, saved.imports],
    queryFn: () => api('getStudioTypes', { params }),
    placeholderData: keepPreviousData,
  }).data;
}

/** The draft's other modules count as types, so that a test knows the solution that it imports. */
function useTypesWithFiles(draft: OpenDraft, path?: string): Types | undefined {
  const types = useStudioTypes(draft);
  const modules = Object.entries(draft.files)
    .filter(([file]) => file.endsWith('.ts') && file !== path)
    .map(([file, text]) => [uriOf(draft.params.slug, file), text]);
  // As text, which stays the same while the open file is typed in.
  const json = JSON.stringify(Object.fromEntries(modules));
  return useMemo(
    () => types && { ...types, files: { ...types.files, ...(JSON.parse(json) as Files) } },
    [types, json],
  );
}

export function uriOf(slug: string, file: string): string {
  return `file:///exercises/${slug}/${file}`;
}
