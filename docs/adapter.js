// An adapter for a back end that differs from the contract in four ways. See back-ends.md.

const PERIODS = ['today', 'yesterday', 'lastWeek', 'lastMonth'];

const byPeriod = (tiles, pick) =>
  Object.fromEntries(PERIODS.map((period) => [period, pick(tiles[period])]));

const withCustomer = ({ userId, userName, ...order }) => ({
  ...order,
  customer: { id: userId, name: userName },
});

/** @type {import('validesk').Adapter} */
export default {
  // Another path.
  listCustomers: {
    request: (request) => ({ ...request, path: '/customers' }),
  },

  // Other names: the search is `q`, and the rows are `items`.
  listOrders: {
    request({ query: { search, ...query }, ...request }) {
      return { ...request, query: { ...query, q: search } };
    },
    answer: ({ items, total }) => ({
      data: items.map(withCustomer),
      pagination: { totalCount: total },
    }),
  },

  // An id in place of a record.
  getOrder: { answer: withCustomer },

  // Another shape: by period, where the contract goes by figure.
  getTrafficTiles: {
    answer: (tiles) => ({
      requests: byPeriod(tiles, ({ requests }) => requests),
      credits: byPeriod(tiles, ({ credits }) => credits),
    }),
  },
};
