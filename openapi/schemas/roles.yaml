RoleInput:
  type: object
  required: [name, capabilities]
  properties:
    name: { type: string, minLength: 1, maxLength: 60, examples: [Sales] }
    capabilities:
      description: With the configured area in place of `{area}`.
      type: array
      items: { type: string, examples: [validation.orders] }
    version: { $ref: '../common.yaml#/schemas/Version' }

Role:
  allOf:
    - $ref: '#/RoleInput'
    - type: object
      required: [id, key, members]
      properties:
        id: { $ref: '../common.yaml#/schemas/Id' }
        key:
          description: What a staff member's `role` holds. It never changes.
          type: string
          examples: [sales]
        members:
          type: array
          items: { $ref: '#/RoleMember' }

RoleMember:
  type: object
  required: [id, name]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    name: { type: string, examples: [Alena Králová] }
