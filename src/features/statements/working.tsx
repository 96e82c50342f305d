import { ProgressBar } from '@/ui/feedback/progress-bar';
import { Panel } from '@/ui/layout/section-card';

export const Working = ({ label }: { label: string }) => (
  <Panel p="4" aria-busy>
    <ProgressBar label={label} max={1} />
  </Panel>
);
