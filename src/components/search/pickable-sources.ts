import {
  getGetCustomerQueryOptions,
  getListCustomersQueryOptions,
} from '@/api/generated/customers';
import type { Customer } from '@/api/generated/model';
import { getGetProjectQueryOptions, getListProjectsQueryOptions } from '@/api/generated/projects';

import { type PickableSource, searchParams } from './source';

const customerName = ({ firstname, lastname, email }: Customer) =>
  [firstname, lastname].filter(Boolean).join(' ') || email;

export const customerSource: PickableSource = {
  async find(queryClient, search) {
    const { data } = await queryClient.query(getListCustomersQueryOptions(searchParams(search)));
    return data.map((customer) => ({
      id: customer.id,
      title: customerName(customer),
      detail: customer.email,
    }));
  },
  nameOf: async (queryClient, id) =>
    customerName(await queryClient.query(getGetCustomerQueryOptions(id))),
};

export const projectSource: PickableSource = {
  async find(queryClient, search) {
    const { data } = await queryClient.query(getListProjectsQueryOptions(searchParams(search)));
    return data.map(({ id, name, url }) => ({ id, title: name, detail: url }));
  },
  nameOf: async (queryClient, id) =>
    (await queryClient.query(getGetProjectQueryOptions(id))).project.name,
};
