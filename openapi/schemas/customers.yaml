Customer:
  type: object
  required: [id, email]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    email: { $ref: '../common.yaml#/schemas/Email' }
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

CustomerSort: { type: string, enum: [name, createdAt] }

CustomerAccountChange:
  type: object
  properties:
    email: { $ref: '../common.yaml#/schemas/Email' }
    blocked: { type: boolean }

CustomerProfile:
  type: object
  properties:
    firstname: { type: string, examples: [Jana] }
    lastname: { type: string, examples: [Dvořáková] }
    phone: { type: string, examples: ['+420777123456'] }
    language: { $ref: '../common.yaml#/schemas/LanguageCode' }
    marketingConsent: { type: boolean }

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
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    email: { $ref: '../common.yaml#/schemas/Email' }
    createdAt: { $ref: '../common.yaml#/schemas/Timestamp' }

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
  required: [name, street, zip, city, country]
  properties:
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

InvoiceProfile:
  allOf:
    - $ref: '#/BillingDetails'
    - type: object
      required: [id]
      properties:
        id: { $ref: '../common.yaml#/schemas/Id' }
        userId: { $ref: '../common.yaml#/schemas/Id' }

PaymentProfile:
  type: object
  required: [id]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    brand: { type: string, examples: [Visa] }
    lastFour: { type: string, examples: ['4242'] }
    expiresOn: { type: string, format: date, examples: ['2028-04-30'] }

CustomerAction:
  type: object
  required: [id, type]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    userId: { $ref: '../common.yaml#/schemas/Id' }
    type: { type: string, examples: [sign-in] }
    message: { type: string, examples: [Signed in] }
    createdAt: { $ref: '../common.yaml#/schemas/Timestamp' }

CustomerActionPage:
  type: object
  required: [data, pagination]
  properties:
    data:
      type: array
      items: { $ref: '#/CustomerAction' }
    pagination: { $ref: '../common.yaml#/schemas/Pagination' }
