import { type ByRoleMatcher, getByLabelText, queryAllByRole } from '@testing-library/dom';

export type Name = string | RegExp;

/** Amounts hold non-breaking spaces, which a test should not have to spell out. */
export const plain = (text: string) => text.replace(/\s+/g, ' ').trim();

export const textOf = (element: Element) => plain(element.textContent);

export const hasText = (element: Element, text: Name) =>
  typeof text === 'string' ? textOf(element).includes(plain(text)) : text.test(textOf(element));

const named = (name?: Name) =>
  name === undefined
    ? {}
    : {
        name(actual: string) {
          return typeof name === 'string'
            ? plain(actual) === plain(name)
            : name.test(plain(actual));
        },
      };

/** The one element with this role and accessible name. Throws when there are none or several. */
export function role(kind: ByRoleMatcher, name?: Name, scope = document.body) {
  const [element, ...others] = allByRole(kind, name, scope);
  if (element && others.length === 0) return element;
  const names: string[] = [];
  queryAllByRole(scope, kind, { name: (actual) => !names.push(`"${actual}"`) });
  throw new Error(
    `Found ${element ? 'several' : 'no'} ${kind} ${String(name ?? '')} among: ${names.join(', ')}`,
  );
}

export const allByRole = (kind: ByRoleMatcher, name?: Name, scope = document.body) =>
  queryAllByRole(scope, kind, named(name));

export const button = (name: Name, scope?: HTMLElement) => role('button', name, scope);
export const link = (name: Name, scope?: HTMLElement) => role('link', name, scope);
export const field = (name: Name, scope?: HTMLElement) => role('textbox', name, scope);
export const select = (name: Name, scope?: HTMLElement) => role('combobox', name, scope);
export const card = (name: Name) => role('region', name);
export const menu = () => role('navigation', 'Main menu');
export const views = () => role('navigation', 'Views');
export const sections = () => role('navigation', 'Sections');
export const searchBox = () => role('searchbox', 'Search');

/** By CSS selector, for what has no role or label. */
export const all = (selector: string, scope = document.body) => [
  ...scope.querySelectorAll<HTMLElement>(selector),
];

function only(elements: HTMLElement[], description: string) {
  const [element, ...others] = elements;
  if (element && others.length === 0) return element;
  throw new Error(`Found ${elements.length} of ${description} in: ${textOf(document.body)}`);
}

export const main = () => only(all('main'), 'the main content');
export const title = () => only(all('h1'), 'the page title');

/** The open dialogs, with the topmost last. */
export const dialogs = () => all(':is([role=dialog], [role=alertdialog]):not([hidden])');
export const dialog = () => only(dialogs().slice(-1), 'an open dialog');

/** The text of all toasts on show. */
export const toasts = () => allByRole('region', 'Notifications').map(textOf).join(' ');

export const rows = (scope?: HTMLElement) => all('tbody tr', scope);

export const rowsWith = (text: Name, scope?: HTMLElement) =>
  rows(scope).filter((each) => hasText(each, text));

export const row = (text: Name, scope?: HTMLElement) =>
  only(rowsWith(text, scope), `a row with ${String(text)}`);

/** The cells of one column, by its header. */
export function column(header: string, scope?: HTMLElement) {
  const cell = role('columnheader', header, scope);
  const index = [...(cell.parentElement?.children ?? [])].indexOf(cell);
  return all(`tbody td:nth-child(${index + 1})`, cell.closest('table') ?? undefined);
}

/** The value beside a label in a list of details. */
export const detail = (label: string, scope?: HTMLElement) =>
  only(
    all('dt + dd', scope).filter(
      ({ previousElementSibling: term }) => term && textOf(term) === label,
    ),
    `the detail ${label}`,
  );

export const rowChecks = (scope?: HTMLElement) =>
  rows(scope).flatMap((each) => allByRole('checkbox', undefined, each));

/** The innermost elements whose text contains this. */
export function allByText(text: Name, scope?: HTMLElement) {
  const matching = all('*', scope).filter((element) => hasText(element, text));
  return matching.filter((element) => ![...element.children].some((child) => hasText(child, text)));
}

export const byText = (text: Name, scope?: HTMLElement) =>
  only(allByText(text, scope), `the text ${String(text)}`);

/** A control that has no role to find it by, such as a password field. */
export const byLabel = (label: Name, scope = document.body) =>
  getByLabelText(scope, label, { exact: false });
