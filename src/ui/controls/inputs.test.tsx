// @vitest-environment happy-dom

import { act, cleanup, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import * as z from 'zod/mini';

import { startTranslating } from '@/i18n/setup';

import { CardForm } from '../form/card-form';
import { DateField } from '../form/date-fields';
import { amountField, dateTimeField } from '../form/schemas';
import { TextField } from '../form/text-field';
import { useSchemaForm } from '../form/use-schema-form';
import { ThemeProvider } from '../theme/theme-provider';
import { SearchInput } from './search-input';

const wrapper = ({ children }) => <ThemeProvider>{children}</ThemeProvider>;
const type = (label, value) =>
  fireEvent.change(screen.getByLabelText(label), { target: { value } });
const PATIENTLY = { timeout: 30_000 };

beforeAll(() => startTranslating('en'));
afterEach(() => {
  cleanup();
  vi.useRealTimers();
});

function Example({ values, onSubmit = vi.fn() }) {
  const form = useSchemaForm(z.object({ name: z.string(), from: dateTimeField }), values);
  return (
    <CardForm form={form} onSubmit={onSubmit}>
      <TextField control={form.control} name="name" label="Name" />
      <DateField control={form.control} name="from" label="From" withTime />
    </CardForm>
  );
}

test('new values update the untouched field and leave the typed one', () => {
  const { rerender } = render(<Example values={{ name: 'Old', from: '2026-07-15 08:30' }} />, {
    wrapper,
  });
  type('Name', 'Typed');
  rerender(<Example values={{ name: 'Theirs', from: '2026-07-16 09:00' }} />);
  expect(screen.getByLabelText('Name').value).toBe('Typed');
  expect(screen.getByLabelText('From').value).toBe('2026-07-16 09:00');
});

test('a date and time reads Y-m-d H:i, in the configured zone', async () => {
  const onSubmit = vi.fn();
  render(<Example values={{ name: '', from: '' }} onSubmit={onSubmit} />, { wrapper });
  type('From', '15. 7. 2026');
  fireEvent.blur(screen.getByLabelText('From'));
  await screen.findByText(/Enter a date and a time/, {}, PATIENTLY);

  type('From', '15. 7. 2026 8:30');
  fireEvent.blur(screen.getByLabelText('From'));
  expect(screen.getByLabelText('From').value).toBe('2026-07-15 08:30');
  fireEvent.click(screen.getByText('Save'));
  await waitFor(
    () => expect(onSubmit).toHaveBeenCalledWith({ name: '', from: '2026-07-15T06:30:00.000Z' }),
    PATIENTLY,
  );
});

test('a search is sent 250 ms after the last key, and a late value eats no key', () => {
  vi.useFakeTimers();
  const onChange = vi.fn();
  const { rerender } = render(<SearchInput label="Search" value="" onChange={onChange} />, {
    wrapper,
  });
  type('Search', 'd');
  act(() => vi.advanceTimersByTime(249));
  expect(onChange).not.toHaveBeenCalled();
  act(() => vi.advanceTimersByTime(1));
  expect(onChange).toHaveBeenCalledExactlyOnceWith('d');

  type('Search', 'dv');
  rerender(<SearchInput label="Search" value="d" onChange={onChange} />);
  expect(screen.getByLabelText('Search').value).toBe('dv');
});

function Price({ onSubmit }) {
  const form = useSchemaForm(z.object({ name: z.string(), price: amountField }), {
    name: '',
    price: '',
  });
  return (
    <CardForm form={form} onSubmit={onSubmit}>
      <TextField control={form.control} name="name" label="Name" />
      <TextField control={form.control} name="price" label="Price" />
    </CardForm>
  );
}

test('a second save sends a saved amount unchanged', async () => {
  const onSubmit = vi.fn();
  render(<Price onSubmit={onSubmit} />, { wrapper });
  type('Price', '1 234,50');
  for (const name of ['First', 'Second']) {
    type('Name', name);
    fireEvent.click(screen.getByText('Save'));
    await waitFor(() => {
      expect(onSubmit).toHaveBeenLastCalledWith({ name, price: 1234.5 });
      expect(screen.queryByText('Discard')).toBeNull();
    }, PATIENTLY);
  }
});
