import { Button, type ButtonProps, Spinner } from '@chakra-ui/react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import type { TextKey } from '@/i18n/texts';
import { toastFailure } from '@/ui/feedback/toast';
import { focusHome } from '@/ui/hooks/focus';

interface ActionButtonProps extends ButtonProps {
  blockedBy?: TextKey;
  onStart: () => unknown;
}

/** An action may take its own button away. The focus then goes to the next row, or to the page. */
function handFocusOn(button: HTMLButtonElement) {
  return () => {
    if (document.activeElement !== button) return;
    const next = button
      .closest('tr')
      ?.nextElementSibling?.querySelector<HTMLElement>('a, input, button');
    queueMicrotask(() => (next?.isConnected ? next : focusHome())?.focus({ preventScroll: true }));
  };
}

/** Runs once however it is clicked, and says why when it cannot run. */
export function ActionButton({ blockedBy, onStart, children, ...button }: ActionButtonProps) {
  const { t } = useTranslation();
  const [isRunning, setRunning] = useState(false);

  async function start(clicks: number) {
    // The second click of a double click may land on the action that took this one's place.
    if (isRunning || clicks > 1) return;
    // A tooltip is no use to a keyboard or a finger.
    if (blockedBy) return toastFailure(t(blockedBy));
    setRunning(true);
    // A failure has its toast.
    await Promise.allSettled([onStart()]);
    setRunning(false);
  }

  return (
    <Button
      {...button}
      ref={handFocusOn}
      aria-disabled={isRunning || Boolean(blockedBy)}
      title={blockedBy && t(blockedBy)}
      onClick={(event) => void start(event.detail)}
    >
      {isRunning && <Spinner size="xs" />}
      {children}
    </Button>
  );
}
