import { Box, Flex, Skeleton, Text } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

import type { Project, ProjectType } from '@/api/generated/model';
import {
  useGetProjectWallet,
  useListApiKeys,
  useListProjectOverlimitPrices,
  useListProjectUsage,
} from '@/api/generated/projects';
import { RecordActions } from '@/components/actions/record-actions';
import { serviceName } from '@/components/product-labels';
import { isUnsupported } from '@/lib/failure';
import { formatDate, formatDateTime } from '@/lib/format';
import { type ServiceStatus, serviceStatus } from '@/lib/service-status';
import { tariffAfterGap } from '@/lib/tariffs';

import { fixAction, FIXES, fixFor } from './fixes';
import { SERVICE_STATES } from './service-badge';

/** The page's cards use the same queries, so this makes no extra requests. */
function useServiceStatus(project: Project): ServiceStatus | undefined {
  const onlyFor = (type: ProjectType) => ({
    query: { enabled: project.type === type && !project.archivedAt },
  });
  const wallet = useGetProjectWallet(project.id, onlyFor('api'));
  const keys = useListApiKeys(project.id, onlyFor('api'));
  const usage = useListProjectUsage(project.id, onlyFor('web'));
  const prices = useListProjectOverlimitPrices(project.id, onlyFor('web'));
  const missing = [wallet, keys, usage, prices].filter(
    ({ isEnabled, data }) => isEnabled && data === undefined,
  );
  if (missing.some(({ isError }) => !isError)) return undefined;

  const status = serviceStatus(
    {
      ...project,
      credits: wallet.data?.credits,
      activeKeys: keys.data?.filter(({ state }) => state === 'active').length,
      usage: usage.data,
      overlimitPrices: prices.data,
    },
    new Date(),
  );
  const holdsWithoutThem =
    FIXES[status.state] === 'assign' ||
    status.state === 'out_of_credit' ||
    status.state === 'no_key' ||
    (status.state === 'has_tariff' && isUnsupported(usage.error)) ||
    (status.state === 'has_credit' && isUnsupported(keys.error));
  return missing.length > 0 && !holdsWithoutThem ? { state: 'unknown' } : status;
}

export function StatusLine({ project }: { project: Project }) {
  const { t } = useTranslation();
  const status = useServiceStatus(project);
  if (!status) return <Skeleton h="12" rounded="l3" />;

  const { state, date, services = [] } = status;
  const nextStart =
    FIXES[state] === 'assign' && tariffAfterGap(project.projectProducts, new Date())?.validFrom;
  const fix = fixFor(project, state);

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
      <RecordActions record={project} name={project.name} actions={fix ? [fixAction(fix)] : []} />
    </Flex>
  );
}
