import type { Operation } from '../../contract/operations';
import { exampleOf, type Schema, shapeOf } from '../../contract/schemas';
import type { Call, Parameters } from './exchange';

/** The highest id that the contract allows, which no server is likely to have reached. */
export const UNKNOWN_ID = 2_147_483_647;

export const isId = (name: string, schema: Schema): boolean => {
  const shape = shapeOf(schema);
  return shape.items ? isId(name, shape.items) : shape.name === 'Id' || /(^id|Ids?)$/.test(name);
};

export const findParameter = ({ parameters }: Operation, name: string) =>
  parameters.find((parameter) => parameter.name === name);

export function splitParameters({ operation, parameters = {} }: Call) {
  const pick = (isWanted: boolean) =>
    Object.fromEntries(
      Object.entries(parameters).filter(
        ([name]) => operation.path.includes(`{${name}}`) === isWanted,
      ),
    );
  return { inPath: pick(true), query: pick(false) };
}

export const requiredIdsOf = ({ parameters }: Operation) =>
  parameters.filter(({ name, required, schema }) => required && isId(name, schema));

/** Example values for the required parameters, with ids that match no record. */
export const harmlessParameters = ({ parameters }: Operation): Parameters =>
  Object.fromEntries(
    parameters
      .filter(({ required }) => required)
      .map(({ name, schema }) => [name, isId(name, schema) ? UNKNOWN_ID : exampleOf(schema)]),
  );
