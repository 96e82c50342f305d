import type { ButtonProps } from '@chakra-ui/react';
import { useEffect } from 'react';

import { observable } from '@/lib/observable';

import type { Action } from './action';
import { ActionButton } from './action-button';
import { type OfferedAction, useActions } from './use-actions';

const TONES = {
  primary: { variant: 'solid', colorPalette: 'brand' },
  danger: { color: 'fg.error' },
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
  useEffect(() => {
    pageActions.set([...pageActions.get(), ...offered]);
    return () => pageActions.set(pageActions.get().filter((action) => !offered.includes(action)));
  });

  return (
    <>
      {offered.map(({ label, icon, tone, button }, position) => (
        // The focus stays on a button that turns into its opposite, but not on one that replaces the primary.
        <ActionButton
          key={`${position} ${tone === 'primary'}`}
          icon={icon}
          {...(tone && TONES[tone])}
          {...button}
        >
          {label}
        </ActionButton>
      ))}
      {dialog}
    </>
  );
}
