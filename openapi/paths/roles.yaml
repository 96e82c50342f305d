roles:
  get:
    operationId: listRoles
    summary: List staff roles
    tags: [roles]
    x-origin: assumed
    x-capability: [administration.manage_roles, administration.manage_users]
    responses:
      '200':
        description: The whole list.
        content:
          application/json:
            schema:
              type: array
              items: { $ref: '../schemas/roles.yaml#/Role' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      default: { $ref: '../common.yaml#/responses/Failure' }
  post:
    operationId: createRole
    summary: Create a role
    tags: [roles]
    x-origin: assumed
    x-capability: [administration.manage_roles]
    parameters:
      - $ref: '../common.yaml#/parameters/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/roles.yaml#/RoleInput' }
    responses:
      '201':
        description: The role.
        content:
          application/json:
            schema: { $ref: '../schemas/roles.yaml#/Role' }
        links:
          update:
            operationId: updateRole
            parameters: &created { id: '$response.body#/id' }
          delete: { operationId: deleteRole, parameters: *created }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

role:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  put:
    operationId: updateRole
    summary: Update a role
    description: Refused where it would leave no active member with both `manage_users` and `manage_roles`.
    tags: [roles]
    x-origin: assumed
    x-capability: [administration.manage_roles]
    parameters:
      - $ref: '../common.yaml#/parameters/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/roles.yaml#/RoleInput' }
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '409': { $ref: '../common.yaml#/responses/Conflict' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }
  delete:
    operationId: deleteRole
    summary: Delete a role
    description: Only one without members.
    tags: [roles]
    x-origin: assumed
    x-capability: [administration.manage_roles]
    parameters:
      - $ref: '../common.yaml#/parameters/IdempotencyKey'
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '409': { $ref: '../common.yaml#/responses/Conflict' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }
