import {
  getGetCustomerQueryOptions,
  getListCustomersQueryOptions,
} from '@/api/generated/customers';
import type { ProjectFilter } from '@/api/generated/model';
import { getGetOrderQueryOptions, getListOrdersQueryOptions } from '@/api/generated/orders';
import { getGetProjectQueryOptions, getListProjectsQueryOptions } from '@/api/generated/projects';
import { toReadableUrl } from '@/lib/domains';
import { formatMoney } from '@/lib/money';
import { numberOf, remainingOn } from '@/lib/orders';
import { personName } from '@/lib/people';
import { joined } from '@/lib/text';

import { type PickableSource, searchParams } from './source';

export const customerSource: PickableSource = {
  async find(queryClient, search) {
    const { data } = await queryClient.query(getListCustomersQueryOptions(searchParams(search)));
    return data.map((customer) => ({
      id: customer.id,
      title: personName(customer),
      detail: customer.email,
    }));
  },
  nameOf: async (queryClient, id) =>
    personName(await queryClient.query(getGetCustomerQueryOptions(id))),
};

export const projectSourceOf = (filter?: ProjectFilter): PickableSource => ({
  async find(queryClient, search) {
    const { data } = await queryClient.query(
      getListProjectsQueryOptions({ ...searchParams(search), filter }),
    );
    return data.map(({ id, name, url }) => ({
      id,
      title: name,
      detail: url && toReadableUrl(url),
    }));
  },
  nameOf: async (queryClient, id) =>
    (await queryClient.query(getGetProjectQueryOptions(id))).project.name,
});

export const projectSource = projectSourceOf();

export const openOrderSource: PickableSource = {
  async find(queryClient, search) {
    const pages = (['waiting-payment', 'new'] as const).map((status) =>
      queryClient.query(getListOrdersQueryOptions({ ...searchParams(search), filter: { status } })),
    );
    return (await Promise.all(pages)).flatMap(({ data }) =>
      data.map((order) => ({
        id: order.id,
        title: numberOf(order),
        detail: joined(
          formatMoney(remainingOn(order) ?? order.priceWithoutVat, order),
          order.billing?.name ?? order.customer?.name,
        ),
      })),
    );
  },
  nameOf: async (queryClient, id) => numberOf(await queryClient.query(getGetOrderQueryOptions(id))),
};
