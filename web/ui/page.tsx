import { ChevronRight } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import styles from './page.module.css';

export interface Crumb {
  label: string;
  to: string;
}

interface PageProps {
  title: string;
  description?: ReactNode;
  /** The pages above this one. */
  trail?: Crumb[];
  actions?: ReactNode;
  width?: 'form' | 'text' | 'normal' | 'full';
  children?: ReactNode;
}

/** The frame of an ordinary page: a centred column under a header. It names the browser's tab. */
export function Page(props: PageProps): ReactNode {
  const { title, description, trail, actions, width = 'normal', children } = props;
  useDocumentTitle(title);
  return (
    <div className={`${styles.page} ${styles[width]}`}>
      <header className={styles.header}>
        {trail && <Breadcrumbs trail={trail} current={title} />}
        <div className={styles.heading}>
          <h1>{title}</h1>
          {description && <p>{description}</p>}
        </div>
        {actions && <Row>{actions}</Row>}
      </header>
      {children}
    </div>
  );
}

export function useDocumentTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Toolsmith`;
  }, [title]);
}

export function Breadcrumbs({ trail, current }: { trail: Crumb[]; current: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <nav aria-label={t('ui.breadcrumb')} className={styles.breadcrumbs}>
      <ol>
        {trail.map(({ label, to }) => (
          <li key={to}>
            <Link to={to}>{label}</Link>
            <ChevronRight />
          </li>
        ))}
        <li>
          <span aria-current="page">{current}</span>
        </li>
      </ol>
    </nav>
  );
}

export function Card({ title, children }: { title?: string; children: ReactNode }): ReactNode {
  return (
    <section className={`${styles.card} ${styles.padded} ${styles.stack}`}>
      {title && <h2>{title}</h2>}
      {children}
    </section>
  );
}

/** Side by side, wrapping when there is no room. */
export function Row({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.row}>{children}</div>;
}
