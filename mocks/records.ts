import type {
  AbTestState,
  ApiKey,
  CreditPackage,
  CurrencyCode,
  Customer,
  CustomerAction,
  CustomerNote,
  EmailDetail,
  InvoiceProfile,
  LogEntry,
  OfflineJob,
  Order,
  Overlimit,
  PaymentProfile,
  Product,
  Project,
  ProjectProduct,
  ServiceLimits,
  SmsMessage,
  StaffMember,
  Translation,
  UnfinishedRegistration,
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
    Required<Pick<Customer, 'firstname' | 'lastname' | 'company' | 'createdAt'>> & {
      passwordHash?: string;
    };
  registrations: Required<UnfinishedRegistration>;
  customerNotes: CustomerNote & { customerId: number };
  /** What staff did for a customer. The rest of the activity is read from other records. */
  customerActions: CustomerAction & Required<Pick<CustomerAction, 'userId' | 'createdAt'>>;
  referrals: { id: number; customerId: number; referrerId: number };
  /** Without `html` of its own, an email is its text in the house layout. */
  emails: Omit<EmailDetail, 'customer' | 'events'> & { text: string; customerId?: number };
  sms: Omit<SmsMessage, 'customer' | 'parts'> & { customerId?: number };
  invoiceProfiles: InvoiceProfile;
  paymentProfiles: Required<PaymentProfile> & { customerId: number };
  products: Product & {
    code: string;
    prices: Record<CurrencyCode, number>;
    limits?: ServiceLimits;
    /** Without them, requests over the limits are refused. */
    overlimitPrices?: Record<CurrencyCode, Record<string, number>>;
  };
  projects: Omit<Project, 'projectProducts'> & {
    ownerId: number | null;
    /** Requests in a busy hour, from which all of its traffic is computed. */
    peakRequests: number;
  };
  members: { id: number; projectId: number; customerId: number; role: string };
  invitations: { id: number; projectId: number; email: string; role: string; sentAt: string };
  apiKeys: Omit<Required<ApiKey>, 'lastUsedAt'> & { stoppedAt: string | null };
  orders: Order;
  tariffs: ProjectProduct;
  /** What remains of one is computed from the project's traffic. */
  creditPackages: Omit<CreditPackage, 'remaining'> &
    Required<Pick<CreditPackage, 'projectId' | 'credits' | 'validFrom'>> & { tariffId?: number };
  overlimits: Omit<Overlimit, 'project'> & { projectId: number };
  offlineJobs: Pick<OfflineJob, 'id' | 'fileName' | 'services' | 'rows' | 'createdAt'> & {
    projectId: number;
    startsAt: string;
    /** Set where the job stopped short. Otherwise the clock says how far it is. */
    stopped: { state: 'failed' | 'canceled'; processedRows: number; failure?: string } | null;
  };
  abTests: {
    id: number;
    projectId: number;
    name: string;
    formUrl: string;
    state: AbTestState;
    createdAt: string;
    /** How long it ran before `runningSince`. */
    ranForMs: number;
    runningSince: string | null;
  };
  translations: Translation & { id: number };
  /** `subjects` names the records whose history the entry is a part of, such as `projects/42`. */
  logs: LogEntry & { subjects?: string[] };
}

export type CollectionName = keyof Records;

export type Collections = { [Name in CollectionName]: readonly Records[Name][] };
