import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Progress } from '../../server/contract/index.ts';
import { useApi } from '../api/hooks.ts';
import { Difficulty } from '../courses/difficulty.tsx';
import { exercisePath } from '../courses/paths.ts';
import { useLocalise } from '../locales/language.ts';
import { Async } from '../ui/async.tsx';
import { ButtonLink } from '../ui/button.tsx';
import { Row } from '../ui/page.tsx';
import { Xp } from '../ui/xp.tsx';
import styles from './progress.module.css';
import { LevelTile, StreakTile } from './tiles.tsx';

/** The top of a signed-in learner's home page. */
export function Welcome(): ReactNode {
  return (
    <div className={styles.welcome}>
      <Async query={useApi('getProgress', {})}>
        {(progress) => (
          <>
            {progress.resume && <Resume exercise={progress.resume} isNew={progress.xp === 0} />}
            <StreakTile {...progress} />
            <LevelTile {...progress} />
          </>
        )}
      </Async>
    </div>
  );
}

function Resume(props: { exercise: NonNullable<Progress['resume']>; isNew: boolean }): ReactNode {
  const { t } = useTranslation();
  const localise = useLocalise();
  const { course, slug, title, difficulty, xp, workedOnAt } = props.exercise;
  const fresh = props.isNew ? 'first' : 'next';
  return (
    <section className={styles.resume}>
      <h2>{t(`progress.resume.${workedOnAt ? 'started' : fresh}`)}</h2>
      <div>
        <p className={styles.figure}>{localise(title)}</p>
        <p className={styles.note}>{localise(course.title)}</p>
      </div>
      <footer>
        <Row>
          <Difficulty level={difficulty} />
          <Xp amount={xp} />
        </Row>
        <ButtonLink variant="primary" to={exercisePath(course.slug, slug)}>
          {t(workedOnAt ? 'courses.continue' : 'progress.resume.start')}
          <ArrowRight />
        </ButtonLink>
      </footer>
    </section>
  );
}
