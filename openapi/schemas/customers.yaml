Customer:
  type: object
  required: [id, email]
  x-assumed:
    [
      phone,
      company,
      ic,
      country,
      language,
      blocked,
      createdAt,
      lastLoginAt,
      marketingConsent,
      projectCount,
      erasedAt,
      version,
    ]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    email: { $ref: '../common.yaml#/schemas/Email' }
    erasedAt:
      description: When the person was anonymised. A server that sends it can erase.
      $ref: '../common.yaml#/schemas/OptionalTimestamp'
    firstname: { type: string, examples: [Jana] }
    lastname: { type: string, examples: [Dvořáková] }
    phone: { type: string, examples: ['+420777123456'] }
    company: { type: string, examples: [Pekárna Dvořák s.r.o.] }
    ic: { type: string, examples: ['25123891'] }
    country: { $ref: '../common.yaml#/schemas/Country' }
    language: { $ref: '../common.yaml#/schemas/LanguageCode' }
    blocked: { type: boolean }
    createdAt: { $ref: '../common.yaml#/schemas/Timestamp' }
    lastLoginAt: { $ref: '../common.yaml#/schemas/OptionalTimestamp' }
    marketingConsent: { type: boolean }
    projectCount: { $ref: '../common.yaml#/schemas/Quantity' }
    version: { $ref: '../common.yaml#/schemas/Version' }

CustomerName:
  type: object
  required: [id, name]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    name: { type: string, examples: [Jana Dvořáková] }

CustomerPage:
  type: object
  required: [data, pagination]
  properties:
    data:
      type: array
      items: { $ref: '#/Customer' }
    pagination: { $ref: '../common.yaml#/schemas/Pagination' }

CustomerSort: { type: string, enum: [name, email, company, projects, createdAt, lastLoginAt] }

CustomerFilter:
  type: object
  properties:
    blocked: { type: boolean }
    country: { $ref: '../common.yaml#/schemas/Country' }
    createdFrom: { $ref: '../common.yaml#/schemas/Timestamp' }
    createdTo: { $ref: '../common.yaml#/schemas/Timestamp' }
    lastLoginFrom: { $ref: '../common.yaml#/schemas/Timestamp' }
    lastLoginTo: { $ref: '../common.yaml#/schemas/Timestamp' }

CustomerAccountChange:
  type: object
  x-assumed: [blocked, version]
  properties:
    email: { $ref: '../common.yaml#/schemas/Email' }
    blocked: { type: boolean }
    version: { $ref: '../common.yaml#/schemas/Version' }

CustomerProfile:
  type: object
  x-assumed: [phone, language, marketingConsent, version]
  properties:
    firstname: { type: string, examples: [Jana] }
    lastname: { type: string, examples: [Dvořáková] }
    phone: { type: string, examples: ['+420777123456'] }
    language: { $ref: '../common.yaml#/schemas/LanguageCode' }
    marketingConsent: { type: boolean }
    version: { $ref: '../common.yaml#/schemas/Version' }

PasswordChange:
  type: object
  required: [password]
  properties:
    password: { $ref: '../common.yaml#/schemas/Password' }

CustomerSignIn:
  type: object
  required: [userId]
  properties:
    userId: { $ref: '../common.yaml#/schemas/Id' }

CustomerAccess:
  description: A token for the customer app. It never replaces the staff member's own.
  type: object
  required: [accessToken]
  properties:
    accessToken: { type: string, examples: [Y3VzdG9tZXItdG9rZW4] }

UnfinishedRegistration:
  type: object
  required: [id, email]
  x-assumed: [createdAt, step, reminders, lastRemindedAt]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    email: { $ref: '../common.yaml#/schemas/Email' }
    createdAt: { $ref: '../common.yaml#/schemas/Timestamp' }
    step: { $ref: '#/RegistrationStep' }
    reminders: { $ref: '../common.yaml#/schemas/Quantity' }
    lastRemindedAt: { $ref: '../common.yaml#/schemas/OptionalTimestamp' }

RegistrationStep:
  description: The step that is still to be done.
  type: string
  enum: [verification, profile, company, project]

RegistrationSort: { type: string, enum: [email, createdAt, reminders] }

RegistrationFilter:
  type: object
  properties:
    step: { $ref: '#/RegistrationStep' }
    createdFrom: { $ref: '../common.yaml#/schemas/Timestamp' }
    createdTo: { $ref: '../common.yaml#/schemas/Timestamp' }

RegistrationChange:
  type: object
  required: [email]
  properties:
    email: { $ref: '../common.yaml#/schemas/Email' }

UnfinishedRegistrationPage:
  type: object
  required: [data, pagination]
  properties:
    data:
      type: array
      items: { $ref: '#/UnfinishedRegistration' }
    pagination: { $ref: '../common.yaml#/schemas/Pagination' }

