import { Menu as MenuIcon, PanelLeft } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';

import { useObservable } from '@/lib/observable';
import { Button } from '@/ui/controls/button';
import { onDemand, onFirstInput } from '@/ui/feedback/on-demand';
import { waitingToasts } from '@/ui/feedback/toast';

import { ConnectionNotice } from './connection-notice';
import { layout, toggleSidebar } from './layout';
import { ScrollToTop } from './scroll-to-top';
import { MenuSurvey } from './server-check';
import styles from './shell.module.css';
import { Sidebar } from './sidebar';
import { UnsavedGuard } from './unsaved-guard';
import { UserButton } from './user-button';

const SidebarDrawer = onDemand(() => import('./sidebar-drawer'));
const Toaster = onFirstInput(() => import('@/ui/feedback/toaster'));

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
    <div className={styles.shell}>
      <Button className={styles.skip} onClick={() => main.current?.focus()}>
        {t('admin.shell.skip_to_content')}
      </Button>
      <div className={styles.side} data-collapsed={isSidebarCollapsed}>
        <Sidebar isCollapsed={isSidebarCollapsed} />
      </div>

      <div className={styles.page}>
        <header>
          <Button
            isIcon
            variant="ghost"
            className={styles.open}
            aria-label={t('admin.shell.open_menu')}
            onClick={() => setDrawerOpen(true)}
          >
            <MenuIcon />
          </Button>
          <Button
            isIcon
            variant="ghost"
            className={styles.collapse}
            aria-label={t(
              isSidebarCollapsed ? 'admin.shell.expand_menu' : 'admin.shell.collapse_menu',
            )}
            onClick={toggleSidebar}
          >
            <PanelLeft />
          </Button>
          {search}
          <UserButton />
        </header>
        <main ref={main} tabIndex={-1}>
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
