logs:
  get:
    operationId: listLogs
    summary: List what staff did
    description: Newest first, unless sorted.
    tags: [logs]
    x-origin: documented
    x-capability: [administration.view_logs]
    x-assumed: [filter]
    x-listing:
      search:
        [initiator.name, initiator.email, initiator.ip, type, message, dataIdentifier, record.name]
      sort:
        date: [date]
        initiator: [initiator.name]
        device: [initiator.ip]
        type: [type]
        severity: [severity]
        message: [message]
        eventData: [eventData]
        success: [success]
      filter:
        type: { equal: type }
        severity: { equal: severity }
        success: { equal: success }
        initiatorId: { equal: initiator.id }
        dateFrom: { after: date }
        dateTo: { before: date }
    parameters:
      - $ref: '../common.yaml#/parameters/Limit'
      - $ref: '../common.yaml#/parameters/Offset'
      - name: sort
        in: query
        schema: { $ref: '../schemas/logs.yaml#/LogSort' }
      - $ref: '../common.yaml#/parameters/Direction'
      - $ref: '../common.yaml#/parameters/Search'
      - name: filter
        in: query
        style: deepObject
        explode: true
        schema: { $ref: '../schemas/logs.yaml#/LogFilter' }
    responses:
      '200':
        description: One page of the list.
        content:
          application/json:
            schema: { $ref: '../schemas/logs.yaml#/LogEntryPage' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

initiators:
  get:
    operationId: listLogInitiators
    summary: List the staff that the log names
    description: Deleted members too, so that the log can be filtered by them.
    tags: [logs]
    x-origin: assumed
    x-capability: [administration.view_logs]
    responses:
      '200':
        description: The whole list.
        content:
          application/json:
            schema:
              type: array
              items: { $ref: '../schemas/logs.yaml#/LogInitiator' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      default: { $ref: '../common.yaml#/responses/Failure' }
