import type {
  AbTestState,
  ApiKey,
  Click,
  Conversion,
  CreditPackage,
  Customer,
  CustomerAction,
  CustomerNote,
  EmailDetail,
  InvoiceProfile,
  LogEntry,
  OfflineJob,
  Order,
  Overlimit,
  OverlimitPrices,
  Partner,
  PaymentProfile,
  Payout,
  Price,
  PriceLevel,
  Product,
  ProductImage,
  ProductInput,
  Project,
  ProjectProduct,
  SmsMessage,
  StaffMember,
  Translation,
  UnfinishedRegistration,
} from '@/api/generated/model';
import type { Currency } from '@/lib/money';

/** The sandbox gives every record an id, though another server may not. */
type Stored<Wire> = Wire & { id: number };

/** The console offers a form field only for a value that was sent, so these always are. */
type Editable = 'phone' | 'language' | 'blocked' | 'marketingConsent';

/** Each collection's record: the contract's type, plus what only a server would know. */
export interface Records {
  roles: { id: number; key: string; name: string; capabilities: string[] };
  staff: Omit<StaffMember, 'roleName' | 'capabilities'> & {
    /** Without one, they sign in with Google. */
    passwordHash?: string;
    credentialsSetAt?: string;
  };
  sessions: {
    id: number;
    staffId: number;
    accessToken: string;
    accessExpiresAt: number;
    refreshToken: string;
    replaced?: { refreshToken: string; goodUntil: number };
  };
  customers: Customer &
    Required<Pick<Customer, 'firstname' | 'lastname' | 'company' | 'createdAt' | Editable>> & {
      passwordHash?: string;
    };
  registrations: Required<UnfinishedRegistration>;
  customerNotes: CustomerNote & { customerId: number };
  /** What staff did for a customer. The rest of the activity is read from other records. */
  customerActions: Stored<CustomerAction> & Required<Pick<CustomerAction, 'userId' | 'createdAt'>>;
  /** `referrerId` is the customer account of the partner. */
  referrals: { id: number; customerId: number; referrerId: number };
  partners: Pick<Partner, 'id' | 'customerId' | 'code' | 'rate' | 'state' | 'createdAt'>;
  clicks: Omit<Click, 'partner' | 'customer'> & { partnerId: number; referralId?: number };
  conversions: Pick<
    Conversion,
    | 'id'
    | 'createdAt'
    | 'base'
    | 'rate'
    | 'commission'
    | 'currencyCode'
    | 'heldUntil'
    | 'state'
    | 'decidedAt'
    | 'decidedBy'
    | 'reason'
    | 'payoutId'
  > & { partnerId: number; referralId: number; orderId: number };
  payouts: Omit<Payout, 'partner' | keyof Currency> & {
    partnerId: number;
    conversionIds: number[];
  };
  /** Without `html` of its own, an email is its text in the house layout. */
  emails: Omit<EmailDetail, 'customer' | 'events'> & { text: string; customerId?: number };
  sms: Omit<SmsMessage, 'customer' | 'parts'> & { customerId?: number };
  invoiceProfiles: Stored<InvoiceProfile>;
  paymentProfiles: Required<PaymentProfile> & { customerId: number };
  products: ProductInput & Pick<Product, 'id' | 'state'> & { code: string };
  images: Required<Omit<ProductImage, 'image' | 'products'>> & { mimeType: string; base64: string };
  priceLevels: Omit<PriceLevel, 'pricedProducts'>;
  prices: Pick<Price, 'levelId' | 'productId' | 'price'> & {
    id: number;
    overlimitPrices: OverlimitPrices;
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
  tariffs: Stored<ProjectProduct>;
  /** What remains of one is computed from the project's traffic. */
  creditPackages: Stored<Omit<CreditPackage, 'remaining'>> &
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
  logs: Stored<LogEntry> & { subjects?: string[] };
  /** The ids of deleted records that would otherwise be given out again. */
  spentIds: { id: number; collection: string; spent: number };
}

export type CollectionName = keyof Records;

export type Collections = { [Name in CollectionName]: readonly Records[Name][] };
