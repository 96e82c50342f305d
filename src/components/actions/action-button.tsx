import { Spinner } from '@chakra-ui/react';
import type { LucideIcon } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import type { TextKey } from '@/i18n/texts';
import { Button, type ButtonProps } from '@/ui/controls/button';
import { focusHome } from '@/ui/hooks/focus';

interface ActionButtonProps extends ButtonProps {
  icon?: LucideIcon;
  blockedBy?: TextKey;
  onStart: () => unknown;
}

/** When the focused button is removed, moves the focus to the next row, or else to the page. */
function handFocusOn(button: HTMLButtonElement) {
  return () => {
    if (document.activeElement !== button) return;
    const next = button
      .closest('tr')
      ?.nextElementSibling?.querySelector<HTMLElement>('a, input, button');
    queueMicrotask(() => (next?.isConnected ? next : focusHome())?.focus({ preventScroll: true }));
  };
}

/** Ignores clicks while its action runs. When blocked it stays focusable, so it can say why. */
export function ActionButton({
  icon: Icon,
  blockedBy,
  onStart,
  children,
  ...button
}: ActionButtonProps) {
  const { t } = useTranslation();
  const [isRunning, setRunning] = useState(false);

  async function start(clicks: number) {
    // The second click of a double click may land on the action that took this one's place.
    if (isRunning || clicks > 1) return;
    setRunning(true);
    await onStart();
    setRunning(false);
  }

  return (
    <Button
      {...button}
      ref={handFocusOn}
      aria-disabled={isRunning || Boolean(blockedBy)}
      title={blockedBy ? t(blockedBy) : button.title}
      onClick={(event) => void start(event.detail)}
    >
      {isRunning ? <Spinner size="xs" /> : Icon && <Icon />}
      {children}
    </Button>
  );
}
