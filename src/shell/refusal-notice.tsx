import { useLocation } from '@tanstack/react-router';
import { useTranslation } from 'react-i18next';

import { CAPABILITY_LABELS } from '@/session/access';
import { Notice } from '@/ui/feedback/notice';

/** Says why a guard sent the user here. */
export function RefusalNotice() {
  const { t, i18n } = useTranslation();
  const missing = useLocation({ select: ({ state }) => state.missingCapabilities });
  if (!missing) return null;

  const names = missing.map((capability) => t(CAPABILITY_LABELS[capability]));
  const capability = new Intl.ListFormat(i18n.language, { type: 'disjunction' }).format(names);
  return (
    <Notice status="warning" title={t('admin.shell.refused')}>
      {t('admin.shell.refused_hint', { capability })}
    </Notice>
  );
}
