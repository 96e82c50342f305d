import { t } from 'i18next';
import { Ellipsis } from 'lucide-react';
import { useEffect, useRef } from 'react';

import { observable, useObservable } from '@/lib/observable';
import type { ButtonProps } from '@/ui/controls/button';
import { PopupButton } from '@/ui/dialog/popup-button';
import { onDemand } from '@/ui/feedback/on-demand';
import { hasUsedKeys, useLetterKeys } from '@/ui/hooks/use-keys';

import { isMoving } from '../list/trail';
import type { Action } from './action';
import { ActionButton } from './action-button';
import { type OfferedAction, useActions } from './use-actions';

const ActionMenu = onDemand(() => import('./action-menu'));

const TONES = {
  primary: { variant: 'solid', color: 'brand' },
  danger: { color: 'red' },
} satisfies Record<string, ButtonProps>;

/** The actions that the open page shows for its record. The palette lists them too. */
export const pageActions = observable<OfferedAction[]>([]);

interface RecordActionsProps<Row> {
  record: Row;
  name: string;
  actions: Action<Row>[];
}

/** A record's buttons, beside its title or in one of its cards. */
export function RecordActions<Row>({ record, name, actions }: RecordActionsProps<Row>) {
  const { offeredFor, dialog } = useActions(
    actions,
    () => name,
    () => record,
  );
  const offered = offeredFor(record);
  const rare = offered.filter(({ isRare }) => isRare);
  const keyed = offered.filter(({ key }) => key);
  const isRunning = useRef(false);

  async function startByKey({ button }: OfferedAction) {
    if (isRunning.current || isMoving.get()) return;
    isRunning.current = true;
    await button.onStart({ asksFirst: true });
    isRunning.current = false;
  }
  useLetterKeys(
    Object.fromEntries(keyed.map((action) => [action.key ?? '', () => void startByKey(action)])),
  );

  const usesKeys = useObservable(hasUsedKeys);
  useEffect(() => {
    // An Enter that follows the key at once must find the dialog there. Until the tab's first key
    // the dialogs stay unloaded, which with the note forms saves a tenth of the heap.
    if (usesKeys) for (const { button } of keyed) button.onPointerEnter?.();
    pageActions.set([...pageActions.get(), ...offered]);
    return () => pageActions.set(pageActions.get().filter((action) => !offered.includes(action)));
  });

  return (
    <>
      {offered
        .filter(({ isRare }) => !isRare)
        .map(({ label, icon, tone, key, button }, position) => (
          // The focus stays on a button that turns into its opposite, but not on one that replaces the primary.
          <ActionButton
            key={tone === 'primary' ? label : position}
            icon={icon}
            aria-keyshortcuts={key}
            title={key && `${label} (${key})`}
            {...(tone && TONES[tone])}
            {...button}
          >
            {label}
          </ActionButton>
        ))}
      {rare.length > 0 && (
        <PopupButton
          aria-haspopup="menu"
          aria-label={t('app.global.more_actions')}
          isIcon
          onPointerEnter={ActionMenu.preload}
          popup={(popup) => <ActionMenu popup={popup} actions={rare} />}
        >
          <Ellipsis />
        </PopupButton>
      )}
      {dialog}
    </>
  );
}
