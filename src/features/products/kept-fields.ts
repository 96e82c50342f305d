import type { Product } from '@/api/generated/model';
import { useListProducts } from '@/api/generated/products';
import { WHOLE_LIST } from '@/api/lists/call-list';

/** A server that sends `isSold` follows the contract, so a missing field is just an empty one. */
export const hasEveryField = ({ isSold }: Product) => isSold !== undefined;

export type IsKept = (field: keyof Product) => boolean;

/** Guesses from existing products which fields the server stores. It silently drops the others. */
export function useKeptFields(product?: Product): IsKept {
  const enabled = !product || !hasEveryField(product);
  const listed = useListProducts(WHOLE_LIST, { query: { enabled } }).data?.data;
  const known = [product ?? [], listed ?? []].flat();
  // With no products to guess from, offer every field.
  const keepsAll = listed?.length === 0 || known.some(hasEveryField);
  return (field) => keepsAll || known.some((one) => one[field] !== undefined);
}
