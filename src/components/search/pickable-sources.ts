import {
  getGetCustomerQueryOptions,
  getListCustomersQueryOptions,
} from '@/api/generated/customers';
import { getGetProjectQueryOptions, getListProjectsQueryOptions } from '@/api/generated/projects';
import { personName } from '@/lib/people';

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

export const projectSource: PickableSource = {
  async find(queryClient, search) {
    const { data } = await queryClient.query(getListProjectsQueryOptions(searchParams(search)));
    return data.map(({ id, name, url }) => ({ id, title: name, detail: url }));
  },
  nameOf: async (queryClient, id) =>
    (await queryClient.query(getGetProjectQueryOptions(id))).project.name,
};
