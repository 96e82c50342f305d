import { Flex } from '@chakra-ui/react';
import { useQueries } from '@tanstack/react-query';
import { useLinkProps } from '@tanstack/react-router';
import { Ellipsis, Plus } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { describeFailure } from '@/i18n/describe-failure';
import { isUnsupported } from '@/lib/failure';
import { formatTotal } from '@/lib/format';
import type { Search } from '@/lib/urls';
import { Button } from '@/ui/controls/button';
import { PopupButton } from '@/ui/dialog/popup-button';
import { onDemand } from '@/ui/feedback/on-demand';
import { useIsPainted } from '@/ui/hooks/use-is-painted';
import { TabStrip } from '@/ui/layout/tab-strip';
import { Note } from '@/ui/values/text';

import { type ListRow, type PageOf } from '../list';
import styles from '../list.module.css';
import { readListState, toListParams } from '../list-state';
import type { ListPartProps } from '../use-list';
import type { ViewTask } from './view-dialog';

const ViewDialog = onDemand(() => import('./view-dialog'));
const ViewMenu = onDemand(() => import('./view-menu'));

/** With more ready views than this, the strip has room only for the button's icon. */
const CROWDED = 7;

const isSame = (a: Search, b: Search) =>
  Object.keys({ ...a, ...b }).every((key) => a[key] === b[key]);

/** The list's ready views, then the user's own. */
export function ViewTabs<Row extends ListRow, Sort extends string, Filter extends object>({
  active,
  columnIds,
}: ListPartProps<Row, Sort, Filter> & { columnIds: string[] }) {
  const { t } = useTranslation();
  const { list, state } = active;
  const [{ views: savedViews }, stored] = list.usePreferences();
  const [task, setTask] = useState<ViewTask>();

  const current = { ...state.filters, ...state.sorting, columns: columnIds.join() };
  const openView = savedViews.find(({ name }) => name === active.url.view);

  const kept = Object.entries(state.filters).filter(([name]) => list.keptFilters?.includes(name));
  const readyViews = [{ label: 'admin.list.all', filters: {} } as const, ...(list.views ?? [])].map(
    ({ label, filters }) => ({ label, filters: { ...Object.fromEntries(kept), ...filters } }),
  );
  const isPainted = useIsPainted();
  const countOf = (search: Search) => {
    // A count is the total of a page of one row.
    const { filters } = readListState(list, search);
    const params = toListParams(list, {
      filters,
      page: 1,
      size: 1,
      search: '',
      sorting: undefined,
    });
    return { ...list.query(params), enabled: isPainted };
  };
  const readyCounts = useQueries({ queries: readyViews.map(({ filters }) => countOf(filters)) });
  const savedCounts = useQueries({ queries: savedViews.map(({ search }) => countOf(search)) });
  const withheld = readyViews.filter((_, index) => isUnsupported(readyCounts[index]?.error));

  return (
    <>
      <TabStrip isDense aria-label={t('admin.list.views')}>
        {readyViews.map(
          ({ label, filters }, index) =>
            !isUnsupported(readyCounts[index]?.error) && (
              <ViewTab
                key={label}
                total={readyCounts[index]?.data?.pagination}
                name={t(label)}
                search={filters}
                isOpen={!openView && isSame(filters, state.filters)}
              />
            ),
        )}
        {savedViews.map((view, index) => (
          <Flex key={view.name} align="center">
            <ViewTab
              total={savedCounts[index]?.data?.pagination}
              name={view.name}
              search={{ ...view.search, view: view.name }}
              isOpen={view === openView}
            />
            {view === openView && (
              <PopupButton
                aria-haspopup="menu"
                aria-label={t('admin.list.view_actions')}
                isSmall
                isIcon
                variant="ghost"
                onPointerEnter={ViewMenu.preload}
                popup={(popup) => (
                  <ViewMenu popup={popup} onChoose={(kind) => setTask({ kind, view })} />
                )}
              >
                <Ellipsis />
              </PopupButton>
            )}
          </Flex>
        ))}
        {!openView && (
          <Button
            variant="ghost"
            title={t('admin.list.save_view')}
            aria-label={t('admin.list.save_view')}
            className={styles.saveView}
            onClick={() => setTask({ kind: 'save', view: { name: '', search: current } })}
          >
            <Plus />
            {readyViews.length <= CROWDED && t('admin.list.save_view')}
          </Button>
        )}
        {task && (
          <ViewDialog
            task={task}
            views={savedViews}
            onChange={(views, opened) => {
              stored.set({ ...stored.get(), views });
              active.change({ ...opened?.search, view: opened?.name }, { replace: true });
            }}
            onClose={() => setTask(undefined)}
          />
        )}
      </TabStrip>
      {withheld.length > 0 && (
        <Note>
          {t('admin.list.views_withheld', {
            views: withheld.map(({ label }) => t(label)).join(', '),
            reason: describeFailure(readyCounts.find(({ error }) => isUnsupported(error))?.error),
          })}
        </Note>
      )}
    </>
  );
}

interface ViewTabProps {
  name: string;
  search: Search;
  total: PageOf<unknown>['pagination'] | undefined;
  isOpen: boolean;
}

function ViewTab({ name, search, total, isOpen }: ViewTabProps) {
  // Not a `Link`, which would set `aria-current` by comparing URLs.
  const link = useLinkProps({ to: '.', search, resetScroll: false });

  return (
    <a {...link} aria-current={isOpen ? 'page' : undefined}>
      <span className={styles.viewName}>{name}</span>{' '}
      <span className={styles.viewTotal}>{total && formatTotal(total)}</span>
    </a>
  );
}
