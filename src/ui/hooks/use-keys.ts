import { useEffect, useEffectEvent } from 'react';

import { observable } from '@/lib/observable';

/** Whether a key has been pressed in this tab. */
export const hasUsedKeys = observable(false);

export const isTyping = ({ target }: KeyboardEvent) =>
  target instanceof Element && target.matches('input:not([type=checkbox]), textarea, select');

export const hasModifier = (event: KeyboardEvent) => event.ctrlKey || event.metaKey || event.altKey;

/** Listens for keys on the whole page, except while a dialog, a popover or a menu has the focus. */
export function useKeys(onKey: (event: KeyboardEvent) => void) {
  const listen = useEffectEvent((event: KeyboardEvent) => {
    if (!hasUsedKeys.get()) hasUsedKeys.set(true);
    const hasOverlay = document.querySelector('[role=dialog], [role=alertdialog], [role=menu]');
    if (!hasOverlay && !event.defaultPrevented && !event.isComposing) onKey(event);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => listen(event);
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, []);
}

/** Runs what a letter stands for, unless it is text or is held down. Keys are in upper case. */
export const useLetterKeys = (letters: Partial<Record<string, () => void>>) =>
  useKeys((event) => {
    const run = letters[event.key.toUpperCase()];
    const isWriting = isTyping(event) || document.querySelector('[data-writing]');
    if (!run || hasModifier(event) || isWriting || event.repeat) return;
    event.preventDefault();
    run();
  });
