Rate:
  description: In per cent of the price without VAT.
  type: number
  minimum: 0
  maximum: 100
  examples: [12.5]

RateChange:
  type: object
  required: [rate]
  properties:
    rate: { $ref: '#/Rate' }

Rejection:
  type: object
  required: [reason]
  properties:
    reason: { $ref: '../common.yaml#/schemas/Reason' }

PartnerState: { type: string, enum: [pending, active, suspended] }

PartnerName:
  type: object
  required: [id, name]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    name: { type: string, examples: [Jana Dvořáková] }

Balance:
  description: A partner's commissions in one currency, by the state of their conversions.
  type: object
  required: [currencyCode, currencySign, currencySignIsBefore, held, available, inPayout, paid]
  properties:
    currencyCode: { $ref: '../common.yaml#/schemas/CurrencyCode' }
    currencySign: { type: string, examples: [Kč] }
    currencySignIsBefore: { type: boolean }
    held:
      description: Pending conversions.
      $ref: '../common.yaml#/schemas/Amount'
    available:
      description: Approved ones.
      $ref: '../common.yaml#/schemas/Amount'
    inPayout: { $ref: '../common.yaml#/schemas/Amount' }
    paid: { $ref: '../common.yaml#/schemas/Amount' }

Partner:
  type: object
  required:
    [
      id,
      name,
      email,
      customerId,
      code,
      link,
      rate,
      state,
      createdAt,
      clicks,
      registrations,
      conversions,
      balances,
    ]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    name: { type: string, examples: [Jana Dvořáková] }
    email: { $ref: '../common.yaml#/schemas/Email' }
    customerId:
      description: The partner's own account.
      $ref: '../common.yaml#/schemas/Id'
    code: { type: string, examples: [dvorakova42] }
    link: { type: string, examples: ['https://validesk.example/?ref=dvorakova42'] }
    rate: { $ref: '#/Rate' }
    state: { $ref: '#/PartnerState' }
    createdAt: { $ref: '../common.yaml#/schemas/Timestamp' }
    clicks: { $ref: '../common.yaml#/schemas/Quantity' }
    registrations: { $ref: '../common.yaml#/schemas/Quantity' }
    conversions:
      description: Rejected ones do not count.
      $ref: '../common.yaml#/schemas/Quantity'
    balances:
      type: array
      items: { $ref: '#/Balance' }

PartnerPage:
  type: object
  required: [data, pagination]
  properties:
    data:
      type: array
      items: { $ref: '#/Partner' }
    pagination: { $ref: '../common.yaml#/schemas/Pagination' }

PartnerSort:
  { type: string, enum: [name, code, rate, clicks, registrations, conversions, createdAt] }

PartnerFilter:
  type: object
  properties:
    state: { $ref: '#/PartnerState' }
    customerId: { $ref: '../common.yaml#/schemas/Id' }

Funnel:
  type: object
  required: [clicks, registrations, paying]
  properties:
    clicks: { $ref: '../common.yaml#/schemas/Quantity' }
    registrations:
      description: The clicks that led to one.
      $ref: '../common.yaml#/schemas/Quantity'
    paying:
      description: The registrations with a conversion that is not rejected.
      $ref: '../common.yaml#/schemas/Quantity'

Click:
  type: object
  required: [id, createdAt, partner, landingPage]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    createdAt: { $ref: '../common.yaml#/schemas/Timestamp' }
    partner: { $ref: '#/PartnerName' }
    landingPage: { type: string, examples: ['https://validesk.example/cenik'] }
    referrer: { type: string, examples: ['https://blog.example/formulare'] }
    customer:
      description: Who registered after it.
      $ref: 'customers.yaml#/CustomerName'

ClickPage:
  type: object
  required: [data, pagination]
  properties:
    data:
      type: array
      items: { $ref: '#/Click' }
    pagination: { $ref: '../common.yaml#/schemas/Pagination' }

ClickSort: { type: string, enum: [createdAt, partner] }

ClickFilter:
  type: object
  properties:
    partnerId: { $ref: '../common.yaml#/schemas/Id' }
    registered: { type: boolean }
    createdFrom: { $ref: '../common.yaml#/schemas/Timestamp' }
    createdTo: { $ref: '../common.yaml#/schemas/Timestamp' }

Referral:
  type: object
  required: [id, createdAt, customer, partner, isSelfReferral]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    createdAt: { $ref: '../common.yaml#/schemas/Timestamp' }
    customer: { $ref: 'customers.yaml#/CustomerName' }
    partner: { $ref: '#/PartnerName' }
    isSelfReferral: { type: boolean }
    firstOrder:
      description: The first that was paid.
      $ref: 'orders.yaml#/OrderName'
    firstPaidAt: { $ref: '../common.yaml#/schemas/Timestamp' }

ReferralPage:
  type: object
  required: [data, pagination]
  properties:
    data:
      type: array
      items: { $ref: '#/Referral' }
    pagination: { $ref: '../common.yaml#/schemas/Pagination' }

ReferralSort: { type: string, enum: [createdAt, customer, partner] }

ReferralFilter:
  type: object
  properties:
    partnerId: { $ref: '../common.yaml#/schemas/Id' }
    paying: { type: boolean }
    createdFrom: { $ref: '../common.yaml#/schemas/Timestamp' }
    createdTo: { $ref: '../common.yaml#/schemas/Timestamp' }

