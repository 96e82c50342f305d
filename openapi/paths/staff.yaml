members:
  get:
    operationId: listStaff
    summary: List staff members
    tags: [staff]
    x-origin: documented
    x-capability: [administration.manage_users]
    x-assumed: [search, sort, order, filter]
    x-listing:
      search: [name, surname, email, roleName]
      sort:
        name: [surname, name]
        email: [email]
        role: [roleName]
        lastAuthRequestAt: [lastAuthRequestAt]
        createdAt: [createdAt]
      filter:
        role: { equal: role }
        active: { equal: active }
    parameters:
      - $ref: '../common.yaml#/parameters/Limit'
      - $ref: '../common.yaml#/parameters/Offset'
      - name: sort
        in: query
        description: The console sorts by `name`, `email`, `role`, `lastAuthRequestAt` and `createdAt`.
        schema: { type: string, examples: [name] }
      - $ref: '../common.yaml#/parameters/Direction'
      - $ref: '../common.yaml#/parameters/Search'
      - name: filter
        in: query
        style: deepObject
        explode: true
        schema: { $ref: '../schemas/staff.yaml#/StaffFilter' }
    responses:
      '200':
        description: One page of the list.
        content:
          application/json:
            schema: { $ref: '../schemas/staff.yaml#/StaffMemberPage' }
        links:
          member:
            operationId: getStaffMember
            parameters: { id: '$response.body#/data/0/id' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }
  post:
    operationId: createStaffMember
    summary: Create a staff member
    tags: [staff]
    x-origin: documented
    x-capability: [administration.manage_users]
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/staff.yaml#/StaffMemberInput' }
    responses:
      '201':
        description: The staff member.
        content:
          application/json:
            schema: { $ref: '../schemas/staff.yaml#/StaffMember' }
        links:
          update:
            operationId: updateStaffMember
            parameters: &created { id: '$response.body#/id' }
          delete: { operationId: deleteStaffMember, parameters: *created }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '409': { $ref: '../common.yaml#/responses/Conflict' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

remoteAccount:
  get:
    operationId: findRemoteAccount
    summary: Find a customer account by its e-mail
    tags: [staff]
    x-origin: documented
    x-capability: [administration.manage_users]
    parameters:
      - name: email
        in: query
        required: true
        schema: { $ref: '../common.yaml#/schemas/Email' }
    responses:
      '200':
        description: The remote account.
        content:
          application/json:
            schema: { $ref: '../schemas/staff.yaml#/RemoteAccount' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

member:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  get:
    operationId: getStaffMember
    summary: Get a staff member
    tags: [staff]
    x-origin: documented
    x-capability: [administration.manage_users]
    responses:
      '200':
        description: The staff member.
        content:
          application/json:
            schema: { $ref: '../schemas/staff.yaml#/StaffMember' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      default: { $ref: '../common.yaml#/responses/Failure' }
  put:
    operationId: updateStaffMember
    summary: Update a staff member
    description: >-
      Refused where it would deactivate the caller, or leave no active member who holds both
      `manage_users` and `manage_roles`. Without `password`, the old one stays.
    tags: [staff]
    x-origin: documented
    x-capability: [administration.manage_users]
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/staff.yaml#/StaffMemberInput' }
    responses:
      '200':
        description: The staff member.
        content:
          application/json:
            schema: { $ref: '../schemas/staff.yaml#/StaffMember' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '409': { $ref: '../common.yaml#/responses/Conflict' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }
  delete:
    operationId: deleteStaffMember
    summary: Delete a staff member
    description: >-
      Refused where it would delete the caller, or leave no active member who holds both
      `manage_users` and `manage_roles`.
    tags: [staff]
    x-origin: documented
    x-capability: [administration.manage_users]
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '409': { $ref: '../common.yaml#/responses/Conflict' }
      default: { $ref: '../common.yaml#/responses/Failure' }
