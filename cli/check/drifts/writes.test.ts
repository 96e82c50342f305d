import { insteadOf, problem, serveDrifts } from './testing';

const { admitting, testDrifts } = await serveDrifts();

const renaming = (id) => ({
  fixtures: {
    lookups: {},
    writes: { updateCustomerProfile: { parameters: { id }, body: { firstname: 'Zdislava' } } },
  },
});

testDrifts([
  [
    'a write that saves nothing',
    'updateCustomerProfile',
    (request, pass) =>
      request.headers.has('Authorization') ? new Response(null, { status: 204 }) : pass(request),
    ['blocks: effect $.firstname: expected "Zdislava"', 'blocks: effect $.lastname'],
    renaming(7),
  ],
  [
    'a delete that keeps the record',
    'deleteProduct',
    insteadOf(409, () => new Response(null, { status: 204 })),
    ['degrades: effect status: expected 404 for the deleted record, received 200'],
    { fixtures: { lookups: {}, writes: { deleteProduct: { parameters: { id: 2 }, body: {} } } } },
  ],
  [
    'a write open to anyone',
    'updateCustomerProfile',
    admitting((header) => !header),
    ['degrades: no token status: expected 401, received 204'],
    renaming(8),
  ],
  [
    'a write that wants another body',
    'updateCustomerProfile',
    problem(422),
    ['blocks: answer status: expected 204, received 422'],
    renaming(9),
  ],
]);