ConversionState: { type: string, enum: [pending, approved, in-payout, paid, rejected] }

Conversion:
  description: >-
    The commission on one paid order of a referred customer. A refund lowers it, or adds a negative
    one if it is already in a payout.
  type: object
  required:
    [
      id,
      createdAt,
      partner,
      customer,
      order,
      base,
      rate,
      commission,
      currencyCode,
      currencySign,
      currencySignIsBefore,
      heldUntil,
      state,
      isSelfReferral,
    ]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    createdAt:
      description: When the order was paid.
      $ref: '../common.yaml#/schemas/Timestamp'
    partner: { $ref: '#/PartnerName' }
    customer: { $ref: 'customers.yaml#/CustomerName' }
    order: { $ref: 'orders.yaml#/OrderName' }
    base:
      description: The order's price without VAT.
      $ref: '../common.yaml#/schemas/Amount'
    rate: { $ref: '#/Rate' }
    commission: { $ref: '../common.yaml#/schemas/Amount' }
    currencyCode: { $ref: '../common.yaml#/schemas/CurrencyCode' }
    currencySign: { type: string, examples: [Kč] }
    currencySignIsBefore: { type: boolean }
    heldUntil: { $ref: '../common.yaml#/schemas/Timestamp' }
    state: { $ref: '#/ConversionState' }
    isSelfReferral: { type: boolean }
    clickedAt: { $ref: '../common.yaml#/schemas/Timestamp' }
    landingPage: { type: string, examples: ['https://validesk.example/cenik'] }
    registeredAt: { $ref: '../common.yaml#/schemas/Timestamp' }
    decidedAt:
      description: When it was approved or rejected.
      $ref: '../common.yaml#/schemas/Timestamp'
    decidedBy: { type: string, examples: [Ondřej Kříž] }
    reason: { $ref: '../common.yaml#/schemas/Reason' }
    payoutId: { $ref: '../common.yaml#/schemas/Id' }
    paidAt: { $ref: '../common.yaml#/schemas/Timestamp' }

ConversionPage:
  type: object
  required: [data, pagination]
  properties:
    data:
      type: array
      items: { $ref: '#/Conversion' }
    pagination: { $ref: '../common.yaml#/schemas/Pagination' }

ConversionSort: { type: string, enum: [createdAt, partner, base, commission, heldUntil] }

ConversionFilter:
  type: object
  properties:
    state: { $ref: '#/ConversionState' }
    partnerId: { $ref: '../common.yaml#/schemas/Id' }
    customerId: { $ref: '../common.yaml#/schemas/Id' }
    currencyCode: { $ref: '../common.yaml#/schemas/CurrencyCode' }
    onHold:
      description: Its hold has not ended.
      type: boolean
    selfReferral: { type: boolean }
    createdFrom: { $ref: '../common.yaml#/schemas/Timestamp' }
    createdTo: { $ref: '../common.yaml#/schemas/Timestamp' }

PayoutState: { type: string, enum: [requested, approved, paid, rejected] }

Payout:
  description: A partner's request for approved commissions in one currency.
  type: object
  required:
    [
      id,
      createdAt,
      partner,
      amount,
      currencyCode,
      currencySign,
      currencySignIsBefore,
      account,
      variableSymbol,
      state,
    ]
  x-assumed: [isPartnerSuspended, isBatched]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    createdAt: { $ref: '../common.yaml#/schemas/Timestamp' }
    partner: { $ref: '#/PartnerName' }
    amount: { $ref: '../common.yaml#/schemas/Amount' }
    currencyCode: { $ref: '../common.yaml#/schemas/CurrencyCode' }
    currencySign: { type: string, examples: [Kč] }
    currencySignIsBefore: { type: boolean }
    account: { $ref: 'orders.yaml#/BankAccount' }
    variableSymbol: { type: string, examples: ['900042'] }
    isPartnerSuspended: { description: The request can still be approved and paid., type: boolean }
    isBatched:
      description: It is in an open batch for the bank, and is not paid or rejected by itself.
      type: boolean
    state: { $ref: '#/PayoutState' }
    decidedAt:
      description: When it was approved or rejected.
      $ref: '../common.yaml#/schemas/Timestamp'
    decidedBy: { type: string, examples: [Ondřej Kříž] }
    reason: { $ref: '../common.yaml#/schemas/Reason' }
    paidAt: { $ref: '../common.yaml#/schemas/Timestamp' }

PayoutDetail:
  allOf:
    - $ref: '#/Payout'
    - type: object
      required: [conversions]
      properties:
        conversions:
          description: They sum to the amount. A rejected request still lists those that it had.
          type: array
          items: { $ref: '#/Conversion' }

PayoutPage:
  type: object
  required: [data, pagination]
  properties:
    data:
      type: array
      items: { $ref: '#/Payout' }
    pagination: { $ref: '../common.yaml#/schemas/Pagination' }

PayoutSort: { type: string, enum: [createdAt, partner, amount] }

PayoutFilter:
  type: object
  properties:
    state: { $ref: '#/PayoutState' }
    partnerId: { $ref: '../common.yaml#/schemas/Id' }
    currencyCode: { $ref: '../common.yaml#/schemas/CurrencyCode' }
    createdFrom: { $ref: '../common.yaml#/schemas/Timestamp' }
    createdTo: { $ref: '../common.yaml#/schemas/Timestamp' }
