import { Box, Flex } from '@chakra-ui/react';
import { t } from 'i18next';
import { useTranslation } from 'react-i18next';

import type { Role } from '@/api/generated/model';
import { getDeleteRoleMutationOptions, useListRoles } from '@/api/generated/roles';
import { useServerHas } from '@/api/known-abilities';
import type { Action } from '@/components/actions/action';
import { byId, mutates } from '@/components/actions/mutates';
import { useRowActions } from '@/components/actions/row-actions';
import { RecordLink } from '@/components/record-link';
import { CAPABILITIES } from '@/lib/capabilities';
import { isUnsupported } from '@/lib/failure';
import { keyOf } from '@/lib/objects';
import { CAPABILITY_LABELS, holds } from '@/session/access';
import { CreateButton } from '@/ui/dialog/create-button';
import { QueryContent, SkeletonRows } from '@/ui/feedback/query-content';
import { Card } from '@/ui/layout/card';
import { Page } from '@/ui/layout/page';
import type { Column } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { Badge } from '@/ui/values/badge';
import { Faint } from '@/ui/values/text';
import { Dash } from '@/ui/values/values';

import { RoleDialog } from './role-dialog';

const columns: Column<Role>[] = [
  { id: 'name', header: 'app.global.name', cell: ({ name }) => <b>{name}</b> },
  {
    id: 'permissions',
    header: 'admin.roles.permissions',
    layout: 'wrap',
    cell(role) {
      const held = CAPABILITIES.filter((capability) => holds(role, capability));
      if (held.length === 0) return <Faint>{t('admin.roles.only_dashboard')}</Faint>;
      return (
        <Flex wrap="wrap" gap="1">
          {held.map((capability) => (
            <Badge color="gray" key={capability}>
              {t(CAPABILITY_LABELS[capability])}
            </Badge>
          ))}
        </Flex>
      );
    },
  },
  {
    id: 'members',
    header: 'admin.roles.members',
    cell: ({ members }) =>
      members?.length ? (
        <Box as="ul" py="2" lineHeight="1.5rem">
          {members.map(({ id, name }) => (
            <li key={id}>
              <RecordLink kind="staff" id={id}>
                {name}
              </RecordLink>
            </li>
          ))}
        </Box>
      ) : (
        <Dash />
      ),
  },
];

const actions: Action<Role>[] = [
  {
    label: 'app.global.edit',
    needs: 'updateRole',
    Dialog: ({ row, onClose }) => <RoleDialog role={row} onClose={onClose} />,
  },
  {
    label: 'app.global.duplicate',
    needs: 'createRole',
    Dialog: ({ row: { name, capabilities }, onClose }) => (
      <RoleDialog
        role={{ name: t('app.global.copy_of', { name }), capabilities }}
        onClose={onClose}
      />
    ),
  },
  {
    label: 'app.global.delete',
    blockedBy: ({ members }) =>
      members?.length ? 'app.product.cause.role_has_members' : undefined,
    ...mutates(getDeleteRoleMutationOptions, byId),
    question: { text: 'admin.roles.delete_text' },
    done: 'app.global.deleted',
  },
];

export function RolesPage() {
  const { t } = useTranslation();
  const query = useListRoles();
  const has = useServerHas();
  const { column, dialog } = useRowActions(actions, ({ name }) => name);
  const title = t('admin.roles.title');
  const create = !isUnsupported(query.error) && (
    <CreateButton
      hidden={!has('createRole')}
      dialog={(close) => <RoleDialog role={{ name: '', capabilities: [] }} onClose={close} />}
    >
      {t('admin.roles.create')}
    </CreateButton>
  );

  return (
    <Page title={title} actions={create}>
      <Card>
        <QueryContent query={query} skeleton={<SkeletonRows count={5} height="6" />}>
          {(roles) => (
            <DataTable
              label={title}
              columns={[...columns, column]}
              rows={roles}
              rowId={keyOf}
              emptyText={t('admin.roles.empty')}
            />
          )}
        </QueryContent>
      </Card>
      {dialog}
    </Page>
  );
}
