import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import UnsavedDialog from './unsaved-dialog';

/** Escape may be pressed by accident, so it asks before discarding input. Cancel does not. */
export function useDismissGuard(hasInput: boolean, onClose: () => void) {
  const { t } = useTranslation();
  const [isAsking, setAsking] = useState(false);
  return {
    dismiss: () => (hasInput ? setAsking(true) : onClose()),
    dialog: isAsking && (
      <UnsavedDialog
        leaveLabel={t('app.global.discard')}
        onStay={() => setAsking(false)}
        onLeave={onClose}
      />
    ),
  };
}
