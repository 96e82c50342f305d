import { useQueryClient } from '@tanstack/react-query';
import { RefreshCw } from 'lucide-react';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';

import { abilities, foundLacking, useServerHas } from '@/api/known-abilities';
import { recheckServer, tryOperations } from '@/api/survey';
import { useCurrentUser } from '@/session/current-user';
import { menuFor } from '@/session/menu';
import { toastSuccess } from '@/ui/feedback/toast';

/** Once the server is known to lack something, probes the operation of every menu entry. */
export function MenuSurvey() {
  const user = useCurrentUser();
  useServerHas();
  const isDoubtful = abilities.isDoubtful();
  // A recheck clears the learned lacks, which reruns the survey even if config.json lists some.
  const hasFindings = foundLacking.get().length > 0;
  useEffect(() => {
    if (!isDoubtful) return;
    const needs = menuFor(user).flatMap(({ entries }) =>
      entries.flatMap(({ needs }) => needs ?? []),
    );
    void tryOperations(needs);
  }, [hasFindings, isDoubtful, user]);
  return null;
}

/** Shows while something is left out because the server was found to lack it. */
export function RecheckButton({ isCollapsed }: { isCollapsed?: boolean }) {
  const { t } = useTranslation();
  const queryClient = useQueryClient();
  useServerHas();
  if (foundLacking.get().length === 0) return null;

  const label = t('admin.shell.recheck');
  return (
    <button
      type="button"
      aria-label={label}
      title={t('admin.shell.recheck_hint')}
      onClick={() => {
        void recheckServer(queryClient);
        toastSuccess(t('admin.shell.rechecking'));
      }}
    >
      <RefreshCw />
      {!isCollapsed && label}
    </button>
  );
}
