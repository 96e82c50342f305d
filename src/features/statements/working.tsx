import { Card } from '@chakra-ui/react';

import { ProgressBar } from '@/ui/feedback/progress-bar';

export const Working = ({ label }: { label: string }) => (
  <Card.Root p="4" aria-busy>
    <ProgressBar label={label} max={1} />
  </Card.Root>
);
