import { Link, type LinkOptions } from '@tanstack/react-router';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

import { usePageTitle } from './page-title';

export interface Crumb {
  label: string;
  link: LinkOptions;
}

interface PageProps {
  title: string;
  /** The pages between Home and this one. */
  parents?: Crumb[];
  status?: ReactNode;
  actions?: ReactNode;
  /** The sections of a long page. With them, the header stays in view. */
  index?: ReactNode;
  children: ReactNode;
}

export function Page({ title, parents = [], status, actions, index, children }: PageProps) {
  usePageTitle(title);
  return (
    <div>
      <Breadcrumbs parents={parents} current={title} />
      <div className={index ? 'page-head stays' : 'page-head'}>
        <div>
          <div className="page-title">
            <h1>{title}</h1>
            {status}
          </div>
          {actions && <div className="page-actions">{actions}</div>}
        </div>
        {index}
      </div>
      <div className="stack">{children}</div>
    </div>
  );
}

function Breadcrumbs({ parents, current }: { parents: Crumb[]; current: string }) {
  const { t } = useTranslation();
  const home: Crumb = { label: t('admin.shell.home'), link: { to: '/dashboard' } };
  return (
    <nav aria-label={t('admin.shell.breadcrumbs')}>
      <ol className="breadcrumbs">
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
