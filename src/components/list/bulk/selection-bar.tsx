import { Flex, Text } from '@chakra-ui/react';
import { X } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { useServerHas } from '@/api/known-abilities';
import { keyOf } from '@/lib/objects';
import { Button } from '@/ui/controls/button';
import { onDemand } from '@/ui/feedback/on-demand';
import { toastFailure } from '@/ui/feedback/toast';
import { focusHome } from '@/ui/hooks/focus';

import { ActionButton } from '../../actions/action-button';
import type { ListRow } from '../list';
import type { ListPartProps } from '../use-list';
import { bulkLabel, type Job, planJob } from './job';
import type { Selection } from './use-selection';

const BulkDialog = onDemand(() => import('./bulk-dialog'));

/** Each selected row is a request of its own, and a line of the preview. */
const MOST_SELECTED_AT_ONCE = 1000;

export function SelectionBar<Row extends ListRow, Sort extends string, Filter extends object>({
  active,
  selection,
  onExport,
}: ListPartProps<Row, Sort, Filter> & { selection: Selection<Row>; onExport: () => void }) {
  const { t } = useTranslation();
  const [job, setJob] = useState<Job>();
  const has = useServerHas();
  const { rows } = selection;
  const { list, query, totalCount = 0, readMatches } = active;
  if (rows.length === 0) return null;

  const pageRows = query.data?.data ?? [];
  const isAllSelected =
    rows.length === totalCount && pageRows.every((row) => selection.ids[keyOf(row)]);
  const maySelectAll =
    !isAllSelected &&
    totalCount > pageRows.length &&
    totalCount <= MOST_SELECTED_AT_ONCE &&
    !query.data?.pagination.isOpenEnded;

  async function selectAll() {
    try {
      const matches: Row[] = [];
      for await (const page of readMatches()) matches.push(...page);
      list.selection.set(matches);
    } catch (error) {
      toastFailure(t('admin.bulk.select_all_failed'), error);
    }
  }

  return (
    <Flex
      as="section"
      data-screen-only
      aria-label={t('admin.bulk.selection')}
      position="sticky"
      bottom="4"
      zIndex="docked"
      alignSelf="center"
      align="center"
      justify="center"
      wrap="wrap"
      gap="2"
      p="2"
      ps="4"
      bg={{ base: 'bg.panel', _dark: 'bg.emphasized' }}
      borderWidth="1px"
      borderColor="border.emphasized"
      rounded="l3"
      shadow="md"
    >
      <Text role="status" me="2" fontWeight="medium" fontVariantNumeric="tabular-nums">
        {t('admin.bulk.selected', { total: rows.length })}
      </Text>
      {maySelectAll && (
        <ActionButton variant="ghost" onStart={selectAll}>
          {t('admin.bulk.select_all', { total: totalCount })}
        </ActionButton>
      )}
      {list.bulkActions
        ?.filter(({ needs }) => has(needs))
        .map((action) => (
          <Button key={action.label} onClick={() => setJob(planJob(action, rows, list, pageRows))}>
            {t(bulkLabel(action))}
          </Button>
        ))}
      <Button onClick={onExport}>{t('admin.export.start')}</Button>
      <Button
        isIcon
        aria-label={t('admin.bulk.clear')}
        variant="ghost"
        onClick={() => {
          focusHome()?.focus({ preventScroll: true });
          selection.setIds({});
        }}
      >
        <X />
      </Button>
      {job && (
        <BulkDialog
          job={job}
          onClose={(unfinished) => {
            setJob(undefined);
            if (unfinished) selection.keep((id) => unfinished.includes(id));
          }}
        />
      )}
    </Flex>
  );
}
