import { SimpleGrid } from '@chakra-ui/react';
import { createFileRoute } from '@tanstack/react-router';
import { useTranslation } from 'react-i18next';

import { readChartPeriods } from '@/features/statistics/chart-periods';
import { Tiles } from '@/features/statistics/tiles';
import { TopProjectsCard } from '@/features/statistics/top-projects-card';
import { DailyUsageCard, HourlyUsageCard } from '@/features/statistics/usage-cards';
import { TodoStrip } from '@/features/todo/todo-strip';
import type { Search } from '@/lib/urls';
import { RefusalNotice } from '@/shell/refusal-notice';
import { Page } from '@/ui/layout/page';

export const Route = createFileRoute('/_app/dashboard')({
  validateSearch: (search: Search) => search,
  component: Dashboard,
});

function Dashboard() {
  const { t } = useTranslation();
  const navigate = Route.useNavigate();
  const { day, range } = readChartPeriods(Route.useSearch());
  const show = (period: Search) =>
    void navigate({
      search: (search) => ({ ...search, ...period }),
      replace: true,
      resetScroll: false,
    });

  return (
    <Page title={t('admin.dashboard.title')} isHome>
      <RefusalNotice />
      <TodoStrip />
      <Tiles />
      <DailyUsageCard range={range} onChange={({ from, to }) => show({ from, to })} />
      <SimpleGrid columns={{ base: 1, md: 2 }} gap="4">
        <TopProjectsCard by="requests" />
        <TopProjectsCard by="credits" />
      </SimpleGrid>
      <HourlyUsageCard day={day} onChange={(picked) => show({ day: picked })} />
    </Page>
  );
}
