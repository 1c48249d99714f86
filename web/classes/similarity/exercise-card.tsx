import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type {
  Class,
  ComparedAnswer,
  Comparison,
  Similarity,
  SimilarPair,
} from '../../../server/contract/index.ts';
import { useLocalise } from '../../locales/language.ts';
import { Notice } from '../../ui/notice.tsx';
import { Card } from '../../ui/page.tsx';
import { Pager } from '../../ui/pager.tsx';
import { Table } from '../../ui/table.tsx';
import classStyles from '../classes.module.css';
import { classPath } from '../paths.ts';
import { Time } from '../time.tsx';
import styles from './similarity.module.css';
import { useAnswerName } from './use-answer-name.ts';

const PAIRS_A_PAGE = 15;

type OfClass = { schoolClass: Class };

export function ExerciseCard(props: Similarity['exercises'][number] & OfClass): ReactNode {
  const { title, job, comparison, schoolClass } = props;
  const { t } = useTranslation();
  const localise = useLocalise();
  return (
    <Card title={localise(title)}>
      <p role="status" className={classStyles.muted}>
        {job || !comparison ? (
          t(`similarity.${job ?? 'notCompared'}`)
        ) : (
          <>
            {t('similarity.answers', { count: comparison.answerCount })}
            {comparison.earlierCount > 0 &&
              ` · ${t('similarity.earlier', { count: comparison.earlierCount })}`}
            {' · '}
            <Time time={comparison.comparedAt} timeZone={schoolClass.timeZone} />
          </>
        )}
      </p>
      {comparison && <Findings key={comparison.comparedAt} {...comparison} {...{ schoolClass }} />}
    </Card>
  );
}

function Findings({ schoolClass, ...comparison }: Comparison & OfClass): ReactNode {
  const { changedCount, isTooShort, shortCount, unparsed, groups, pairs } = comparison;
  const { t } = useTranslation();
  const nameOf = useAnswerName();
  return (
    <>
      {changedCount > 0 && <Notice>{t('similarity.changed', { count: changedCount })}</Notice>}
      {shortCount > 0 &&
        (isTooShort ? (
          <Notice tone="warning" title={t('similarity.tooShort')}>
            {t('similarity.tooShortText')}
          </Notice>
        ) : (
          <Notice>{t('similarity.short', { count: shortCount })}</Notice>
        ))}
      {unparsed.length > 0 && (
        <Notice>{t('similarity.unparsed', { names: unparsed.join(', ') })}</Notice>
      )}
      {groups.length > 0 && (
        <ul className={styles.groups} aria-label={t('similarity.groups')}>
          {groups.map((group) => (
            <li key={group[0]?.id}>
              <strong>{t('similarity.group', { size: group.length })}</strong>
              {group.map(nameOf).join(' · ')}
            </li>
          ))}
        </ul>
      )}
      {pairs.length > 0 ? (
        <Pairs pairs={pairs} schoolClass={schoolClass} />
      ) : (
        !isTooShort && <p>{t('similarity.noPair')}</p>
      )}
    </>
  );
}

function Pairs({ pairs, schoolClass }: { pairs: SimilarPair[] } & OfClass): ReactNode {
  const { t } = useTranslation();
  const nameOf = useAnswerName();
  const [offset, setOffset] = useState(0);
  const who = (answer: ComparedAnswer): ReactNode => (
    <>
      <div>{nameOf(answer)}</div>
      {answer.receivedAt && (
        <span className={classStyles.muted}>
          <Time time={answer.receivedAt} timeZone={schoolClass.timeZone} />
        </span>
      )}
    </>
  );
  const link = ({ a, b, score }: SimilarPair): ReactNode => (
    <Link
      to={classPath(schoolClass.id, `similarity/${a.id}/${b.id}`)}
      aria-label={t('similarity.open', { score, a: nameOf(a), b: nameOf(b) })}
    >
      {t('similarity.percent', { score })}
    </Link>
  );
  return (
    <>
      <Table
        label={t('similarity.pairs')}
        rows={pairs.slice(offset, offset + PAIRS_A_PAGE)}
        rowKey={({ a, b }) => a.id + b.id}
        columns={[
          { header: t('similarity.shared'), cell: link, narrow: true },
          { header: t('similarity.learner'), cell: ({ a }) => who(a) },
          { header: t('similarity.other'), cell: ({ b }) => who(b) },
        ]}
      />
      <Pager offset={offset} limit={PAIRS_A_PAGE} total={pairs.length} onChange={setOffset} />
    </>
  );
}
