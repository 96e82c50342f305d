Project:
  type: object
  required: [id, name, type, created, automaticRenewal, internal, projectProducts]
  x-assumed: [renewalProducts, archivedAt, expiryPolicy]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    name: { type: string, examples: [E-shop Pekárna Dvořák] }
    type: { $ref: '../common.yaml#/schemas/ProjectType' }
    url:
      {
        description: Web projects only.,
        type: string,
        examples: ['https://pekarna-dvorak.example'],
      }
    created: { $ref: '../common.yaml#/schemas/Timestamp' }
    automaticRenewal: { type: boolean }
    internal: { type: boolean }
    allowIframe: { description: Web projects only., type: boolean }
    learningMode: { description: Web projects only., type: boolean }
    apiKeyLimit: { $ref: '#/ApiKeyLimit' }
    invoiceProfileId: { type: [integer, 'null'], examples: [42] }
    projectProducts:
      type: array
      items: { $ref: '#/ProjectProduct' }
    alternativeDomains: { $ref: '#/Domains' }
    renewalProducts: { $ref: '#/RenewalProducts' }
    archivedAt: { $ref: '../common.yaml#/schemas/OptionalTimestamp' }
    expiryPolicy: { $ref: '#/ExpiryPolicy' }

ProjectListItem:
  description: A project with what its row shows, so that no row needs a call of its own.
  allOf:
    - $ref: '#/Project'
    - type: object
      x-assumed:
        [
          owner,
          credits,
          activeKeys,
          usage,
          overlimitPrices,
          creditDaysLeft,
          usageChange,
          limitShare,
        ]
      properties:
        owner: { $ref: 'customers.yaml#/CustomerName' }
        credits: { $ref: '../common.yaml#/schemas/Credits' }
        activeKeys:
          description: API projects only. How many keys are neither disabled nor revoked.
          type: integer
          minimum: 0
          examples: [2]
        usage:
          type: array
          items: { $ref: '#/ServiceUsage' }
        overlimitPrices:
          type: array
          items: { $ref: '#/OverlimitPrice' }
        creditDaysLeft:
          description: Whole days until the credit ends, at the wallet's `dailyUse`. Null if none is left or used.
          type: [integer, 'null']
          examples: [6]
        usageChange:
          description: >-
            The requests of the last 30 whole days against the 30 before, in per cent. Null unless the
            project was served on all of those days.
          type: [integer, 'null']
          examples: [-42]
        limitShare:
          description: >-
            The busiest service's requests in the last 30 whole days, in per cent of its monthly
            limit. Null without a running plan, or in a demo.
          type: [integer, 'null']
          examples: [135]

ProjectPage:
  type: object
  required: [data, pagination]
  properties:
    data:
      type: array
      items: { $ref: '#/ProjectListItem' }
    pagination: { $ref: '../common.yaml#/schemas/Pagination' }

ProjectSort: { type: string, enum: [name, type, owner, validTo, created] }

ProjectFilter:
  type: object
  properties:
    type: { $ref: '../common.yaml#/schemas/ProjectType' }
    customerId:
      description: The projects of which this customer is a member.
      type: integer
      minimum: 1
      examples: [42]
    archived: { type: boolean }
    internal: { type: boolean }
    automaticRenewal: { type: boolean }
    demoEnding: { description: Its last tariff is a demo that ends within 7 days., type: boolean }
    overLimit: { description: A service has used up this period's limit., type: boolean }
    stopped:
      description: Not archived, yet it refuses requests for want of a tariff, credit, key or room in its limit.
      type: boolean
    creditLow: { description: '`creditDaysLeft` is 14 or less.', type: boolean }
    usageFalling: { description: '`usageChange` is -30 or less.', type: boolean }
    outgrowing: { description: '`limitShare` is 90 or more.', type: boolean }
    hadDemo: { description: One of its tariffs is a demo., type: boolean }
    hasPaid: { description: One of its tariffs came with an order., type: boolean }
    createdFrom: { $ref: '../common.yaml#/schemas/Timestamp' }
    createdTo: { $ref: '../common.yaml#/schemas/Timestamp' }

ProjectDetail:
  type: object
  required: [project, projectUsers, projectInvitees]
  x-assumed: [dependents]
  properties:
    project: { $ref: '#/Project' }
    userData: { $ref: '#/UserData' }
    userInProject:
      type: object
      required: [userId]
      properties:
        userId: { $ref: '../common.yaml#/schemas/Id' }
    projectUsers:
      type: array
      items: { $ref: '#/ProjectUser' }
    projectInvitees:
      type: array
      items: { $ref: '#/ProjectInvitee' }
    dependents: { $ref: '#/ProjectDependents' }

ProjectDependents:
  description: The unfinished business of a project, which staff see before they archive or delete it.
  type: object
  required: [openOrders, unbilledOverlimits, unfinishedJobs, unfinishedTests]
  properties:
    openOrders:
      type: array
      items: { $ref: 'orders.yaml#/OrderName' }
    unbilledOverlimits:
      description: The total of its open overlimits in each currency.
      type: array
      items: { $ref: '../common.yaml#/schemas/Sum' }
    unfinishedJobs:
      description: Offline validations that wait or run.
      $ref: '../common.yaml#/schemas/Quantity'
    unfinishedTests:
      description: A/B tests that run or are paused.
      $ref: '../common.yaml#/schemas/Quantity'

ProjectProduct:
  description: >-
    A tariff, which is a product that a project holds for a time. One that starts within a minute
    of another's end follows on without a gap.
  type: object
  required: [productId, projectId, isDemo, isFree, isManuallyAssigned]
  x-assumed: [id, productName, productNameCs]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    productId: { $ref: '../common.yaml#/schemas/Id' }
    projectId: { $ref: '../common.yaml#/schemas/Id' }
    productName: { type: string, examples: [Web Standard] }
    productNameCs: { description: The name in Czech., type: string, examples: [Web Standard] }
    orderId: { type: [integer, 'null'], examples: [42] }
    validFrom: { $ref: '../common.yaml#/schemas/OptionalTimestamp' }
    validTo: { $ref: '../common.yaml#/schemas/OptionalTimestamp' }
    isDemo: { type: boolean }
    isFree: { type: boolean }
    isManuallyAssigned: { type: boolean }

UserData:
  type: object
  properties:
    email: { $ref: '../common.yaml#/schemas/Email' }
    firstname: { type: string, examples: [Jana] }
    lastname: { type: string, examples: [Dvořáková] }
    avatar:
      { type: [string, 'null'], x-file: true, examples: ['https://cdn.example/avatars/42.png'] }

TeamRole:
  type: object
  required: [name]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    name: { $ref: '#/TeamRoleName' }

TeamRoleName:
  description: The member whose role is `owner` owns the project.
  type: string
  minLength: 1
  examples: [owner]

ProjectUser:
  type: object
  required: [userId, roleId, role, userData]
  x-assumed: [isBilled]
  x-aliases: { role: roleName }
  properties:
    userId: { $ref: '../common.yaml#/schemas/Id' }
    roleId: { $ref: '../common.yaml#/schemas/Id' }
    role: { $ref: '#/TeamRole' }
    isBilled:
      description: >-
        Whether this is the owner who pays. They stay so while they are an owner, whoever else
        becomes one. After that the first other owner pays, with their own invoice profile, and
        the project's renewal card is cleared.
      type: boolean
    star: { type: boolean }
    userData: { $ref: '#/UserData' }

ProjectInvitee:
  type: object
  required: [invitationId, role, email, status]
  x-assumed: [sentAt]
  properties:
    invitationId: { $ref: '../common.yaml#/schemas/Id' }
    role: { $ref: '#/TeamRoleName' }
    email: { $ref: '../common.yaml#/schemas/Email' }
    userData: { $ref: '#/UserData' }
    status: { type: string, enum: [pending] }
    sentAt: { $ref: '../common.yaml#/schemas/Timestamp' }

Invitation:
  type: object
  required: [projectId, email, role]
  properties:
    projectId: { $ref: '../common.yaml#/schemas/Id' }
    email: { $ref: '../common.yaml#/schemas/Email' }
    role: { $ref: '#/TeamRoleName' }

MemberRoleChange:
  type: object
  required: [projectId, userId, role]
  properties:
    projectId: { $ref: '../common.yaml#/schemas/Id' }
    userId: { $ref: '../common.yaml#/schemas/Id' }
    role: { $ref: '#/TeamRoleName' }

Wallet:
  type: object
  required: [credits]
  x-assumed: [dailyUse]
  properties:
    credits: { $ref: '../common.yaml#/schemas/Credits' }
    dailyUse:
      description: The average cost of those of the last 14 days that had traffic.
      type: number
      examples: [12.5]

CreditPackage:
  type: object
  x-assumed: [id, reason, credits, remaining]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    projectId: { $ref: '../common.yaml#/schemas/Id' }
    productId: { $ref: '../common.yaml#/schemas/Id' }
    orderId: { $ref: '../common.yaml#/schemas/Id' }
    reason:
      description: Why it was granted, if it was not bought.
      type: string
      examples: [Outage on 3 July]
    credits: { $ref: '../common.yaml#/schemas/Credits' }
    remaining: { $ref: '../common.yaml#/schemas/Credits' }
    validFrom: { $ref: '../common.yaml#/schemas/Timestamp' }
    validTo: { $ref: '../common.yaml#/schemas/OptionalTimestamp' }

Domains:
  type: array
  items: { type: string, examples: [www.pekarna-dvorak.example] }

AlternativeDomains:
  type: object
  required: [alternativeDomains]
  x-assumed: [version]
  properties:
    alternativeDomains: { $ref: '#/Domains' }
    version: { $ref: '../common.yaml#/schemas/Version' }

LearningMode:
  type: object
  required: [learningMode]
  properties:
    learningMode: { type: boolean }

IframeSetting:
  type: object
  required: [allowIframe]
  properties:
    allowIframe: { type: boolean }

InternalFlag:
  type: object
  required: [internal]
  properties:
    internal: { type: boolean }

RenewalProducts:
  description: The ids of the products that a renewal orders.
  type: array
  items: { $ref: '../common.yaml#/schemas/Id' }

Renewal:
  type: object
  required: [renewEnabled, renewalProducts]
  properties:
    renewEnabled: { type: boolean }
    renewalProducts: { $ref: '#/RenewalProducts' }

ApiKeyLimit:
  description: How many keys an API project may have. 0 means no limit.
  type: integer
  minimum: 0
  maximum: 9999999
  examples: [5]

ApiKeyLimitChange:
  type: object
  required: [projectId, apiKeyLimit]
  properties:
    projectId: { $ref: '../common.yaml#/schemas/Id' }
    apiKeyLimit: { $ref: '#/ApiKeyLimit' }

DemoProlongation:
  type: object
  required: [projectId, validTo]
  x-assumed: [projectProductId]
  properties:
    projectId: { $ref: '../common.yaml#/schemas/Id' }
    projectProductId:
      description: Without it, the project's last demo is meant.
      $ref: '../common.yaml#/schemas/Id'
    validTo: { $ref: '../common.yaml#/schemas/Timestamp' }

ProductAssignment:
  type: object
  required: [projectId, productId, validFrom, validTo]
  properties:
    projectId: { $ref: '../common.yaml#/schemas/Id' }
    productId: { $ref: '../common.yaml#/schemas/Id' }
    validFrom: { $ref: '../common.yaml#/schemas/Timestamp' }
    validTo: { type: string, format: date-time, examples: ['2026-08-15T08:30:00Z'] }

Subscription:
  type: object
  required: [planName, currencyCode, currencySign, currencySignIsBefore, automaticRenewal]
  x-assumed: [planNameCs]
  properties:
    planName: { type: string, examples: [Web Standard] }
    planNameCs: { description: The name in Czech., type: string, examples: [Web Standard] }
    validFrom: { $ref: '../common.yaml#/schemas/OptionalTimestamp' }
    validTo: { $ref: '../common.yaml#/schemas/OptionalTimestamp' }
    currentPeriodValidFrom: { $ref: '../common.yaml#/schemas/OptionalTimestamp' }
    currentPeriodValidTo: { $ref: '../common.yaml#/schemas/OptionalTimestamp' }
    price: { $ref: '../common.yaml#/schemas/Amount' }
    currencyCode: { $ref: '../common.yaml#/schemas/CurrencyCode' }
    currencySign: { type: string, examples: [Kč] }
    currencySignIsBefore: { type: boolean }
    billingPeriod: { $ref: 'products.yaml#/BillingPeriod' }
    automaticRenewal: { type: boolean }

ServiceLimits:
  description: The requests that a period includes, by service.
  type: object
  additionalProperties: { type: integer, minimum: 0 }
  examples: [{ address: 5000, email: 2000 }]

OverlimitPrice:
  type: object
  required: [serviceCode, price, currencyCode, currencySign, currencyIsSignBefore]
  properties:
    serviceCode: { $ref: '../common.yaml#/schemas/ServiceCode' }
    price: { description: For one request., type: number, examples: [0.139] }
    currencyCode: { $ref: '../common.yaml#/schemas/CurrencyCode' }
    currencySign: { type: string, examples: [Kč] }
    currencyIsSignBefore: { type: boolean }

ServiceUsage:
  type: object
  required: [serviceCode, used, limit, remaining]
  properties:
    serviceCode: { $ref: '../common.yaml#/schemas/ServiceCode' }
    used: { type: integer, minimum: 0, examples: [3200] }
    limit: { type: integer, minimum: 0, examples: [5000] }
    remaining: { type: integer, examples: [1800] }

ExpiryPolicy:
  description: What happens around the end of a project's tariffs, and in a gap between them.
  type: object
  properties:
    afterExpiry: { $ref: '#/AfterExpiry' }
    graceDays:
      description: How long `grace` keeps the project serving.
      type: integer
      minimum: 1
      maximum: 90
      examples: [7]
    proformaDaysAhead:
      description: How long before the end a proforma for the renewal is sent. Null means never.
      oneOf:
        - { type: integer, minimum: 1, maximum: 90 }
        - { type: 'null' }
      examples: [14]
    renewalCardId:
      description: The owner's payment profile that pays for a renewal. Null means none.
      type: [integer, 'null']
      examples: [42]

AfterExpiry:
  description: Only web projects have a free plan.
  type: string
  enum: [stop, grace, free]

TariffDates:
  type: object
  properties:
    validFrom: { $ref: '../common.yaml#/schemas/Timestamp' }
    validTo: { type: string, format: date-time, examples: ['2026-08-15T08:30:00Z'] }

PlanComparison:
  description: What the console needs to price a project's past usage under each plan.
  type: object
  required: [periods, plans, currencySign, currencySignIsBefore]
  properties:
    periods:
      description: The last three finished periods at most, the oldest first.
      type: array
      items: { $ref: '#/UsagePeriod' }
    plans:
      type: array
      items: { $ref: '#/PlanOffer' }
    currentProductId: { $ref: '../common.yaml#/schemas/Id' }
    currencySign: { type: string, examples: [Kč] }
    currencySignIsBefore: { type: boolean }

UsagePeriod:
  description: A month of a plan.
  type: object
  required: [from, to, used]
  properties:
    from: { $ref: '../common.yaml#/schemas/Timestamp' }
    to: { $ref: '../common.yaml#/schemas/Timestamp' }
    used:
      description: Requests by service.
      type: object
      additionalProperties: { type: integer, minimum: 0 }
      examples: [{ address: 3200, email: 900 }]

PlanOffer:
  type: object
  required: [productId, name, billingPeriod, price, limits, overlimitPrices]
  properties:
    productId: { $ref: '../common.yaml#/schemas/Id' }
    name: { type: string, examples: [Web Standard] }
    nameCs: { description: The name in Czech., type: string, examples: [Web Standard] }
    billingPeriod: { $ref: 'products.yaml#/BillingPeriod' }
    price: { $ref: '../common.yaml#/schemas/Amount' }
    limits: { $ref: '#/ServiceLimits' }
    overlimitPrices:
      description: The price of one request over the limit, by service.
      type: object
      additionalProperties: { type: number, minimum: 0 }
      examples: [{ address: 0.139 }]

CreditGrant:
  type: object
  required: [credits, reason]
  properties:
    credits: { type: number, minimum: 0.001, maximum: 1000000, examples: [500] }
    reason: { $ref: '../common.yaml#/schemas/Reason' }
    validTo:
      description: Without it, the credits never expire.
      type: string
      format: date-time
      examples: ['2027-07-15T21:59:59Z']

CreditMovements:
  description: Bought plus granted, less used and expired, is the change of the balance.
  type: object
  required: [bought, granted, used, expired]
  properties:
    bought: { $ref: '../common.yaml#/schemas/Credits' }
    granted: { $ref: '../common.yaml#/schemas/Credits' }
    used: { $ref: '../common.yaml#/schemas/Credits' }
    expired: { $ref: '../common.yaml#/schemas/Credits' }

LedgerDay:
  allOf:
    - $ref: '#/CreditMovements'
    - type: object
      required: [day, balance]
      properties:
        day: { type: string, format: date, examples: ['2026-07-15'] }
        balance: { $ref: '../common.yaml#/schemas/Credits' }

LedgerPage:
  type: object
  required: [data, pagination, totals]
  properties:
    data:
      type: array
      items: { $ref: '#/LedgerDay' }
    pagination: { $ref: '../common.yaml#/schemas/Pagination' }
    totals: { $ref: '#/CreditMovements' }

ApiKeyState:
  description: A revoked key never works again, and does not count against the key limit.
  type: string
  enum: [active, disabled, revoked]

ApiKey:
  type: object
  required: [id, name, maskedKey, state]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    projectId: { $ref: '../common.yaml#/schemas/Id' }
    name: { type: string, examples: [Production] }
    maskedKey:
      description: The whole key never leaves the server.
      type: string
      examples: [vk_••••3f9a]
    state: { $ref: '#/ApiKeyState' }
    createdAt: { $ref: '../common.yaml#/schemas/Timestamp' }
    lastUsedAt: { $ref: '../common.yaml#/schemas/OptionalTimestamp' }

ApiKeyChange:
  type: object
  required: [state]
  properties:
    state: { $ref: '#/ApiKeyState' }
