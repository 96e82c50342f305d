import type {
  CreditPackage,
  CurrencyCode,
  Customer,
  InvoiceProfile,
  LogEntry,
  Order,
  Product,
  Project,
  ProjectProduct,
  ServiceLimits,
  StaffMember,
  Translation,
} from '@/api/generated/model';

/** Each collection's record: the contract's type, plus what only a server would know. */
export interface Records {
  roles: { id: number; key: string; name: string; capabilities: string[] };
  staff: Omit<StaffMember, 'roleName' | 'capabilities'> & { passwordHash: string };
  sessions: {
    id: number;
    staffId: number;
    accessToken: string;
    accessExpiresAt: number;
    refreshToken: string;
    replaced?: { refreshToken: string; goodUntil: number };
  };
  customers: Customer &
    Required<Pick<Customer, 'firstname' | 'lastname' | 'company' | 'createdAt'>>;
  invoiceProfiles: InvoiceProfile;
  products: Product & {
    code: string;
    prices: Record<CurrencyCode, number>;
    limits?: ServiceLimits;
  };
  projects: Omit<Project, 'projectProducts'> & {
    ownerId: number | null;
    /** Requests in a busy hour, from which all of its traffic is computed. */
    peakRequests: number;
  };
  orders: Order;
  tariffs: ProjectProduct;
  creditPackages: Required<CreditPackage>;
  translations: Translation & { id: number };
  logs: LogEntry;
}

export type CollectionName = keyof Records;

export type Collections = { [Name in CollectionName]: readonly Records[Name][] };
