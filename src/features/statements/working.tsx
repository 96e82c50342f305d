import { Box } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

import { Button } from '@/ui/controls/button';
import { ProgressBar } from '@/ui/feedback/progress-bar';
import { Card } from '@/ui/layout/card';

import type { Progress } from './book/order-reads';

interface WorkingProps {
  /** Shows until there is a count. */
  label: string;
  progress?: Progress;
  onCancel: () => void;
}

export function Working({ label, progress, onCancel }: WorkingProps) {
  const { t } = useTranslation();
  const { step, done, total } = progress ?? {};
  const count =
    step && t(`admin.import.progress.${total === undefined ? 'so_far' : step}`, { done, total });
  return (
    <Box asChild p="4" flexDirection="row" alignItems="center" gap="4">
      <Card aria-busy>
        <Box flex="1">
          <ProgressBar label={count ?? label} value={total && done} max={total ?? 1} />
        </Box>
        <Button onClick={onCancel}>{t('app.global.cancel')}</Button>
      </Card>
    </Box>
  );
}
