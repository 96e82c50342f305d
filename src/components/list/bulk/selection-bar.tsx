import { Button, Flex, IconButton, Text } from '@chakra-ui/react';
import { X } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { useServerHas } from '@/api/known-abilities';
import { onDemand } from '@/ui/feedback/on-demand';
import { focusHome } from '@/ui/hooks/focus';

import type { DirectAction } from '../../actions/action';
import type { ListRow } from '../list';
import { bulkLabel, type Job, planJob } from './job';
import type { Selection } from './use-selection';

const BulkDialog = onDemand(() => import('./bulk-dialog'));

interface SelectionBarProps<Row extends ListRow> {
  selection: Selection<Row>;
  actions: DirectAction<Row>[];
  rowName: (row: Row) => string;
  onExport: () => void;
}

export function SelectionBar<Row extends ListRow>({
  selection,
  actions,
  rowName,
  onExport,
}: SelectionBarProps<Row>) {
  const { t } = useTranslation();
  const [job, setJob] = useState<Job>();
  const has = useServerHas();
  const { rows } = selection;
  if (rows.length === 0) return null;

  return (
    <Flex
      as="section"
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
      {actions
        .filter(({ needs }) => has(needs))
        .map((action) => (
          <Button key={action.label} onClick={() => setJob(planJob(action, rows, rowName))}>
            {t(bulkLabel(action))}
          </Button>
        ))}
      <Button onClick={onExport}>{t('admin.export.start')}</Button>
      <IconButton
        aria-label={t('admin.bulk.clear')}
        variant="ghost"
        onClick={() => {
          focusHome()?.focus({ preventScroll: true });
          selection.setIds({});
        }}
      >
        <X />
      </IconButton>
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
