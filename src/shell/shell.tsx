import { Menu as MenuIcon, PanelLeft } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';

import { useObservable } from '@/lib/observable';
import { onDemand } from '@/ui/feedback/on-demand';
import { waitingToasts } from '@/ui/feedback/toast';

import { ConnectionNotice } from './connection-notice';
import { layout, toggleSidebar } from './layout';
import { ScrollToTop } from './scroll-to-top';
import { MenuSurvey } from './server-check';
import { Sidebar } from './sidebar';
import { UnsavedGuard } from './unsaved-guard';
import { UserButton } from './user-button';

const SidebarDrawer = onDemand(() => import('./sidebar-drawer'));
const Toaster = onDemand(() => import('@/ui/feedback/toaster'));

interface ShellProps {
  search: ReactNode;
  /** A panel beside the page. */
  aside: ReactNode;
  children: ReactNode;
}

export function Shell({ search, aside, children }: ShellProps) {
  const { t } = useTranslation();
  const { isSidebarCollapsed } = useObservable(layout);
  const [isDrawerOpen, setDrawerOpen] = useState(false);
  const hasToasted = useObservable(waitingToasts) !== undefined;
  const main = useRef<HTMLElement>(null);

  return (
    <div className="shell">
      <button type="button" className="panel skip-link" onClick={() => main.current?.focus()}>
        {t('admin.shell.skip_to_content')}
      </button>
      <div className="shell-side" data-collapsed={isSidebarCollapsed}>
        <Sidebar isCollapsed={isSidebarCollapsed} />
      </div>

      <div className="shell-body">
        <header className="shell-header">
          <button
            type="button"
            className="ghost-button opens-menu"
            aria-label={t('admin.shell.open_menu')}
            onClick={() => setDrawerOpen(true)}
          >
            <MenuIcon />
          </button>
          <button
            type="button"
            className="ghost-button folds-menu"
            aria-label={t(
              isSidebarCollapsed ? 'admin.shell.expand_menu' : 'admin.shell.collapse_menu',
            )}
            onClick={toggleSidebar}
          >
            <PanelLeft />
          </button>
          {search}
          <UserButton />
        </header>
        <main ref={main} tabIndex={-1} className="shell-main stack">
          <ConnectionNotice />
          {isDrawerOpen && <SidebarDrawer onClose={() => setDrawerOpen(false)} />}
          <UnsavedGuard />
          <MenuSurvey />
          {hasToasted && <Toaster />}
          {children}
        </main>
      </div>

      {aside}
      <ScrollToTop />
    </div>
  );
}