BillingDetails:
  type: object
  required: &billingRequired [name, street, zip, city, country]
  properties: &billingProperties
    name: { type: string, minLength: 1, examples: [Pekárna Dvořák s.r.o.] }
    ic:
      description: The company id (IČO). It is text, because leading zeros count.
      type: [string, 'null']
      examples: ['25123891']
    dic: { description: The VAT id (DIČ)., type: [string, 'null'], examples: [CZ25123891] }
    street: { type: string, examples: [Křížová 12] }
    zip: { type: string, examples: ['602 00'] }
    city: { type: string, examples: [Brno] }
    country: { $ref: '../common.yaml#/schemas/Country' }

# Not an `allOf`: a form needs the generated zod schema to be a plain object.
InvoiceProfileInput:
  type: object
  required: *billingRequired
  x-assumed: [version]
  properties:
    <<: *billingProperties
    version: { $ref: '../common.yaml#/schemas/Version' }

InvoiceProfile:
  allOf:
    - $ref: '#/InvoiceProfileInput'
    - type: object
      x-assumed: [id, userId]
      properties:
        id: { $ref: '../common.yaml#/schemas/Id' }
        userId: { $ref: '../common.yaml#/schemas/Id' }

PaymentProfile:
  type: object
  x-assumed: [brand, lastFour, expiresOn]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    brand: { type: string, examples: [Visa] }
    lastFour: { type: string, examples: ['4242'] }
    expiresOn: { type: string, format: date, examples: ['2028-04-30'] }

CustomerAction:
  type: object
  required: [type]
  x-assumed: [id, userId, staffName]
  x-aliases: { createdAt: date }
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    userId: { $ref: '../common.yaml#/schemas/Id' }
    type:
      description: >-
        The console has names for `registration`, `sign-in`, `project`, `order`, `profile`,
        `billing`, `password`, `block`, `unblock` and `staff-sign-in`.
      type: string
      examples: [sign-in]
    message: { type: string, examples: [192.0.2.10] }
    staffName:
      { description: Who did it for the customer., type: string, examples: [Alena Králová] }
    createdAt: { $ref: '../common.yaml#/schemas/Timestamp' }
    initiator:
      description: Sent by a server whose activity records are log entries.
      $ref: 'logs.yaml#/LogInitiator'

CustomerActionPage:
  type: object
  required: [data, pagination]
  properties:
    data:
      type: array
      items: { $ref: '#/CustomerAction' }
    pagination: { $ref: '../common.yaml#/schemas/Pagination' }

CurrencyTotals:
  type: object
  required: [currencyCode, currencySign, currencySignIsBefore, revenue, due]
  description: '`revenue` is the paid orders without VAT, and `due` the open ones with VAT.'
  properties:
    currencyCode: { $ref: '../common.yaml#/schemas/CurrencyCode' }
    currencySign: { type: string, examples: [Kč] }
    currencySignIsBefore: { type: boolean }
    revenue: { $ref: '../common.yaml#/schemas/Amount' }
    due: { $ref: '../common.yaml#/schemas/Amount' }

CustomerTotals:
  type: object
  required: [currencies, overdueOrders]
  properties:
    currencies:
      type: array
      items: { $ref: '#/CurrencyTotals' }
    overdueOrders: { $ref: '../common.yaml#/schemas/Quantity' }

RelatedRecord:
  type: object
  required: [type, id, name]
  properties:
    type: { type: string, enum: [order, project, email] }
    id: { $ref: '../common.yaml#/schemas/Id' }
    name: { type: string, examples: [OBJ-100042] }

TimelineEvent:
  type: object
  required: [at, type]
  properties:
    at: { $ref: '../common.yaml#/schemas/Timestamp' }
    type:
      description: The type of a `CustomerAction`, or `payment`, `email`, `sms` or `note`.
      type: string
      examples: [payment]
    text: { type: string, examples: [Prefers a call to an email.] }
    record: { $ref: '#/RelatedRecord' }
    staffName: { type: string, examples: [Alena Králová] }

TimelineEventPage:
  type: object
  required: [data, pagination]
  properties:
    data:
      type: array
      items: { $ref: '#/TimelineEvent' }
    pagination: { $ref: '../common.yaml#/schemas/Pagination' }

CustomerReferrals:
  type: object
  required: [referred, paying]
  properties:
    referredBy: { $ref: '#/CustomerName' }
    referredAt: { $ref: '../common.yaml#/schemas/Timestamp' }
    referred: { description: The customers that this one brought., type: integer, examples: [12] }
    paying: { description: Those of them who have paid an order., type: integer, examples: [7] }

ErasurePlan:
  type: object
  required: [removed, kept, openOrders]
  properties:
    removed:
      type: array
      items: { $ref: '#/ErasurePart' }
    kept:
      type: array
      items: { $ref: '#/ErasurePart' }
    openOrders:
      description: While there are any, the erasure is refused.
      $ref: '../common.yaml#/schemas/Quantity'

ErasurePart:
  type: object
  required: [kind, count]
  properties:
    kind:
      description: >-
        The console has names for `account`, `invoice_profiles`, `cards`, `emails`, `sms`,
        `invitations`, `activity`, `notes`, `documents`, `orders`, `projects` and `payouts`. It shows
        any other as it is.
      type: string
      examples: [emails]
    count: { $ref: '../common.yaml#/schemas/Quantity' }
