import { Box, Flex, Skeleton } from '@chakra-ui/react';
import { ChartNoAxesColumn } from 'lucide-react';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';

import { formatNumber } from '@/lib/format';

import { EmptyState } from '../feedback/empty-state';
import { onDemand } from '../feedback/on-demand';
import { CHART_HEIGHT, type ChartData } from './chart-data';

const blank = <Skeleton h={`${CHART_HEIGHT}px`} />;

const Plot = onDemand(
  () => import('./plot'),
  () => blank,
);

export function ChartSkeleton() {
  // The code loads while the data does.
  useEffect(() => Plot.preload(), []);
  return <Box m="4">{blank}</Box>;
}

/** A hidden table holds the figures for those who cannot see the picture. */
export function Chart(data: ChartData) {
  const { t } = useTranslation();
  if (!data.series.some(({ values }) => values.some(Boolean))) {
    return (
      <Flex h={`${CHART_HEIGHT}px`} m="4">
        <EmptyState icon={ChartNoAxesColumn} title={t('app.global.chart_empty')} />
      </Flex>
    );
  }

  return (
    <>
      <Box m="4">
        <Plot {...data} />
      </Box>
      <Box srOnly>
        <table aria-label={data.summary}>
          <thead>
            <tr>
              <th>{data.axisName}</th>
              {data.series.map(({ name }) => (
                <th key={name}>{name}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {data.labels.map((label, point) => (
              <tr key={point}>
                <th>{label}</th>
                {data.series.map(({ name, values }) => (
                  <td key={name}>{formatNumber(values[point] ?? 0)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Box>
    </>
  );
}
