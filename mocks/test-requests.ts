import type { Operation } from '../contract/operations';
import { exampleOf } from '../contract/schemas';

/** The request that the contract's examples make for an operation, with no optional parameter. */
export function requestFor({ method, base, path, parameters, bodySchema }: Operation) {
  const example = (name: string) =>
    String(exampleOf(parameters.find((parameter) => parameter.name === name)?.schema ?? {}));
  const required = parameters.filter((parameter) => parameter.in === 'query' && parameter.required);
  const query = new URLSearchParams(required.map(({ name }) => [name, example(name)]));
  const pathname = base + path.replace(/\{(\w+)\}/g, (_, name: string) => example(name));
  return {
    method,
    pathname,
    url: `${pathname}?${query.toString()}`,
    body: bodySchema && exampleOf(bodySchema),
  };
}
