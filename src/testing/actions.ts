import { fireEvent } from '@testing-library/dom';
import { userEvent } from '@testing-library/user-event';
import { expect } from 'vitest';

import { finishWork, passTime, settle } from './clock';
import {
  all,
  allByRole,
  button,
  byLabel,
  dialog,
  dialogs,
  type Name,
  role,
  select,
  textOf,
} from './queries';

/** user-event without its delays, which would wait on the fake clock. Call `settle` after it. */
export let user: ReturnType<typeof userEvent.setup>;

export function startUser() {
  user = userEvent.setup({ delay: null, pointerEventsCheck: 0, applyAccept: false });
}

export async function click(element: HTMLElement) {
  expect(element).not.toBeBlocked();
  await user.click(element);
  await settle();
}

/** Clicks an action that is shown but disabled, as a user who wants to know why would. */
export async function clickBlocked(element: HTMLElement) {
  expect(element).toBeBlocked();
  await user.click(element);
  await settle();
}

/** Ticks a checkbox, switch or radio button, unless it is ticked already. */
export async function check(element: HTMLElement) {
  if (!element.matches(':checked')) await click(element);
  expect(element).toBeChecked();
}

export async function uncheck(element: HTMLElement) {
  if (element.matches(':checked')) await click(element);
  expect(element).not.toBeChecked();
}

export async function doubleClick(element: HTMLElement) {
  await user.dblClick(element);
  await settle();
}

/** Replaces a field's text in one input event, and leaves the focus in the field. */
export async function fill(element: HTMLElement, text: string) {
  expect(element).not.toBeBlocked();
  element.focus();
  await finishWork();
  fireEvent.input(element, { target: { value: text } });
  await settle();
}

export async function paste(element: HTMLElement, text: string) {
  element.focus();
  await user.paste(text);
  await settle();
}

export async function blur(element: HTMLElement) {
  element.blur();
  await settle();
}

/** Presses keys in user-event's notation, such as `abc{Enter}` or `{Control>}k{/Control}`. */
export async function press(keys: string, target?: HTMLElement) {
  target?.focus();
  await user.keyboard(keys);
  await settle();
}

/** Picks the option of a native select that has this text or value. */
export async function choose(element: HTMLElement, option: string) {
  const match = [...element.querySelectorAll('option')].find(
    (each) => each.value === option || textOf(each) === option,
  );
  await user.selectOptions(element, match ?? option);
  await settle();
}

/** Types into a field that searches, and picks the first suggestion with this name. */
export async function pick(element: HTMLElement, text: string, option: Name) {
  await fill(element, text);
  const [first] = allByRole('option', option, role('listbox'));
  if (!first) throw new Error(`"${text}" does not suggest ${String(option)}.`);
  await click(first);
}

export async function openFromPalette(text: string, option: Name) {
  await click(button('Search everything'));
  await pick(select('Search everything', dialog()), text, option);
}

export async function upload(file: File | File[], scope = document.body) {
  const input = scope.querySelector<HTMLElement>('input[type=file]');
  if (!input) throw new Error('There is no file input.');
  await user.upload(input, file);
  await settle();
}

/** The items of the record's menu of rare actions, which this opens if it is closed. */
export async function rareActions(name?: Name) {
  const [trigger] = allByRole('button', 'More actions');
  if (trigger && allByRole('menu').length === 0) await click(trigger);
  return allByRole('menuitem', name);
}

export async function rareAction(name: Name) {
  await rareActions();
  return role('menuitem', name);
}

/** Presses a row's action, and then the same words in the dialog that asks. */
export async function confirm(action: string, scope?: HTMLElement) {
  await click(button(new RegExp(`^${action}: `), scope));
  await click(button(action, dialog()));
  expect(dialogs()).toEqual([]);
}

export async function signInWithPassword(account: string, password = 'sandbox') {
  const scope = dialogs().at(-1) ?? document.body;
  await fill(byLabel('Email', scope), `${account}@example.test`);
  await fill(byLabel('Password', scope), password);
  await click(button('Sign In', scope));
}

export async function chooseInUserMenu(name: string) {
  await click(button(/^(User menu|Uživatelská nabídka)/));
  const items = role('menu').querySelectorAll<HTMLElement>('[role^=menuitem]');
  const item = [...items].find((each) => textOf(each) === name);
  if (!item) throw new Error(`The user menu has no ${name}.`);
  await click(item);
}

/** The page has its title, and no part of it is still loading. */
export function expectSettled() {
  expect(all('h1')).toHaveLength(1);
  expect(all('.chakra-skeleton, .chakra-spinner, [aria-busy=true]')).toHaveLength(0);
}

/** A dialog says how a save went, and then closes by itself. */
export async function expectFlash(text: Name) {
  expect(dialog()).toContainText(text);
  await passTime(1500);
  expect(dialogs()).toEqual([]);
}

/** What happens when the user comes back to the tab after a minute. */
export async function comeBackLater() {
  await passTime(60_000);
  window.dispatchEvent(new Event('visibilitychange'));
  await settle();
}
