import { Box } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

import type { ApiKey, ApiKeyState, Project } from '@/api/generated/model';
import { getUpdateApiKeyMutationOptions, useListApiKeys } from '@/api/generated/projects';
import type { Action } from '@/components/actions/action';
import { mutates } from '@/components/actions/mutates';
import { useRowActions } from '@/components/actions/row-actions';
import { keyOf } from '@/lib/objects';
import { Notice } from '@/ui/feedback/notice';
import { QueryContent, SkeletonRows } from '@/ui/feedback/query-content';
import { SectionCard } from '@/ui/layout/section-card';
import type { Column } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { type Status, StatusBadge } from '@/ui/values/status-badge';
import { Clipped, Time } from '@/ui/values/values';

const KEY_STATES = {
  active: { label: 'admin.keys.state.active', color: 'green' },
  disabled: { label: 'admin.keys.state.disabled', color: 'orange' },
  revoked: { label: 'admin.keys.state.revoked', color: 'gray' },
} satisfies Record<ApiKeyState, Status>;

const columns: Column<ApiKey>[] = [
  {
    id: 'name',
    header: 'app.global.name',
    layout: 'stretch',
    cell: ({ name }) => <Clipped text={name} />,
  },
  { id: 'key', header: 'admin.keys.key', cell: ({ maskedKey }) => <code>{maskedKey}</code> },
  {
    id: 'created',
    header: 'app.global.created',
    cell: ({ createdAt }) => <Time value={createdAt} dateOnly />,
  },
  {
    id: 'used',
    header: 'admin.keys.last_used',
    cell: ({ lastUsedAt }) => <Time value={lastUsedAt} />,
  },
  {
    id: 'state',
    header: 'app.global.state',
    cell: ({ state }) => <StatusBadge value={state} statuses={KEY_STATES} />,
  },
];

const setState = (state: ApiKeyState) =>
  mutates(getUpdateApiKeyMutationOptions, ({ id }: ApiKey) => ({ id, data: { state } }));

const keyActions: Action<ApiKey>[] = [
  {
    label: 'admin.keys.disable',
    isOffered: ({ state }) => state === 'active',
    ...setState('disabled'),
    done: 'admin.keys.disabled',
  },
  {
    label: 'admin.keys.enable',
    isOffered: ({ state }) => state === 'disabled',
    ...setState('active'),
    done: 'admin.keys.enabled',
  },
  {
    label: 'admin.keys.revoke',
    isOffered: ({ state }) => state !== 'revoked',
    ...setState('revoked'),
    question: { text: 'admin.keys.revoke_text' },
    done: 'admin.keys.revoked',
  },
];

export function ApiKeysCard({ project: { id, apiKeyLimit: limit } }: { project: Project }) {
  const { t } = useTranslation();
  const query = useListApiKeys(id);
  const actions = useRowActions(keyActions, ({ name }) => name);
  const used = query.data?.filter(({ state }) => state !== 'revoked').length;
  const title = t('admin.keys.title');

  return (
    <SectionCard
      title={title}
      hint={
        used === undefined
          ? undefined
          : t(limit ? 'admin.keys.of_limit' : 'admin.keys.no_limit', { used, limit })
      }
    >
      {Boolean(limit && used && used > limit) && (
        <Box p="4">
          <Notice status="warning">{t('admin.keys.over_limit')}</Notice>
        </Box>
      )}
      <QueryContent query={query} skeleton={<SkeletonRows count={3} />}>
        {(keys) => (
          <DataTable
            label={title}
            columns={[...columns, actions.column]}
            rows={keys}
            rowId={keyOf}
            emptyText={t('admin.keys.empty')}
          />
        )}
      </QueryContent>
      {actions.dialog}
    </SectionCard>
  );
}
