import type { Product, ProductState } from '@/api/generated/model';
import { type Status, StatusBadge } from '@/ui/values/status-badge';

export const PRODUCT_STATES = {
  active: { label: 'admin.products.state.active', color: 'green' },
  retired: { label: 'admin.products.state.retired', color: 'gray' },
} satisfies Record<ProductState, Status>;

/** Renders nothing on a server whose products have no state. */
export const ProductBadge = ({ product }: { product: Product }) =>
  product.state && <StatusBadge value={product.state} statuses={PRODUCT_STATES} />;
