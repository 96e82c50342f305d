import { Box, Flex, type SystemStyleObject } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

import { TranslationGroup } from '@/api/generated/model';
import { isKeyOf } from '@/lib/objects';
import type { Search } from '@/lib/urls';
import { SearchInput } from '@/ui/controls/search-input';
import { optionsOf, Select } from '@/ui/controls/select';
import { QueryContent, SkeletonRows } from '@/ui/feedback/query-content';
import { Card } from '@/ui/layout/card';
import { Page } from '@/ui/layout/page';
import type { Column } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { usePaging } from '@/ui/table/paged-table';
import { Pagination } from '@/ui/table/pagination';
import { countPages } from '@/ui/table/paging';

import { type Entry, isEdited, isMissing, matches, type Texts } from './entries';
import { useEntries } from './use-entries';
import { Wordings, wordingStyles } from './wordings';

const STATES = { edited: isEdited, missing: isMissing };

const columns: Column<Entry>[] = [
  { id: 'key', header: 'admin.translations.key', cell: ({ key }) => <code>{key}</code> },
  {
    id: 'en',
    header: 'admin.customers.english',
    layout: 'wrap',
    cell: (entry) => <Wordings entry={entry} language="en" />,
  },
  {
    id: 'cs',
    header: 'admin.customers.czech',
    layout: 'wrap',
    cell: (entry) => <Wordings entry={entry} language="cs" />,
  },
];

const tableStyles: SystemStyleObject = {
  ...wordingStyles,
  '& table td[data-layout=wrap]': { w: '38%' },
  '& table th[data-layout=wrap]': { w: '38%', ps: '3.5' },
  '& code': { fontSize: 'xs' },
};

interface TranslationsPageProps {
  shipped: Texts;
  url: Search;
  onChange: (url: Search) => void;
}

export function TranslationsPage({ shipped, url, onChange }: TranslationsPageProps) {
  const { t } = useTranslation();
  const { entries, query } = useEntries(shipped);
  const paging = usePaging(25);
  const { search = '', state } = url;
  const group = Object.values(TranslationGroup).find((name) => name === url.group);
  const found = entries.filter(
    (entry) =>
      (!group || entry.key.startsWith(`${group}.`)) &&
      (!isKeyOf(STATES, state) || entry.wordings.some(STATES[state])) &&
      matches(entry, search),
  );
  const page = Math.min(paging.page, countPages(found.length, paging.size));
  const title = t('admin.translations.title');

  function narrow(change: Search) {
    onChange({ ...url, ...change });
    paging.onPage(1);
  }

  return (
    <Page title={title}>
      <Flex wrap="wrap" gap="2">
        <SearchInput
          label={t('admin.list.search')}
          placeholder={t('admin.translations.search_hint')}
          value={search}
          onChange={(text) => narrow({ search: text })}
        />
        <Select
          aria-label={t('admin.translations.group')}
          value={group ?? ''}
          options={[
            { value: '', label: t('admin.translations.all_groups') },
            ...Object.values(TranslationGroup).map((name) => ({ value: name, label: name })),
          ]}
          onChange={(name) => narrow({ group: name })}
        />
        <Select
          aria-label={t('app.global.state')}
          value={isKeyOf(STATES, state) ? state : ''}
          options={optionsOf({
            '': 'admin.translations.all_states',
            edited: 'admin.translations.state.edited',
            missing: 'admin.translations.state.missing',
          })}
          onChange={(name) => narrow({ state: name })}
        />
      </Flex>
      <Box asChild css={tableStyles}>
        <Card>
          <QueryContent query={query} skeleton={<SkeletonRows count={10} height="6" />}>
            {() => (
              <>
                <DataTable
                  label={title}
                  columns={columns}
                  rows={found.slice((page - 1) * paging.size, page * paging.size)}
                  rowId={({ key }) => key}
                  emptyText={t('admin.list.no_match')}
                />
                {found.length > 0 && (
                  <Pagination {...paging} page={page} totalCount={found.length} />
                )}
              </>
            )}
          </QueryContent>
        </Card>
      </Box>
    </Page>
  );
}
