import { Box, Text } from '@chakra-ui/react';
import { t } from 'i18next';
import { Plus } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import type { CreditPackage, Project, Wallet } from '@/api/generated/model';
import { useGetProjectWallet, useListProjectPackages } from '@/api/generated/projects';
import { RecordActions } from '@/components/actions/record-actions';
import { daysLeft } from '@/lib/days-left';
import { keyOf } from '@/lib/objects';
import { QueryContent, SkeletonRows } from '@/ui/feedback/query-content';
import { SectionCard } from '@/ui/layout/section-card';
import type { Column } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { Fact, FactList } from '@/ui/values/details';
import { Clipped, Credits, Time } from '@/ui/values/values';

import { OrderLink } from '../order-link';
import { grantCredits } from '../project-actions';

function sourceOf({ reason, orderId }: CreditPackage, projectId: number) {
  if (reason) return <Clipped text={reason} />;
  return orderId ? (
    <OrderLink projectId={projectId} id={orderId} />
  ) : (
    t('admin.credits.with_tariff')
  );
}

const packageColumns = (projectId: number): Column<CreditPackage>[] => [
  {
    id: 'source',
    header: 'admin.credits.package',
    layout: 'stretch',
    cell: (credits) => sourceOf(credits, projectId),
  },
  {
    id: 'from',
    header: 'admin.projects.valid_from',
    cell: ({ validFrom }) => <Time value={validFrom} dateOnly />,
  },
  {
    id: 'to',
    header: 'admin.credits.expires',
    cell: ({ validTo }) => (validTo ? <Time value={validTo} dateOnly /> : t('admin.credits.never')),
  },
  {
    id: 'credits',
    header: 'admin.credits.credits',
    layout: 'end',
    value: ({ credits }) => credits,
    cell: ({ credits }) => <Credits value={credits} />,
  },
  {
    id: 'remaining',
    header: 'admin.credits.remaining',
    layout: 'end',
    value: ({ remaining }) => remaining,
    cell: ({ remaining }) => <Credits value={remaining} />,
  },
];

export function CreditsCard({ project }: { project: Project }) {
  const { t } = useTranslation();

  const wallet = useGetProjectWallet(project.id);
  const packages = useListProjectPackages(project.id);

  const renderWallet = ({ credits, dailyUse }: Wallet) => (
    <FactList>
      <Fact label={t('admin.credits.balance')} isKey>
        <Credits value={credits} />
      </Fact>
      <Fact label={t('admin.credits.daily_use')}>
        <Credits value={dailyUse} />
      </Fact>
      <Fact label={t('admin.credits.days_left')}>
        {dailyUse && packages.data
          ? t('app.global.days', { count: daysLeft(packages.data, dailyUse, new Date()) })
          : undefined}
      </Fact>
    </FactList>
  );

  return (
    <SectionCard
      title={t('admin.credits.title')}
      actions={
        <RecordActions
          record={project}
          name={project.name}
          actions={[{ ...grantCredits, icon: Plus }]}
        />
      }
    >
      <QueryContent query={wallet} skeleton={<SkeletonRows count={1} height="12" />}>
        {renderWallet}
      </QueryContent>
      <Box borderTopWidth="1px">
        <QueryContent query={packages} skeleton={<SkeletonRows count={3} />}>
          {(rows) => (
            <DataTable
              label={t('admin.credits.packages')}
              columns={packageColumns(project.id)}
              rows={rows?.toReversed()}
              rowId={keyOf}
              maxHeight="17.5rem"
              emptyText={t('admin.credits.no_packages')}
            />
          )}
        </QueryContent>
      </Box>
    </SectionCard>
  );
}

/** Only API projects have a wallet. */
export function NoCreditsCard() {
  const { t } = useTranslation();
  return (
    <SectionCard title={t('admin.credits.title')}>
      <Text p="4" color="fg.muted">
        {t('admin.credits.api_only')}
      </Text>
    </SectionCard>
  );
}
