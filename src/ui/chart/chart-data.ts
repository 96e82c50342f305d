export const CHART_HEIGHT = 350;

export interface ChartData {
  kind: 'line' | 'bar';
  /** The chart's text alternative. */
  summary: string;
  /** What the labels are, such as days. */
  axisName: string;
  labels: string[];
  /** The last point covers a day that is not over, so a line does not run down to it. */
  isLastPartial?: boolean;
  /** A second series gets a scale of its own, on the right. */
  series: { name: string; color: 'brand' | 'teal' | 'red'; values: number[] }[];
}
