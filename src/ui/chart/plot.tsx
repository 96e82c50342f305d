import { Box } from '@chakra-ui/react';
import { BarChart, LineChart } from 'echarts/charts';
import { GridComponent, LegendComponent, TooltipComponent } from 'echarts/components';
import * as echarts from 'echarts/core';
import { CanvasRenderer } from 'echarts/renderers';
import ReactECharts from 'echarts-for-react/lib/core';

import { formatNumber } from '@/lib/format';

import { useIsDark } from '../theme/color-mode';
import { CHART_HEIGHT, type ChartData } from './chart-data';

echarts.use([
  BarChart,
  LineChart,
  GridComponent,
  LegendComponent,
  TooltipComponent,
  CanvasRenderer,
]);

const TOOLTIP_WIDTH = 280;

const tooltipStyles = {
  '& .chart-tooltip': {
    display: 'grid',
    gridTemplateColumns: '1fr auto',
    rowGap: '1',
    color: 'fg',
    '& > :nth-of-type(2n + 3)': { textAlign: 'end' },
    '& > :first-of-type': { gridColumn: 'span 2', fontWeight: 'semibold' },
  },
};

/** A canvas cannot read CSS variables, so the theme's colours are looked up. */
const cssColor = (token: string) =>
  getComputedStyle(document.documentElement).getPropertyValue(`--chakra-colors-${token}`);

/** The default content has inline styles, which the content security policy forbids. */
function writeTooltip(points: { name: string; seriesName: string; value?: number }[]) {
  const cells = [
    points[0]?.name ?? '',
    ...points.flatMap(({ seriesName, value }) =>
      typeof value === 'number' ? [seriesName, formatNumber(value)] : [],
    ),
  ];
  return `<div class="chart-tooltip">${cells.map((cell) => `<div>${echarts.format.encodeHTML(cell)}</div>`).join('')}</div>`;
}

export default function Plot({ kind, summary, labels, series, isLastPartial }: ChartData) {
  // The lighter shade stands out more on a dark card.
  const shade = useIsDark() ? 'border' : 'solid';
  const text = {
    color: cssColor('fg-muted'),
    fontFamily: getComputedStyle(document.body).fontFamily,
  };
  const hairline = { lineStyle: { color: cssColor('border') } };

  const hasLegend = series.length > 1 || kind === 'line';

  const option: echarts.EChartsCoreOption = {
    animation: false,
    textStyle: text,
    grid: { top: 12, right: 4, bottom: hasLegend ? 56 : 28, left: 4 },
    legend: {
      show: hasLegend,
      bottom: 0,
      icon: 'circle',
      itemWidth: 10,
      itemGap: 20,
      textStyle: text,
    },
    tooltip: {
      trigger: 'axis',
      confine: true,
      backgroundColor: cssColor('bg-panel'),
      borderColor: cssColor('border'),
      extraCssText: `width: ${TOOLTIP_WIDTH}px`,
      formatter: writeTooltip,
    },
    xAxis: {
      type: 'category',
      data: labels,
      axisLine: hairline,
      axisLabel: {
        ...text,
        hideOverlap: true,
        alignMaxLabel: kind === 'line' ? 'right' : undefined,
        margin: 14,
      },
    },
    yAxis: series.map(({ color }, index) => ({
      type: 'value',
      min: 0,
      minInterval: 1,
      alignTicks: index > 0,
      splitLine: { ...hairline, show: index === 0 },
      axisLabel: {
        color: series.length > 1 ? cssColor(`${color}-fg`) : text.color,
        formatter: (value: number) => formatNumber(value),
      },
    })),
    series: series.flatMap(({ name, color, values }, index) => {
      const shared = { type: kind, name, yAxisIndex: index, color: cssColor(`${color}-${shade}`) };
      const whole = {
        ...shared,
        data: isLastPartial ? values.slice(0, -1) : values,
        showSymbol: values.length < 10,
        barMaxWidth: series.length > 1 ? 14 : 36,
        itemStyle: { borderRadius: [2, 2, 0, 0] },
        areaStyle: { opacity: index === 0 ? 0.08 : 0 },
      };
      const lonePoint = values.map((value, point) => (point === values.length - 1 ? value : null));
      return isLastPartial
        ? [whole, { ...shared, data: lonePoint, symbolSize: 7, showAllSymbol: true }]
        : [whole];
    }),
  };

  return (
    <Box data-graphic role="img" aria-label={summary} css={tooltipStyles}>
      <ReactECharts echarts={echarts} option={option} notMerge style={{ height: CHART_HEIGHT }} />
    </Box>
  );
}
