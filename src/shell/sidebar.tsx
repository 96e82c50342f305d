import { Link, useLocation } from '@tanstack/react-router';
import { useTranslation } from 'react-i18next';

import { useServerHas } from '@/api/known-abilities';
import { getConfig } from '@/lib/config';
import { useCurrentUser } from '@/session/current-user';
import { menuFor } from '@/session/menu';
import { Brand } from '@/ui/layout/brand';
import { Badge } from '@/ui/values/badge';

import { RecheckButton } from './server-check';
import styles from './sidebar.module.css';

export function Sidebar({
  isCollapsed,
  onNavigate,
}: {
  isCollapsed?: boolean;
  onNavigate?: () => void;
}) {
  const { t } = useTranslation();
  // Re-renders the menu when the server turns out to lack an operation.
  useServerHas();
  const groups = menuFor(useCurrentUser());
  const currentPath = useLocation({
    select: ({ pathname }) => groups.find(({ path }) => pathname.startsWith(path))?.path,
  });
  const { environment } = getConfig();

  return (
    <nav className={styles.sidebar} aria-label={t('admin.shell.menu')}>
      <div className={styles.brand}>
        <Brand markOnly={isCollapsed} />
      </div>
      <ul onClick={onNavigate}>
        {groups.map(({ label, icon: Icon, path, to, entries }) => {
          const isCurrent = path === currentPath;
          return (
            <li key={path}>
              <Link
                to={to}
                data-current={isCurrent ? '' : undefined}
                {...(isCollapsed && { title: t(label), 'aria-label': t(label) })}
              >
                <Icon />
                {!isCollapsed && t(label)}
              </Link>
              {isCurrent && !isCollapsed && entries.some((entry) => entry.label !== label) && (
                <ul>
                  {entries.map((entry) => (
                    <li key={entry.label}>
                      <Link
                        to={entry.to}
                        hash={entry.hash}
                        activeOptions={{ exact: true, includeSearch: false, includeHash: true }}
                      >
                        {t(entry.label)}
                      </Link>
                    </li>
                  ))}
                </ul>
              )}
            </li>
          );
        })}
      </ul>
      <RecheckButton isCollapsed={isCollapsed} />
      {environment !== 'production' && !isCollapsed && (
        <div className={styles.environment}>
          <Badge color="gray">{t(`config.environment.${environment}`)}</Badge>
        </div>
      )}
    </nav>
  );
}
