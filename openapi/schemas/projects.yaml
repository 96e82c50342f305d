Project:
  type: object
  required: [id, name, type, created, automaticRenewal, internal, projectProducts]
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

ProjectPage:
  type: object
  required: [data, pagination]
  properties:
    data:
      type: array
      items: { $ref: '#/Project' }
    pagination: { $ref: '../common.yaml#/schemas/Pagination' }

ProjectSort: { type: string, enum: [name, created] }

ProjectDetail:
  type: object
  required: [project, projectUsers, projectInvitees]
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

ProjectProduct:
  description: A tariff, which is a product that a project holds for a time.
  type: object
  required: [id, productId, projectId, isDemo, isFree, isManuallyAssigned]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    productId: { $ref: '../common.yaml#/schemas/Id' }
    projectId: { $ref: '../common.yaml#/schemas/Id' }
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
    avatar: { type: [string, 'null'], examples: ['https://cdn.example/avatars/42.png'] }

TeamRole:
  type: object
  required: [id, name]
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
  properties:
    userId: { $ref: '../common.yaml#/schemas/Id' }
    roleId: { $ref: '../common.yaml#/schemas/Id' }
    role: { $ref: '#/TeamRole' }
    star: { type: boolean }
    userData: { $ref: '#/UserData' }

ProjectInvitee:
  type: object
  required: [invitationId, role, email, status]
  properties:
    invitationId: { $ref: '../common.yaml#/schemas/Id' }
    role: { $ref: '#/TeamRoleName' }
    email: { $ref: '../common.yaml#/schemas/Email' }
    userData: { $ref: '#/UserData' }
    status: { type: string, enum: [pending] }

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
  properties:
    credits: { $ref: '../common.yaml#/schemas/Credits' }

CreditPackage:
  type: object
  required: [id]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    projectId: { $ref: '../common.yaml#/schemas/Id' }
    productId: { $ref: '../common.yaml#/schemas/Id' }
    orderId: { $ref: '../common.yaml#/schemas/Id' }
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
  properties:
    alternativeDomains: { $ref: '#/Domains' }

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
  required: [projectId, projectProductId, validTo]
  properties:
    projectId: { $ref: '../common.yaml#/schemas/Id' }
    projectProductId: { $ref: '../common.yaml#/schemas/Id' }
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
  required: [planName, price, currencyCode, currencySign, currencySignIsBefore, automaticRenewal]
  properties:
    planName: { type: string, examples: [Web Standard] }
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
