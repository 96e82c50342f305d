import { getOperation, type Operation, operations } from '../../contract/operations';
import type { Exchange, Parameters } from './exchange';
import { rowsOf, valueAt } from './pointers';

export const linksFrom = (source: Operation) =>
  Object.values(source.responses[source.success]?.links ?? {}).map((link) => ({
    source,
    target: getOperation(link.operationId),
    parameters: link.parameters,
    where: link['x-where'],
  }));

type Link = ReturnType<typeof linksFrom>[number];

const allLinks = operations.flatMap(linksFrom);

export const linksTo = (operation: Operation) =>
  allLinks.filter(({ target }) => target === operation);

/** Follows an OpenAPI link: one set of parameters for each row that matches its `x-where`. */
export function follow({ parameters, where }: Link, { json }: Exchange): Parameters[] {
  return (rowsOf(json) ?? [json]).flatMap((row, index) => {
    const values = Object.entries(parameters).map(([name, expression]) => {
      const pointer = expression.replace('$response.body#', '').replace('/0/', `/${index}/`);
      return [name, valueAt(json, pointer)] as const;
    });
    const holds =
      Object.entries(where).every(([name, value]) => valueAt(row, `/${name}`) === value) &&
      values.every(([, value]) => typeof value === 'number' || typeof value === 'string');
    return holds ? [Object.fromEntries(values)] : [];
  });
}
