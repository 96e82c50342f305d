import { Box } from '@chakra-ui/react';
import { createPortal } from 'react-dom';
import { useTranslation } from 'react-i18next';

import { waitingRequests } from '@/api/rate-limit';
import { useObservable } from '@/lib/observable';
import { Notice } from '@/ui/feedback/notice';

/** Shows over any page or dialog. A dialog hides all else from screen readers, but not a live region. */
export function RateLimitNotice() {
  const { t } = useTranslation();
  const isWaiting = useObservable(waitingRequests).length > 0;
  return createPortal(
    <div aria-live="polite">
      {isWaiting && (
        <Box pos="fixed" top="1" insetX="4" maxW="lg" mx="auto" zIndex="toast" pointerEvents="none">
          <Notice status="warning">{t('app.global.rate_limited')}</Notice>
        </Box>
      )}
    </div>,
    document.body,
  );
}
