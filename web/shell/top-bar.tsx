import { CircleHelp, Languages, Moon, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router';
import type { Role } from '../../server/contract/index.ts';
import { AccountMenu } from '../accounts/account-menu.tsx';
import { hasRole, useMe } from '../accounts/use-me.ts';
import { useSession } from '../api/session.ts';
import { useHelpPath } from '../help/use-help-path.ts';
import { useHasLeaderboards } from '../leaderboard/use-has-leaderboards.ts';
import type { shell } from '../locales/en/shell.ts';
import { chooseLanguage, LANGUAGES } from '../locales/language.ts';
import { Button, ButtonLink } from '../ui/button.tsx';
import { Menu } from '../ui/menu.tsx';
import { setTheme, THEMES, useTheme } from '../ui/theme.ts';
import styles from './shell.module.css';

/** `within` matches the paths of the section's pages. `role` is the least that sees the link. */
const SECTIONS: { name: keyof typeof shell.sections; to: string; within: RegExp; role?: Role }[] = [
  { name: 'exercises', to: '/', within: /^\/($|courses)/ },
  { name: 'classes', to: '/classes', within: /^\/classes/, role: 'learner' },
  { name: 'leaderboard', to: '/leaderboard', within: /^\/leaderboard/ },
  { name: 'studio', to: '/studio', within: /^\/studio/, role: 'instructor' },
  { name: 'admin', to: '/admin', within: /^\/admin/, role: 'admin' },
];

export function TopBar(): ReactNode {
  const { t, i18n } = useTranslation();
  const { pathname } = useLocation();
  const { theme, isDark } = useTheme();
  const user = useMe().data;
  const me = useSession().phase === 'open' ? user : null;
  const hasLeaderboards = useHasLeaderboards();
  const helpPath = useHelpPath();
  const sections = SECTIONS.filter(({ name, role }) =>
    name === 'leaderboard' ? hasLeaderboards : !role || hasRole(me, role),
  );
  const languages = Object.entries(LANGUAGES).map(([id, label]) => ({
    id,
    label,
    lang: id,
    onAction: () => chooseLanguage(id),
  }));
  const themes = THEMES.map((id) => ({
    id,
    label: t(`shell.themes.${id}`),
    onAction: () => setTheme(id),
  }));
  return (
    <header className={styles.bar}>
      <Link to="/" className={styles.brand}>
        <img src="/favicon.svg" alt="" width={24} height={24} />
        <span>Toolsmith</span>
      </Link>
      <nav aria-label={t('shell.navigation')} className={styles.sections}>
        {sections.map(({ name, to, within }) => (
          <Link key={name} to={to} aria-current={within.test(pathname) || undefined}>
            {t(`shell.sections.${name}`)}
          </Link>
        ))}
      </nav>
      <div className={styles.preferences}>
        <ButtonLink
          variant="quiet"
          icon={<CircleHelp />}
          aria-label={t('shell.help')}
          to={helpPath}
        />
        <Menu items={languages} selected={i18n.language}>
          <Button variant="quiet" icon={<Languages />} aria-label={t('shell.language')} />
        </Menu>
        <Menu items={themes} selected={theme}>
          <Button
            variant="quiet"
            icon={isDark ? <Moon /> : <Sun />}
            aria-label={t('shell.theme')}
          />
        </Menu>
      </div>
      <div className={styles.account}>
        <AccountMenu />
      </div>
    </header>
  );
}
