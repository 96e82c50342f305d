StaffMember:
  type: object
  required: [id, email, name, surname, role, roleName, capabilities, createdAt, active]
  x-assumed: [version]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    email: { $ref: '../common.yaml#/schemas/Email' }
    name: { type: string, examples: [Alena] }
    surname: { type: string, examples: [Králová] }
    avatar:
      { type: [string, 'null'], x-file: true, examples: ['https://cdn.example/avatars/42.png'] }
    role: { description: The role's key., type: string, examples: [billing] }
    roleName: { type: string, examples: [Billing] }
    capabilities:
      description: What the role allows, with the configured area in place of `{area}`.
      type: array
      items: { type: string, examples: [validation.orders] }
      # All of them, so that a mock server which answers with examples opens every screen.
      examples:
        - - administration.manage_users
          - administration.manage_roles
          - administration.view_logs
          - validation.users
          - validation.orders
          - validation.projects
          - validation.communication
          - validation.affiliates
          - validation.products
    createdAt: { $ref: '../common.yaml#/schemas/Timestamp' }
    lastAuthRequestAt: { $ref: '../common.yaml#/schemas/OptionalTimestamp' }
    active: { type: boolean }
    version: { $ref: '../common.yaml#/schemas/Version' }

StaffMemberInput:
  type: object
  required: [email, name, surname, role, active]
  x-assumed: [password, version]
  properties:
    email: { $ref: '../common.yaml#/schemas/Email' }
    name: { type: string, minLength: 1, examples: [Alena] }
    surname: { type: string, minLength: 1, examples: [Králová] }
    role: { type: string, minLength: 1, examples: [billing] }
    active: { type: boolean }
    password: { $ref: '../common.yaml#/schemas/Password' }
    version: { $ref: '../common.yaml#/schemas/Version' }

StaffMemberPage:
  type: object
  required: [data, pagination]
  properties:
    data:
      type: array
      items: { $ref: '#/StaffMember' }
    pagination: { $ref: '../common.yaml#/schemas/Pagination' }

RemoteAccount:
  description: A customer account, with which to prefill a new staff member.
  type: object
  required: [email]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    email: { $ref: '../common.yaml#/schemas/Email' }
    name: { type: string, examples: [Jana] }
    surname: { type: string, examples: [Dvořáková] }

StaffFilter:
  type: object
  properties:
    role: { type: string, examples: [billing] }
    active: { type: boolean }
