import { Link, type LinkOptions } from '@tanstack/react-router';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

import styles from './page.module.css';
import { usePageTitle } from './page-title';

export interface Crumb {
  label: string;
  link: LinkOptions;
}

interface PageProps {
  title: string;
  /** The pages between Home and this one. */
  parents?: Crumb[];
  /** Home needs no breadcrumbs. */
  isHome?: boolean;
  /** Shows across from the breadcrumbs. */
  pager?: ReactNode;
  status?: ReactNode;
  actions?: ReactNode;
  /** The sections of a long page. With them, the header stays in view. */
  index?: ReactNode;
  children: ReactNode;
}

export const PageHeading = ({ children }: { children: ReactNode }) => (
  <h1 className={styles.heading}>{children}</h1>
);

export function Page({
  title,
  parents = [],
  isHome,
  pager,
  status,
  actions,
  index,
  children,
}: PageProps) {
  usePageTitle(title);
  return (
    <div>
      {!isHome && (
        <div className={styles.trail}>
          <Breadcrumbs parents={parents} current={title} />
          {pager}
        </div>
      )}
      <div className={styles.head} data-sticky-head={index ? '' : undefined}>
        <div className={styles.titleRow}>
          <div className={styles.title}>
            <PageHeading>{title}</PageHeading>
            {status}
          </div>
          {actions && <div className={styles.actions}>{actions}</div>}
        </div>
        {index}
      </div>
      <div className={styles.body}>{children}</div>
    </div>
  );
}

function Breadcrumbs({ parents, current }: { parents: Crumb[]; current: string }) {
  const { t } = useTranslation();
  const home: Crumb = { label: t('admin.shell.home'), link: { to: '/dashboard' } };
  return (
    <nav aria-label={t('admin.shell.breadcrumbs')} data-screen-only>
      <ol className={styles.crumbs}>
        {[home, ...parents].map(({ label, link }) => (
          <li key={label}>
            <Link {...link}>{label}</Link>
            <ChevronRight />
          </li>
        ))}
        <li aria-current="page">{current}</li>
      </ol>
    </nav>
  );
}
