import { nameOf } from '@/api/lists/criteria';

import type { Operation } from '../../contract/operations';
import { inConsole } from './client';
import { partsOf } from './lists/parts';
import type { Check } from './outcomes';

/** The operation's names for `lacks` in config.json. `id.sort` stands for all of its sorts. */
export function lacksOf(operation: Operation, checks: Check[]) {
  const { id } = inConsole(operation);
  const names = checks.flatMap(({ lacks }) => lacks ?? []);
  const whole = ['sort', 'filter'].filter((kind) =>
    partsOf({ id })
      .filter((part) => part.kind === kind)
      .every((part) => names.includes(`${id}.${nameOf({ ...part, value: undefined })}`)),
  );
  const shorten = (name: string) => {
    const kind = name.split('.')[1] ?? '';
    return whole.includes(kind) ? `${id}.${kind}` : name;
  };
  return [...new Set(names.map(shorten))];
}
