import type { Product } from '@/api/generated/model';
import { useListProducts } from '@/api/generated/products';
import { WHOLE_LIST } from '@/api/lists/call-list';

/** Only a server that was written from the contract sends `isSold`. It leaves out what is empty. */
export const hasEveryField = ({ isSold }: Product) => isSold !== undefined;

export type IsKept = (field: keyof Product) => boolean;

/** Whether the server keeps a field, going by its products. It would drop any other without a word. */
export function useKeptFields(product?: Product): IsKept {
  const enabled = !product || !hasEveryField(product);
  const listed = useListProducts(WHOLE_LIST, { query: { enabled } }).data?.data;
  const known = [product ?? [], listed ?? []].flat();
  // With no product to go by, the form offers everything.
  const keepsAll = listed?.length === 0 || known.some(hasEveryField);
  return (field) => keepsAll || known.some((one) => one[field] !== undefined);
}
