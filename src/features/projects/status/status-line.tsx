import { Box, Button, Flex, Skeleton, Text } from '@chakra-ui/react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import type { Project, ProjectType } from '@/api/generated/model';
import {
  useGetProjectWallet,
  useListProjectOverlimitPrices,
  useListProjectUsage,
  useRestoreProject,
} from '@/api/generated/projects';
import { useServerHas } from '@/api/known-abilities';
import { type OperationId } from '@/api/operations';
import { serviceName } from '@/components/product-labels';
import { isUnsupported } from '@/lib/failure';
import { formatDate, formatDateTime } from '@/lib/format';
import { toastSuccess } from '@/ui/feedback/toast';

import { GrantDialog } from '../credits/grant-dialog';
import { AssignDialog } from '../tariffs/assign-dialog';
import { ProlongDialog } from '../tariffs/prolong-dialog';
import { endingTariff, isDemo, nextTariff } from '../tariffs/rules';
import { SERVICE_STATES } from './service-badge';
import { type ServiceState, type ServiceStatus, serviceStatus } from './service-status';

type Fix = 'restore' | 'grant' | 'prolong' | 'assign' | 'upgrade';

const FIXES: Partial<Record<ServiceState, Fix>> = {
  archived: 'restore',
  out_of_credit: 'grant',
  expired: 'assign',
  grace: 'assign',
  no_tariff: 'assign',
  limit_reached: 'upgrade',
  over_limit: 'upgrade',
};

const FIX_NEEDS: Partial<Record<Fix, OperationId>> = {
  restore: 'restoreProject',
  grant: 'grantCredits',
};

/** The cards below ask the same questions, so the line costs no call of its own. */
function useServiceStatus(project: Project): ServiceStatus | undefined {
  const onlyFor = (type: ProjectType) => ({
    query: { enabled: project.type === type && !project.archivedAt },
  });
  const wallet = useGetProjectWallet(project.id, onlyFor('api'));
  const usage = useListProjectUsage(project.id, onlyFor('web'));
  const prices = useListProjectOverlimitPrices(project.id, onlyFor('web'));
  const missing = [wallet, usage, prices].filter(
    ({ isEnabled, data }) => isEnabled && data === undefined,
  );
  if (missing.some(({ isError }) => !isError)) return undefined;

  const status = serviceStatus(
    { ...project, credits: wallet.data?.credits, usage: usage.data, overlimitPrices: prices.data },
    new Date(),
  );
  const restsOnTariffs =
    FIXES[status.state] === 'assign' ||
    (status.state === 'has_tariff' && isUnsupported(usage.error));
  return missing.length > 0 && !restsOnTariffs ? { state: 'unknown' } : status;
}

export function StatusLine({ project }: { project: Project }) {
  const { t } = useTranslation();
  const status = useServiceStatus(project);
  const restore = useRestoreProject();
  const has = useServerHas();
  const [dialog, setDialog] = useState<Fix>();
  const close = () => setDialog(undefined);
  if (!status) return <Skeleton h="12" rounded="l3" />;

  const { state, date, services = [] } = status;
  const tariff = endingTariff(project.projectProducts, new Date());
  const nextStart =
    FIXES[state] === 'assign' && nextTariff(project.projectProducts, new Date())?.validFrom;
  const fix = FIXES[state] === 'assign' && tariff && isDemo(tariff) ? 'prolong' : FIXES[state];

  function start(chosen: Fix) {
    if (chosen !== 'restore') return setDialog(chosen);
    restore.mutate(
      { id: project.id },
      { onSuccess: () => toastSuccess(t('admin.projects.restored', { name: project.name })) },
    );
  }

  return (
    <Flex
      as="section"
      aria-label={t('admin.projects.service')}
      colorPalette={SERVICE_STATES[state].color}
      align="center"
      wrap="wrap"
      gap="2"
      minH="12"
      px="4"
      py="2"
      rounded="l3"
      bg="colorPalette.subtle"
      color="colorPalette.fg"
    >
      <Box boxSize="2" rounded="full" bg="colorPalette.solid" />
      <Text role="status" flex="1" minW="48" fontWeight="medium">
        {t(
          state === 'serving' && date
            ? 'admin.projects.status.serving_until'
            : `admin.projects.status.${state}`,
          {
            date: date && formatDate(date),
            services: services.map(serviceName).join(', '),
          },
        )}
        {nextStart && ` ${t('admin.projects.next_tariff', { date: formatDateTime(nextStart) })}`}
      </Text>
      {fix && has(FIX_NEEDS[fix]) && (
        <Button colorPalette="gray" loading={restore.isPending} onClick={() => start(fix)}>
          {t(`admin.projects.fix.${fix}`)}
        </Button>
      )}
      {dialog === 'grant' && <GrantDialog project={project} onClose={close} />}
      {dialog === 'prolong' && tariff && <ProlongDialog row={tariff} onClose={close} />}
      {(dialog === 'assign' || dialog === 'upgrade') && (
        <AssignDialog project={project} onClose={close} />
      )}
    </Flex>
  );
}
