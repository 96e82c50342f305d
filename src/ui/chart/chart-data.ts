export const CHART_HEIGHT = 350;

export interface ChartData {
  kind: 'line' | 'bar';
  /** The chart's text alternative. */
  summary: string;
  /** What the labels are, such as days. */
  axisName: string;
  labels: string[];
  /** A second series gets a scale of its own, on the right. */
  series: { name: string; color: 'teal' | 'red'; values: number[] }[];
}
