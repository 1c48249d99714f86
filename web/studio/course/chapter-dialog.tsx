import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { PlannedChapter, Text } from '../../../server/contract/index.ts';
import { LANGUAGES, useLocalise } from '../../locales/language.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm, Dialog } from '../../ui/dialog.tsx';
import { TextField } from '../../ui/fields.tsx';
import { Form } from '../../ui/form.tsx';
import { Markdown } from '../../ui/markdown.tsx';
import { Row } from '../../ui/page.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { LocalisedField } from '../text-fields.tsx';
import styles from './course.module.css';
import type { OutlineSaver } from './use-save-outline.ts';

interface Props {
  /** As it was when the dialog opened. */
  chapter: PlannedChapter;
  chapters: PlannedChapter[];
  saver: OutlineSaver;
  onClose: () => void;
}

export function ChapterDialog({ chapter, chapters, saver, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const localise = useLocalise();
  const [title, setTitle] = useState<Text>();
  const [typed, setTyped] = useState<Record<string, string>>({});
  const [question, setQuestion] = useState<'delete' | 'discard'>();
  // Only what was typed here is laid over the chapter, which someone else may have changed since.
  const current = chapters.find(({ slug }) => slug === chapter.slug) ?? chapter;
  const lesson = { ...current.lesson, ...typed };
  const isEdited = title !== undefined || Object.keys(typed).length > 0;

  function save(): void {
    const written = Object.fromEntries(Object.entries(lesson).filter(([, text]) => text.trim()));
    const edited = { ...current, title: title ?? current.title, lesson: written };
    const all = chapters.includes(current) ? chapters : [...chapters, current];
    saver.save({ chapters: all.map((each) => (each === current ? edited : each)) }, onClose);
  }

  const lessonTabs = Object.entries(LANGUAGES).map(([id, name]) => ({
    id,
    title: <span lang={id}>{name}</span>,
    content: (
      <div className={styles.lesson}>
        <TextField
          label={t('studio.lesson')}
          rows={14}
          value={lesson[id] ?? ''}
          onChange={(text) => setTyped({ ...typed, [id]: text })}
        />
        <section lang={id} aria-label={t('studio.livePreview')} tabIndex={0}>
          <Markdown>{lesson[id] ?? ''}</Markdown>
        </section>
      </div>
    ),
  }));
  return (
    <Dialog
      wide
      title={t('studio.editChapter', { name: localise(chapter.title) })}
      onClose={() => (isEdited ? setQuestion('discard') : onClose())}
    >
      <Form error={saver.error} onSubmit={save}>
        <LocalisedField
          label={t('studio.title')}
          value={title ?? current.title}
          onChange={setTitle}
        />
        <Tabs label={t('studio.lesson')} tabs={lessonTabs} />
        <Row>
          <Button type="submit" variant="primary" isPending={saver.isPending}>
            {t('studio.save')}
          </Button>
          {current.exercises.length === 0 && (
            <Button onPress={() => setQuestion('delete')}>{t('studio.deleteChapter')}</Button>
          )}
        </Row>
      </Form>
      {question && (
        <Confirm
          danger
          title={t(`studio.${question}Chapter`)}
          action={t(`studio.${question}`)}
          onClose={() => setQuestion(undefined)}
          onConfirm={() =>
            question === 'discard'
              ? onClose()
              : saver.save({ chapters: chapters.filter((each) => each !== current) }, onClose)
          }
        >
          <p>{t('studio.noUndo')}</p>
        </Confirm>
      )}
    </Dialog>
  );
}
