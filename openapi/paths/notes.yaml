notes:
  get:
    operationId: listNotes
    summary: List the staff notes on all records
    description: Only the notes on the kinds of record that the staff member may open.
    tags: [notes]
    x-origin: assumed
    x-capability: ['{area}.users', '{area}.orders', '{area}.projects']
    x-listing:
      search: [text, author, record.name]
      sort:
        createdAt: [createdAt]
        dueOn: [dueOn]
      filter:
        due: { reached: dueOn }
        isPinned: { equal: isPinned }
    parameters:
      - $ref: '../common.yaml#/parameters/Limit'
      - $ref: '../common.yaml#/parameters/Offset'
      - name: sort
        in: query
        schema: { $ref: '../schemas/notes.yaml#/NoteSort' }
      - $ref: '../common.yaml#/parameters/Direction'
      - $ref: '../common.yaml#/parameters/Search'
      - name: filter
        in: query
        style: deepObject
        explode: true
        schema: { $ref: '../schemas/notes.yaml#/NoteFilter' }
    responses:
      '200':
        description: One page of the list.
        content:
          application/json:
            schema: { $ref: '../schemas/notes.yaml#/NotePage' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

note:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  patch:
    operationId: updateNote
    summary: Pin a staff note or set its day
    tags: [notes]
    x-origin: assumed
    x-capability: ['{area}.users', '{area}.orders', '{area}.projects']
    parameters:
      - $ref: '../common.yaml#/parameters/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/notes.yaml#/NoteChange' }
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }
  delete:
    operationId: deleteNote
    summary: Delete a staff note on any record
    tags: [notes]
    x-origin: assumed
    x-capability: ['{area}.users', '{area}.orders', '{area}.projects']
    parameters:
      - $ref: '../common.yaml#/parameters/IdempotencyKey'
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

orderNotes:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  get:
    operationId: listOrderNotes
    summary: List the staff notes on an order
    tags: [notes]
    x-origin: assumed
    x-capability: ['{area}.orders']
    responses:
      '200':
        description: The whole list, the newest first.
        content:
          application/json:
            schema:
              type: array
              items: { $ref: '../schemas/notes.yaml#/Note' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      default: { $ref: '../common.yaml#/responses/Failure' }
  post:
    operationId: createOrderNote
    summary: Write a staff note on an order
    tags: [notes]
    x-origin: assumed
    x-capability: ['{area}.orders']
    parameters:
      - $ref: '../common.yaml#/parameters/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/notes.yaml#/NoteInput' }
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

projectNotes:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  get:
    operationId: listProjectNotes
    summary: List the staff notes on a project
    tags: [notes]
    x-origin: assumed
    x-capability: ['{area}.projects']
    responses:
      '200':
        description: The whole list, the newest first.
        content:
          application/json:
            schema:
              type: array
              items: { $ref: '../schemas/notes.yaml#/Note' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      default: { $ref: '../common.yaml#/responses/Failure' }
  post:
    operationId: createProjectNote
    summary: Write a staff note on a project
    tags: [notes]
    x-origin: assumed
    x-capability: ['{area}.projects']
    parameters:
      - $ref: '../common.yaml#/parameters/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/notes.yaml#/NoteInput' }
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }
